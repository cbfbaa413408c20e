"""Blocks from tables with a row, or a column, for each person."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from ...arrays import Bools, Ints
from ..model.notes import Note, Remark, Remedy
from ..model.plan import Basis, Plan, Role, Use
from ..model.reading import Reading
from ..model.roster import Numbered, pick
from ..model.spelling import spelling
from ..model.table import Column, Table, as_slice, named
from .block import Block, Total
from .par import par_rows

DETAILS = {Role.TITLE: "title", Role.DATE: "date", Role.RESULT: "recorded"}


def group_labels(plan: Plan) -> list[str]:
    columns = plan.columns_for(Role.GROUP)
    columns.sort(key=lambda column: plan.columns[column.index].basis is not Basis.HEADING)
    return [column.label for column in columns]


def unmarked(column: Column) -> Bools:
    return column.matches(lambda text: spelling(text) != "1")


def _cells(table: Table, rows: Ints, columns: Sequence[Column]) -> Ints:
    return table.grid.codes[as_slice(rows)][:, [column.index for column in columns]]


def _without_columns(table: Table, columns: list[Column], gone: Ints) -> Reading:
    return table.choosing(set(columns) - {columns[at] for at in gone})


def _total(
    label: str, stated: Ints, use: Use, items: Sequence[int] | Ints, row: int | None = None
) -> list[Total]:
    """Return the total to check, unless some of the holes that it adds up are not in use."""
    covered = np.flatnonzero(np.isin(items, use.covers or ()))
    is_whole = use.covers and len(covered) == len(use.covers)
    return [Total(label, stated, covered, row)] if is_whole else []


def people_as_rows(plan: Plan, table: Table, notes: list[Note]) -> Block:
    columns = plan.columns_for(Role.VALUE, within=table)
    names: Sequence[str] = Numbered(len(table.rows))
    if plan.name:
        name = table.column(plan.name)
        shown = name.shown
        names = [shown[code] or str(at) for at, code in enumerate(name.codes.tolist(), 1)]
    others = [c for c in table.columns if plan.columns[c.index].role not in (Role.VALUE, Role.NAME)]
    block = Block(
        plan,
        table.rows,
        table.rows,
        names,
        [column.label for column in columns] if table.header_row else Numbered(len(columns)),
        _cells(table, table.rows, columns),
        lambda person, item: table.grid.place(table.rows[person], columns[item].index),
        lambda people: table.skipping(table.rows[people]),
        partial(_without_columns, table, columns),
        {column.label: column.codes for column in others},
        group_labels(plan),
        par=_par_row(plan, table, columns, notes),
    )
    for role in DETAILS:
        if len(rows := plan.rows_for(role)):
            block.details[DETAILS[role]] = _cells(table, rows[:1], columns)[0]
    if against := plan.columns_for(Role.AGAINST, within=table):
        yes_column = plan.columns[against[0].index].covers or ()
        is_of_this_vote = np.array([column.index in yes_column for column in columns])
        block.not_no = np.outer(unmarked(against[0]), is_of_this_vote)
    indices = [column.index for column in columns]
    for column in plan.columns_for(Role.TOTAL, within=table):
        block.totals += _total(column.label, column.codes, plan.columns[column.index], indices)
    return block


def _par_row(plan: Plan, table: Table, holes: list[Column], notes: list[Note]) -> Ints | None:
    rows = par_rows(plan, table)
    pars = np.unique(_cells(table, rows, holes), axis=0)
    if len(pars) > 1:
        remedies = [
            Remedy(f"Par is on {table.lines(rows[[at]])}", table.skipping(np.delete(rows, at)))
            for at in range(min(3, len(rows)))
        ]
        text = f"The par rows differ ({table.lines(rows)}), so none is used."
        notes.append(Remark(text, tuple(remedies), table.place))
    return pars[0] if len(pars) == 1 else None


def people_as_columns(plan: Plan, table: Table, notes: list[Note]) -> Block:
    people = plan.columns_for(Role.VALUE, within=table)
    item = table.column(plan.item) if plan.item else None
    names = [column.heading for column in people]
    if len(rows := plan.rows_for(Role.NAME)):
        names = pick(table.grid.words, _cells(table, rows[:1], people)[0])
    block = Block(
        plan,
        table.rows,
        table.rows[:0],
        [name or str(at) for at, name in enumerate(names, 1)],
        pick(item.shown, item.codes) if item else Numbered(len(table.rows)),
        _cells(table, table.rows, people).T,
        lambda person, at: table.grid.place(table.rows[at], people[person].index),
        partial(_without_columns, table, people),
        lambda items: table.skipping(table.rows[items]),
        par=_par_column(plan, table, notes),
    )
    for role in DETAILS:
        for column in plan.columns_for(role, within=table):
            block.details[DETAILS[role]] = column.codes
    for rows, use in plan.rows:
        if use.role in (Role.GROUP, Role.TOTAL):
            label, cells = plan.row_label(int(rows[0])), _cells(table, rows[:1], people)[0]
            block.traits[label] = cells
            block.totals += _total(label, cells, use, table.rows, int(rows[0]))
            if use.role is Role.GROUP:
                block.groups.append(label)
    return block


def _par_column(plan: Plan, table: Table, notes: list[Note]) -> Ints | None:
    pars = plan.columns_for(Role.PAR, within=table)
    if any((par.codes != pars[0].codes).any() for par in pars):
        text = f"The {named(pars)} give different pars, so none is used."
        notes.append(Remark(text, place=table.place))
        return None
    return pars[0].codes if pars else None
