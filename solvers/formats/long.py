"""Blocks from tables with a row for each vote or score."""

import numpy as np

from .. import limits
from ..arrays import Ints, by_first_appearance, run_starts
from ..errors import InputError, listed, quoted
from ..problems import GOLF, Problem
from . import headings
from .block import Block, other_columns, par_columns
from .cells.grid import BLANK
from .reading import Reading
from .roster import pick
from .table import Column, Table, combined, repeats
from .words import Vote, spelling, vote


def one_row_each(table: Table, reading: Reading, problem: Problem, warnings: list[str]) -> Block:
    if problem is GOLF:
        table = table.keep(~table.column(reading.item or "").matches(headings.is_subtotal))
    name, item, value = _three_columns(table, reading)
    for column, noun in ((name, problem.person), (item, problem.item)):
        for at in np.flatnonzero(column.codes == BLANK)[:1]:
            raise InputError(
                f"Found a blank cell; expected the {noun}, which every row needs.",
                table.grid.place(table.rows[at], column.index),
            )
    first_of_person, person = by_first_appearance(name.identities)
    first_of_item, which = by_first_appearance(item.keys(map(spelling, item.texts())))
    limits.check_shape(len(first_of_person), len(first_of_item), table.place)
    items = pick(item.words, item.codes[first_of_item])
    if problem is GOLF:  # typed-in par and the front nine go by hole number
        order = np.argsort([headings.hole_number(text) or 0 for text in items], kind="stable")
        items, first_of_item, which = (
            pick(items, order),
            first_of_item[order],
            order.argsort()[which],
        )

    kept: Ints = np.arange(len(table.rows))
    if repeats(person, which):
        kept = _settle_repeats(table, reading, problem, combined(person, which), warnings)
    cells = np.zeros((len(first_of_person), len(items)), dtype=np.int32)
    cells[person[kept], which[kept]] = value.codes[kept]

    def place(who: int, at: int) -> str:
        rows = table.rows[kept[(person[kept] == who) & (which[kept] == at)]]
        return table.grid.place(rows[0], value.index) if len(rows) else table.place

    # A trait belongs to a person only if it is much the same on all their rows.
    traits = {
        column.label: column.codes[first_of_person]
        for column in other_columns(table, name, item, value)
        if np.mean(column.codes[first_of_person][person] == column.codes) > 0.9
    }
    pars = [column.codes[first_of_item] for column in par_columns(table, [name, item, value])]
    names = pick(name.words, name.codes[first_of_person])
    return Block(names, items, cells, place, traits, next(iter(pars), None))


def _three_columns(table: Table, reading: Reading) -> list[Column]:
    return [table.column(label or "") for label in (reading.name, reading.item, reading.value)]


def _settle_repeats(
    table: Table, reading: Reading, problem: Problem, cell: Ints, warnings: list[str]
) -> Ints:
    """One row for each cell, where some people are listed twice for an item."""
    name, item, value = _three_columns(table, reading)
    order = np.argsort(cell, kind="stable")
    starts = run_starts(cell[order])

    def meaning(text: str) -> str:
        said = vote(text)
        return said.value if said in (Vote.YES, Vote.NO) else spelling(text)

    def describe(at: int) -> str:
        pair = order[at - 1 : at + 1]
        who, what = (quoted(column.words[column.codes[pair[0]]]) for column in (name, item))
        return f"{who} for {problem.item} {what} ({table.lines(table.rows[pair])})"

    conflicts = np.flatnonzero(~starts & run_starts(value.keys(map(meaning, value.texts()))[order]))
    if len(conflicts) and not reading.on_conflict:
        texts = pick(value.words, value.codes[order[conflicts[0] - 1 : conflicts[0] + 1]])
        raise InputError(
            f"Listed twice with different {problem.value}s: {describe(conflicts[0])}, as "
            f"{listed(texts)}. Which row counts, here and in any other such case? Choose "
            "--on-conflict first or last, or tell the rows apart with --name, --item or --where.",
            table.place,
            flag="--on-conflict",
        )
    again = np.flatnonzero(~starts)
    how = f"the {reading.on_conflict} row counts" if len(conflicts) else "counted once"
    cases = listed(list(map(describe, again[:5])), quote=False, total=len(again))
    warnings.append(f"Listed twice, {how}: {cases}.")
    return order[np.roll(starts, -1) if reading.on_conflict == "last" else starts]
