"""The events in a season's files, and who played in them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from ...arrays import Ints
from ...errors import quoted
from ...reader import merged
from ..names import NameIndex, matching, unknown
from .dates import dates_in
from .event import Event
from .exports import overlaps
from .files import SeasonFile
from .oddities import oddities
from .question import SeasonQuestion


class Season:
    """All the events of some files. Nothing here depends on the rules or on a subset."""

    def __init__(self, files: Sequence[SeasonFile]) -> None:
        self.files = files
        # The cards of a file that raises a question are compared too, as it may be a mere copy.
        self._all = everything = list(_events(files))
        self.events = [event for event in everything if event.title in event.file.events]
        self.overlaps = overlaps(everything)
        self.copies = {
            event: each.other
            for event, found in self.overlaps.items()
            for each in found[::-1]
            if each.is_certain
        }
        """For each event whose scores are all in another, that other."""
        self.odd = oddities([event for event in self.events if event not in self.copies])
        """For each event that is unlike the rest, a phrase that says how."""
        self.passed_over = {file: file.passed_over for file in files if file.passed_over}
        """For each file that does not count, though it needs no decision, the reason."""
        for file in (file for file in files if file.report.error):
            own = [event for event in everything if event.file is file]
            if own and all(self.copies.get(event, event).file is not file for event in own):
                self.passed_over[file] = f"its scores are in {quoted(self.copies[own[0]].name)}"
        self.unread = [file for file in files if file.report.error and file not in self.passed_over]

    def find(self, name: str) -> Event | None:
        """Return the one event of this name or date. A copy gives way to its original."""
        called = [(each, event) for event in self._all for each in event.names]
        found = {event for event in self._all if event.name == name}
        found = found or {called[at][1] for at in matching(name, [each for each, _ in called])}
        found = found - self.copies.keys() or found
        return found.pop() if len(found) == 1 else None

    def event(self, name: str) -> Event:
        if event := self.find(name):
            return event
        raise unknown("event", name, [event.name for event in self.events])

    def wanted_by(self, question: SeasonQuestion) -> list[Event]:
        """Return the events that are not left out, nor copies that nobody asked to count."""
        copies = self.copies.keys() - map(self.find, question.keep_events)
        unwanted = {*copies, *map(self.find, question.without_events)}
        return [event for event in self.events if event not in unwanted]

    def same_night(self, event: Event) -> list[Event]:
        """Return an event, and then those that are, or may be, other exports of it."""
        others = {each: [o.other for o in found] for each, found in self.overlaps.items()}
        return [event, *others.get(event, ()), *(each for each in others if event in others[each])]

    @cached_property
    def par_takers(self) -> NameIndex:
        """Return every event, file and course for which a par may be typed."""
        names = chain([file.name for file in self.files], *(e.par_names for e in self.events))
        return NameIndex(list(dict.fromkeys(names)), "event, file or course")

    @cached_property
    def people(self) -> NameIndex:
        return NameIndex(self._players[0], "player")

    def players_of(self, event: Event) -> Ints:
        """Return the position in `people` of each card's player."""
        return self._players[1][event]

    @cached_property
    def _players(self) -> tuple[list[str], dict[Event, Ints]]:
        shared = {key for event in self.events for key in _repeated(event.identities)}
        positions: dict[object, int] = {}
        names: list[str] = []
        players = {}
        for event in self.events:
            keys = _player_keys(event, shared) if shared else event.identities
            for key, name in zip(keys, event.roster.names, strict=True):
                if positions.setdefault(key, len(names)) == len(names):
                    names.append(name)
            players[event] = np.array([positions[key] for key in keys])
        return names, players

    @cached_property
    def holes(self) -> NameIndex:
        items = chain.from_iterable(event.roster.items for event in self.events)
        return NameIndex(merged(list(dict.fromkeys(items)))[0], "hole")

    def has_group(self, column: str) -> bool:
        return any(event.roster.has_group(column) for event in self.events)

    def group_labels(self, column: str) -> list[str]:
        rosters = (event.roster for event in self.events if event.roster.has_group(column))
        labels = [label for roster in rosters for label in roster.group(column)[1].labels]
        return merged(labels)[0] if labels else []

    def likely_division(self) -> str | None:
        """Return the likeliest grouping in the most files, if half of the files have it."""
        by_file = [list(file.events.values()) for file in self.files if file.events]
        votes: Counter[str] = Counter()
        for rosters in by_file:
            votes.update(dict.fromkeys((next(iter(r.groups)) for r in rosters if r.groups), 1))
        if not votes:
            return None
        label = votes.most_common(1)[0][0]
        having = sum(rosters[0].has_group(label) for rosters in by_file)
        return label if 2 * having >= len(by_file) else None


def _events(files: Sequence[SeasonFile]) -> Iterator[Event]:
    several = sum(bool(file.as_saved) for file in files) > 1
    found = [(file, title) for file in files for title in file.as_saved]
    dates = dates_in([file.dated_texts(title) for file, title in found])
    for (file, title), date in zip(found, dates, strict=True):
        name = f"{file.name}: {title}" if title and several else title or file.name
        yield Event(name, file, title, date)


def _repeated(keys: list[str]) -> list[str]:
    if len(set(keys)) == len(keys):
        return []
    return [key for key, times in Counter(keys).items() if times > 1]


def _player_keys(event: Event, shared: set[str]) -> list[object]:
    """Tell apart people of a `shared` name by their spelling, their group and their order."""
    roster, seen = event.roster, Counter[object]()
    group = next(iter(roster.groups.values()), None)
    keys: list[object] = []
    for at, (key, name) in enumerate(zip(event.identities, roster.names, strict=True)):
        if key in shared:
            person = (name, group.labels[group.member_of[at]] if group else "")
            seen[person] += 1
            keys.append((person, seen[person]))
        else:
            keys.append(key)
    return keys
