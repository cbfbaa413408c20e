"""Finds the column that says who each row is."""

from collections.abc import Sequence

from ...model.roster import pick
from ...model.spelling import DATE
from ...model.table import Column, Table
from ..draft import Draft
from ..words import headings

PARTIAL_NAME = headings.GIVEN_NAME | {"team", "username"}
SAMPLE = 30


def chosen(table: Table, label: str | None, proposed: Column | None) -> Column | None:
    """Return the column asked for, if any was, or else the one proposed."""
    if label is None:
        return proposed
    return table.column(label) if label else None


def filtered(draft: Draft) -> list[Column]:
    """Return the columns that choose the rows or split them into events."""
    columns = [draft.table.column(label) for label, _ in draft.asked.where]
    return list(dict.fromkeys(filter(None, [draft.each_column, *columns])))


def filtered_parts(draft: Draft) -> list[Column]:
    """Return the same as `filtered`, with each joined column as its two parts."""
    return [part for column in filtered(draft) for part in column.parts or [column]]


def besides(table: Table, *used: Column | None) -> list[Column]:
    """Return the other columns that hold anything."""
    taken = {part for column in used if column for part in column.parts or [column]}
    return [column for column in table.columns if column not in taken and column.filled]


def side_by_side(one: Column, other: Column) -> Column:
    """Join two columns in the order of the file."""
    return one.joined(other) if one.index < other.index else other.joined(one)


def headed(columns: Sequence[Column], role: frozenset[str]) -> Column | None:
    return next((column for column in columns if headings.is_about(column.heading, role)), None)


def headed_name(columns: Sequence[Column], *, long: bool = False) -> Column | None:
    """Return the best column that is headed as people.

    Names come before ids, except that a long file needs whatever tells most people apart.
    """

    def merit(column: Column) -> tuple[int, ...]:
        whole = not headings.has_word(column.heading, PARTIAL_NAME)
        named = not column.numeric and not headings.has_word(column.heading, headings.SERIAL)
        return (whole, column.distinct, named) if long else (whole, named, column.distinct)

    people = [column for column in columns if headings.is_about(column.heading, headings.PERSON)]
    best = max(people, key=merit, default=None)
    given = [c for c in people if headings.has_word(c.heading, headings.GIVEN_NAME)]
    if best and given and best not in given and not best.numeric:
        both = given[0].joined(best)
        if headings.has_word(best.heading, headings.FAMILY_NAME) or both.distinct > best.distinct:
            whole = (
                c for c in columns if c.distinct >= both.distinct and _holds(c, given[0], best)
            )
            return next(whole, both)
    return best


def _holds(column: Column, given: Column, family: Column) -> bool:
    """Return True if it has both parts of each name, as `Dr. Ada Ash` has."""
    texts = (pick(c.words, c.codes[:SAMPLE]) for c in (column, given, family))
    whole = [
        first in text and last in text and " " in text
        for text, first, last in zip(*texts, strict=True)
    ]
    return column not in (given, family) and sum(whole) >= 0.8 * len(whole)


def _goes_round(column: Column) -> bool:
    """Return True if three or more texts come again and again in order, as in a long file."""
    size, codes = column.distinct, column.codes
    if not column.heading or column.numeric or not 2 < size <= len(codes) / 2:
        return False
    known = headings.is_about(column.heading, headings.BESIDE_VOTES | headings.BESIDE_HOLES)
    return not known and bool((codes[size:] == codes[:-size]).all())


def _is_varied(column: Column) -> bool:
    grouping = headings.is_about(column.heading, headings.GROUP)
    return (
        2 * column.distinct >= len(column.codes) and not grouping and column.share(DATE.match) < 0.5
    )


def likely_name(columns: Sequence[Column]) -> Column | None:
    """Return the column headed as names, or else the first whose cells mostly differ."""
    varied = list(filter(_is_varied, columns))
    texts = [column for column in varied if not column.numeric]
    unique = [column for column in texts if column.distinct == len(column.codes)]
    return (
        headed_name(columns)
        or next(iter(unique or texts), None)
        or next(filter(_goes_round, columns), None)
        or headed(varied, headings.SERIAL)
        or next((column for column in varied if not column.heading and column.index < 2), None)
    )
