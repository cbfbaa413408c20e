"""Finds Out, In and Total by their numbers, in any language."""

import numpy as np

from ....arrays import Bools, Ints
from ...model.slices import Floats, Slices
from ...model.spelling import GAVE_UP
from ..words import headings

PROBES = 3  # cards used to find where a sum could start and end
# Fewer scores than this can add up by chance.
ENOUGH_SCORES = 8


def find_sums(slices: Slices, holes: Bools, candidates: Bools) -> dict[int, Ints]:
    """Return the holes of each candidate that is the sum of a run of neighbouring holes."""
    numbers = np.where(slices.numbers == GAVE_UP, 0, np.nan_to_num(slices.numbers))
    holes, sums = holes.copy(), {}
    # A total ahead of the holes can be found only once Out and In are known.
    for _ in range(2):
        for at in np.flatnonzero(candidates).tolist():
            parts = np.flatnonzero(holes)
            parts = parts[parts != at]
            if at not in sums and (run := _run(numbers, at, parts, candidates, slices.labels[at])):
                sums[at], holes[at] = np.array(run), False
        if not sums:
            break
    return {at: run[holes[run]] for at, run in sums.items()}


def is_labelled_as_sum(heading: str) -> bool:
    return headings.is_subtotal(heading) or headings.has_word(heading, headings.STROKES)


def _run(numbers: Floats, at: int, parts: Ints, loose: Bools, heading: str) -> list[int]:
    """A run of numbered holes, which are not `loose`, breaks only at a nine or another line."""
    stated = numbers[at]
    cards = np.flatnonzero(stated > 0)
    breaks = np.ones(len(parts) + 1, dtype=np.bool_)
    breaks[1:-1] = (np.diff(parts) > 1) | loose[parts[1:]] | loose[parts[:-1]]
    breaks[::9] = True
    best: list[int] = []
    most = 0
    for start, stop in _spans(numbers[np.ix_(parts, cards[:PROBES])], stated[cards], parts, at):
        run = parts[start:stop]
        right = int((numbers[run].sum(axis=0) == stated)[cards].sum())
        if is_labelled_as_sum(heading):
            enough = 2 * right >= len(cards) and (len(run) > 1 or right == len(cards))
        else:
            agreeing = 0.5 if len(run) > 2 else 0.7
            enough = right >= agreeing * len(cards) and right * len(run) >= ENOUGH_SCORES
            enough &= len(run) > 2 or len(run) == len(parts) > 1
        if enough and breaks[start] and breaks[stop] and right > most:
            best, most = run.tolist(), right
    return best


def _spans(probes: Floats, stated: Floats, parts: Ints, at: int) -> list[tuple[int, int]]:
    """List the runs that add up on some card, and touch the sum or an end of the card.

    The likeliest come first: those that end at the sum, and then the longest.
    """
    here = int(np.searchsorted(parts, at))
    spans: set[tuple[int, int]] = set()
    for scores, total in zip(probes.T, stated, strict=False):
        running = np.append(0, np.cumsum(scores))
        for edge in (0, here, len(parts)):
            spans.update((edge, int(b)) for b in np.flatnonzero(running == running[edge] + total))
            spans.update((int(a), edge) for a in np.flatnonzero(running == running[edge] - total))
    beside = [(a, b) for a, b in spans if a < b and not a < here < b]
    return sorted(beside, key=lambda span: (span[1] != here, span[0] - span[1]))
