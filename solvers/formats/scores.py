"""Cells to scores: unfinished cards, par, and totals that do not add up."""

import re
from dataclasses import replace

import numpy as np

from .. import limits
from ..arrays import Bools, Ints
from ..errors import InputError, counted, listed, quoted
from ..problems import GOLF
from . import headings
from .account import Account
from .block import Block
from .cells.grid import BLANK
from .joining import line_up
from .roster import Roster, pick
from .words import is_unfinished, number

MISSING, NOT_A_SCORE = 0, -1
GAVE_UP = 999


def read_scores(blocks: list[Block], words: list[str], account: Account) -> Roster:
    played = [_played_holes(block, words, account) for block in blocks]
    lineup = line_up([block for block, _ in played], account.reading.no_join)
    scores = lineup.merge([strokes for _, strokes in played])
    finished = (scores != MISSING).all(axis=1)
    left_out = pick(lineup.names, np.flatnonzero(~finished))
    if not finished.any():
        gaps = (scores == MISSING).sum(axis=0)
        worst = np.argsort(-gaps, kind="stable")[: np.count_nonzero(gaps)]
        raise InputError(
            f"No card has a score on all {counted(scores.shape[1], 'hole')}: blank, 0, -, DNF "
            "and 999 mean that a hole was not played. Scores must be strokes, not relative to "
            f"par. Missing most often: {listed(pick(lineup.items, worst), 5)}. --columns chooses "
            "the holes, and --where the round."
        )
    account.remarks.append(GOLF.size(int(finished.sum()), scores.shape[1]))
    if len(blocks) > 1 and lineup.side_by_side:
        account.remarks.append(f"{len(blocks)} rounds joined by name")
    if left_out:
        account.remarks.append(f"{counted(len(left_out), 'unfinished card')} left out")
        account.warnings.append(f"Unfinished, so left out: {listed(left_out, 50)}.")

    pars = [
        [MISSING] if block.par is None else _strokes(block.par, words).tolist()
        for block in lineup.blocks
    ]
    if not lineup.side_by_side:
        pars = pars[:1] if all(par == pars[0] for par in pars) else [[MISSING]]
    par = tuple(each for part in pars for each in part)
    roster = Roster(
        lineup.names, lineup.items, scores, lineup.groups(words), par=par if min(par) > 0 else None
    )
    return roster.subset(np.flatnonzero(finished)) if left_out else roster


def _strokes(codes: Ints, words: list[str]) -> Ints:
    present = np.unique(codes)
    strokes = np.zeros(len(words), dtype=np.int32)
    strokes[present] = [_score(text) for text in pick(words, present)]
    return strokes[codes]


def _score(text: str) -> int:
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    if is_unfinished(text):
        return MISSING
    return NOT_A_SCORE if _fault(text) else int(number(text) or 0)


def _fault(text: str) -> str:
    """Why this is no score; empty if it is one."""
    value = number(text)
    if text.upper() == "E" or (value is not None and (value < 0 or text.startswith("+"))):
        return "a score relative to par. Enter the strokes themselves, as par plus this"
    if re.fullmatch(r"[1-9]\d{0,2}([.,]\d{3})+", text):
        return "which could have a decimal point or a thousands separator. Write digits only"
    if "½" in text or (value is not None and value != int(value)):
        return "which has a half or other part of a stroke. Scores must be whole strokes"
    if value is None or value > limits.HIGHEST_SCORE:
        return f"which is not a score. Expected {GOLF.expected}, or a blank if it was not played"
    return ""


def _played_holes(block: Block, words: list[str], account: Account) -> tuple[Block, Ints]:
    """The block's strokes, without the holes that nobody played."""
    strokes = _strokes(block.cells, words)
    if (strokes == NOT_A_SCORE).any():
        person, item = divmod(int(np.argmax(strokes == NOT_A_SCORE)), strokes.shape[1])
        text = words[block.cells[person, item]]
        raise InputError(f"Found {quoted(text)}, {_fault(text)}.", block.place(person, item))
    if strokes.max(initial=0) == GAVE_UP:  # among higher scores, it is a score like any other
        strokes[strokes == GAVE_UP] = MISSING

    played = (strokes != MISSING).any(axis=0)
    if not played.any():
        raise InputError(
            "There are no scores in the columns for the holes.", block.title and quoted(block.title)
        )
    marked = np.flatnonzero(~played & (block.cells != BLANK).any(axis=0))
    if len(marked):
        account.warnings.append(
            f"Nobody has a score on {listed(pick(block.items, marked))}, so not counted as played."
        )
    # Players who give up leave zeros at the end. Zeros all over a card are more likely pars.
    zeros = (block.cells == (words.index("0") if "0" in words else -1)) & played
    scattered = np.count_nonzero((zeros[:, :-1] & (strokes[:, 1:] != MISSING)).any(axis=1))
    if scattered > 1 and 3 * scattered > len(strokes):
        account.warnings.append(
            f"{scattered:,} cards have a 0 between scores, which is read as a hole not played. If "
            "the scores are relative to par, enter the strokes themselves."
        )
    if not played.all():
        block = replace(
            block,
            items=pick(block.items, np.flatnonzero(played)),
            par=None if block.par is None else block.par[played],
        )
        strokes = strokes[:, played]
    account.warnings += _wrong_totals(block, strokes, words)
    return block, strokes


def _wrong_totals(block: Block, strokes: Ints, words: list[str]) -> list[str]:
    """Check Out, In and the total. Of several totals, the card's is the one that fits best."""
    finished: Bools = (strokes != MISSING).all(axis=1)
    parts = [(strokes, list(block.traits))]
    if strokes.shape[1] == 18:
        for side, nine in ((headings.FRONT, strokes[:, :9]), (headings.BACK, strokes[:, 9:])):
            parts.append((nine, [label for label in block.traits if headings.is_nine(label, side)]))

    warnings = []
    for holes, labels in parts:
        sums = holes.sum(axis=1, dtype=np.int64)
        fits = []
        for label in labels:
            if len(np.unique(block.traits[label])) > 5000:
                continue  # names or ids, not totals
            stated = _strokes(block.traits[label], words)
            right, checked = finished & (stated == sums), finished & (stated > 0)
            headed = headings.says(label, headings.TOTAL | headings.STROKES) or holes is not strokes
            likely = headings.mentions(label, headings.TOTAL) and right.any()
            if checked.any() and (headed or likely or 2 * right.sum() > max(3, checked.sum())):
                fits.append((int(right.sum()), label, stated, np.flatnonzero(checked & ~right)))
        if fits:
            _, label, stated, wrong = max(fits, key=lambda fit: fit[0])
            cards = [
                f"{quoted(block.names[at])} ({stated[at]} against {sums[at]})"
                for at in wrong.tolist()
            ]
            if cards:
                warnings.append(
                    f"{quoted(label)} differs from the sum of its holes"
                    f"{' in ' + quoted(block.title) if block.title else ''}, "
                    f"and the holes are used: {listed(cards, quote=False)}."
                )
    return warnings
