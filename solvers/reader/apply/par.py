"""Which Par rows belong to a round or an event."""

from collections.abc import Sequence

import numpy as np

from ...arrays import Bools, Ints
from ..model.grid import BLANK
from ..model.plan import Plan, Role
from ..model.roster import pick
from ..model.spelling import DATE, identities
from ..model.table import Column, Table

BESIDE_SCORES = (Role.ROUND, Role.GROUP, Role.LEFT_OUT, Role.DATE, Role.TITLE)


def par_rows(plan: Plan, cards: Table) -> Ints:
    """Return the Par rows that the sheet gives to these cards, or none if it does not tell.

    They are those that name the cards' date or round, or else their course, or else the sheet's
    only one. A row that names another course is never taken, and where a row stands says nothing.
    """
    rows = plan.rows_for(Role.PAR)
    if not len(rows):
        return rows
    beside = [column for column in plan.columns_for(*BESIDE_SCORES, within=cards) if column.filled]
    courses = [column for column in beside if column.label in plan.course_columns]
    dates = [column for column in beside if _names_the_round(plan, column)]
    this_date, other_date = _naming(cards, rows, dates)
    this_course, other_course = _naming(cards, rows, courses)
    is_only = _are_alike(cards, rows, dates + courses)
    if is_only and other_date.any():  # If the course changes, that night's may be another one.
        body = np.flatnonzero(cards.grid.lines > cards.header_row)
        is_only = not _naming(cards, body, courses)[1].any()
    likeliest = (this_date, this_course & ~other_date, this_course, is_only)
    found = rows[next(filter(np.any, (marks & ~other_course for marks in likeliest)), slice(0))]
    # A long file has a row for each hole, and of a lone event's rows the user can choose one.
    if plan.layout == "long" or not (plan.each or plan.rounds):
        return found
    return found if _are_alike(cards, found, plan.columns_for(Role.VALUE)) else rows[:0]


def _names_the_round(plan: Plan, column: Column) -> bool:
    is_date = column.distinct == 1 and DATE.match(next(iter(column.common)))
    return plan.columns[column.index].role is Role.ROUND or bool(is_date)


def _naming(cards: Table, rows: Ints, columns: Sequence[Column]) -> tuple[Bools, Bools]:
    """Mark the rows that say what the cards say in these columns, and those that say otherwise."""
    agrees, differs = np.zeros((2, len(rows)), dtype=np.bool_)
    for column in columns:
        cells, own = cards.grid.codes[rows, column.index], set(identities([*column.common]))
        is_own = np.array([text in own for text in identities(pick(cards.grid.words, cells))])
        agrees |= is_own
        differs |= ~is_own & (cells != BLANK)
    return agrees & ~differs, differs


def _are_alike(table: Table, rows: Ints, columns: Sequence[Column]) -> bool:
    cells = table.grid.codes[rows][:, [column.index for column in columns]]
    return bool((cells == cells[:1]).all())


def written_pars(plan: Plan, holes: Sequence[str]) -> dict[str, str]:
    """Return each par that a row of the sheet gives to these holes, and the row's place."""
    columns, grid = list(filter(None, map(plan.table.find, holes))), plan.table.grid
    pars: dict[str, str] = {}
    for row in plan.rows_for(Role.PAR).tolist() if len(columns) == len(holes) else []:
        texts = [grid.words[grid.codes[row, column.index]] for column in columns]
        if all(map(str.isdecimal, texts)):
            pars.setdefault(" ".join(texts), grid.place(row))
    return pars
