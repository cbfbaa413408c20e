"""Blocks from tables with a row, or a column, for each person."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Bools, Ints
from ..errors import InputError, listed, quoted
from ..problems import GOLF, Problem
from . import headings
from .block import Block, other_columns, par_columns
from .cells.grid import BLANK
from .reading import Reading
from .roster import Numbered, pick
from .table import Column, Table
from .words import number


def _cells(table: Table, rows: Ints, columns: Sequence[Column]) -> Ints:
    return table.grid.codes[:, [column.index for column in columns]][rows]


def people_as_rows(table: Table, reading: Reading, problem: Problem, warnings: list[str]) -> Block:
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
        {column.label: column.codes for column in other_columns(table, name, *columns)},
        par,
    )


def _without_course_rows(
    table: Table, reading: Reading, warnings: list[str]
) -> tuple[Table, Ints | None]:
    """Par, yardage and the like are not players. Par is kept."""
    grid, holes = table.grid, table.spans(reading.columns)
    labels = [column for column in other_columns(table, *holes)[:1] if not column.numeric]
    labels += [table.column(reading.name)] if reading.name else []

    def labelled(role: frozenset[str]) -> Bools:
        allowed = role | headings.TEES
        initials = {word[:2] for word in allowed}

        def test(text: str) -> bool:
            likely = text[:2].lower() in initials and text != "Si"  # a name, unlike SI
            return likely and headings.says(text, allowed) and headings.mentions(text, role)

        found = np.zeros(len(table.rows), dtype=np.bool_)
        for column in set(labels):
            found |= column.matches(test)
        return found

    facts, pars = labelled(headings.COURSE_FACTS), labelled(headings.PAR)
    if pars.any() and len(holes) >= 9:  # a printed card, with a row of lengths for each tee
        lengths = [hole.matches(lambda text: 40 <= (number(text) or 0) < 800) for hole in holes[:9]]
        facts |= np.all(lengths, axis=0)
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
        warnings.append(
            f"The same name is on several rows, and each row counts as its own {problem.person}: "
            f"{listed(described, quote=False, total=len(shared))}."
        )


def people_as_columns(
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
        {table.grid.label(row): _cells(table, np.array([row]), people)[0] for row in sums},
        next((par.codes for par in par_columns(table, people)), None),
    )
