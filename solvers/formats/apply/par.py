"""Which Par rows belong to a round or an event."""

import numpy as np

from ...arrays import Ints
from ..cells.grid import BLANK
from ..plan import Plan, Role
from ..roster import pick
from ..spelling import spelling
from ..table import Table

BESIDE_SCORES = (Role.ROUND, Role.GROUP, Role.LEFT_OUT, Role.DATE, Role.TITLE)


def par_rows(plan: Plan, cards: Table) -> Ints:
    """Return the Par rows that agree with these cards, or else the nearest above them.

    If those that are returned differ, nothing tells which is meant.
    """
    rows = plan.rows_for(Role.PAR)
    if not len(rows) or not (plan.each or plan.rounds):
        return rows
    agreement = _agreement(plan, cards, rows)
    if agreement.max() >= 0:
        return _nearest_above(rows[agreement == agreement.max()], cards.rows)
    return _nearest_above(rows[rows < cards.rows[-1]], cards.rows)


def _agreement(plan: Plan, cards: Table, rows: Ints) -> Ints:
    """Count the columns, such as Course, in which each row agrees. Give -1 if any disagrees."""
    codes, count = cards.grid.codes, np.zeros(len(rows), dtype=np.int64)
    disagrees = np.zeros(len(rows), dtype=np.bool_)
    for column in plan.columns_for(*BESIDE_SCORES, within=cards):
        forms = set(map(spelling, column.common))
        if len(forms) != 1:  # It is about each card, and not about the event.
            continue
        texts = pick(cards.grid.words, codes[rows, column.index])
        agrees = np.array([spelling(text) in forms for text in texts])
        count += agrees
        disagrees |= ~agrees & (codes[rows, column.index] != BLANK)
    return np.where(disagrees, -1, count)


def _nearest_above(rows: Ints, cards: Ints) -> Ints:
    """Return the runs of neighbouring rows that are the last above any card, or else all rows."""
    nearest = np.searchsorted(rows, cards) - 1
    if not len(rows) or nearest.max() < 0:
        return rows
    run = rows - np.arange(len(rows))
    return rows[np.isin(run, run[nearest[nearest >= 0]])]
