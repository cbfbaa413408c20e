"""The events in a season's files: their courses, which are odd, and who played in them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count
from statistics import median_high, median_low

import numpy as np

from ...arrays import Ints
from ...errors import counted, quoted
from ...formats import Roster
from ...formats.apply.par import ISO_DATE
from ...formats.slices import USUAL_STROKES
from ...formats.spelling import identities, identity, merged
from ..names import NameIndex, matching, unknown
from .files import SeasonFile

FAR = 3  # An event is odd if its scores are this many times higher, or its holes so much fewer.
FEWEST_ALIKE = 4  # Fewer scores than this can be the same on two nights by chance.
FULL_ROUND = 18  # holes on which one card does not come twice by chance
SAMPLE = 2000  # scores that show how high those of an event are

Cards = Counter[tuple[str, bytes]]


@dataclass(frozen=True, eq=False)
class Event:
    name: str
    file: SeasonFile
    title: str
    """What sets it apart within its file, if anything does."""
    roster: Roster

    @cached_property
    def identities(self) -> list[str]:
        return identities(list(self.roster.names))

    @cached_property
    def holes(self) -> tuple[str, ...]:
        return tuple(identities(list(self.roster.items)))

    @property
    def as_saved(self) -> Roster:
        """Return its roster as it is before any card is left out by choice."""
        return self.file.as_saved.events.get(self.title, self.roster)

    @property
    def date(self) -> str:
        """Return the date in its title, or in the name of a file that it has to itself, if any."""
        own_file = self.file.name if len(self.file.events) == 1 else ""
        found = ISO_DATE.search(f"{self.title} {own_file}")
        return found[0] if found else ""

    @property
    def course(self) -> tuple[object, ...]:
        """Return what the events of one course share. One with no name goes by holes and par."""
        return identity(self.roster.course) or self.roster.par, self.holes

    @property
    def names(self) -> list[str]:
        """Return all that it may be called."""
        return [self.name, *([self.title, f"{self.file.name}: {self.title}"] if self.title else [])]

    @cached_property
    def left_out(self) -> Roster:
        """Return who has a card that is unfinished, or that is left out by choice."""
        if self.file.as_saved is self.file.report and not self.roster.unfinished:
            return self.roster.subset(np.arange(0))
        everyone, room = self.file.entrants(self.title), Counter(self.roster.names)
        seen = {name: count(1) for name in everyone.names}
        return everyone.subset(np.flatnonzero([next(seen[n]) > room[n] for n in everyone.names]))


class Season:
    """All the events of some files. Nothing here depends on the rules or on a subset."""

    def __init__(self, files: Sequence[SeasonFile]) -> None:
        self.files = files
        self.events = list(_events(files))
        self.cards = _cards(self.events) if len(self.events) > 1 else {}
        self.copies = _copies(self.cards)
        """For each event that has the cards of an earlier one, that earlier one."""
        self.odd = _odd([event for event in self.events if event not in self.copies], self.cards)
        """For each event that is unlike the rest, a phrase that says how."""

    def find(self, name: str) -> Event | None:
        called = [(each, event) for event in self.events for each in event.names]
        found = {event for event in self.events if event.name == name}
        found = found or {called[at][1] for at in matching(name, [each for each, _ in called])}
        return found.pop() if len(found) == 1 else None

    def event(self, name: str) -> Event:
        if event := self.find(name):
            return event
        raise unknown("event", name, [event.name for event in self.events])

    def replaced(self, events: Sequence[Event]) -> dict[Event, Event]:
        """Find which of these events are older exports of another, and give each the newer.

        Two are one night if they share most cards of the smaller. The newer has more cards, or
        else comes later.
        """
        holders: dict[object, list[Event]] = {}
        newer = {}
        by_size = sorted(events, key=lambda each: len(each.as_saved.names))
        for event in by_size[::-1] if len(events) > 1 else []:
            cards, holes = self.cards[event], len(event.holes)
            others = Counter(other for card in cards for other in holders.get(card, ()))
            other, shared = max(others.items(), key=lambda pair: pair[1], default=(event, 0))
            scores = shared * holes
            beyond_chance = holes >= FULL_ROUND or (shared > 1 and scores >= 2 * FEWEST_ALIKE)
            if 2 * shared > cards.total() and beyond_chance:
                newer[event] = other
            else:
                for card in cards:
                    holders.setdefault(card, []).append(event)
        return newer

    @cached_property
    def pars(self) -> dict[Event, tuple[int, ...] | None]:
        """Give each event its own par, or else the latest of its course, or else the first."""
        is_dated = all(event.date for event in self.events)
        events = sorted(self.events, key=lambda event: event.date if is_dated else "")
        latest = {event.course: event.roster.par for event in events[::-1] if event.roster.par}
        pars = {}
        for event in events:
            if event.roster.par:
                latest[event.course] = event.roster.par
            pars[event] = latest.get(event.course)
        return pars

    @cached_property
    def courses(self) -> dict[Event, str]:
        """Name each event's course. An event stands in for a name that is missing or shared."""
        courses: dict[object, list[Event]] = {}
        for event in self.events:
            courses.setdefault(event.course, []).append(event)
        times = Counter(identity(first.roster.course) for first, *_ in courses.values())
        names: dict[Event, str] = {}
        for first, *others in courses.values():
            own = first.roster.course if times[identity(first.roster.course)] == 1 else ""
            name = own or (f"the course of {first.name}" if others else first.name)
            names |= dict.fromkeys([first, *others], name)
        return names

    def par_names(self, event: Event) -> list[str]:
        """Return the names under which a par may be typed for an event. The first one wins."""
        return list(
            filter(None, [*event.names, event.file.name, self.courses[event], event.roster.course])
        )

    @cached_property
    def par_takers(self) -> NameIndex:
        """Return every event, file and course for which a par may be typed."""
        names = chain([file.name for file in self.files], *map(self.par_names, self.events))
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
    several = sum(bool(file.events) for file in files) > 1
    for file in files:
        for title, roster in file.events.items():
            name = f"{file.name}: {title}" if title and several else title or file.name
            yield Event(name, file, title, roster)


