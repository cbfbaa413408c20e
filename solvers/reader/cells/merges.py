"""A merged cell's value covers its range."""

from dataclasses import replace

import numpy as np

from ..model.grid import BLANK, Grid
from ..model.spelling import number
from .survey import Merge


def with_merges(grid: Grid, merges: list[Merge]) -> Grid:
    """Copy each merged value over its range, except into rows and columns that are empty.

    A title, which starts at the left edge and is alone in its row, stays one cell. A number that
    could be a total is copied down but not across, since it is not the score on each hole.
    """
    if not merges or not len(grid.codes):
        return grid
    codes, lengths = grid.codes.copy(order="F"), grid.lengths.copy()
    used = np.flatnonzero(codes.any(axis=0))
    for (top, left), (bottom, right) in merges:
        first, stop = np.searchsorted(grid.lines, (top + 1, bottom + 2))
        if first >= stop or grid.lines[first] != top + 1 or left > used[-1]:
            continue
        is_title = left == used[0] and stop == first + 1 and grid.filled[first] == 1
        if (number(grid.words[grid.codes[first, left]]) or 0) > 1:
            right = left
        columns = used[(left <= used) & (used <= right)]
        if grid.codes[first, left] != BLANK and len(columns) and not is_title:
            codes[first:stop, columns] = grid.codes[first, left]
            lengths[first:stop] = np.maximum(lengths[first:stop], columns[-1] + 1)
    return replace(grid, codes=codes, lengths=lengths)
