"""What both golf methods produce: step curves, for one player or for several in a row."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Ints, run_starts
from .caps import Caps


@dataclass(frozen=True)
class Curve:
    """At every cap from `from_cap[i]` to `to_cap[i]`, `player[i]` has `rank[i]`.

    `to_cap` is `ENDLESS` where the rank holds for every higher cap. Skipped caps are in no step.
    """

    player: Ints
    from_cap: Ints
    to_cap: Ints
    rank: Ints


def from_changes(player: Ints, cap: Ints, rank: Ints, caps: Caps) -> Curve:
    """Curves from the caps at which ranks change, ascending for each player from the lowest cap."""
    ends = np.roll(cap, -1) - 1
    ends[np.flatnonzero(run_starts(player)) - 1] = caps.highest
    if len(caps.starts) == 1:
        return Curve(player, cap, ends, rank)
    source, starts, ends = caps.overlaps(cap, ends)
    return Curve(player[source], starts, ends, rank[source])