def _cards(events: Sequence[Event]) -> dict[Event, Cards]:
    """Return each event's cards as saved, in a form that ignores the order of cards and holes."""
    orders: dict[tuple[str, ...], Ints] = {}
    cards = {}
    for event in events:
        roster = event.as_saved
        holes = identities(list(roster.items))
        by_name = np.argsort(holes, kind="stable")
        # The first event to have these holes sets their order, so other headings still match it.
        order = by_name[orders.setdefault(tuple(sorted(holes)), by_name.argsort())]
        scores = map(bytes, np.ascontiguousarray(roster.values[:, order], dtype=np.int32))
        cards[event] = Counter(zip(identities(list(roster.names)), scores, strict=True))
    return cards


def _copies(cards: dict[Event, Cards]) -> dict[Event, Event]:
    """Within one file, a few scores can come twice by chance, as when someone plays alone."""
    originals: dict[object, Event] = {}
    copies = {}
    for event, own in cards.items():
        original = originals.setdefault(frozenset(own.items()), event)
        beyond_chance = own.total() > 1 and event.roster.values.size >= FEWEST_ALIKE
        if original is not event and (original.file is not event.file or beyond_chance):
            copies[event] = original
    return copies


def _odd(events: Sequence[Event], cards: dict[Event, Cards]) -> dict[Event, str]:
    if len(events) < 2:
        return {}
    scores = {event: float(np.median(event.roster.values.flat[:SAMPLE])) for event in events}
    usual_score = median_low(scores.values())
    usual_holes = median_high(len(event.holes) for event in events)
    strangers = _sharing_nothing(events, lambda event: event.identities)
    other_headings = _sharing_nothing(events, lambda event: event.holes)
    renamed, odd = dict(_renamed(cards)), {}
    for event, score in scores.items():
        holes = len(event.holes)
        far = FAR * (usual_score + 1) if holes == usual_holes else 2 * (usual_score + 1)
        if usual_score <= USUAL_STROKES and score >= far:
            odd[event] = f"its scores are around {score:,.0f}, against {usual_score:,.0f}"
        elif FAR * (holes + 1) <= usual_holes:
            odd[event] = f"it has {counted(holes, 'hole')}, against {usual_holes:,}"
        elif event in renamed:
            odd[event] = f"it has the scores of {quoted(renamed[event].name)} under other names"
        elif event in strangers:
            odd[event] = "none of its players is in any other event"
        elif event in other_headings and (holes != usual_holes or abs(score - usual_score) > 1):
            odd[event] = f"no other event has its holes, such as {quoted(event.roster.items[0])}"
    return odd


def _renamed(cards: dict[Event, Cards]) -> Iterator[tuple[Event, Event]]:
    """Pair an event with an earlier one whose scores it has under other names, as if garbled."""
    firsts: dict[object, Event] = {}
    for event, own in cards.items():
        first = firsts.setdefault(tuple(sorted(scores for _, scores in own.elements())), event)
        is_repeat = first is not event and event.roster.values.size > FULL_ROUND
        if is_repeat and 2 * (own & cards[first]).total() <= own.total():
            yield event, first


def _sharing_nothing(events: Sequence[Event], keys: Callable[[Event], Sequence[str]]) -> set[Event]:
    """Return the events that share no player, or no hole, with another, unless most are so."""
    times = Counter(key for event in events for key in set(keys(event)))
    alone = {event for event in events if all(times[key] == 1 for key in keys(event))}
    return alone if 2 * len(alone) < len(events) else set()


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
