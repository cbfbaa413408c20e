"""Which people and items a question keeps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from ..arrays import Bools, Ints
from ..errors import InputError, counted, listed, plural, quoted
from ..problems import Problem
from ..reader import Roster, condition, repeated
from .names import NameIndex, matching, unknown
from .setting import MOST_NAMED, Setting, Undone, all_or_count, briefly_where, by_column, only_where

FLAGS = {
    "only": "--only",
    "without": "--without",
    "only_items": "--only-item",
    "without_items": "--without-item",
}


class IndexedRoster(NamedTuple):
    """A roster, with an index of its people and one of its items."""

    roster: Roster
    people: NameIndex
    items: NameIndex

    @classmethod
    def of(cls, roster: Roster, problem: Problem) -> "IndexedRoster":
        people = NameIndex(roster.names, problem.person)
        return cls(roster, people, NameIndex(roster.items, problem.item))

    def group_labels(self, column: str) -> list[str]:
        """Return the values of a column about the people, or none if there is no such column."""
        return self.roster.group(column)[1].labels if self.roster.has_group(column) else []

    def keeping(self, rows: Ints | None, columns: Ints | None) -> "IndexedRoster":
        """Return some of the people and items, where None keeps them all."""
        roster = self.roster.subset(rows, columns)
        people, items = self.people.part(rows, roster.names), self.items.part(columns, roster.items)
        return IndexedRoster(roster, people, items)


@dataclass(frozen=True)
class Subset:
    """The people and items to keep or leave out, each by its key in a `NameIndex`."""

    only: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    only_items: tuple[str, ...] = ()
    without_items: tuple[str, ...] = ()
    groups: tuple[tuple[str, str], ...] = ()
    """Columns and values. Values of one column are alternatives."""

    def apply(self, whole: IndexedRoster) -> IndexedRoster:
        people, items = (
            self.people_kept(whole),
            self.marks(whole.items, "only_items", "without_items"),
        )
        return whole.keeping(_kept(people, whole.people), _kept(items, whole.items))

    def people_kept(self, whole: IndexedRoster) -> Bools | None:
        """Mark the people who are kept, or return None if nothing chooses among them."""
        without = tuple(key for key in self.without if key not in whole.roster.presidents)
        people = replace(self, without=without).marks(whole.people, "only", "without")
        for column, values in by_column(self.groups).items():
            members = _members(whole.roster, column, values)
            people = members if people is None else people & members
        return people

    def leaving_out(self, people: Sequence[str]) -> Self:
        if still := tuple(key for key in self.only if key not in people):
            return replace(self, only=still)
        return replace(self, only=(), without=tuple(dict.fromkeys([*self.without, *people])))

    def with_group(self, column: str, values: Sequence[str]) -> Self:
        others = (pair for pair in self.groups if pair[0] != column)
        return replace(self, groups=(*others, *((column, value) for value in values)))

    def settings(self, problem: Problem, asking: Callable[[Self], Undone]) -> list[Setting[Undone]]:
        """`asking` gives the question with another subset."""
        found = [
            Setting(
                only_where(column, values),
                repeated("--group", (condition(column, value) for value in values)),
                " ".join([column, *values]),
                asking(self.with_group(column, ())),
                brief=briefly_where(column, values),
            )
            for column, values in by_column(self.groups).items()
        ]
        for field, noun, keys, undone in [
            ("only", problem.person, self.only, replace(self, only=())),
            ("without", problem.person, self.without, replace(self, without=())),
            ("only_items", problem.item, self.only_items, replace(self, only_items=())),
            ("without_items", problem.item, self.without_items, replace(self, without_items=())),
        ]:
            if keys:
                phrase = f"{field.removesuffix('_items')} {_named_or_counted(noun, keys)}"
                whom, flags = all_or_count(keys, noun), repeated(FLAGS[field], keys)
                brief = f"only {whom}" if field.startswith("only") else f"{whom} left out"
                found.append(Setting(phrase, flags, phrase, asking(undone), brief=brief))
        return found

    def marks(self, name_index: NameIndex, only: str, without: str) -> Bools | None:
        """Mark those whom two of the fields keep, or return None if both fields are empty."""
        if not getattr(self, only) and not getattr(self, without):
            return None
        marks = np.full(len(name_index), not getattr(self, only))
        for field in (only, without):
            for key in getattr(self, field):
                marks[name_index.index(key)] = field == only
        return marks


def _named_or_counted(noun: str, keys: Sequence[str]) -> str:
    if len(keys) > MOST_NAMED:
        return counted(len(keys), noun)
    return f"{plural(noun, len(keys))} {listed(keys)}"


def _kept(marks: Bools | None, name_index: NameIndex) -> Ints | None:
    if marks is not None and not marks.any():
        raise InputError(f"These choices leave no {name_index.noun}s.")
    return None if marks is None else np.flatnonzero(marks)


def _members(roster: Roster, column: str, values: Sequence[str]) -> Bools:
    label, group = roster.group(column)
    return np.isin(group.member_of, find_groups(label, group.labels, values))


def find_groups(column: str, labels: list[str], values: Sequence[str]) -> list[int]:
    """Return the positions of the labels that these values of a column stand for."""
    chosen = []
    for value in values:
        found = matching(value or "(blank)", labels)
        if len(found) != 1:
            raise unknown(f"{quoted(column)} called", value, labels)
        chosen += found
    return chosen
