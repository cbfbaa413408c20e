"""Applies a reading: a table in any layout becomes a block of people by items for each round."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from .. import limits
from ..arrays import Bools, Ints, by_first_appearance, run_starts
from ..errors import InputError, listed, quoted
from ..problems import GOLF, Problem
from . import headings
from .detect.rounds import round_columns
from .grid import BLANK
from .reading import Reading
from .roster import Numbered, pick
from .table import Column, Table, combined, repeats
from .words import Vote, spelling, vote


@dataclass
class Block:
    """Cells still hold the codes of their texts."""

    names: Sequence[str]
    items: Sequence[str]
    cells: Ints
    place: Callable[[int, int], str]
    """Where the cell of a person and an item is in the file."""
    traits: dict[str, Ints] = field(default_factory=dict)
    """Each person's cell in the other columns, such as party or total."""
    par: Ints | None = None
    title: str = ""


def cut_blocks(
    table: Table, reading: Reading, problem: Problem, warnings: list[str]
) -> list[Block]:
    """`reading` is complete, and `table` holds the rows that pass its filter."""
    if reading.layout == "columns":
        return [_people_as_columns(table, reading, problem, warnings)]
    cut = _one_row_each if reading.layout == "long" else _people_as_rows
    rounds = round_columns(table, reading, problem)
    if not rounds or (reading.no_join and reading.layout == "rows"):
        return [cut(table, reading, problem, warnings)]
    firsts, which = by_first_appearance(combined(*(column.identities for column in rounds)))
    blocks = []
    for index, first in enumerate(firsts):
        blocks.append(cut(table.keep(which == index), reading, problem, warnings))
        blocks[-1].title = ", ".join(f"{c.label} {c.words[c.codes[first]]}" for c in rounds)
    return blocks


def _cells(table: Table, rows: Ints, columns: Sequence[Column]) -> Ints:
    return table.grid.codes[:, [column.index for column in columns]][rows]


def _others(table: Table, *used: Column | None) -> list[Column]:
    taken = set(used)
    return [column for column in table.columns if column not in taken]


def _people_as_rows(table: Table, reading: Reading, problem: Problem, warnings: list[str]) -> Block:
    par = None
    if problem is GOLF:
        table, par = _without_course_rows(table, reading, warnings)
    columns = table.spans(reading.columns)
    name = table.column(reading.name) if reading.name else None
    names: Sequence[str] = Numbered(len(table.rows))
    if name:
        names = [name.words[code] or str(at) for at, code in enumerate(name.codes.tolist(), 1)]
        _warn_of_namesakes(table, name, problem, warnings)
    return Block(
        names,
        [column.label for column in columns] if table.header_row else Numbered(len(columns)),
        _cells(table, table.rows, columns),
        lambda person, item: table.grid.place(table.rows[person], columns[item].index),
        {column.label: column.codes for column in _others(table, name, *columns)},
        par,
    )


def _without_course_rows(
    table: Table, reading: Reading, warnings: list[str]
) -> tuple[Table, Ints | None]:
    """Par, yardage and the like are not players. Par is kept."""
    grid, holes = table.grid, table.spans(reading.columns)
    labels = [column for column in _others(table, *holes)[:1] if not column.numeric]
    labels += [table.column(reading.name)] if reading.name else []

    def labelled(role: frozenset[str]) -> Bools:
        initials = {word[:2] for word in role}
        found = np.zeros(len(table.rows), dtype=np.bool_)
        for column in set(labels):
            found |= column.matches(lambda t: t[:2].lower() in initials and headings.says(t, role))
        return found

    facts, pars = labelled(headings.COURSE_FACTS - {"si"}), labelled(headings.PAR)
    facts |= np.any([column.matches({"SI", "S.I."}.__contains__) for column in labels], axis=0)
    if (facts & ~pars).any():
        warnings.append(
            f"Left out as facts of the course: {table.lines(table.rows[facts & ~pars])}."
        )
    if facts.all():
        raise InputError("There are no players, only par or facts of the course.", table.place)
    above = [r for r in table.asides if any(headings.says(t, headings.PAR) for t in grid.texts(r))]
    rows = np.append(table.rows[pars], np.array(above, dtype=np.intp))
    par = np.unique(_cells(table, rows, holes), axis=0)
    if len(par) > 1:
        warnings.append(f"The par rows differ ({table.lines(rows)}), so none is used.")
    return table.keep(~facts), par[0] if len(par) == 1 else None


