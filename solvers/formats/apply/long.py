"""Blocks from tables with a row for each vote or score."""

import re
from dataclasses import replace

import numpy as np

from ... import limits
from ...arrays import Ints, by_first_appearance, run_starts
from ...errors import listed, quoted
from ...problems import GOLF, Problem
from ..cells.grid import BLANK
from ..notes import Note, Remedy, ask
from ..plan import Plan, Role, Vote
from ..reading import Reading
from ..roster import pick
from ..spelling import spelling
from ..table import Column, Table, combined, repeats
from .block import Block, Total
from .wide import DETAILS, group_labels

LAST_NUMBER = re.compile(r"(\d{1,5})\D*$")


def one_row_each(
    plan: Plan, table: Table, problem: Problem, on_conflict: str | None, notes: list[Note]
) -> Block:
    name, item, value = _three_columns(plan, table)
    refuse_blanks(table, name, problem.person)
    refuse_blanks(table, item, problem.item)
    first_of_person, person = by_first_appearance(name.identities)
    first_of_item, which = by_first_appearance(item.keys(map(spelling, item.texts())))
    limits.check_shape(len(first_of_person), len(first_of_item), table.place)
    if problem is GOLF:  # typed-in par and the front nine go by hole number
        order = _by_number(pick(item.words, item.codes[first_of_item]))
        first_of_item, which = first_of_item[order], order.argsort()[which]

    kept: Ints = np.arange(len(table.rows))
    if repeats(person, which):
        kept = _settle_repeats(plan, table, problem, combined(person, which), on_conflict, notes)
    cells = np.zeros((len(first_of_person), len(first_of_item)), dtype=np.int32)
    cells[person[kept], which[kept]] = value.codes[kept]

    def place(who: int, at: int) -> str:
        rows = table.rows[kept[(person[kept] == who) & (which[kept] == at)]]
        return table.grid.place(rows[0], value.index) if len(rows) else table.place

    items = pick(item.shown, item.codes[first_of_item])
    traits = {
        column.label: column.codes[first_of_person]
        for column in table.columns
        if plan.columns[column.index].role not in (Role.NAME, Role.ITEM, Role.VALUE)
        and column.goes_with(first_of_person, person)
    }
    totals = [c.label for c in plan.columns_for(Role.TOTAL, within=table) if c.label in traits]
    pars = [column.codes[first_of_item] for column in plan.columns_for(Role.PAR, within=table)]
    details = {
        DETAILS[role]: column.codes[first_of_item]
        for role in DETAILS
        for column in plan.columns_for(role, within=table)
    }
    return Block(
        plan,
        table.rows,
        pick(name.shown, name.codes[first_of_person]),
        items,
        cells,
        place,
        lambda people: table.skipping(table.rows[np.isin(person, people)]),
        traits,
        [label for label in group_labels(plan) if label in traits],
        details,
        [Total(label, traits[label], np.arange(len(items))) for label in totals],
        pars[0] if pars else _par_rows(plan, items),
    )


def _three_columns(plan: Plan, table: Table) -> list[Column]:
    return [table.column(label) for label in (plan.name, plan.item, plan.value)]


def refuse_blanks(table: Table, column: Column, noun: str, where: str = "") -> None:
    rows = table.rows[column.codes == BLANK]
    if len(rows):
        raise ask(
            f"Found a blank cell; expected the {noun}, which every row needs{where}.",
            Remedy(f"Leave out the rows with no {noun}", table.skipping(rows)),
            place=table.grid.place(rows[0], column.index),
        )


def _by_number(holes: list[str]) -> Ints:
    found = [LAST_NUMBER.search(spelling(hole)) for hole in holes]
    numbers = [int(match[1]) for match in found if match]
    return (
        np.argsort(numbers, kind="stable") if len(numbers) == len(holes) else np.arange(len(holes))
    )


def _par_rows(plan: Plan, items: list[str]) -> Ints | None:
    """Par that is listed like a player, if each hole has one."""
    rows = plan.rows_for(Role.PAR)
    if not len(rows):
        return None
    _, item, value = _three_columns(plan, replace(plan.table, rows=rows))
    pairs = set(zip(map(spelling, pick(item.words, item.codes)), value.codes.tolist(), strict=True))
    par = dict(pairs)
    if len(par) < len(pairs):
        return None
    return np.array([par.get(spelling(hole), BLANK) for hole in items])


def _settle_repeats(
    plan: Plan,
    table: Table,
    problem: Problem,
    cell: Ints,
    on_conflict: str | None,
    notes: list[Note],
) -> Ints:
    """One row for each cell, where some people are listed twice for an item."""
    name, item, value = _three_columns(plan, table)
    order = np.argsort(cell, kind="stable")
    starts = run_starts(cell[order])

    def meaning(text: str) -> str:
        said = plan.meanings.get(spelling(text))
        return said.value if said in (Vote.YES, Vote.NO) else spelling(text)

    def describe(at: int) -> str:
        pair = order[at - 1 : at + 1]
        who, what = (quoted(column.shown[column.codes[pair[0]]]) for column in (name, item))
        return f"{who} for {problem.item} {what} ({table.lines(table.rows[pair])})"

    first = Remedy("The first row counts", Reading(on_conflict="first"))
    conflicts = np.flatnonzero(~starts & run_starts(value.keys(map(meaning, value.texts()))[order]))
    if len(conflicts) and not on_conflict:
        texts = pick(value.words, value.codes[order[conflicts[0] - 1 : conflicts[0] + 1]])
        raise ask(
            f"Listed twice with different {problem.value}s: {describe(conflicts[0])}, as "
            f"{listed(texts)}. Which row counts, here and in any other such case? If they are "
            f"different {problem.person}s or {problem.item}s, choose columns that tell them apart.",
            first,
            Remedy("The last row counts", Reading(on_conflict="last")),
            place=table.place,
        )
    again = np.flatnonzero(~starts)
    if not on_conflict:
        cases = listed(list(map(describe, again[:5])), quote=False, total=len(again))
        notes.append(Note(f"Listed twice, counted once: {cases}.", (first,), table.place))
    return order[np.roll(starts, -1) if on_conflict == "last" else starts]
