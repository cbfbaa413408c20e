"""The events in a season's files: which are copies, which are odd, and who played in them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from statistics import median_high, median_low

import numpy as np

from ...arrays import Ints
from ...errors import counted, quoted
from ...formats import Roster
from ...formats.slices import USUAL_STROKES
from ...formats.spelling import identities, merged
from ..names import NameIndex, plain, unknown
from .files import SeasonFile

FAR = 3  # An event is odd if its scores are this many times higher, or its holes so much fewer.
FEWEST_ALIKE = 4  # Fewer scores than this can be the same on two nights by chance.
SAMPLE = 2000  # scores that show how high those of an event are


@dataclass(frozen=True, eq=False)
class Event:
    name: str
    file: str
    title: str
    """What sets it apart within its file, if anything does."""
    roster: Roster
    as_saved: Roster

    @cached_property
    def identities(self) -> list[str]:
        return identities(list(self.roster.names))

    @property
    def unfinished(self) -> list[str]:
        """Return the players whose cards are unfinished, whether or not that was confirmed."""
        before = (name for name in self.as_saved.unfinished if name not in self.roster.names)
        return list(dict.fromkeys([*self.roster.unfinished, *before]))

    @property
    def left_out(self) -> list[str]:
        """Return the players whose cards are unfinished, and those left out by choice."""
        if self.as_saved is self.roster:
            return self.unfinished
        by_choice = Counter(self.as_saved.names) - Counter(self.roster.names)
        return list(dict.fromkeys([*self.unfinished, *by_choice]))

    def is_called(self, name: str) -> bool:
        return name in (self.name, self.title or None, f"{self.file}: {self.title}")


class Season:
    """All the events of some files. Nothing here depends on the rules or on a subset."""

    def __init__(self, files: Sequence[SeasonFile]) -> None:
        self.files = files
        self.events = list(_events(files))
        self.copies = _copies(self.events)
        """For each event that has the cards of an earlier one, that earlier one."""
        self.odd = _odd([event for event in self.events if event not in self.copies])
        """For each event that is unlike the rest, a phrase that says how."""

    def find(self, name: str) -> Event | None:
        found = [event for event in self.events if event.is_called(name)]
        found = found or [event for event in self.events if plain(event.name) == plain(name)]
        return found[0] if len(found) == 1 else None

    def event(self, name: str, flag: str) -> Event:
        if event := self.find(name):
            return event
        raise unknown("event", name, [event.name for event in self.events], flag)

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
    several = sum(bool(file.events) for file in files) > 1
    for file in files:
        for title, roster in file.events.items():
            name = f"{file.name}: {title}" if title and several else title or file.name
            yield Event(name, file.name, title, roster, file.as_saved.get(title, roster))


def _copies(events: Sequence[Event]) -> dict[Event, Event]:
    originals: dict[object, Event] = {}
    copies = {}
    for event in events:
        rosters = {id(roster): roster for roster in (event.roster, event.as_saved)}
        forms = [_cards(roster) for roster in rosters.values()]
        original = next(filter(None, map(originals.get, forms)), None)
        if original and (original.file != event.file or _is_beyond_chance(event.roster)):
            copies[event] = original
        else:
            originals.update(dict.fromkeys(forms, event))
    return copies


def _is_beyond_chance(roster: Roster) -> bool:
    """Return True unless so few scores could come twice, as when someone plays alone."""
    return len(roster.names) > 1 and roster.values.size >= FEWEST_ALIKE


def _cards(roster: Roster) -> tuple[tuple[bytes, bytes], ...]:
    """Return the cards in a form that ignores their order, and letters that an encoding garbles."""
    names = (name.encode("ascii", "ignore") for name in identities(list(roster.names)))
    scores = map(bytes, np.ascontiguousarray(roster.values, dtype=np.int32))
    return tuple(sorted(zip(names, scores, strict=True)))


def _odd(events: Sequence[Event]) -> dict[Event, str]:
    if len(events) < 2:
        return {}
    scores = {event: float(np.median(event.roster.values.flat[:SAMPLE])) for event in events}
    usual_score = median_low(scores.values())
    usual_holes = median_high(len(event.roster.items) for event in events)
    strangers = _with_players_of_their_own(events)
    overlapping, odd = _overlapping(events), {}
    for event in events:
        holes = len(event.roster.items)
        if usual_score <= USUAL_STROKES and scores[event] >= FAR * (usual_score + 1):
            odd[event] = f"its scores are around {scores[event]:,.0f}, against {usual_score:,.0f}"
        elif FAR * (holes + 1) <= usual_holes:
            odd[event] = f"it has {counted(holes, 'hole')}, against {usual_holes:,}"
        elif event in overlapping:
            odd[event] = f"most of its cards are in {quoted(overlapping[event].name)} too"
        elif event in strangers:
            odd[event] = "none of its players is in any other event"
    return odd


def _overlapping(events: Sequence[Event]) -> dict[Event, Event]:
    """Find the events that repeat most cards of an earlier one, as a corrected export does."""
    first_in: dict[object, Event] = {}
    found = {}
    for event in events:
        cards = _cards(event.roster) if len(event.roster.items) >= FEWEST_ALIKE else ()
        earlier = Counter(first_in.setdefault(card, event) for card in cards)
        del earlier[event]
        if earlier and 2 * max(earlier.values()) > len(cards) > 1:
            found[event] = earlier.most_common(1)[0][0]
    return found


def _with_players_of_their_own(events: Sequence[Event]) -> list[Event]:
    """Return the events that share no player with another, unless most are like that."""
    played = Counter(key for event in events for key in set(event.identities))
    alone = [event for event in events if all(played[key] == 1 for key in event.identities)]
    return alone if 2 * len(alone) < len(events) else []


def _repeated(keys: list[str]) -> list[str]:
    if len(set(keys)) == len(keys):
        return []
    return [key for key, count in Counter(keys).items() if count > 1]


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
