"""Cells to scores and par."""

import re
from dataclasses import replace

import numpy as np

from ... import limits
from ...arrays import Bools, Ints
from ...checks import whole_number
from ...errors import NoData, quoted
from ...problems import GOLF
from ..model.notes import Doubt, Note, Remark, Remedy, Unanswered
from ..model.reading import Reading
from ..model.roster import Roster, pick
from ..model.spelling import ERROR, GAVE_UP, PICKED_UP, is_unfinished, number, spelling
from .aliases import with_aliases
from .block import FAULTY_FORMULA, Block, Total
from .gaps import MISSING, PICKED, doubt_gaps, marked_unplayed, nobody_finished, scattered_zeros
from .joining import Lineup, line_up

NOT_A_SCORE = -1


class NoCards(Unanswered):
    """There are scores, but nobody finished."""


def read_scores(blocks: list[Block], asked: Reading, notes: list[Note]) -> Roster:
    if asked.pickup is not None:
        whole_number(asked.pickup, "A picked-up hole", 1, limits.HIGHEST_SCORE)
    played = [_played_holes(block, asked.pickup, notes) for block in blocks]
    lineup = with_aliases(line_up([block for block, _ in played], asked.no_join), asked)
    scores = lineup.merge([strokes for _, strokes in played])
    finished = np.greater(scores.min(axis=1), 0)
    doubts = [] if finished.all() else doubt_gaps(lineup, scores, asked)
    if not finished.any():
        raise NoCards(*(doubts or [nobody_finished(lineup, scores)]))
    roster = lineup.describe(Roster(lineup.names, lineup.items, scores, par=_par(lineup)))
    if finished.all():
        return roster
    names = pick(lineup.names, np.flatnonzero(~finished))
    notes += doubts
    # Where each player has one column for a whole season, a blank only means a missed event.
    if not blocks[0].plan.each or blocks[0].plan.layout != "columns":
        remark = Remark.listing("Unfinished, so left out: {}.", list(map(quoted, names)))
        notes.append(replace(remark, unfinished=lineup.without(~finished)))
    return replace(roster.subset(np.flatnonzero(finished)), unfinished=tuple(names))


def _par(lineup: Lineup) -> tuple[int, ...] | None:
    words = lineup.blocks[0].plan.table.grid.words
    pars = [
        [MISSING] if block.par is None else strokes_of(block.par, words).tolist()
        for block in lineup.blocks
    ]
    if not lineup.side_by_side:
        pars = pars[:1] if all(par == pars[0] for par in pars) else [[MISSING]]
    par = tuple(each for part in pars for each in part)
    return par if min(par) > 0 else None


def strokes_of(codes: Ints, words: list[str]) -> Ints:
    present = np.unique(codes)
    strokes = np.zeros(len(words), dtype=np.int32)
    strokes[present] = [_score(text) for text in pick(words, present)]
    return strokes[codes]


def _score(text: str) -> int:
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    if is_unfinished(text):
        return PICKED if spelling(text) in PICKED_UP else MISSING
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
    strokes = strokes_of(block.cells, words)
    if (strokes == NOT_A_SCORE).any():
        raise block.fault(strokes == NOT_A_SCORE, _fault, GOLF.person)
    if strokes.max(initial=0) == GAVE_UP:  # Among higher scores, it is a score like any other.
        strokes[strokes == GAVE_UP] = MISSING

    played = (strokes > 0).any(axis=0)
    if not played.any():
        raise NoData(
            "There are no scores in the columns for the holes.", block.title and quoted(block.title)
        )
    picked = strokes == PICKED
    played |= 2 * picked.sum(axis=0) >= len(strokes)  # Everyone may have picked up on a hole.
    # The total of a card with an X counts that hole in some other way, so it is not checked.
    finished = np.greater(strokes[:, played].min(axis=1), 0)
    if pickup is not None:
        strokes[picked & played] = pickup
    notes += marked_unplayed(block, played) + scattered_zeros(block, strokes, played)
    for total in block.totals:
        notes += _wrong_total(block, total, strokes, finished)
    holes, numbers = np.flatnonzero(played), block.plan.hole_numbers
    if numbers:  # A typed par and the front nine go by the numbers of the holes.
        holes = holes[np.argsort([numbers[hole] for hole in pick(block.items, holes)])]
    if np.array_equal(holes, np.arange(len(played))):
        return block, strokes
    in_order = replace(
        block,
        items=pick(block.items, holes),
        par=None if block.par is None else block.par[holes],
        cells=block.cells[:, holes],
        without_items=lambda gone: block.without_items(holes[gone]),
    )
    return in_order, strokes[:, holes]


def _wrong_total(block: Block, total: Total, strokes: Ints, finished: Bools) -> list[Note]:
    """Ask about the cards whose total is not the sum of their holes. Either may hold the slip."""
    table = block.plan.table
    stated = strokes_of(total.stated, table.grid.words)
    sums = strokes[:, total.items].sum(axis=1, dtype=np.int64)
    wrong = np.flatnonzero(finished & (stated > 0) & (stated != sums))
    if total.row is None:
        wrong = wrong[~np.isin(block.own_rows[wrong], block.plan.confirmed_rows)]
        rows, by_the_holes = block.own_rows[wrong], table.keeping(block.own_rows[wrong])
    else:
        rows, by_the_holes = np.full(len(wrong), total.row), table.skipping(np.array([total.row]))
    if not len(wrong):
        return []
    cards = [
        f"{quoted(block.names[at])} on {table.lines(row)} "
        f"({quoted(total.label)} says {stated[at]}, sum {sums[at]})"
        for at, row in zip(wrong.tolist(), rows[:, None], strict=True)
    ]
    kind = (
        "A total differs from the sum of its holes: {}. Are the holes right? If not, mend the file."
    )
    leaving = Remedy("Leave those cards out", block.without(wrong))
    return [
        Doubt.listing(
            kind, cards, Remedy("The holes are right", by_the_holes), leaving, place=table.place
        )
    ]
