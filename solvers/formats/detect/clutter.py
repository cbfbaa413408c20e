"""Rows under the header that are not data: units, repeated headers, totals and footers."""

import re
from dataclasses import replace

import numpy as np

from ...errors import InputError, listed
from .. import headings
from ..table import Table
from ..words import NO_VALUE, Vote, is_numeric, number, phrases, vote
from .pattern import Pattern

EDGE_ROWS = 20
NOTE = re.compile(
    r"[#*`†©(]\D|[-=: ]{3,}$|[^:]{1,30}:( |$)|(\S+ +){6}"
    r"|(source|notes?|exported|generated|printed|updated|copyright|end of|page \d|quelle|fuente)\b",
    re.IGNORECASE,
)
SUBTOTALS = phrases("total totals subtotal total:")
SUMMARY = headings.TOTAL | phrases("grand average avg mean median count tally yes votes score")


def without_clutter(table: Table, pattern: Pattern, warnings: list[str]) -> Table:
    grid, rows = table.grid, table.rows
    if not len(rows):
        raise InputError("There is a header, but no rows of data under it.", table.place)
    clutter = set(_units(table, pattern)) | set(_footer(table, pattern))
    if len(table.columns) > 2:
        alone = rows[grid.filled[rows] == 1][:1000].tolist()
        clutter.update(row for row in alone if NOTE.match(grid.label(row)))
    totals = [text for text in grid.words if len(text) < 10 and text.lower() in SUBTOTALS]
    if totals:
        labelled = table.columns[0].matches(totals.__contains__)
        clutter.update(row for row in rows[labelled].tolist() if not _has_votes(table, row))
    if clutter:
        left_out = np.array(sorted(clutter))
        labels = listed([grid.label(row) for row in left_out.tolist()], 3)
        warnings.append(f"Left out as notes or totals: {table.lines(left_out)} ({labels}).")

    keep = ~np.isin(rows, list(clutter))
    if table.header_row:
        header = grid.codes[np.searchsorted(grid.lines, table.header_row)]
        again = rows
        for column in table.columns:
            again = again[grid.codes[again, column.index] == header[column.index]]
        keep &= ~np.isin(rows, again)
    if not keep.any():
        raise InputError("There are no rows of data.", table.place)
    table = table.keep(keep)
    _check_lengths(table, warnings)
    return replace(table, asides=(*table.asides, *sorted(clutter))) if clutter else table


def _has_votes(table: Table, row: int) -> bool:
    return any(vote(text) in (Vote.YES, Vote.NO) for text in table.grid.texts(row)[1:])


def _units(table: Table, pattern: Pattern) -> list[int]:
    """A row right under the header with no name and no value, but text where the values belong."""
    row = int(table.rows[0])
    texts = table.grid.texts(row)
    unnamed = texts[table.columns[0].index] in ("", "-") or NOTE.match(table.grid.label(row))
    valueless = not any(is_numeric(text) or vote(text) for text in texts if text not in NO_VALUE)
    described = any(texts[index] for index in pattern.columns)
    named_above = table.header_row and (
        0 not in pattern.columns or any(headings.says(h, headings.PERSON) for h in table.headings)
    )
    return [row] if named_above and unnamed and valueless and described else []


def _footer(table: Table, pattern: Pattern) -> list[int]:
    grid = table.grid
    footer: list[int] = []
    valueless: list[int] = []
    for row in table.rows[::-1][:EDGE_ROWS].tolist():
        fitting, _ = pattern.compare(row)
        label = grid.label(row)
        sparse = 2 * len(fitting) < len(pattern.columns) and not _has_votes(table, row)
        summary = headings.says(label, SUMMARY) and vote(label) is None
        note = sparse and grid.filled[row] <= 2 and NOTE.match(label)
        if note or (summary and not _has_votes(table, row)) or _is_sum(table, pattern, row):
            footer.append(row)
        elif pattern.columns and not fitting and grid.filled[row] == 1:
            valueless.append(row)
        else:
            # A name alone is someone who was absent, unless it is set apart from the table.
            spaced = row > 0 and grid.lines[row] - grid.lines[row - 1] > 1
            return footer + [
                other
                for other in valueless
                if (not spaced and grid.lines[other] - grid.lines[row] > other - row)
                or (not grid.sheet and grid.lengths[other] == 1 < grid.lengths[row])
            ]
    return footer


def _is_sum(table: Table, pattern: Pattern, row: int) -> bool:
    """A last row of sums or counts, under a label in any language or none."""
    grid = table.grid
    texts = grid.texts(row)
    above = table.rows[table.rows < row]
    worded = sorted(pattern.coded - pattern.numeric)
    if sum(is_numeric(texts[index]) for index in worded) > max(1, len(worded) / 2):
        return True
    columns = [index for index in sorted(pattern.numeric) if is_numeric(texts[index])]
    # On a few holes, a poor card can equal the sum of the others by chance.
    if len(columns) < (2 if pattern.coded else 4) or not 3 <= len(above) <= 10_000:
        return False
    stated = [number(texts[index]) or 0 for index in columns]
    return max(stated) > 1 and all(
        total == sum(number(grid.words[code]) or 0 for code in grid.codes[above, index].tolist())
        for index, total in zip(columns, stated, strict=True)
    )


def _check_lengths(table: Table, warnings: list[str]) -> None:
    """In a text file, a cell too many or too few shifts the rest of its row."""
    grid, rows = table.grid, table.rows
    if grid.sheet:
        return
    lengths = grid.lengths[rows]
    width = int(np.bincount(lengths).argmax())
    if table.header_row:
        width = max(width, int(grid.lengths[np.searchsorted(grid.lines, table.header_row)]))
    for row in rows[grid.codes[rows, width:].any(axis=1)][:1].tolist():
        raise InputError(
            f"Found {grid.lengths[row]} cells; expected {width}. "
            "If a name or a number holds the separator, put it in quotation marks.",
            grid.place(row),
        )
    needed = max((column.index for column in table.columns if column.filled), default=0) + 1
    short = rows[lengths < min(width, needed)]
    if len(short):
        warnings.append(
            f"Fewer than {min(width, needed)} cells on {table.lines(short)}. "
            "The missing cells are taken to be the last ones, and blank."
        )
