"""Keeps the rows that the user's filter asks for."""

from dataclasses import replace

import numpy as np

from ....arrays import Bools
from ....errors import InputError, listed, quoted
from ...model.plan import FILTERED, NOT_CHOSEN, Role
from ...model.reading import EVERY_VALUE
from ...model.spelling import Labels, identity
from ...model.table import Table
from ..draft import Draft


def apply_filter(draft: Draft) -> None:
    table = draft.table
    if not draft.asked.where:
        return
    skipped = [rows for rows, use in draft.rows if use == NOT_CHOSEN]
    whole = (
        replace(table, rows=np.unique(np.concatenate([table.rows, *skipped]))) if skipped else table
    )
    wanted = _wanted(whole, draft.asked.where)
    passing = _passing(table, wanted)
    if not passing.any():
        raise InputError("No row passes every row filter at once.", table.place)

    # Par for another round goes too. Par with no round or division of its own stays.
    judged = [rows for rows, use in draft.rows if use.role is Role.PAR or use.in_doubt]
    others = replace(table, rows=np.unique(np.concatenate([table.rows[:0], *judged])))
    gone = others.rows[~_passing(others, {label: {"", *wanted[label]} for label in wanted})]
    draft.use_rows([(table.rows[~passing], FILTERED), (gone, FILTERED)])


def _wanted(table: Table, conditions: tuple[tuple[str, str], ...]) -> dict[str, set[str]]:
    """Return the identities of the values to keep, for each column that does not keep them all."""
    given: dict[str, list[str]] = {}
    for label, value in conditions:
        given.setdefault(table.column(label).label, []).append(value.strip())
    wanted = {}
    for label, values in given.items():
        column = table.column(label)
        present = Labels(column.texts() + ([""] if column.filled < len(column.codes) else []))
        unknown = [value for value in values if not present.meant(value)]
        if absent := [value for value in unknown if value != EVERY_VALUE]:
            raise InputError(
                f"No row has {quoted(absent[0])} in the {column.named}. "
                f"It holds {listed(column.texts())}.",
                table.place,
            )
        if not unknown:
            wanted[label] = {identity(present.meant(value)[0]) for value in values}
    return wanted


def _passing(table: Table, wanted: dict[str, set[str]]) -> Bools:
    kept = np.ones(len(table.rows), dtype=np.bool_)
    for label, values in wanted.items():
        column = table.column(label)
        texts = {text for text in ["", *column.texts()] if identity(text) in values}
        kept &= column.matches(texts.__contains__)
    return kept
