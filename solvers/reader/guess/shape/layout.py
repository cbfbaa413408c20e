"""Weighs the evidence on whether the people are the rows or the columns."""

import re
from collections.abc import Sequence

import numpy as np

from ....errors import listed
from ...model.notes import Doubt
from ...model.plan import Basis, Plan, Role, Use
from ...model.spelling import DATE
from ...model.table import Column
from ..draft import Draft
from ..words import headings
from ..words.vote_words import is_worded
from . import naming
from .clutter import DESCRIBES_COLUMNS

PERSONAL_NAME = re.compile(r"[^\W\d_][\w.'’-]*,?( +[^\W\d_][\w.'’-]*,?){1,3}")
INITIALS_AND_NAME = re.compile(r"([A-Z]\.?){2,4}[a-z]{2,}")
MOST_ROWS_ABOVE = 12
ENOUGH_SIGNS = 2


def is_personal_name(text: str) -> bool:
    return text.istitle() and bool(PERSONAL_NAME.fullmatch(text))


def describes_people_across(draft: Draft) -> bool:
    """Return True if a row under the header gives each column's party, seat or division."""
    rows = [int(rows[0]) for rows, use in draft.rows if use.why == DESCRIBES_COLUMNS]
    labels = [column.heading for column in draft.table.columns]
    found = any(headings.has_word(draft.table.grid.label(row), headings.OF_PEOPLE) for row in rows)
    return found and not _is_a_series(labels)


def members_are_across(draft: Draft, votes: Sequence[Column]) -> bool:
    """Return True if the signs that each row is an ordinance outweigh the signs that it is not."""
    others = naming.besides(draft.table, *votes)
    if describes_people_across(draft):
        return True
    if naming.headed_name(others) or not votes or not all(column.heading for column in votes):
        return False
    labels = [column.heading for column in votes]
    if 2 * sum(headings.has_word(label, headings.ORDINANCE) for label in labels) >= len(labels):
        return False
    varying = [column for column in others if column.distinct > 1 or len(column.codes) == 1]
    if any(map(_lists_ordinances, varying)):
        return True
    titles = headings.SUBJECT | headings.ORDINANCE
    signs_for = [
        any(column.share(DATE.match) > 0.8 for column in others),
        any(headings.has_word(c.heading, titles) and not c.numeric for c in varying),
        any(column.numeric and is_worded(column.heading) for column in draft.table.columns),
        _row_above(draft, votes, headings.PERSON) is not None,
    ]
    signs_against = [
        _is_a_series(labels),
        _has_full_names(others),
        any(headings.has_word(column.heading, headings.GROUP) for column in others),
    ]
    return sum(signs_for) - sum(signs_against) >= ENOUGH_SIGNS


def use_rows_about_members(draft: Draft, votes: Sequence[Column]) -> None:
    """Take the parties from above the header, and the names too if the header holds only ids."""
    roles = {Role.GROUP: headings.GROUP}
    if draft.asked.header_row is None and all(column.heading.isdigit() for column in votes):
        roles[Role.NAME] = headings.PERSON
    for role, words in roles.items():
        if (row := _row_above(draft, votes, words)) is not None:
            draft.use_rows([([row], Use(role, Basis.BOTH, "it describes the members"))])


def _row_above(draft: Draft, votes: Sequence[Column], words: frozenset[str]) -> int | None:
    """Return a row above the header that is labelled so, and has a word for each vote column."""
    grid, columns = draft.table.grid, [column.index for column in votes]
    header = int(np.searchsorted(grid.lines, draft.table.header_row))
    for row in range(max(0, header - MOST_ROWS_ABOVE), header):
        texts = [grid.words[code] for code in grid.codes[row, columns].tolist()]
        worded = all(text and not text.isdigit() for text in texts)
        if worded and headings.has_word(grid.label(row), words):
            return row
    return None


def _lists_ordinances(column: Column) -> bool:
    in_cells = column.share(lambda text: headings.has_word(text, headings.ORDINANCE))
    return headings.is_about(column.heading, headings.ORDINANCE) or in_cells > 0.8


def _has_full_names(columns: Sequence[Column]) -> bool:
    name = naming.likely_name(columns)
    return name is not None and name.share(is_personal_name) > 0.8


def _is_a_series(labels: Sequence[str]) -> bool:
    """Return True if most labels count on, as `A`, `B`, `C` and `HB 7`, `SB 12` do. Ids do not."""
    if all(label.isdigit() for label in labels):
        return list(labels) == sorted(labels, key=int)
    counting = re.compile(r".|.*\d|.*\b\d+\b.*", re.DOTALL)
    return 2 * sum(bool(counting.fullmatch(label)) for label in labels) > len(labels)


def doubt_rows(draft: Draft, values: Sequence[Column], *, is_headed: bool) -> None:
    """Ask whether the people are the rows or the columns, unless the headings tell.

    Where a heading such as `Name` says so, only a first row such as `No., 1, 2` raises a doubt.
    """
    labels, grid = [column.heading for column in values], draft.table.grid
    could_be_an_index = grid.is_json and not is_headed and all(map(str.isdecimal, labels))
    if not draft.table.header_row or (_is_a_series(labels) and not could_be_an_index):
        return
    first = grid.label(int(np.searchsorted(grid.lines[:-1], draft.table.header_row, "right")))
    if is_headed and not headings.is_about(first, headings.UNDER_NAMES - headings.SEAT):
        return
    has_digits = 2 * sum(any(map(str.isdigit, label)) for label in labels) > len(labels)
    if not (
        has_digits and (not draft.name or _has_full_names(naming.besides(draft.table, *values)))
    ):
        ask_for_the_layout(draft, values)


def seem_to_be_across(plan: Plan) -> bool:
    """Return True if the headings of the values look more like people than its rows do."""
    values = plan.columns_for(Role.VALUE)
    labels, others = [column.heading for column in values], naming.besides(plan.table, *values)
    return _seem_to_be_people(labels) or _rows_have_codes(others, labels)


def ask_for_the_layout(draft: Draft, values: Sequence[Column]) -> None:
    labels, problem = listed([column.heading for column in values], 3), draft.problem
    text = f"Are {labels} {problem.person}s or {problem.item}s?"
    draft.notes.append(Doubt(text, place=draft.table.place, about="layout"))


def _seem_to_be_people(labels: Sequence[str]) -> bool:
    names = [is_personal_name(label) or INITIALS_AND_NAME.fullmatch(label) for label in labels]
    return 2 * sum(map(bool, names)) > len(labels)


def _rows_have_codes(others: Sequence[Column], labels: Sequence[str]) -> bool:
    """Return True if rows are called `2030-001` or by a date, under capitalised headings."""
    worded = [column for column in others if not column.numeric and column.distinct > 1]
    of_people = headings.SERIAL | headings.SEAT
    return (
        len(labels) >= 3
        and all(label[:1].isupper() for label in labels)
        and bool(worded)
        and all(column.share(lambda text: re.search(r"\d\d", text)) > 0.8 for column in worded)
        and not any(headings.is_about(column.heading, of_people) for column in worded)
    )
