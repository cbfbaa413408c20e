"""Turns a long file into people by items, so that the rules and the audit see a block as usual."""

from collections.abc import Sequence

import numpy as np

from ...arrays import Ints, by_first_appearance
from .roster import pick
from .slices import SAMPLE_CELLS, Slices, both_ends
from .table import Table, combined

END_ROWS = 5000  # A longer file is judged by this many rows at each end.


def turned(table: Table, own: str, others: Sequence[str], value: str) -> Slices:
    """Return a slice for each text of the column `own`, with a cell for each mix of `others`.

    With names for `own`, and the round and the item for `others`, these are the people.
    """
    sample = table.keep(both_ends(len(table.rows), END_ROWS))
    column = sample.column(own)
    firsts, which = by_first_appearance(column.identities)
    across = combined(*(sample.column(label).identities for label in others))
    cell = by_first_appearance(across)[1]
    codes = np.zeros((len(firsts), min(int(cell.max()) + 1, SAMPLE_CELLS)), dtype=np.int32)
    taken = cell < SAMPLE_CELLS
    codes[which[taken], cell[taken]] = sample.column(value).codes[taken]

    def find_rows(row: int) -> Ints:
        identities = table.column(own).identities
        return table.rows[identities == identities[np.searchsorted(table.rows, row)]]

    chosen = both_ends(len(firsts)) & codes.any(axis=1)
    keys, labels = sample.rows[firsts[chosen]], pick(column.words, column.codes[firsts[chosen]])
    return Slices(True, keys.tolist(), labels, codes[chosen], table.grid.words, find_rows)
