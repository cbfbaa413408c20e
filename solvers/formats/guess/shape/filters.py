"""Keeps the rows that the user's filter asks for."""

from dataclasses import replace

import numpy as np

from ....errors import InputError, listed, quoted
from ...plan import FILTERED, Role
from ...reading import EVERY_VALUE
from ...spelling import spelling
from ..draft import Draft


def apply_filter(draft: Draft) -> None:
    table, conditions = draft.table, draft.asked.where
    if not conditions:
        return
    passing = table.passing(conditions)
    for label, value in conditions:
        column = table.column(label)
        present = {EVERY_VALUE, *map(spelling, column.texts())}
        if column.filled < len(column.codes):
            present.add("")
        if spelling(value.strip()) not in present:
            raise InputError(
                f"No row has {quoted(value)} in the {column.named}. "
                f"It holds {listed(column.texts())}.",
                table.place,
            )
    if not passing.any():
        raise InputError("No row passes every row filter at once.", table.place)

    # Par for another round goes too. Par with no round or division of its own stays.
    judged = [rows for rows, use in draft.rows if use.role is Role.PAR or use.in_doubt]
    others = replace(table, rows=np.unique(np.concatenate([table.rows[:0], *judged])))
    gone = others.rows[~others.passing(conditions, or_blank=True)]
    draft.use_rows([(table.rows[~passing], FILTERED), (gone, FILTERED)])
