"""One round or sheet as people by items, whatever its layout was."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from ...arrays import Bools, Ints
from ...errors import counted, quoted
from ..model.notes import Fault, Remedy, Unanswered
from ..model.plan import Plan
from ..model.reading import Reading

FAULTY_FORMULA = "which is the error of a formula. Mend the formula, or empty the cell"


@dataclass(frozen=True)
class Total:
    label: str
    stated: Ints
    """Each person's cell."""
    items: Ints
    """Which items it should be the sum of."""
    row: int | None = None
    """The grid's row that holds it, where the people are columns."""


@dataclass
class Block:
    """One round or sheet. Its cells still hold the codes of their texts."""

    plan: Plan
    rows: Ints
    """The grid's rows that it was made of."""
    own_rows: Ints
    """The first of them for each person. It is empty where the people are columns."""
    names: Sequence[str]
    items: Sequence[str]
    cells: Ints
    place: Callable[[int, int], str]
    """Where the cell of a person and an item is in the file."""
    without: Callable[[Ints], Reading]
    """The change that leaves some of the people out."""
    without_items: Callable[[Ints], Reading]
    traits: dict[str, Ints] = field(default_factory=dict)
    """Each person's cell in the other columns, such as party."""
    groups: list[str] = field(default_factory=list)
    """The traits that sort people into groups, the likeliest first."""
    details: dict[str, Ints] = field(default_factory=dict)
    """Each item's title and date."""
    totals: list[Total] = field(default_factory=list)
    par: Ints | None = None
    title: str = ""
    not_no: Bools | None = None
    """The cells that cannot be a no, since a column of no votes does not mark them."""

    def fault(self, bad: Bools, why: Callable[[str], str], noun: str) -> Unanswered:
        """Return the error for the bad cells, by the first. `noun` is what a person is called."""
        people = np.flatnonzero(bad.any(axis=1))
        person, item = int(people[0]), int(np.argmax(bad[people[0]]))
        cell = self.plan.table.grid.words[self.cells[person, item]]
        text, label = f"Found {quoted(cell)}, {why(cell)}.", f"Leave out this {noun}"
        if len(people) > 1:
            text += f" In all, {counted(len(people), noun)} have a cell that cannot be read."
            label = f"Leave out those {counted(len(people), noun)}"
        few = 2 * len(people) <= len(self.names)
        remedies = (Remedy(label, self.without(people)),) if few else ()
        return Unanswered(Fault(text, remedies, self.place(person, item)))
