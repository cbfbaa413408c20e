"""A plan while it is being guessed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from ...arrays import Bools, Ints
from ...errors import NoData
from ...problems import Problem
from ..model.plan import CHOSEN, COUNTED, NOT_CHOSEN, Basis, Plan, Role, Use
from ..model.reading import Reading
from ..model.slices import Slices
from ..model.table import Column

FindUses = Callable[[Slices], dict[int, Use]]
"""It gives the uses of the slices that are not plain values, by their position."""


@dataclass(eq=False, kw_only=True)
class Draft(Plan):
    """Each step of the guess reads this and adds to it. What the user asked for always wins."""

    problem: Problem
    asked: Reading
    kept: Bools
    """Which of the grid's rows the user has said are data."""

    def column(self, label: str | None) -> Column | None:
        return self.table.column(label) if label else None

    @property
    def label_column(self) -> Column | None:
        """Return the column that says who or what each row is."""
        return self.column(self.item if self.layout == "columns" else self.name)

    @property
    def each_column(self) -> Column | None:
        return self.table.find(self.asked.each) if self.asked.each else None

    @property
    def values(self) -> list[Column]:
        return self.columns_for(Role.VALUE)

    def count(self, columns: Iterable[Column]) -> None:
        self.use_columns(columns, COUNTED)

    def use_columns(self, columns: Iterable[Column], use: Use) -> None:
        self.columns.update((column.index, use) for column in columns)

    def settle_columns(self, chosen: list[Column]) -> None:
        """Let the columns of values that the user chose replace any guess about them."""
        if chosen:
            for index, use in self.columns.items():
                if use.role in (Role.VALUE, Role.LEFT_OUT) and use.basis is not Basis.BOTH:
                    self.columns[index] = NOT_CHOSEN
            self.use_columns(chosen, CHOSEN)

    def use_rows(
        self,
        uses: Iterable[tuple[Ints | list[int], Use]],
        if_empty: str = "There are no rows of data.",
    ) -> None:
        """Record the uses of some rows, and take those that are not values out of the data.

        If that leaves none, the guess stops with the message `if_empty`.
        """
        gone = np.zeros(len(self.kept), dtype=np.bool_)
        for given, use in uses:
            rows = np.asarray(given, dtype=np.intp)
            rows = rows if use.basis is Basis.ASKED else rows[~self.kept[rows]]
            if len(rows):
                self.rows.append((rows, use))
                gone[rows] = use.role is not Role.VALUE
        self.table = self.table.keep(~gone[self.table.rows])
        if not len(self.table.rows):
            raise NoData(if_empty, self.table.place)

    def use_slices(self, slices: Slices, find_uses: FindUses) -> None:
        """Run some rules over the slices, and record what they find."""
        uses = find_uses(slices)
        if slices.are_rows:
            self.use_rows((slices.places(at), use) for at, use in uses.items())
        else:
            self.columns.update((slices.keys[at], use) for at, use in uses.items())

    def finish(self) -> None:
        """Give every column a use, and every row only one. Nothing changes the plan after this."""
        unused = Use(Role.LEFT_OUT, Basis.CELLS, f"it holds no {self.problem.value}s")
        self.columns = {c.index: self.columns.get(c.index, unused) for c in self.table.columns}
        self.rows = self._rows_once()
        self.each = self.each_column.label if self.each_column else ""

    def _rows_once(self) -> list[tuple[Ints, Use]]:
        """Group the rows by their use. A row's last use is the one that stands."""
        uses = list(dict.fromkeys(use for _, use in self.rows))
        which = np.full(len(self.kept), -1, dtype=np.int32)
        for rows, use in self.rows:
            which[rows] = uses.index(use)
        found = ((np.flatnonzero(which == at), use) for at, use in enumerate(uses))
        return [(rows, use) for rows, use in found if len(rows)]
