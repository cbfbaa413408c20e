"""Cells to scores: unfinished cards, par, and totals that do not add up."""

import re
from dataclasses import replace

import numpy as np

from ... import limits
from ...arrays import Bools, Ints
from ...checks import whole_number
from ...errors import NoData, counted, listed, quoted
from ...problems import GOLF
from ..cells.grid import BLANK
from ..notes import Doubt, Fault, Note, Remark, Remedy, Unanswered
from ..plan import Role
from ..reading import Reading
from ..roster import Roster, pick
from ..spelling import ERROR, GAVE_UP, PICKED_UP, is_unfinished, number, spelling
from .block import FAULTY_FORMULA, Block, Total
from .joining import Lineup, line_up

MISSING, NOT_A_SCORE = 0, -1


class NoCards(Unanswered):
    """There are scores, but nobody finished."""


def read_scores(blocks: list[Block], asked: Reading, notes: list[Note]) -> Roster:
    played = [_played_holes(block, asked.pickup, notes) for block in blocks]
    lineup = line_up([block for block, _ in played], asked.no_join)
    scores = lineup.merge([strokes for _, strokes in played])
    finished = (scores != MISSING).all(axis=1)
    if not finished.any():
        gaps = (scores == MISSING).sum(axis=0)
        worst = np.argsort(-gaps, kind="stable")[: np.count_nonzero(gaps)]
        text = (
            f"No card has a score on all {counted(scores.shape[1], 'hole')}. Missing most often: "
            f"{listed(pick(lineup.items, worst), 5)}. A blank, 0, -, DNF or 999 means that a hole "
            "was not played, so scores must be strokes, not relative to par. Choose the holes or "
            "the round that everyone played."
        )
        raise NoCards(Fault(text, tuple(_counting_pickups(played))))
    roster = lineup.describe(Roster(lineup.names, lineup.items, scores, par=_par(lineup)))
    if finished.all():
        return roster
    names = pick(lineup.names, np.flatnonzero(~finished))
    notes += _rare_holes(played)
    # Where each player has one column for a whole season, a blank only means a missed event.
    if not blocks[0].plan.each or blocks[0].plan.layout != "columns":
        cases, remedies = list(map(quoted, names)), _counting_pickups(played)
        note = Remark.listing("Unfinished, so left out: {}.", cases, *remedies)
        notes.append(replace(note, unfinished=_without_cards(lineup, ~finished)))
    return replace(roster.subset(np.flatnonzero(finished)), unfinished=tuple(names))


def _picked_up(block: Block) -> Bools:
    words, present = block.plan.table.grid.words, np.unique(block.cells).tolist()
    return np.isin(block.cells, [code for code in present if spelling(words[code]) in PICKED_UP])


def _counting_pickups(played: list[tuple[Block, Ints]]) -> list[Remedy]:
    if not any((_picked_up(block) & (strokes == MISSING)).any() for block, strokes in played):
        return []
    highest = max(int(strokes.max()) for _, strokes in played)
    return [Remedy("Count a picked-up hole as the highest score", Reading(pickup=highest))]


def _without_cards(lineup: Lineup, unfinished: Bools) -> Reading:
    parts = zip(lineup.blocks, lineup.seats, strict=True)
    return Reading.together(block.without(np.flatnonzero(unfinished[at])) for block, at in parts)


def _rare_holes(played: list[tuple[Block, Ints]]) -> list[Note]:
    """Doubt the holes that few played, as in a play-off."""
    block, strokes = played[0]
    rare = 2 * (strokes != MISSING).sum(axis=0) < len(strokes)
    if (
        len(played) > 1
        or block.plan.each
        or not block.plan.table.header_row
        or block.plan.layout != "rows"
        or rare.all()
        or not rare.any()
    ):
        return []
    labels = pick(block.items, np.flatnonzero(rare))
    holes = [column for column in block.plan.columns_for(Role.VALUE) if column.label not in labels]
    text = f"Most cards are unfinished, since few have a score on {listed(labels)}."
    return [
        Doubt(text, (Remedy(f"Leave out {listed(labels, 3)}", block.plan.table.choosing(holes)),))
    ]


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
    """Return why a text is no score, or nothing if it is one."""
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
        return f"which is not a score. Expected {GOLF.expected}, or a blank for a hole not played"
    return ""


