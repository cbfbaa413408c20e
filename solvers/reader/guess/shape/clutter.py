"""Rows under the header that are no part of the table: units, notes and repeated headers."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

import numpy as np

from ....arrays import Ints
from ....errors import InputError, counted
from ....problems import COUNCIL
from ...model.grid import Grid
from ...model.notes import Remedy, ask
from ...model.plan import Basis, Role, Use
from ...model.spelling import NO_VALUE, is_numeric, is_unfinished, number
from ...model.table import Table
from ..draft import Draft
from ..words import headings
from ..words.vote_words import is_value, is_worded, vote
from .row_pattern import Pattern

EDGE_ROWS, MOST_NOTES = 20, 1000
NOTE_WORD = re.compile(
    r"[#*`†©]\D|[-=: ]{3,}$"
    r"|(source|notes?|exported|generated|printed|updated|copyright|end of|page \d|quelle|fuente)\b",
    re.IGNORECASE,
)
NOTE_SHAPE = re.compile(r"\(\D|[^:]{1,30}:( |$)|(\S+ +){6}")
DESCRIBES_COLUMNS = "it describes the columns"
HEADER_AGAIN = Use(Role.HEADER, Basis.BOTH, "it repeats the header")
OTHER_HEADER = Use(Role.HEADER, Basis.CELLS, "it looks like another header", in_doubt=True)


def leave_out_clutter(draft: Draft, pattern: Pattern) -> None:
    table = draft.table
    units = Use(Role.LEFT_OUT, Basis.CELLS, "it has no name, and only explains the headings")
    notes = _lone_notes(table) | _footer(table, pattern)
    draft.use_rows(
        [
            *(([row], _as_note(draft, row)) for row in sorted(notes)),
            (_units(table, pattern), units),
            *_facts(table, pattern),
            (_other_headers(table, pattern), OTHER_HEADER),
            (_repeated_headers(table), HEADER_AGAIN),
        ]
    )
    _refuse_names_above(draft)
    if not table.grid.sheet:
        _refuse_long_rows(draft)


def is_banner(grid: Grid, row: int) -> bool:
    """Return True if one text fills the row, as a title that is merged across a sheet does."""
    codes = grid.codes[row][grid.codes[row] != 0]
    text = grid.words[codes[0]]
    could_be_data = is_numeric(text) or vote(text) or is_unfinished(text) or len(text) < 4
    return len(codes) > 1 and bool((codes == codes[0]).all()) and not could_be_data


def _as_note(draft: Draft, row: int) -> Use:
    """In a roll call, a text alone on its row could also be a member who never voted."""
    grid = draft.table.grid
    plainly = NOTE_WORD.match(grid.label(row)) and " " in grid.label(row)
    doubt = draft.problem is COUNCIL and grid.filled[row] == 1 and not plainly
    return Use(Role.LEFT_OUT, Basis.CELLS, "it is taken for a note", bool(doubt))


def _is_note(table: Table, row: int) -> bool:
    """Return True if it is worded as a note, and other rows, such as `Ward 6: Flo`, are not."""
    grid = table.grid
    label = grid.label(row)
    pattern = NOTE_WORD if NOTE_WORD.match(label) else NOTE_SHAPE
    if not pattern.match(label):
        return False
    first = table.rows[:EDGE_ROWS]
    others = [other for other in first[grid.filled[first] > 1].tolist() if other != row]
    return 2 * sum(bool(pattern.match(grid.label(other))) for other in others) <= len(others)


def _lone_notes(table: Table) -> set[int]:
    grid, rows = table.grid, table.rows
    notes = set()
    if len(table.columns) > 2:
        alone = rows[grid.filled[rows] == 1][:MOST_NOTES].tolist()
        notes = {row for row in alone if _is_note(table, row)}
    if grid.sheet and len(table.columns) > 1:
        first, second = table.columns[:2]
        spanning = rows[first.codes == second.codes][:MOST_NOTES].tolist()
        notes.update(row for row in spanning if is_banner(grid, row))
    return notes


def _repeated_headers(table: Table) -> Ints:
    grid, again = table.grid, table.rows
    if not table.header_row:
        return again[:0]
    header = grid.codes[np.searchsorted(grid.lines, table.header_row)]
    for column in table.columns:
        again = again[grid.codes[again, column.index] == header[column.index]]
    return again


def _other_headers(table: Table, pattern: Pattern) -> list[int]:
    """Find the rows that start as the header does but go on otherwise, as `Name, 10, 11` does."""
    grid, first = table.grid, table.columns[0]
    if not first.heading or first.numeric:
        return []
    found = []
    for row in table.rows[first.codes == grid.words.index(first.heading)][:MOST_NOTES].tolist():
        fitting, odd = pattern.compare(grid.codes[row])
        numbers = [number(text) or 0 for text in fitting]
        if len(odd) > len(fitting) or (
            len(numbers) > 1 and all(a < b for a, b in pairwise(numbers))
        ):
            found.append(row)
    return found


def _units(table: Table, pattern: Pattern) -> list[int]:
    """Find a row right under the header that has no name, and text where the values belong."""
    row = int(table.rows[0])
    texts = table.grid.texts(row)
    unnamed = texts[table.columns[0].index] in ("", "-") or _is_note(table, row)
    valueless = not any(is_numeric(text) or vote(text) for text in texts if text not in NO_VALUE)
    described = any(texts[index] for index in pattern.columns)
    named_above = table.header_row and (
        0 not in pattern.columns
        or any(headings.is_about(h, headings.PERSON) for h in table.headings)
    )
    return [row] if named_above and unnamed and valueless and described else []


def _facts(table: Table, pattern: Pattern) -> Iterator[tuple[list[int], Use]]:
    """Find the first rows, if they describe the columns as `Party, Red, Blue` does."""

    def is_odd(row: int) -> bool:
        fitting, odd = pattern.compare(table.grid.codes[row])
        return len(odd) > max(1, len(fitting))

    rows = takewhile(is_odd, table.rows[: EDGE_ROWS if table.header_row else 0].tolist())
    labels = {row: table.grid.label(row) for row in rows}
    of_people = any(headings.is_about(label, headings.OF_PEOPLE) for label in labels.values())
    for row, label in labels.items():
        is_known = headings.is_about(label, headings.UNDER_NAMES)
        if is_known or of_people:
            role = Role.GROUP if headings.has_word(label, headings.GROUP) else Role.LEFT_OUT
            yield [row], Use(role, Basis.BOTH if is_known else Basis.CELLS, DESCRIBES_COLUMNS)


def _footer(table: Table, pattern: Pattern) -> set[int]:
    grid = table.grid
    notes: set[int] = set()
    names_alone: list[int] = []
    for row in table.rows[::-1][:EDGE_ROWS].tolist():
        fitting, _ = pattern.compare(grid.codes[row])
        voted = any(map(is_worded, grid.texts(row)[1:]))
        sparse = 2 * len(fitting) < len(pattern.columns) and not voted
        if sparse and grid.filled[row] <= 2 and _is_note(table, row):
            notes.add(row)
        elif pattern.columns and not fitting and grid.filled[row] == 1:
            names_alone.append(row)
        else:
            return notes | {other for other in names_alone if _is_set_apart(grid, other, row)}
    return notes


def _is_set_apart(grid: Grid, row: int, last_of_data: int) -> bool:
    """Return True if a gap, or a lack of separators, shows that a lone text is not a name."""
    lines = grid.lines
    all_spaced = last_of_data > 0 and lines[last_of_data] - lines[last_of_data - 1] > 1
    after_gap = lines[row] - lines[last_of_data] > row - last_of_data
    bare = not grid.sheet and grid.lengths[row] == 1 < grid.lengths[last_of_data]
    return bool((after_gap and not all_spaced) or bare)


def _refuse_names_above(draft: Draft) -> None:
    """Refuse a table in which a name alone on its row and a row of values take turns."""
    grid, rows, problem = draft.table.grid, draft.table.rows[:EDGE_ROWS], draft.problem
    alone = grid.filled[rows] == 1
    starts_with_a_value = [is_value(label) for label in map(grid.label, rows)]
    if len(rows) > 3 and np.diff(alone).all() and (alone != starts_with_a_value).all():
        raise InputError(
            f"Each name stands on a row of its own. Put it on the row of its {problem.value}s.",
            grid.place(rows[alone][0]),
        )


def _refuse_long_rows(draft: Draft) -> None:
    """In a text file, a cell too many shifts the rest of its row."""
    table = draft.table
    grid, rows = table.grid, table.rows
    lengths = grid.lengths[rows]
    width = int(np.bincount(lengths).argmax())
    if table.header_row:
        width = max(width, int(grid.lengths[np.searchsorted(grid.lines, table.header_row)]))
    too_long = rows[grid.codes[rows, width:].any(axis=1)]
    if len(too_long):
        row = int(too_long[0])
        rest = f", here and on {table.lines(too_long[1:])}" if len(too_long) > 1 else ""
        raise ask(
            f"Found {grid.lengths[row]} cells; expected {width}{rest}. "
            "If a name or a number holds the separator, put it in quotation marks.",
            Remedy(f"Leave out {counted(len(too_long), 'row')}", table.skipping(too_long)),
            place=grid.place(row),
        )
