"""Cells to scores: unfinished cards, par, and totals that do not add up."""

import re
from dataclasses import replace
from functools import reduce

import numpy as np

from ... import limits
from ...arrays import Bools, Ints
from ...errors import InputError, counted, listed, quoted
from ...problems import GOLF
from ..cells.grid import BLANK
from ..notes import Note, Remedy
from ..plan import Role
from ..reading import Reading
from ..roster import Roster, pick
from ..spelling import ERROR, GAVE_UP, is_unfinished, number
from .block import FAULTY_FORMULA, Block, Total
from .joining import Lineup, line_up

MISSING, NOT_A_SCORE = 0, -1


class NoCards(InputError):
    """Nobody finished."""


def read_scores(blocks: list[Block], no_join: bool, notes: list[Note]) -> Roster:
    played = [_played_holes(block, notes) for block in blocks]
    lineup = line_up([block for block, _ in played], no_join)
    scores = lineup.merge([strokes for _, strokes in played])
    finished = (scores != MISSING).all(axis=1)
    if not finished.any():
        gaps = (scores == MISSING).sum(axis=0)
        worst = np.argsort(-gaps, kind="stable")[: np.count_nonzero(gaps)]
        raise NoCards(
            f"No card has a score on all {counted(scores.shape[1], 'hole')}: blank, 0, -, DNF "
            "and 999 mean that a hole was not played. Scores must be strokes, not relative to "
            f"par. Missing most often: {listed(pick(lineup.items, worst), 5)}. Choose the holes "
            "or the round that everyone played."
        )
    roster = lineup.describe(Roster(lineup.names, lineup.items, scores, par=_par(lineup)))
    if finished.all():
        return roster
    names = pick(lineup.names, np.flatnonzero(~finished))
    confirming = _without_cards(lineup, ~finished)
    remedies = (*_without_rare_holes(played), confirming)
    if not blocks[0].plan.each or blocks[0].plan.layout != "columns":  # or else, a week missed
        notes.append(
            Note(
                f"Unfinished, so left out: {listed(names, 50)}.",
                remedies,
                unfinished=confirming.changes,
            )
        )
    return replace(roster.subset(np.flatnonzero(finished)), unfinished=tuple(names))


def _without_cards(lineup: Lineup, unfinished: Bools) -> Remedy:
    parts = zip(lineup.blocks, lineup.seats, strict=True)
    changes = [block.without(np.flatnonzero(unfinished[seats])) for block, seats in parts]
    columns = tuple(dict.fromkeys(label for change in changes for label in change.columns))
    return Remedy("That is right", replace(reduce(Reading.changed_by, changes), columns=columns))


def _without_rare_holes(played: list[tuple[Block, Ints]]) -> list[Remedy]:
    """A play-off hole leaves most cards unfinished."""
    block, strokes = played[0]
    rare = 2 * (strokes != MISSING).sum(axis=0) < len(strokes)
    if (
        len(played) > 1
        or block.plan.each
        or block.plan.layout != "rows"
        or rare.all()
        or not rare.any()
    ):
        return []
    labels = pick(block.items, np.flatnonzero(rare))
    holes = [column for column in block.plan.columns_for(Role.VALUE) if column.label not in labels]
    changes = block.plan.table.choosing(holes)
    return [Remedy(f"Leave out {listed(labels, 3)} instead", changes)] * bool(
        block.plan.table.header_row
    )


def _par(lineup: Lineup) -> tuple[int, ...] | None:
    words = lineup.blocks[0].plan.table.grid.words
    pars = [
        [MISSING] if block.par is None else _strokes(block.par, words).tolist()
        for block in lineup.blocks
    ]
    if not lineup.side_by_side:
        pars = pars[:1] if all(par == pars[0] for par in pars) else [[MISSING]]
    par = tuple(each for part in pars for each in part)
    return par if min(par) > 0 else None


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
    if ERROR.fullmatch(text):
        return FAULTY_FORMULA
    if text.upper() == "E" or (value is not None and (value < 0 or text.startswith("+"))):
        return "a score relative to par. Enter the strokes themselves, as par plus this"
    if re.fullmatch(r"[1-9]\d{0,2}([.,]\d{3})+", text):
        return "which could have a decimal point or a thousands separator. Write digits only"
    if "½" in text or (value is not None and value != int(value)):
        return "which has a half or other part of a stroke. Scores must be whole strokes"
    if value is None or value > limits.HIGHEST_SCORE:
        return f"which is not a score. Expected {GOLF.expected}, or a blank if it was not played"
    return ""