def _played_holes(block: Block, pickup: int | None, notes: list[Note]) -> tuple[Block, Ints]:
    """Return the block and its strokes on the holes that were played, in their order."""
    words = block.plan.table.grid.words
    strokes = _strokes(block.cells, words)
    if (strokes == NOT_A_SCORE).any():
        raise block.fault(strokes == NOT_A_SCORE, _fault, GOLF.person)
    if strokes.max(initial=0) == GAVE_UP:  # Among higher scores, it is a score like any other.
        strokes[strokes == GAVE_UP] = MISSING

    played = (strokes != MISSING).any(axis=0)
    if pickup is not None:  # Everyone may have picked up on one hole.
        played |= 2 * _picked_up(block).sum(axis=0) >= len(strokes)
    if not played.any():
        raise NoData(
            "There are no scores in the columns for the holes.", block.title and quoted(block.title)
        )
    if pickup is not None:
        most = limits.HIGHEST_SCORE
        strokes[_picked_up(block) & played] = whole_number(pickup, "A picked-up hole", 1, most)
    notes += _marked_unplayed(block, strokes, played) + _scattered_zeros(block, strokes, played)
    finished = (strokes[:, played] != MISSING).all(axis=1)
    if pickup is not None:  # The total on such a card counts the hole in some other way.
        finished &= ~_picked_up(block).any(axis=1)
    for total in block.totals:
        notes += _wrong_total(block, total, strokes, finished)
    holes, numbers = np.flatnonzero(played), block.plan.hole_numbers
    if numbers:  # A typed par and the front nine go by the numbers of the holes.
        holes = holes[np.argsort([numbers[hole] for hole in pick(block.items, holes)])]
    if np.array_equal(holes, np.arange(len(played))):
        return block, strokes
    par, items = None if block.par is None else block.par[holes], pick(block.items, holes)
    return replace(block, items=items, par=par, cells=block.cells[:, holes]), strokes[:, holes]


def _marked_unplayed(block: Block, strokes: Ints, played: Bools) -> list[Note]:
    marked = np.flatnonzero(~played & (block.cells != BLANK).any(axis=0))
    if not len(marked):
        return []
    kind, holes = (
        "Not counted, since nobody has a score there: {}.",
        listed(pick(block.items, marked)),
    )
    picked_up = (2 * _picked_up(block).sum(axis=0) >= len(strokes))[marked].any()
    remedies = _counting_pickups([(block, strokes)]) if picked_up else []
    return [Remark.listing(kind, [holes], *remedies)]


def _scattered_zeros(block: Block, strokes: Ints, played: Bools) -> list[Note]:
    """Warn of zeros all over the cards, which are more likely pars than holes not played."""
    words = block.plan.table.grid.words
    zeros = (block.cells == (words.index("0") if "0" in words else -1)) & played
    cards = np.flatnonzero((zeros[:, :-1] & (strokes[:, 1:] != MISSING)).any(axis=1))
    if len(cards) < 2 or 3 * len(cards) <= len(strokes):
        return []
    text = (
        f"{len(cards):,} cards have a 0 between scores, which is read as a hole not played. If "
        "the scores are relative to par, enter the strokes themselves."
    )
    return [Doubt(text)]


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
    within = f" in {quoted(block.title)}" if block.title else ""
    cards = [
        f"{quoted(block.names[at])} (says {stated[at]}, adds up to {sums[at]}){within}"
        for at in wrong.tolist()
    ]
    kind = f"{quoted(total.label)} differs from the sum of its holes, and the holes are used: {{}}."
    return [Doubt.listing(kind, cards, *remedies)]
