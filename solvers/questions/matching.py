"""Finds the people and items that were chosen in one roster in the next.

A name needs no help. A number, or a key such as `Smith (#3)`, is only a position, and would stand
for someone else in another file.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..errors import listed
from ..formats import Roster
from .names import NameIndex
from .subset import IndexedRoster, Subset

Facts = Callable[[Roster, int], dict[str, str]]


@dataclass(frozen=True)
class Matching:
    before: IndexedRoster
    after: IndexedRoster

    def person(self, key: str) -> str | None:
        """Return the key of the same person in the new roster, or None if they are not in it."""
        return self._find(key, self.before.people, self.after.people, _about_a_person)

    def item(self, key: str) -> str | None:
        return self._find(key, self.before.items, self.after.items, _about_an_item)

    def subset(self, subset: Subset) -> tuple[Subset, list[str]]:
        """Return the subset for the new roster, and a phrase for each choice that is dropped."""
        choices = [
            ("only", "keeping", self.person, self.before.people),
            ("without", "leaving out", self.person, self.before.people),
            ("only_items", "keeping", self.item, self.before.items),
            ("without_items", "leaving out", self.item, self.before.items),
        ]
        dropped = []
        for field, doing, find, index in choices:
            found = {key: find(key) for key in getattr(subset, field)}
            subset = replace(subset, **{field: tuple(filter(None, found.values()))})  # type: ignore[arg-type]
            if gone := [key for key, new in found.items() if new is None]:
                noun = f"{index.noun} " if index.numbered else ""
                dropped.append(f"{doing} {noun}{listed(gone)}")
        return subset, dropped

    def _find(self, key: str, old: NameIndex, new: NameIndex, facts: Facts) -> str | None:
        at = old.find(key)
        if at is None or old.numbered or new.numbered:
            return None
        name = old.names[at]
        if name not in old.namesakes and name not in new.namesakes:
            same = new.find(name)
            return None if same is None else new.key(same)
        known = facts(self.before.roster, at)

        def alike(index: NameIndex, roster: Roster) -> list[int]:
            namesakes = [row for row, each in enumerate(index.names) if each == name]
            return [row for row in namesakes if facts(roster, row) == known]

        candidates = alike(new, self.after.roster)
        if len(candidates) == len(alike(old, self.before.roster)) == 1:
            return new.key(candidates[0])
        return None


def _about_a_person(roster: Roster, row: int) -> dict[str, str]:
    columns = roster.traits | roster.groups
    return {label: group.labels[group.member_of[row]] for label, group in columns.items()}


def _about_an_item(roster: Roster, column: int) -> dict[str, str]:
    return {kind: texts[column] for kind, texts in roster.details.items()}
