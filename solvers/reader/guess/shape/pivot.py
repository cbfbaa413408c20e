"""Labels that are written only on the first of their rows, as a pivot table has them."""

from dataclasses import replace

import numpy as np

from ....arrays import Ints
from ...model.notes import Remark
from ...model.plan import NOT_CHOSEN
from ...model.table import Column, Table, named, repeats
from ..draft import Draft
from ..words.headings import family
from ..words.vote_words import is_bit, is_worded

FULL = 0.6  # the share of its rows that the innermost column of labels fills
MOST_LABELS = 8  # Only the first columns of a table can be such labels.


def carry_labels_down(draft: Draft) -> None:
    """Fill in the labels. A row that the user skips still passes its label on."""
    table, grid = draft.table, draft.table.grid
    for rows in (rows for rows, use in draft.rows if use == NOT_CHOSEN):
        below = rows[grid.lines[rows] > table.header_row]
        table = replace(table, rows=np.union1d(table.rows, below))
    starts = np.zeros(len(table.rows), dtype=np.bool_)
    labels, carried = _outer_labels(table), {}
    for column in labels:
        starts |= column.codes != 0  # A label ends where one to its left does.
        carried[column.index] = grid.codes[:, column.index].copy()
        carried[column.index][table.rows] = column.codes[starts][np.cumsum(starts) - 1]
    if labels:
        draft.table = replace(draft.table, carried=carried)
        text = f"In the {named(labels)}, a blank cell is read as the same as the cell above."
        draft.notes.append(Remark(text, place=table.place))


def _outer_labels(table: Table) -> list[Column]:
    """Find the columns that are filled only where a full column starts its list again."""
    columns = table.columns[:MOST_LABELS]
    full = [c for c in columns if np.count_nonzero(c.codes) > FULL * len(table.rows)]
    sparse = [c for c in columns if c.codes[0] and c not in full and not _holds_votes(c)]
    sparse = [c for c in sparse if not family(c.heading)]  # `H4` heads a hole with gaps.
    for column in sparse:
        runs = np.cumsum(column.codes != 0) - 1
        if any(_crosses(runs, inner) for inner in full):
            return [c for c in sparse if not c.codes[column.codes == 0].any()]
    return []


def _crosses(runs: Ints, inner: Column) -> bool:
    """Return True if each of several runs of rows has most of the inner labels, once each.

    A run of one row, such as a total, does not count.
    """
    is_long = np.bincount(runs) > 1
    given, count = is_long[runs] & (inner.codes != 0), int(is_long.sum())
    labels = inner.codes[given]
    dense = count > max(1, len(is_long) / 3) and count * len(np.unique(labels)) <= 1.5 * len(labels)
    return dense and not _holds_votes(inner) and not repeats(runs[given], labels)


def _holds_votes(column: Column) -> bool:
    return column.share(lambda text: is_worded(text) or is_bit(text)) > FULL
