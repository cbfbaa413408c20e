"""What every golf method produces: step curves, for one player or for several in a row."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Buffer, Ints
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


@dataclass(frozen=True)
class Steps:
    """Curves in less memory: those of `players[i]` run from `bounds[i]` up to `bounds[i + 1]`."""

    players: Ints
    bounds: Ints
    from_cap: Ints
    rank: Ints
    caps: Caps

    def to_cap(self, steps: Ints) -> Ints:
        """Return the last cap of each of these steps."""
        from_cap, following = self.from_cap.take(steps), self.from_cap.take(steps + 1, mode="clip")
        end = self.caps.ends[np.searchsorted(self.caps.ends, from_cap)]
        # Each curve starts at the lowest cap, so a next step that is no higher is someone else's.
        return np.where(following > from_cap, np.minimum(following - 1, end), end)

    def curve(self) -> Curve:
        return Curve(
            self.players.repeat(np.diff(self.bounds)),
            self.from_cap.astype(np.int64),
            self.to_cap(np.arange(len(self.rank))),
            self.rank.astype(np.int64),
        )


class StepMaker:
    """Cuts curves down to the steps that hold at some of `caps`."""

    def __init__(self, caps: Caps) -> None:
        self.caps = caps
        self._kept, self._marks = Buffer(bool), Buffer(bool)

    def steps(self, players: Ints, cap: Ints, rank: Ints) -> Steps:
        """Make steps from a row for each player of caps, and of the rank from each of them on.

        A row's caps never fall, and start at or below the lowest of `caps`. Of equal caps the last
        counts. Both arrays are overwritten.
        """
        caps, (rows, width) = self.caps, cap.shape
        # An entry counts if it holds at some cap from the lowest to the highest.
        kept, marks = self._kept.shaped(cap.shape), self._marks.shaped(cap.shape)
        np.not_equal(cap[:, :-1], cap[:, 1:], out=kept[:, :-1])
        kept[:, :-1] &= np.greater(cap[:, 1:], caps.lowest, out=marks[:, 1:])
        kept[:, -1] = True
        kept &= np.less_equal(cap, caps.highest, out=marks)
        bounds = _keep(kept.ravel(), np.arange(rows + 1) * width, cap, rank)
        cap, rank = cap.ravel()[: bounds[-1]], rank.ravel()[: bounds[-1]]
        cap[bounds[:-1]] = caps.lowest

        changed = self._marks.shaped(rank.shape)
        np.not_equal(rank[1:], rank[:-1], out=changed[1:])
        changed[bounds[:-1]] = True
        bounds = _keep(changed, bounds, cap, rank)
        cap, rank = cap[: bounds[-1]], rank[: bounds[-1]]
        if len(caps.starts) > 1:
            ends = np.roll(cap, -1) - 1
            ends[bounds[1:] - 1] = caps.highest
            source, cap, _ = caps.overlaps(cap, ends)
            bounds, rank = np.searchsorted(source, bounds), rank[source]
        return Steps(players, bounds, cap, rank, caps)


def _keep(kept: Bools, bounds: Ints, *arrays: Ints) -> Ints:
    """Move the kept entries to the front of each array, and give the rows' new bounds."""
    dropped = np.flatnonzero(~kept)
    if not len(dropped):
        return bounds
    for array in arrays:
        array.ravel()[: len(kept) - len(dropped)] = array.ravel()[kept]
    return bounds - np.searchsorted(dropped, bounds)
