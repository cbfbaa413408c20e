"""Best deputies by a blocked matrix product.

For K pivotal ordinances and D distinct ways of voting on them: O(D^2 K) time, O(D K) memory.
Every sum is a whole number of size at most K < 2^24, so float32 holds it exactly.
"""

import numpy as np

from .. import limits
from ..arrays import Ints, by_first_appearance
from ..work import Progress, stage

BLOCK = 1 << 21  # chair and deputy pairs costed at a time
PRODUCTS = 1 << 33  # and the most multiplications for them, so that progress is reported often
SORTED = 1 << 17  # members sorted into kinds at a time
CELLS = 1 << 22  # and the most votes for them


def best_deputies(weights: Ints, margin: Ints, progress: Progress) -> tuple[Ints, Ints]:
    """Find for each chair the most of these pivotal ordinances that pass, and the deputy."""
    members, pivotal = weights.shape
    first, kind, done = _like_voters(weights, progress)

    # The first two of each kind are the only deputies worth trying: one may be the chair.
    later = np.flatnonzero(first[kind] != np.arange(members))
    second = np.full_like(first, members)
    np.minimum.at(second, kind[later], later)
    deputies = np.sort(np.append(first, second[second < members]))
    progress = stage(progress, done, 1.0)

    # A deputy's yes loses an ordinance left at margin 0; their no rescues one left at -1.
    sides = np.array([[1], [-1]] if weights.min() < 0 else [[1]], dtype=np.int8)
    at_stake = np.minimum(sides, 0)
    effects = np.empty((len(deputies), len(sides), pivotal), dtype=np.float32)
    step = CELLS // pivotal
    for start in range(0, len(deputies), step):
        votes = weights[deputies[start : start + step], np.newaxis]
        effects[start : start + step] = (votes == sides) * sides
        progress(0.0)

    passing = np.empty(len(first), dtype=np.int32)
    lost = np.empty((2, len(first)), dtype=np.int32)
    choice = np.empty_like(lost)
    step = max(64, min(BLOCK // len(deputies), PRODUCTS // effects.size))
    for start in range(0, len(first), step):
        block = slice(start, start + step)
        left = margin.astype(np.int8) - weights[first[block]]
        passing[block] = np.count_nonzero(left >= 0, axis=1)
        stakes = (left[:, np.newaxis] == at_stake).astype(np.float32)
        costs = stakes.reshape(len(left), -1) @ effects.reshape(len(deputies), -1).T
        rows = np.arange(len(costs))
        for place in (0, 1):
            cheapest = costs.argmin(axis=1)
            lost[place, block], choice[place, block] = costs[rows, cheapest], deputies[cheapest]
            costs[rows, cheapest] = np.inf
        progress(min(1.0, (start + step) / len(first)))

    pick = (choice[0, kind] == np.arange(members)).astype(np.intp)
    return passing[kind] - lost[pick, kind], choice[pick, kind]


def _like_voters(weights: Ints, progress: Progress) -> tuple[Ints, Ints, float]:
    """Return the first member of each kind of voter, each member's kind, and the progress made.

    Members are taken in batches, so that too many kinds are refused before millions are sorted.
    """
    members, pivotal = weights.shape
    first, kind = np.empty(0, dtype=np.intp), np.empty(members, dtype=np.intp)
    known = _keys(weights[:0])
    step, done = min(SORTED, CELLS // pivotal), 0.0
    for start in range(0, members, step):
        keys = np.append(known, _keys(weights[start : start + step]))
        earliest, numbers = by_first_appearance(keys)
        kind[start : start + step] = numbers[len(known) :]
        first = np.append(first, earliest[len(known) :] - len(known) + start)
        known = keys[earliest]
        limits.COUNCIL_WORK.check(len(first) ** 2 * pivotal)
        # Sorting a member costs about as much as 200 chair and deputy pairs.
        share = members / (members + len(first) ** 2 / 200)
        done = max(done, share * min(1.0, (start + step) / members) * 0.9)
        progress(done)
    return first, kind, done


def _keys(weights: Ints) -> Ints:
    """Return each row as one value that can be sorted."""
    rows = np.ascontiguousarray(np.packbits(np.hstack([weights > 0, weights < 0]), axis=1))
    return rows.view(f"V{rows.shape[1]}").ravel()
