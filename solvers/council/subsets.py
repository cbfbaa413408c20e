"""Best deputies by a min-plus transform over sets of pivotal ordinances.

For K pivotal ordinances and N members: O(N K + K 2^K) time and O(N + 2^K) memory.
It needs weights of 0 and 1, so it serves a majority of those voting only if nobody is absent.

docs/methods.md works an example. Here a set is a K-bit mask, and each pass takes one bit. After a
pass, a cell holds the two cheapest of the members who match it on the bits still to come, costed on
the bits done. An ordinance that is at stake for a chair is called critical.
"""

import numpy as np

from ..arrays import Ints
from ..work import Progress, on_two_cores, stage

# An entry is cost * ONE_LOST + member, so the least entry is the cheapest, earliest deputy.
ONE_LOST = 1 << 24
NOBODY = 1 << 30
SLAB = 1 << 17  # entries transformed together: few enough to stay in the processor's cache


def best_deputies(weights: Ints, margin: Ints, progress: Progress) -> tuple[Ints, Ints]:
    """Find for each chair the most of these pivotal ordinances that pass, and the deputy."""
    members, pivotal = weights.shape
    yes = _masks(weights)
    member = np.arange(members, dtype=np.int32)
    # Filling the tables, and reading them, each cost a member about as much as 16 merged cells.
    edge = 16 * members / (32 * members + (pivotal << pivotal))
    progress(edge / 2)

    # The two earliest members with each set of yes votes.
    tables = np.full((2, 1 << pivotal), NOBODY, dtype=np.int32)
    np.minimum.at(tables[0], yes, member)
    later = np.flatnonzero(tables[0].take(yes) != member)
    np.minimum.at(tables[1], yes[later], member[later])
    progress(edge)

    # Transform the high bits of the index, then the low ones through a transposed view.
    square = tables.reshape(2, 1 << pivotal // 2, -1)
    marks = (edge, 0.5, 1 - edge)
    for half, view in enumerate((square, square.transpose(0, 2, 1))):
        width = max(1, SLAB // view.shape[1])
        slabs = [view[:, :, start : start + width] for start in range(0, view.shape[2], width)]
        list(on_two_cores(_transform, slabs, stage(progress, *marks[half : half + 2])))

    # With no vote to spare, the chair's yes loses an ordinance and otherwise it is critical.
    # With one to spare, the chair's yes makes it critical.
    tight = int(_masks((margin == 0)[np.newaxis].view(np.int8))[0])
    critical = yes ^ tight
    best = tables[0].take(critical)
    own = np.flatnonzero(best & (ONE_LOST - 1) == member)
    best[own] = tables[1].take(critical[own])
    progress(1.0)
    return pivotal - np.bitwise_count(yes & tight) - best // ONE_LOST, best & (ONE_LOST - 1)


def _masks(ticks: Ints) -> Ints:
    """Pack each row of at most 24 zeros and ones into one integer, with column j in bit j."""
    rows, columns = ticks.shape
    stream = np.append(np.packbits(ticks, bitorder="little"), np.zeros(columns + 8, np.uint8))
    masks = np.empty(rows, dtype=np.intp)
    # Eight rows fill a whole number of bytes, so every eighth row starts at the same bit.
    for row in range(min(rows, 8)):
        byte, bit = divmod(row * columns, 8)
        words: Ints = np.ndarray(len(masks[row::8]), "<u4", stream.data, byte, (columns,))
        masks[row::8] = (words >> bit) & ((1 << columns) - 1)
    return masks


def _transform(slab: Ints) -> None:
    """In place, turn each bit of the row number from "voted yes" into "is critical".

    `slab[0]` holds the best entry of each cell and `slab[1]` the second best. The two cells that
    are merged never share a member, so the second best is always somebody else.
    """
    source = np.ascontiguousarray(slab)
    target = np.empty_like(source)
    spare = np.empty(source[0].size // 2, dtype=np.int32)
    span = source[0].size // 2
    while span >= slab.shape[2]:
        cells, merged = source.reshape(2, -1, 2, span), target.reshape(2, -1, 2, span)
        voted_no, voted_yes = cells[:, :, 0], cells[:, :, 1]
        _merge(voted_no, voted_yes, merged[:, :, 0], spare.reshape(-1, span))
        voted_yes += ONE_LOST
        _merge(voted_no, voted_yes, merged[:, :, 1], spare.reshape(-1, span))
        source, target, span = target, source, span // 2
    slab[:] = source


def _merge(left: Ints, right: Ints, out: Ints, spare: Ints) -> None:
    np.minimum(left, right, out=out)
    np.maximum(left[0], right[0], out=spare)
    np.minimum(out[1], spare, out=out[1])
