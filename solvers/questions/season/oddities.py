"""Finds the events that may hold no scorecards at all, as a sheet of weekly points does not."""

from collections import Counter
from collections.abc import Sequence
from statistics import median_low

import numpy as np

from ...errors import quoted
from ...reader import USUAL_STROKES, hole_number
from .event import Event

SAMPLE = 2000  # scores that show how high those of an event are


def oddities(events: Sequence[Event]) -> dict[Event, str]:
    """Return a sentence for each event whose headings or scores are unlike those of the rest.

    A few holes, or players who are in no other event, are not odd: those are real cards.
    """
    if len(events) < 2:
        return {}
    scores = {event: float(np.median(event.roster.values.flat[:SAMPLE])) for event in events}
    numbered = set(filter(_numbers_its_holes, events))
    usual = median_low(scores[event] for event in numbered or events)
    times = Counter(hole for event in events for hole in set(event.holes))
    alone = {event for event in events if all(times[hole] == 1 for hole in event.holes)}
    # Where no event numbers its holes, headings of its own set one apart only if that is rare.
    unlike = set(events) - numbered if numbered else alone if 2 * len(alone) < len(events) else ()
    odd = {}
    for event, score in scores.items():
        if event in unlike:
            odd[event] = f"Its heading {quoted(event.roster.items[0])} is unlike the other holes"
        elif usual <= USUAL_STROKES and score >= (usual + 2 if event in alone else 2 * (usual + 1)):
            odd[event] = (
                f"Its numbers are around {score:,.0f}, where scores are around {usual:,.0f}"
            )
    return odd


def _numbers_its_holes(event: Event) -> bool:
    """Return True for headings such as `7` and `Hole 7`, also after the title of a round."""
    headings = (item.rpartition(": ")[2] for item in event.roster.items)
    return any(hole_number(heading, with_more=True) for heading in headings)
