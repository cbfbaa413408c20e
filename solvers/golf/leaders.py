"""Who has the lowest total at each cap, without computing any curve.

The lowest total of all is the least of the lines `lowest_prefix[k] + (holes - k) * cap`, so the
lead can change only where two of those lines meet on their lower envelope.
"""

from dataclasses import dataclass

import numpy as np

from ..arrays import Ints
from .caps import Caps
from .field import Field


@dataclass(frozen=True)
class Lead:
    from_cap: int
    to_cap: int
    players: Ints
    """More than one where they tie."""


def leaders(field: Field) -> list[Lead]:
    prefix = field.cards.prefix.T
    lowest = prefix.min(axis=0)
    holds = prefix == lowest
    slopes = np.arange(field.holes, -1, -1)

    changes = {field.caps.lowest}
    line = 0
    while line < field.holes:
        # The first whole cap at which some flatter line is as low as this one.
        run = np.arange(1, field.holes - line + 1)
        cap = int(-((lowest[line] - lowest[line + 1 :]) // run).max())
        changes |= {cap, cap + 1}
        line = field.holes - int(np.argmin((lowest + slopes * cap)[::-1]))

    starts: list[int] = []
    ahead: list[Ints] = []
    for cap in sorted(cap for cap in changes if cap >= field.caps.lowest):
        lines = lowest + slopes * cap
        players = np.flatnonzero(holds[:, lines == lines.min()].any(axis=1))
        if not ahead or not np.array_equal(players, ahead[-1]):
            starts.append(cap)
            ahead.append(players)
    return _within(field.caps, np.array(starts), ahead)


def _within(caps: Caps, starts: Ints, ahead: list[Ints]) -> list[Lead]:
    starts = starts[starts <= caps.highest]
    pieces = caps.overlaps(starts, np.append(starts[1:] - 1, caps.highest))
    return [
        Lead(int(start), int(end), ahead[source])
        for source, start, end in zip(*pieces, strict=True)
    ]
