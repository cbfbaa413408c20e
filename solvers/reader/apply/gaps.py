"""Holes with no score. Most only leave a card unfinished, but some raise a question."""

import numpy as np

from ...arrays import Bools, Ints
from ...errors import counted, listed, quoted
from ..model.grid import BLANK
from ..model.notes import Doubt, Fault, Note, Remark, Remedy
from ..model.reading import Reading
from ..model.roster import pick
from .aliases import doubt_aliases
from .block import Block
from .joining import Lineup

# Among the strokes, these stand for a hole that was not played, and for one that is marked X.
MISSING, PICKED = 0, -2


def doubt_gaps(lineup: Lineup, scores: Ints, asked: Reading) -> list[Note]:
    began = (scores != MISSING) & (scores > 0).any(axis=1, keepdims=True)
    return [
        *doubt_aliases(lineup, began, asked),
        *_rare_holes(lineup, scores, began),
        *_picked_up_holes(lineup, scores, began),
    ]


def _rare_holes(lineup: Lineup, scores: Ints, began: Bools) -> list[Note]:
    """Ask about the holes that fewer than half played, or only those who were tied for the lead."""
    started, finished = began.any(axis=1), began.all(axis=1)
    rare = 2 * began.sum(axis=0) < started.sum()
    common = began[started].all(axis=0)
    totals = scores[:, common].clip(0).sum(axis=1, dtype=np.int64)
    after = began[:, common.sum() :]
    played_on = after.shape[1] and finished.sum() > 1 and not after[~finished].any()
    if played_on and np.array_equal(started & (totals == totals[started].min()), finished):
        rare = ~common
    if rare.all() or not rare.any():
        return []
    of_all = (
        " of every event"
        if lineup.blocks[0].plan.each and lineup.blocks[0].plan.layout == "rows"
        else ""
    )
    remedies = [
        Remedy(f"Leave those holes out{of_all}", lineup.without_items(rare), may_skip_most=True)
    ]
    if finished.any():
        others = lineup.without(np.logical_and(started, ~began[:, rare].all(axis=1)))
        remedies.append(Remedy("Count only the cards that have them", others, may_skip_most=True))
    kind = "Few cards have a score on {}, as in a playoff. Do those holes count?"
    holes = list(map(quoted, pick(lineup.items, np.flatnonzero(rare))))
    return [Doubt.listing(kind, holes, *remedies)]


def _picked_up_holes(lineup: Lineup, scores: Ints, began: Bools) -> list[Note]:
    """Ask about the cards that lack nothing but a number for an X."""
    waiting = np.logical_and(began.all(axis=1), (scores == PICKED).any(axis=1))
    if not waiting.any():
        return []
    remedies = [Remedy("Count it as the highest score", Reading(pickup=int(scores.max())))]
    if (unscored := np.less(scores.max(axis=0), 1)).any():
        remedies.append(Remedy("Leave out the holes with no score", lineup.without_items(unscored)))
    else:
        remedies.append(
            Remedy("Leave those cards out", lineup.without(waiting), may_skip_most=True)
        )
    kind = "A hole is marked as picked up for {}. How many strokes does it count as?"
    names = list(map(quoted, pick(lineup.names, np.flatnonzero(waiting))))
    return [Doubt.listing(kind, names, *remedies)]


def nobody_finished(lineup: Lineup, scores: Ints) -> Fault:
    gaps = (scores <= 0).sum(axis=0)
    worst = np.argsort(-gaps, kind="stable")[: np.count_nonzero(gaps)]
    return Fault(
        f"No card has a score on all {counted(scores.shape[1], 'hole')}. Missing most often: "
        f"{listed(pick(lineup.items, worst), 5)}. A blank, 0, -, DNF or 999 means that a hole "
        "was not played, so scores must be strokes, not relative to par. Choose the holes or "
        "the round that everyone played."
    )


def marked_unplayed(block: Block, played: Bools) -> list[Note]:
    """Name the holes that nobody played. Blank ones at the end are only spare."""
    is_inner = np.arange(len(played)) < np.flatnonzero(played)[-1]
    marked = np.flatnonzero(~played & (is_inner | (block.cells != BLANK).any(axis=0)))
    holes = list(map(quoted, pick(block.items, marked)))
    return [Remark.listing("Nobody has a score, so left out: {}.", holes)] if holes else []


def scattered_zeros(block: Block, strokes: Ints, played: Bools) -> list[Note]:
    """Ask about zeros all over the cards, which are more likely pars or votes than gaps."""
    words = block.plan.table.grid.words
    zeros = (block.cells == (words.index("0") if "0" in words else -1)) & played
    cards = np.flatnonzero(zeros.any(axis=1))
    between = np.count_nonzero((zeros[:, :-1] & (strokes[:, 1:] > 0)).any(axis=1))
    are_bits = strokes.max() == 1 and len(cards)
    if not are_bits and (between < 2 or 3 * between <= len(strokes)):
        return []
    kind = (
        "These cards have a 0 among their scores: {}. Is it a hole that was not played? If the "
        "scores are relative to par, enter the strokes themselves."
    )
    leaving = Remedy("Yes, leave those cards out", block.without(cards), may_skip_most=True)
    return [Doubt.listing(kind, list(map(quoted, pick(block.names, cards))), leaving)]
