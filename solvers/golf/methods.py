"""The ways to get every player's curve, and the choice between them.

A cap counted over par ranks players as a plain cap does on their strokes minus par, so every method
serves that rule unchanged.

Players are taken in blocks that fit the processor's cache, on two threads. Only a digest of each
block is kept, so a curve is computed again when it is drawn or downloaded.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

import numpy as np

from .. import limits
from ..arrays import Ints
from ..work import Progress, on_two_cores, stage
from .crossings import CROWDED
from .field import Field
from .outliers import Outliers
from .steps import StepMaker, Steps

Digest = TypeVar("Digest")
# A function from players to their steps, how many to ask for at once, and the progress so far.
Prepared = tuple[Callable[[Ints], Steps], int, float]
Method = Callable[[Field, Progress], Prepared]

BLOCK = 400_000  # steps worked on at a time: few enough to stay in the processor's cache
# Costs, counted in comparisons between two cards' prefix sums.
RANKING = 4  # ranking at one cap, for each score
STEP = 8  # one step of one player's curve


def by_crossings(field: Field, progress: Progress) -> Prepared:
    """Find where totals cross. This suits any scores, and takes O(players^2 holes)."""
    limits.GOLF_WORK.check(field.players**2 * field.holes)
    # This step is too quick to move the progress bar.
    field.cards.shrink(stage(progress, 0.0, 0.0))
    crossings, cells = field.crossings(), field.scores.size
    sample = np.linspace(0, field.players - 1, 3, dtype=np.intp)[:, np.newaxis]
    events = sum(map(crossings.count, sample)) // len(sample)
    # An event that is looked up takes the memory of several cells in whole rows.
    each = min(cells, max(events * CROWDED // 2, cells // 16, 1))
    return crossings.steps, max(1, BLOCK // each), 0.0


def directly(field: Field, progress: Progress, outliers: Outliers | None = None) -> Prepared:
    """Rank the field at each cap. This suits few caps, and takes O(caps players holes).

    With `outliers`, only up to their split. The rest of each curve is that of the player's kind.
    """
    last = outliers.split if outliers else field.last_cap
    caps = np.arange(field.caps.lowest, last + 1, dtype=np.int32)
    kinds = len(outliers.copies) if outliers else 0
    ranking = len(caps) * (RANKING * field.holes + STEP)
    costs = np.cumsum([ranking, kinds**2 * field.holes / field.players, STEP * (len(caps) + kinds)])
    ranked, prepared = (costs[:2] / costs[2]).tolist()

    ranks = np.empty((len(caps), field.players), dtype=np.int32)
    for index, cap in enumerate(caps.tolist()):
        ranks[index] = field.ranks_at(cap)
        progress(ranked * ((index + 1) / len(caps)))
    if outliers:
        high_caps, high_ranks, lengths = outliers.curves(stage(progress, ranked, prepared))
    maker = StepMaker(field.caps)

    def steps(players: Ints) -> Steps:
        cap, rank = np.tile(caps, (len(players), 1)), ranks.T[players]
        if outliers:
            kind = outliers.kind[players]
            width = lengths[kind].max()
            cap = np.hstack([cap, high_caps[kind, :width]])
            rank = np.hstack([rank, high_ranks[kind, :width]])
        return maker.steps(players, cap, np.ascontiguousarray(rank))

    return steps, max(1, BLOCK // (len(caps) + (int(lengths.max()) if outliers else 0))), prepared


def method_for(field: Field) -> Method:
    """Return the cheapest method that stays within the limits, or else the one that refuses."""
    players, holes, lowest = field.players, field.holes, field.caps.lowest
    most_caps = min(limits.DIRECT_RANKS // players, limits.GOLF_WORK.most // (players * holes))
    tops = field.highest_scores.clip(lowest, field.last_cap)
    splits, counts = np.unique(tops[tops < lowest + most_caps], return_counts=True)
    if not len(splits):
        return by_crossings

    # The cost of ranking up to each split, and of the crossings of the players with higher scores.
    caps, high = splits - (lowest - 1.0), players - np.cumsum(counts)
    totals = holes * (splits - float(field.scores.min())) + 1
    kinds = np.where(high > 0, np.minimum(high + totals, players), 0)
    costs = RANKING * caps * players * holes + kinds**2 * holes + STEP * players * high
    crossing = players**2 * holes if players**2 * holes <= limits.GOLF_WORK.most else np.inf
    best = int(np.argmin(costs))
    if 0 < high[best] * holes <= limits.OUTLIER_SCORES and costs[best] <= crossing:
        outliers = Outliers(field, int(splits[best]))
        if outliers.fits:
            return partial(directly, outliers=outliers)
    return directly if not high[-1] and costs[-1] <= crossing else by_crossings


def digest_curves(
    field: Field, digest: Callable[[Steps], Digest], progress: Progress, method: Method | None
) -> Iterator[Digest]:
    """`digest` of each block of players' curves, in input order, so that they are never all held.

    `digest` must keep no view of the steps. `method` is there for tests to force; left out, the
    input chooses it.
    """
    steps, size, done = (method or method_for(field))(field, progress)
    players = np.arange(field.players)
    return on_two_cores(
        lambda block: digest(steps(block)),
        [players[start : start + size] for start in range(0, field.players, size)],
        stage(progress, done, 1.0),
    )
