"""What every reader builds: numbers inside, names alongside."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self, overload

import numpy as np

from ...arrays import Bools, Ints, by_first_appearance
from ...errors import InputError, listed, quoted

MOST_GROUPS = 60  # values in a column that sorts people into groups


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
    recorded: Bools | None = None
    """Which members have any record on which ordinances; None if all have on all."""
    details: dict[str, Sequence[str]] = field(default_factory=dict)
    """Each ordinance's `title`, `date` and `recorded` result, of those that the file has.

    A recorded result is "passed", "failed", or "" where the file does not tell.
    """
    traits: dict[str, Group] = field(default_factory=dict)
    """Every other column about the people, by its label. `group` makes one fit for use."""
    presidents: tuple[str, ...] = ()
    """Those whom Voteview lists beside the members. They were left out."""
    unfinished: tuple[str, ...] = ()
    """The players whose cards were left out."""
    course: str = ""
    """The course on which an event of a season was played, if the file names it."""

    def has_group(self, label: str) -> bool:
        from .spelling import Labels  # Judge input starts sooner without it.

        return Labels(self.traits | self.groups).find(label) is not None

    def group(self, label: str) -> tuple[str, Group]:
        """Return the label, as it is written, and the groups of a column about the people."""
        from .spelling import Labels, merged

        columns = self.traits | self.groups
        found = Labels(columns).find(label)
        if found is None:
            others = f"There are {listed([*columns], 30)}." if columns else "The file has none."
            raise InputError(f"No column {quoted(label)} describes the people. {others}")
        trait = columns[found]
        first, member_of = by_first_appearance(trait.member_of)
        texts = [text or "(blank)" for text in pick(trait.labels, trait.member_of[first])]
        labels, same = merged(texts)
        return found, Group(labels, same[member_of])

    def subset(self, people: Ints | None, items: Ints | None = None) -> Self:
        """Return a roster of some of the people and items. None keeps them all."""
        kept = self
        if people is not None:
            kept = replace(
                kept,
                names=pick(kept.names, people),
                values=kept.values[people],
                noes=None if kept.noes is None else kept.noes[people],
                recorded=None if kept.recorded is None else kept.recorded[people],
                groups=_of_some(kept.groups, people),
                traits=_of_some(kept.traits, people),
            )
        if items is not None:
            kept = replace(
                kept,
                items=pick(kept.items, items),
                values=kept.values[:, items],
                noes=None if kept.noes is None else kept.noes[:, items],
                recorded=None if kept.recorded is None else kept.recorded[:, items],
                details={kind: pick(texts, items) for kind, texts in kept.details.items()},
                par=kept.par and tuple(np.array(kept.par)[items].tolist()),
            )
        return kept


def _of_some(groups: dict[str, Group], people: Ints) -> dict[str, Group]:
    return {label: Group(each.labels, each.member_of[people]) for label, each in groups.items()}


def numbered(values: Ints) -> Roster:
    return Roster(Numbered(values.shape[0]), Numbered(values.shape[1]), values)
