"""Finds the events that are one night, exported more than once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ... import limits
from ...arrays import Ints
from ...reader import Roster, hole_number, identities
from .event import Event

FULL_ROUND = 18  # So many scores never come twice by chance.
HARDLY_CHANCE = 8  # Nor do so many on several cards, unless the dates say otherwise.
MAYBE_CHANCE = 4  # Fewer equal scores than this are no sign of anything.
SHORT_CARD = 3  # On fewer holes than this, most cards of two nights can agree by chance.


class Overlap(NamedTuple):
    """An event has cards that `other` has too. `other` has more scores, or else came first."""

    other: Event
    is_certain: bool
    """`other` has every one of its scores, and that is no chance."""


def overlaps(events: Sequence[Event]) -> dict[Event, list[Overlap]]:
    """Return the events that are, or may be, a copy or another export of some other event.

    Two cards agree if they are one player's, and are equal on the holes that both have a score on.
    So an export from the middle of a round agrees with the full one.
    """
    if len(events) < 2:
        return {}
    events = sorted(events, key=lambda e: (-e.scores, not e.file.events))
    scores, player, event_of = _all_cards([event.as_saved for event in events])
    found: dict[Event, list[Overlap]] = {}
    for at, event in enumerate(events):
        own = np.flatnonzero(event_of == at)
        card_of = np.full(len(player), -1)
        card_of[player[own]] = own
        earlier = np.flatnonzero((event_of < at) & (card_of[player] >= 0))
        theirs, ours = scores[earlier], scores[card_of[player[earlier]]]
        in_both = (theirs > 0) & (ours > 0)
        shared = in_both.sum(axis=1) * ~(in_both & (theirs != ours)).any(axis=1)
        cards, equal = (np.bincount(event_of[earlier], each) for each in (shared > 0, shared))
        for other in np.flatnonzero(2 * cards > scores[own].any(axis=1).sum()):
            if overlap := _judged(event, events[other], int(cards[other]), int(equal[other])):
                found.setdefault(event, []).append(overlap)
    for event, original in _renamed(events):
        found.setdefault(event, [Overlap(original, is_certain=False)])
    return found


def _judged(event: Event, other: Event, cards: int, scores: int) -> Overlap | None:
    """Judge an event of which most cards, with this many scores, agree with those of another."""
    dates_differ = event.date and other.date and event.date != other.date
    is_all = scores == other.scores
    enough = HARDLY_CHANCE if cards > 1 and (is_all or not dates_differ) else FULL_ROUND
    if scores < event.scores:
        return Overlap(other, False) if scores >= max(enough, SHORT_CARD * cards) else None
    may_be_twice = event.file is not other.file and not dates_differ
    if scores >= enough or (may_be_twice and is_all):
        return Overlap(other, True)
    # Within one file, a single score on each card is more likely a round that was given up.
    is_sign = may_be_twice or (scores > cards and not dates_differ)
    return Overlap(other, False) if is_sign and scores >= MAYBE_CHANCE else None


def _all_cards(rosters: Sequence[Roster]) -> tuple[Ints, Ints, Ints]:
    """Return every card's scores in one table with 0 for a gap, its player, and its event."""
    holes: dict[object, int] = {}
    columns = [[holes.setdefault(key, len(holes)) for key in _hole_keys(each)] for each in rosters]
    people: dict[object, int] = {}
    player = [people.setdefault(key, len(people)) for each in rosters for key in _player_keys(each)]
    event_of = np.repeat(np.arange(len(rosters)), [len(each.names) for each in rosters])
    limits.CELLS.check(len(player) * len(holes))
    scores = np.zeros((len(player), len(holes)), dtype=np.int32)
    for at, roster in enumerate(rosters):
        scores[np.ix_(event_of == at, columns[at])] = np.maximum(roster.values, 0)
    return scores, np.array(player), event_of


def _hole_keys(roster: Roster) -> Sequence[object]:
    """Know holes by their numbers, so that `H1` in one export is `Hole 1` in another."""
    numbers = [hole_number(item, with_more=True) for item in roster.items]
    is_numbered = None not in numbers and len(set(numbers)) == len(numbers)
    return numbers if is_numbered else identities(list(roster.items))


def _player_keys(roster: Roster) -> list[tuple[str, int]]:
    """Tell namesakes apart by the order of their scores, which does not depend on the rows'."""
    names, seen = identities(list(roster.names)), Counter[str]()
    keys = [("", 0)] * len(names)
    for at in np.lexsort(roster.values.T[::-1]).tolist():
        seen[names[at]] += 1
        keys[at] = names[at], seen[names[at]]
    return keys


def _renamed(events: Sequence[Event]) -> Iterator[tuple[Event, Event]]:
    """Pair an event with an earlier one whose scores it has, even under garbled names."""
    firsts: dict[object, Event] = {}
    for event in events:
        scores = event.as_saved.values.astype(np.int32, order="C")
        first = firsts.setdefault(tuple(sorted(map(bytes, scores))), event)
        if first is not event and event.scores > FULL_ROUND:
            yield event, first