def _warn_of_namesakes(table: Table, name: Column, problem: Problem, warnings: list[str]) -> None:
    counts = np.bincount(name.identities)
    counts[BLANK] = 0
    shared = np.flatnonzero(counts > 1)
    if len(shared):
        described = []
        for key in shared[:5]:
            at = np.flatnonzero(name.identities == key)
            described.append(
                f"{quoted(name.words[name.codes[at[0]]])} ({table.lines(table.rows[at])})"
            )
        more = f" and {len(shared) - 5:,} more" if len(shared) > 5 else ""
        warnings.append(
            f"The same name is on several rows, and each row counts as its own {problem.person}: "
            f"{', '.join(described)}{more}."
        )


def _people_as_columns(
    table: Table, reading: Reading, problem: Problem, warnings: list[str]
) -> Block:
    sums = list(table.asides)
    if problem is GOLF and reading.item:
        subtotals = table.column(reading.item).matches(headings.is_subtotal)
        sums += table.rows[subtotals].tolist()
        table = table.keep(~subtotals)
    people = table.spans(reading.columns)
    names = [column.heading or str(at) for at, column in enumerate(people, 1)]
    twice = [column.heading for column in people if column.heading not in ("", column.label)]
    if twice:
        warnings.append(
            f"The same name heads several columns, and each counts as its own {problem.person}: "
            f"{listed(twice)}."
        )
    item = table.column(reading.item) if reading.item else None
    return Block(
        names,
        pick(item.words, item.codes) if item else Numbered(len(table.rows)),
        _cells(table, table.rows, people).T,
        lambda person, at: table.grid.place(table.rows[at], people[person].index),
        {
            next(filter(None, table.grid.texts(row))): _cells(table, np.array([row]), people)[0]
            for row in sums
        },
        next((par.codes for par in _par_columns(table, people)), None),
    )


def _par_columns(table: Table, used: Sequence[Column]) -> list[Column]:
    return [
        c
        for c in _others(table, *used)
        if headings.tokens(c.heading) in (("par",), ("hole", "par"))
    ]


def _one_row_each(table: Table, reading: Reading, problem: Problem, warnings: list[str]) -> Block:
    if problem is GOLF:
        table = table.keep(~table.column(reading.item or "").matches(headings.is_subtotal))
    name, item, value = (
        table.column(label or "") for label in (reading.name, reading.item, reading.value)
    )
    for column, noun in ((name, problem.person), (item, problem.item)):
        for at in np.flatnonzero(column.codes == BLANK)[:1]:
            raise InputError(
                f"Found a blank cell; expected the {noun}, which every row needs.",
                table.grid.place(table.rows[at], column.index),
            )
    first_of_person, person = by_first_appearance(name.identities)
    first_of_item, which = by_first_appearance(item.keys(spelling))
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
        for column in _others(table, name, item, value)
        if np.mean(column.codes[first_of_person][person] == column.codes) > 0.9
    }
    pars = [column.codes[first_of_item] for column in _par_columns(table, [name, item, value])]
    names = pick(name.words, name.codes[first_of_person])
    return Block(names, items, cells, place, traits, next(iter(pars), None))


def _settle_repeats(
    table: Table, reading: Reading, problem: Problem, cell: Ints, warnings: list[str]
) -> Ints:
    """One row for each cell, where some people are listed twice for an item."""
    name, item, value = (
        table.column(label or "") for label in (reading.name, reading.item, reading.value)
    )
    order = np.argsort(cell, kind="stable")
    starts = run_starts(cell[order])

    def meaning(text: str) -> str:
        said = vote(text)
        return said.value if said in (Vote.YES, Vote.NO) else spelling(text)

    def describe(at: int) -> str:
        pair = order[at - 1 : at + 1]
        who, what = (quoted(column.words[column.codes[pair[0]]]) for column in (name, item))
        return f"{who} for {problem.item} {what} ({table.lines(table.rows[pair])})"

    conflicts = np.flatnonzero(~starts & run_starts(value.keys(meaning)[order]))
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
    more = f" and {len(again) - 5:,} more" if len(again) > 5 else ""
    warnings.append(f"Listed twice, {how}: {', '.join(map(describe, again[:5]))}{more}.")
    return order[np.roll(starts, -1) if reading.on_conflict == "last" else starts]
