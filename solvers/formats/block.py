"""One round or sheet as people by items, whatever its layout was."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ..arrays import Ints
from . import headings
from .table import Column, Table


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


def other_columns(table: Table, *used: Column | None) -> list[Column]:
    taken = set(used)
    return [column for column in table.columns if column not in taken]


def par_columns(table: Table, used: Sequence[Column]) -> list[Column]:
    return [
        c
        for c in other_columns(table, *used)
        if headings.tokens(c.heading) in (("par",), ("hole", "par"))
    ]
