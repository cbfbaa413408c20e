"""What every reader builds: numbers inside, names alongside."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self, overload

import numpy as np

from ..arrays import Bools, Ints


class Numbered(Sequence[str]):
    """The names "1", "2" and so on, without holding millions of strings."""

    def __init__(self, count: int) -> None:
        self.numbers = range(1, count + 1)

    def __len__(self) -> int:
        return len(self.numbers)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        found = self.numbers[index]
        return str(found) if isinstance(found, int) else list(map(str, found))


def pick(names: Sequence[str], indices: Ints) -> list[str]:
    if isinstance(names, Numbered):
        return list(map(str, (indices + 1).tolist()))
    return list(map(names.__getitem__, indices.tolist()))


@dataclass(frozen=True)
class Group:
    """A column such as party or division: person i belongs to `labels[member_of[i]]`."""

    labels: list[str]
    member_of: Ints


@dataclass(frozen=True)
class Roster:
    names: Sequence[str]
    items: Sequence[str]
    values: Ints
    """A row for each person and a column for each item: 1 for yes or else 0, or strokes."""
    groups: dict[str, Group] = field(default_factory=dict)
    """The likeliest grouping comes first."""
    noes: Bools | None = None
    """None where everything that is not yes is no."""
    maybe_no: tuple[str, ...] = ()
    """Values that are not yes, but could be a no or an absence."""
    par: tuple[int, ...] | None = None

    def subset(self, people: Ints | None, items: Ints | None = None) -> Self:
        """Some of the people and items; None keeps them all."""
        kept = self
        if people is not None:
            kept = replace(
                kept,
                names=pick(kept.names, people),
                values=kept.values[people],
                noes=None if kept.noes is None else kept.noes[people],
                groups={
                    title: Group(group.labels, group.member_of[people])
                    for title, group in kept.groups.items()
                },
            )
        if items is not None:
            kept = replace(
                kept,
                items=pick(kept.items, items),
                values=kept.values[:, items],
                noes=None if kept.noes is None else kept.noes[:, items],
                par=kept.par and tuple(np.array(kept.par)[items].tolist()),
            )
        return kept


def numbered(values: Ints) -> Roster:
    return Roster(Numbered(values.shape[0]), Numbered(values.shape[1]), values)
