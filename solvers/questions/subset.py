"""Which people and items a question keeps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from ..arrays import Bools, Ints
from ..errors import InputError, counted, listed, quoted
from ..formats.reading import condition, repeated
from ..formats.roster import Roster
from ..problems import Problem
from .names import Directory, plain, unknown
from .setting import Setting, by_column

FLAGS = {
    "only": "--only",
    "without": "--without",
    "only_items": "--only-item",
    "without_items": "--without-item",
}
MOST_NAMED = 3  # in a banner or a file's name, more than these are counted


class Cast(NamedTuple):
    """A roster, with a directory of its people and one of its items."""

    roster: Roster
    people: Directory
    items: Directory

    @classmethod
    def of(cls, roster: Roster, problem: Problem) -> "Cast":
        people = Directory(roster.names, problem.person)
        return cls(roster, people, Directory(roster.items, problem.item))

    def directory(self, field: str) -> Directory:
        """The one that a field of `Subset` refers to."""
        return self.items if field.endswith("items") else self.people


@dataclass(frozen=True)
class Subset:
    """People and items are given by their keys in a `Directory`."""

    only: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    only_items: tuple[str, ...] = ()
    without_items: tuple[str, ...] = ()
    groups: tuple[tuple[str, str], ...] = ()
    """Columns and values. Values of one column are alternatives."""

    def apply(self, whole: Cast) -> Cast:
        people = self._marks(whole, "only", "without")
        for column, values in by_column(self.groups).items():
            members = _members(whole.roster, column, values)
            people = members if people is None else people & members
        items = self._marks(whole, "only_items", "without_items")
        rows, columns = _kept(people, whole.people), _kept(items, whole.items)
        roster = whole.roster.subset(rows, columns)
        return Cast(
            roster, whole.people.part(rows, roster.names), whole.items.part(columns, roster.items)
        )

    def leaving_out(self, people: Sequence[str]) -> Self:
        if still := tuple(key for key in self.only if key not in people):
            return replace(self, only=still)
        return replace(self, only=(), without=tuple(dict.fromkeys([*self.without, *people])))

    def fitted(self, whole: Cast) -> tuple[Self, list[str]]:
        """Less whatever another file or reading lacks, and a phrase for each thing dropped."""
        fitting, dropped = {}, []
        for field in FLAGS:
            keys, directory = getattr(self, field), whole.directory(field)
            found = {key: directory.find(key) for key in keys}
            fitting[field] = tuple(directory.key(at) for at in found.values() if at is not None)
            if gone := [key for key, at in found.items() if at is None]:
                verb = "keeping" if field.startswith("only") else "leaving out"
                dropped.append(f"{verb} {listed(gone)}")
        groups = tuple(pair for pair in self.groups if _has_group(whole.roster, *pair))
        dropped += [f"{quoted(c)} is {quoted(v)}" for c, v in self.groups if (c, v) not in groups]
        return replace(self, groups=groups, **fitting), dropped

    def settings(self, problem: Problem) -> list[Setting]:
        found = [
            Setting(
                f"{quoted(column)} is {listed(values)}",
                repeated("--group", (condition(column, value) for value in values)),
                " ".join([column, *values]),
            )
            for column, values in by_column(self.groups).items()
        ]
        for field, flag in FLAGS.items():
            if keys := getattr(self, field):
                word = field.removesuffix("_items")
                noun = problem.person if word == field else problem.item
                found.append(_in_short(word, noun, keys)._replace(flags=repeated(flag, keys)))
        return found

    def _marks(self, whole: Cast, only: str, without: str) -> Bools | None:
        if not getattr(self, only) and not getattr(self, without):
            return None
        directory = whole.directory(only)
        marks = np.full(len(directory), not getattr(self, only))
        for field in (only, without):
            for key in getattr(self, field):
                marks[directory.index(key, FLAGS[field])] = field == only
        return marks


def _in_short(word: str, noun: str, keys: Sequence[str]) -> Setting:
    if len(keys) > MOST_NAMED:
        phrase = f"{word} {counted(len(keys), noun)}"
        return Setting(phrase, [], phrase)
    noun += "s" * (len(keys) > 1)
    return Setting(f"{word} {noun} {listed(keys)}", [], " ".join([word, noun, *keys]))


def _kept(marks: Bools | None, directory: Directory) -> Ints | None:
    if marks is not None and not marks.any():
        raise InputError(f"These choices leave no {directory.noun}s.")
    return None if marks is None else np.flatnonzero(marks)


def _members(roster: Roster, column: str, values: Sequence[str]) -> Bools:
    label, group = roster.group(column)
    chosen = []
    for value in values:
        found = [at for at, text in enumerate(group.labels) if text == (value or "(blank)")]
        found = found or [at for at, text in enumerate(group.labels) if plain(text) == plain(value)]
        if not found:
            raise unknown(f"{quoted(label)} called", value, group.labels, "--group")
        chosen += found
    return np.isin(group.member_of, chosen)


def _has_group(roster: Roster, column: str, value: str) -> bool:
    try:
        return value in roster.group(column)[1].labels
    except InputError:
        return False
