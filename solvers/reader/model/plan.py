"""A plan says what each row and column of one sheet is taken for, and why."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property

import numpy as np

from ...arrays import Ints
from ...errors import InputError, listed
from .grid import Grid
from .notes import Note
from .reading import Layout, Reading
from .scope import for_sheet, rows_named
from .table import Column, Table


class Vote(Enum):
    YES = "yes"
    NO = "no"
    NEITHER = "neither"


class Role(Enum):
    HEADER = "header"
    NAME = "name"
    ITEM = "item"
    VALUE = "value"
    GROUP = "group"
    ROUND = "round"
    PAR = "par"
    TOTAL = "total"
    TITLE = "title"
    DATE = "date"
    RESULT = "result"
    AGAINST = "no votes"
    LEFT_OUT = "left out"


UNUSED = (Role.LEFT_OUT, Role.TOTAL)


class Basis(Enum):
    ASKED = "asked"
    CELLS = "the cells"
    HEADING = "the heading"
    BOTH = "the cells and the heading"


@dataclass(frozen=True)
class Use:
    role: Role
    basis: Basis
    why: str
    """Completes "because": "it is the sum of the others"."""
    in_doubt: bool = False
    """The evidence points both ways, so the user is asked."""
    is_remarked: bool = False
    """Its cells could pass for values, but they and its place bear out its label."""
    covers: tuple[int, ...] | None = None
    """For a total, the grid's columns or rows that it should add up, where empty means all.

    For a column of no votes, the column of yes votes on the same ordinance.
    """


ASKED_FOR = "you asked for that"
COUNTED = Use(Role.VALUE, Basis.CELLS, "its cells are like the rest")
CHOSEN = Use(Role.VALUE, Basis.ASKED, ASKED_FOR)
NOT_CHOSEN = Use(Role.LEFT_OUT, Basis.ASKED, ASKED_FOR)
LABELLED_PAR = Use(Role.PAR, Basis.BOTH, "it is labelled as par")
UNFINISHED = Use(Role.LEFT_OUT, Basis.CELLS, "the card is unfinished")
FILTERED = Use(Role.LEFT_OUT, Basis.ASKED, "it does not pass your filter")


@dataclass(eq=False)
class Plan:
    """Only the guess writes to it. With an `error`, it is as far as the guess got."""

    table: Table
    """The header, and the rows that are data."""
    layout: Layout | None = None
    name: str = ""
    """The label of a column, or empty for none. So are `item` and `value`."""
    item: str = ""
    value: str = ""
    columns: dict[int, Use] = field(default_factory=dict)
    """Every column that holds anything."""
    rows: list[tuple[Ints, Use]] = field(default_factory=list)
    """Every row that is not data, and the rows of data that are in doubt or were asked for."""
    rounds: list[str] = field(default_factory=list)
    """The columns whose values are rounds, to be joined by name."""
    each: str = ""
    """The column whose values are separate events, if any."""
    meanings: dict[str, Vote | None] = field(default_factory=dict)
    """For a roll call, by `spelling`."""
    results: dict[str, str] = field(default_factory=dict)
    """Whether each text in the row or column of results means "passed" or "failed"."""
    hole_numbers: dict[str, int] = field(default_factory=dict)
    """The number of each hole by its label, where the file's order is not the order of play."""
    course_columns: tuple[str, ...] = ()
    """The columns that name the course or its layout."""
    presidents: tuple[str, ...] = ()
    notes: list[Note] = field(default_factory=list)
    """The questions and remarks about the shape as a whole."""
    error: InputError | None = None

    def columns_for(self, *roles: Role, within: Table | None = None) -> list[Column]:
        """Return the columns with these roles. `within` is a part of the table, as a round is."""
        columns, uses = (within or self.table).columns, self.columns
        return [c for c in columns if c.index in uses and uses[c.index].role in roles]

    def rows_for(self, *roles: Role) -> Ints:
        found = [rows for rows, use in self.rows if use.role in roles]
        return np.sort(np.concatenate([np.zeros(0, dtype=np.intp), *found]))

    @cached_property
    def before_filter(self) -> Table:
        """Return the table with the rows that the user's filter took out."""
        gone = [rows for rows, use in self.rows if use == FILTERED]
        if not gone:
            return self.table
        return replace(self.table, rows=np.sort(np.append(self.table.rows, gone[0])))

    @property
    def filters_people(self) -> bool:
        """Return True if the user's filter took out whole people, as one on a party does."""
        gone = replace(self.table, rows=np.setdiff1d(self.before_filter.rows, self.table.rows))
        out, kept = gone.find(self.name), self.table.find(self.name)
        return bool(len(gone.rows) and out and kept and set(out.texts()).isdisjoint(kept.texts()))

    @property
    def confirmed_rows(self) -> Ints:
        """Return the rows that the user has said are data as they stand."""
        return next((rows for rows, use in self.rows if use == CHOSEN), np.zeros(0, dtype=np.intp))

    @property
    def columns_were_chosen(self) -> bool:
        uses = self.columns.values()
        return any(use.role is Role.VALUE and use.basis is Basis.ASKED for use in uses)

    def without_unfinished(self, skipping: Reading, grids: Sequence[Grid]) -> "Plan":
        """Return the plan with these cards marked. `grids` is all the sheets that are read."""
        table, here = self.table, for_sheet(skipping, self.table.grid, grids)[0]
        if here.columns:
            gone = set(self.columns_for(Role.VALUE)) - set(table.spans(here.columns))
            return replace(self, columns=self.columns | {c.index: UNFINISHED for c in gone})
        rows = rows_named(table.grid, here.skip_rows)
        if not rows.any():
            return self
        uses = [*self.rows, (np.flatnonzero(rows), UNFINISHED)]
        return replace(self, table=table.keep(~rows[table.rows]), rows=uses)

    def named_rows(self, rows: Ints, by: str = "") -> str:
        """Say where some rows are, and give their labels: in a long file, those in column `by`."""
        if self.layout != "long":
            labels = [self.row_label(row) for row in rows[:8].tolist()]
            if len(set(labels)) == 1:
                return f"{self.table.lines(rows)} ({listed(labels[:1])})"
            return f"{self.table.lines(rows)} ({listed(labels, total=len(rows))})"
        column = replace(self.table, rows=rows).find(by or self.shared_by(rows))
        texts = column.texts() if column else []
        return f"{self.table.lines(rows)} ({listed(texts or [self.row_label(int(rows[0]))])})"

    def shared_by(self, rows: Ints) -> str:
        """Return whichever of a long file's columns of names and items varies less in some rows."""
        part = replace(self.table, rows=rows)
        columns = filter(None, map(part.find, filter(None, [self.name, self.item])))
        fewest = min(columns, key=lambda column: column.distinct or len(rows), default=None)
        return fewest.label if fewest else ""

    def row_label(self, row: int) -> str:
        """Return the row's person or item, or else its first text."""
        grid = self.table.grid
        named_by = self.table.find(self.item if self.layout == "columns" else self.name)
        if named_by is None:
            return grid.label(row)
        texts = (grid.words[grid.codes[row, each.index]] for each in named_by.parts or [named_by])
        return " ".join(filter(None, texts)) or grid.label(row)