def _played_holes(block: Block, notes: list[Note]) -> tuple[Block, Ints]:
    """The block's strokes, without the holes that nobody played."""
    words = block.plan.table.grid.words
    strokes = _strokes(block.cells, words)
    if (strokes == NOT_A_SCORE).any():
        person, item = divmod(int(np.argmax(strokes == NOT_A_SCORE)), strokes.shape[1])
        text = words[block.cells[person, item]]
        raise InputError(f"Found {quoted(text)}, {_fault(text)}.", block.place(person, item))
    if strokes.max(initial=0) == GAVE_UP:  # among higher scores, it is a score like any other
        strokes[strokes == GAVE_UP] = MISSING

    played = (strokes != MISSING).any(axis=0)
    if not played.any():
        raise NoCards(
            "There are no scores in the columns for the holes.", block.title and quoted(block.title)
        )
    notes += _marked_unplayed(block, played) + _scattered_zeros(block, strokes, played)
    finished = (strokes[:, played] != MISSING).all(axis=1)
    for total in block.totals:
        notes += _wrong_total(block, total, strokes, finished)
    if played.all():
        return block, strokes
    par = None if block.par is None else block.par[played]
    items = pick(block.items, np.flatnonzero(played))
    return replace(block, items=items, par=par), strokes[:, played]


def _marked_unplayed(block: Block, played: Bools) -> list[Note]:
    marked = np.flatnonzero(~played & (block.cells != BLANK).any(axis=0))
    if not len(marked) or block.is_confirmed:
        return []
    text = f"Nobody has a score on {listed(pick(block.items, marked))}, so not counted as played."
    return [Note(text, (Remedy("That is right", block.confirmation()),))]


def _scattered_zeros(block: Block, strokes: Ints, played: Bools) -> list[Note]:
    """Players who give up leave zeros at the end. Zeros all over a card are more likely pars."""
    words = block.plan.table.grid.words
    zeros = (block.cells == (words.index("0") if "0" in words else -1)) & played
    cards = np.flatnonzero((zeros[:, :-1] & (strokes[:, 1:] != MISSING)).any(axis=1))
    if len(cards) < 2 or 3 * len(cards) <= len(strokes):
        return []
    text = (
        f"{len(cards):,} cards have a 0 between scores, which is read as a hole not played. If "
        "the scores are relative to par, enter the strokes themselves."
    )
    return [Note(text, (Remedy("They are unfinished", block.without(cards)),))]


def _wrong_total(block: Block, total: Total, strokes: Ints, finished: Bools) -> list[Note]:
    plan = block.plan
    stated = _strokes(total.stated, plan.table.grid.words)
    sums = strokes[:, total.items].sum(axis=1, dtype=np.int64)
    wrong = np.flatnonzero(finished & (stated > 0) & (stated != sums))
    remedies = [Remedy("Leave those cards out", block.without(wrong))]
    if plan.layout == "rows":
        rows = block.rows[wrong]
        wrong = wrong[~np.isin(rows, plan.confirmed_rows)]
        remedies.insert(0, Remedy("The holes are right", plan.table.keeping(rows)))
    if not len(wrong):
        return []
    cards = [
        f"{quoted(block.names[at])} ({stated[at]} against {sums[at]})" for at in wrong[:8].tolist()
    ]
    text = (
        f"{quoted(total.label)} differs from the sum of its holes"
        f"{' in ' + quoted(block.title) if block.title else ''}, "
        f"and the holes are used: {listed(cards, quote=False, total=len(wrong))}."
    )
    return [Note(text, tuple(remedies))]
