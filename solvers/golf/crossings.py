"""Rank curves from the caps at which one player's total crosses another's.

For p players and h holes, one curve takes O(p h) comparisons, a short walk for each of its at most
p h crossings, and one sort. All arithmetic is on integers. docs/methods.md shows why it is right.
"""

import numpy as np

from ..arrays import Bools, Ints, run_starts
from .caps import Caps
from .steps import Curve, from_changes

# Beyond any score, even one with par taken off; times the holes, it still fits 64 bits.
FAR = 1 << 40


class Cards:
    """Each card sorted, with its prefix sums. Cell k of a card is about its lowest k scores."""

    def __init__(self, scores: Ints) -> None:
        self.players, holes = scores.shape
        self.width = holes + 1
        ordered = np.sort(np.ascontiguousarray(scores), axis=1)
        self.prefix = np.zeros((self.players, self.width), dtype=np.int64)
        np.cumsum(ordered, axis=1, out=self.prefix[:, 1:])
        # The k-th lowest score and the next one, with stops at both ends of the card.
        self.below = np.full(self.prefix.shape, -FAR)
        self.above = np.full(self.prefix.shape, FAR)
        self.below[:, 1:] = self.above[:, :-1] = ordered
        self.order: Ints = self.prefix

    def shrink(self) -> None:
        """Compare small ranks in place of prefix sums: worth it before many players' curves."""
        order = np.empty(self.prefix.shape, dtype=np.min_scalar_type(self.players))
        for k, sums in enumerate(self.prefix.T):
            order[:, k] = np.searchsorted(np.sort(sums), sums)
        self.order = order

    def curves(self, players: Ints, better_place: bool, caps: Caps) -> Curve:
        """The curves of a few players, sharing the better or the worse place in a tie."""
        # Rank is 1 + the rivals strictly ahead (better place), or p - those strictly behind.
        mine = self.order[players, np.newaxis]
        strict = (mine > self.order if better_place else mine < self.order).ravel()
        flips = np.empty_like(strict)
        np.not_equal(strict[:-1], strict[1:], out=flips[:-1])
        flips[self.width - 1 :: self.width] = False
        events = np.flatnonzero(flips)
        ends = strict.take(events)  # a strict lead ends here; otherwise one begins

        slot = events // self.prefix.size
        rival = events - slot * self.prefix.size
        own = (players * self.width).take(slot) + (rival - rival // self.width * self.width)
        improves = ends if better_place else ~ends
        swap = (rival - own) * improves  # the rank improves where the rival was the lower at k
        cap = self._first_cap_after(own + swap, rival - swap + 1, ends)

        # Sort by player, cap and direction at once. A pair of events that cancel out gives each
        # player a step at the lowest cap.
        opening = (np.arange(len(players)) << 33) + (caps.lowest << 1)
        keys = np.concatenate(
            [(slot << 33) + (caps.at_or_above(cap) << 1) + improves, opening, opening + 1]
        )
        keys.sort()
        rank = np.cumsum(1 - 2 * (keys & 1))
        starts = np.searchsorted(keys, opening)
        carried = np.append(0, rank[starts[1:] - 1]) - (1 if better_place else self.players)

        # Keep the last event at each cap, if the cap is considered and the rank has changed.
        keys >>= 1
        kept = np.flatnonzero(np.roll(run_starts(keys), -1))
        keys, rank = keys.take(kept), rank.take(kept)
        slot, cap = keys >> 32, keys & 0xFFFFFFFF
        kept = np.flatnonzero(run_starts(slot, rank) & (cap <= caps.highest))
        slot = slot.take(kept)
        rank = rank.take(kept) - carried.take(slot)
        return from_changes(players.take(slot), cap.take(kept), rank, caps)

    def _first_cap_after(self, left: Ints, right: Ints, ends: Bools) -> Ints:
        """The first whole cap at which each lead has begun or ended.

        Two totals meet at the slope of the line that touches both cards' prefix sums. Start from
        cell k of one card (`left`) and cell k + 1 of the other (`right`), and widen the line until
        the cap `rise / run` lies between the right scores of both.
        """
        rise = self.prefix.take(right) - self.prefix.take(left)
        cap = rise + ~ends
        down, up = rise < self.below.take(left), rise > self.above.take(right)
        walking = np.flatnonzero(down | up)
        run: Ints = np.ones(len(rise), dtype=np.int8)
        moving = walking
        while len(moving):
            down, up = down.take(moving), up.take(moving)
            left, right = left.take(moving) - down, right.take(moving) + up
            run = run.take(moving).astype(np.int64) + down + up
            rise = self.prefix.take(right) - self.prefix.take(left)
            # floor(c) + 1 where a lead begins, and ceil(c) where it ends
            cap[walking] = (rise - ends.take(walking)) // run + 1
            down, up = rise < self.below.take(left) * run, rise > self.above.take(right) * run
            moving = np.flatnonzero(down | up)
            walking = walking.take(moving)
        return cap
