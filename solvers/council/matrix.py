"""Best deputies by a blocked matrix product.

For K pivotal ordinances and D distinct ways of voting on them: O(D^2 K) time, O(D K) memory.
Every sum is a whole number of size at most K < 2^24, so float32 holds it exactly.
"""

from math import isqrt

import numpy as np

from .. import limits
from ..arrays import Ints, by_first_appearance
from ..work import Progress

BLOCK = 1 << 21  # chair and deputy pairs costed at a time


def best_deputies(weights: Ints, margin: Ints, progress: Progress) -> tuple[Ints, Ints]:
    """For each chair, the most of these pivotal ordinances that pass, and the deputy for that."""
    members, pivotal = weights.shape
    # Refuse on the first rows where they are enough, before sorting millions.
    enough = 2 * isqrt(limits.COUNCIL_WORK.most // pivotal)
    if members > enough:
        _like_voters(weights[:enough])
    first, kind = _like_voters(weights)

    # The first two of each kind are the only deputies worth trying: one may be the chair.
    later = np.setdiff1d(np.arange(members), first, assume_unique=True)
    deputies = np.union1d(first, later[np.unique(kind[later], return_index=True)[1]])

    # A deputy's yes loses an ordinance left at margin 0; their no rescues one left at -1.
    left = margin.astype(np.int8) - weights[first]
    stakes, effects = left == 0, (weights[deputies] == 1).astype(np.float32)
    if (weights < 0).any():
        stakes = np.hstack([stakes, left == -1])
        effects = np.hstack([effects, -(weights[deputies] == -1).astype(np.float32)])

    lost = np.empty((2, len(first)), dtype=np.int32)
    choice = np.empty_like(lost)
    step = max(64, BLOCK // len(deputies))
    for start in range(0, len(first), step):
        block = slice(start, start + step)
        costs = stakes[block].astype(np.float32) @ effects.T
        rows = np.arange(len(costs))
        for place in (0, 1):
            cheapest = costs.argmin(axis=1)
            lost[place, block], choice[place, block] = costs[rows, cheapest], deputies[cheapest]
            costs[rows, cheapest] = np.inf
        progress(min(1.0, (start + step) / len(first)))

    pick = (choice[0, kind] == np.arange(members)).astype(np.intp)
    return (left >= 0).sum(axis=1)[kind] - lost[pick, kind], choice[pick, kind]


def _like_voters(weights: Ints) -> tuple[Ints, Ints]:
    """The first member of each kind of voter, and each member's kind, within the work limit."""
    rows = np.ascontiguousarray(np.packbits(np.hstack([weights > 0, weights < 0]), axis=1))
    first, kind = by_first_appearance(rows.view(f"V{rows.shape[1]}").ravel())
    limits.COUNCIL_WORK.check(len(first) ** 2 * weights.shape[1])
    return first, kind
