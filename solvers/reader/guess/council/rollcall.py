"""Where the members, the ordinances and the votes are in a roll call."""

from collections.abc import Sequence

from ...model.reading import Reading
from ...model.slices import column_slices, row_slices
from ...model.spelling import DATE
from ...model.table import Column, Table
from ..draft import Draft
from ..shape import naming
from ..shape.layout import doubt_rows, members_are_across, use_rows_about_members
from ..shape.long import Hints, crossed_pair, guess_long
from ..shape.row_pattern import MOST_CODES
from ..words import headings
from ..words.vote_words import vote
from .neighbours import doubt_neighbours, leave_out_what_precedes_the_names
from .options import find_no_votes, find_options
from .rules import SUMMARY, find_non_members, find_non_ordinances
from .vote_columns import has_descriptive_heading, vote_columns


def guess_rollcall(draft: Draft, chosen: list[Column]) -> None:
    """Find the layout and the votes. `chosen` is the columns that the user asked for, if any."""
    table, asked = draft.table, draft.asked
    named = [draft.column(asked.name), draft.column(asked.item)]
    votes = chosen or vote_columns(table, asked, named)
    sure = [
        column
        for column in votes
        if chosen or not (column.numeric and has_descriptive_heading(column))
    ]
    hints = _long_hints(table, sure)
    if asked.layout == "long" or (asked.layout is None and _is_long(table, asked, sure, hints)):
        draft.layout = "long"
        guess_long(draft, hints)
        return
    if sure and table.columns[0] not in sure:  # A first column of 1 and 2 numbers the rows.
        votes = [column for column in votes if column is not table.columns[0]]
    _guess_wide(draft, votes, chosen, hints)


def _guess_wide(draft: Draft, votes: list[Column], chosen: list[Column], hints: Hints) -> None:
    table, asked = draft.table, draft.asked
    others = naming.besides(table, *votes)
    name = naming.chosen(table, asked.name, naming.likely_name(others))
    across = not asked.layout and not asked.name and members_are_across(draft, votes)
    draft.layout = asked.layout or ("columns" if across else "rows")
    if draft.layout == "columns":
        item = naming.chosen(table, asked.item, _ordinance_column(others) or name)
        draft.item = item.label if item else ""
    else:
        draft.name = name.label if name else ""
        votes = votes or list(filter(None, [hints.value]))
    draft.count(votes)
    if votes:
        _apply_rules_both_ways(draft, chosen)
    if draft.values and draft.layout == "columns":
        use_rows_about_members(draft, draft.values)
    elif draft.values and not (asked.layout or asked.name):
        grouped = any(headings.has_word(column.heading, headings.GROUP) for column in others)
        doubt_rows(draft, draft.values, is_headed=grouped or bool(naming.headed_name(others)))


def _apply_rules_both_ways(draft: Draft, chosen: list[Column]) -> None:
    """Take the rows first, since one of tallies or dates would spoil the look of every column."""
    by_rows, by_columns = find_non_members, find_non_ordinances
    if draft.layout == "columns":
        by_rows, by_columns = by_columns, by_rows
    if not chosen:
        leave_out_what_precedes_the_names(draft)
    draft.use_slices(row_slices(draft.table, draft.values, draft.label_column, SUMMARY), by_rows)
    if not chosen:
        draft.use_slices(column_slices(draft.table, draft.values), by_columns)
        doubt_neighbours(draft)
        find_options(draft)
    draft.settle_columns(chosen)
    find_no_votes(draft)


def _ordinance_column(columns: Sequence[Column]) -> Column | None:
    columns = [column for column in columns if 2 * column.filled > len(column.codes)]
    titled = [column for column in columns if headings.is_about(column.heading, headings.ORDINANCE)]
    about = headings.ORDINANCE | headings.SUBJECT
    undated = [column for column in columns if column.share(DATE.match) < 0.8]
    titled = titled or [c for c in undated if headings.has_word(c.heading, about)]
    return max(titled, key=lambda column: column.distinct, default=None)


def _long_hints(table: Table, votes: Sequence[Column]) -> Hints:
    headed = [
        column
        for column in naming.besides(table)
        if headings.is_about(column.heading, headings.VOTE)
        and not headings.has_word(column.heading, headings.SERIAL)
        and column.distinct <= 2 * MOST_CODES
    ]
    worded = [column for column in votes if column.share(vote) >= 0.5]
    best = [column for column in headed if column in votes] or headed or worded or votes
    value = best[0] if len(best) == 1 else None
    others = naming.besides(table, value, *worded)
    return Hints(naming.headed_name(others, long=True), _ordinance_column(others), value)


def _is_long(table: Table, asked: Reading, votes: Sequence[Column], hints: Hints) -> bool:
    if asked.value or (asked.name and asked.item):
        return True
    if asked.columns or len(votes) > 4:
        return False
    name = naming.chosen(table, asked.name, hints.name)
    several = sum(column.share(vote) >= 0.5 or "0" in column.common for column in votes) > 1
    if _is_headed_as_long(hints._replace(name=name), len(table.rows), several):
        return True
    # Headings that are unknown or missing: two columns that cross, and little else.
    if several or (name and name.distinct > 0.6 * len(table.rows)):
        return False
    return len(table.columns) > 2 and bool(crossed_pair(naming.besides(table, hints.value)))


def _is_headed_as_long(hints: Hints, rows: int, has_several_votes: bool) -> bool:
    """Return True for the headings of a long file, but not for an ordinance called `Vote`."""
    if hints.item is None or hints.value is None:
        return False
    if hints.name is None:
        return 1 < hints.item.distinct <= rows / 3
    return not has_several_votes or hints.name.distinct < rows
