"""Which Par rows belong to a round or an event."""

import re

import numpy as np

from ...arrays import Bools, Ints
from ..cells.grid import BLANK
from ..plan import Plan, Role
from ..roster import pick
from ..spelling import identities
from ..table import Table

BESIDE_SCORES = (Role.ROUND, Role.GROUP, Role.LEFT_OUT, Role.DATE, Role.TITLE)
# This is the one form of a date that nobody can misread, and that sorts as text.
ISO_DATE = re.compile(r"(?<!\d)\d{4}-(0[1-9]|1[0-2])-[0-3]\d(?!\d)")


def par_rows(plan: Plan, cards: Table) -> Ints:
    """Return the Par rows of these cards, or none if the file does not tell.

    Rows that differ are returned only if every round takes all of them or none, so that to choose
    one of them changes no other round.
    """
    rows = plan.rows_for(Role.PAR)
    if not len(rows) or not (plan.each or plan.rounds):
        return rows
    rows = _nearest_above(rows[_likeliest(plan, cards, rows)], cards.rows)
    is_one_run = len(rows) and rows[-1] - rows[0] < len(rows)
    is_choice = is_one_run and _are_alike(plan, rows, *BESIDE_SCORES)
    return rows if plan.layout == "long" or is_choice or _are_alike(plan, rows) else rows[:0]


def _likeliest(plan: Plan, cards: Table, rows: Ints) -> Bools:
    """Mark the rows that agree with the cards, or else those of their course, or of no course."""
    agreeing = np.zeros(len(rows), dtype=np.int64)
    differs, of_course, elsewhere, is_later = np.zeros((4, len(rows)), dtype=np.bool_)
    beside, vary = _cards_beside(plan, rows), not _are_alike(plan, rows)
    for column in plan.columns_for(*BESIDE_SCORES, within=cards):
        forms, is_course = set(identities([*column.common])), column.label in plan.course_columns
        if not forms or (len(forms) > 1 and not is_course):  # It is not about the whole event.
            continue
        codes = cards.grid.codes[:, column.index]
        is_named = is_course or plan.columns[column.index].role is Role.ROUND
        cells = _filled_in(codes, rows, beside) if is_named and vary else codes[rows]
        texts, own = identities(pick(cards.grid.words, cells)), min(forms)
        agrees = np.array([text in forms for text in texts])
        agreeing += agrees
        differs |= ~agrees & (cells != BLANK)
        of_course |= is_course & agrees
        elsewhere |= is_course & ~agrees & (cells != BLANK)
        is_later |= np.array([text > own for text in texts]) & bool(ISO_DATE.match(own))
    marks = ~elsewhere & (of_course | ~differs | (rows < cards.rows[-1]))
    last_resort = of_course if plan.course_columns else agreeing
    for merit in (agreeing * ~differs, of_course, ~differs, last_resort, ~is_later):
        marks &= merit == merit[marks].max(initial=0)
    return marks


def _are_alike(plan: Plan, rows: Ints, *roles: Role) -> bool:
    """Return True if the rows have the same pars, or the same cells in columns of these roles."""
    columns = [at for at, use in plan.columns.items() if use.role in (roles or [Role.VALUE])]
    cells = plan.table.grid.codes[rows][:, columns]
    return bool((cells == cells[:1]).all())


def _cards_beside(plan: Plan, rows: Ints) -> Ints:
    """Return the card below each Par row, or the one above in a file whose Par rows come last."""
    is_card = np.ones(len(plan.table.grid.codes), dtype=np.bool_)
    is_card[plan.rows_for(*set(Role) - {Role.VALUE})] = False
    is_card[plan.before_filter.rows] = True
    cards = np.flatnonzero(is_card)
    come_last = cards[0] < rows[0] and cards[-1] < rows[-1]
    return cards[np.minimum(np.searchsorted(cards, rows) - come_last, len(cards) - 1)]


def _filled_in(codes: Ints, rows: Ints, beside: Ints) -> Ints:
    """Where Par rows with no course or date stand in several places, each takes its card's."""
    blank = codes[rows] == BLANK
    return codes[np.where(blank & (len(np.unique(beside[blank])) > 1), beside, rows)]


def _nearest_above(rows: Ints, cards: Ints) -> Ints:
    """Return the runs of neighbouring rows that are the last above any card, or else all rows."""
    nearest = np.searchsorted(rows, cards) - 1
    if not len(rows) or nearest.max() < 0:
        return rows
    run = rows - np.arange(len(rows))
    return rows[np.isin(run, run[nearest[nearest >= 0]])]
