"""Sorted cards, and the cap at which one card's total crosses another's.

All arithmetic is on integers. crossings.py shows why it is right.
"""

from functools import cached_property

import numpy as np

from ..arrays import Bools, Buffer, Ints
from ..work import Progress


class Cards:
    """Each card sorted, as a column. Row k is about each player's lowest k scores."""

    def __init__(self, scores: Ints) -> None:
        self.players, self.holes = scores.shape
        # The k-th lowest score, with a stop beyond any score at each end of the card.
        self.ordered: Ints = np.empty((self.holes + 2, self.players), dtype=np.int32)
        self.ordered[0], self.ordered[-1] = -(2**31), 2**31 - 1
        self.ordered[1:-1] = np.sort(np.ascontiguousarray(scores), axis=1).T
        self.prefix: Ints = np.zeros((self.holes + 1, self.players), dtype=np.int64)
        for k in range(1, self.holes + 1):
            np.add(self.prefix[k - 1], self.ordered[k], out=self.prefix[k])
        self.order: Ints = self.prefix
        self._rise, self._widen, self._past = Buffer(np.int32), Buffer(bool), Buffer(bool)

    def shrink(self, progress: Progress) -> None:
        """Compare small ranks in place of prefix sums: worth it before many players' curves."""
        order = np.empty(self.prefix.shape, dtype=np.min_scalar_type(self.players))
        for k, sums in enumerate(self.prefix):
            order[k] = np.searchsorted(np.sort(sums), sums)
            if (k + 1) % 256 == 0:
                progress(k / self.holes)
        self.order = order

    @cached_property
    def _wrapped(self) -> Ints:
        """Return the prefix sums' low 32 bits, which hold the gap between two about to cross."""
        return self.prefix[:-1].astype(np.int32)

    def first_cap_after(self, left: Ints, right: Ints, ends: Bools) -> Ints:
        """Return the first whole cap at which each lead has begun or ended.

        Two totals meet at the slope of the line that touches both cards' prefix sums. Start from
        row k of the card that is lower there (cell `left`) and row k + 1 of the other (`right`),
        and widen the line until the cap `rise / run` lies between the right scores of both.

        For example, the cards 4, 4, 4 and 1, 9, 9 have the sums 0, 4, 8, 12 and 0, 1, 10, 19. The
        line from (1, 1) to (2, 8) has slope 7. That is above the first card's next score, 4, so its
        end moves on to (3, 12). The slope is now 5.5, and the first card leads from cap 6.
        """
        below, above = self.ordered[:-1], self.ordered[1:]
        rise = self.prefix.take(right) - self.prefix.take(left)
        cap = rise + ~ends
        down, up = rise < below.take(left), rise > above.take(right)
        walking = moving = np.flatnonzero(down | up)
        run: Ints = np.ones(len(rise), dtype=np.int64)
        while len(moving):
            down, up = down.take(moving), up.take(moving)
            left = left.take(moving) - down * self.players
            right = right.take(moving) + up * self.players
            run = run.take(moving) + down + up
            rise = self.prefix.take(right) - self.prefix.take(left)
            # This is floor(c) + 1 where a lead begins, and ceil(c) where it ends.
            cap[walking] = (rise - ends.take(walking)) // run + 1
            down, up = rise < below.take(left) * run, rise > above.take(right) * run
            moving = np.flatnonzero(down | up)
            walking = walking.take(moving)
        return cap

    def first_slopes(self, players: Ints, lent: Buffer) -> tuple[Ints, Bools]:
        """Return the slope that `first_cap_after` starts from, and whether to widen its line.

        Both are indexed by player, k and rival, and mean nothing where the two do not cross.
        The slope is the lower of the two cards' next scores plus the gap between their sums.
        Whole rows need no look-ups, so this is the quicker way when crossings are everywhere.
        The caller may change both, and they are good until this thread's next call. `lent`
        holds 32-bit numbers, and is overwritten but not kept.
        """
        shape = (len(players), self.holes, self.players)
        rise, lower = self._rise.shaped(shape), lent.shaped(shape)
        widen, past = self._widen.shaped(shape), self._past.shaped(shape)
        mine, theirs = columns(self.ordered, players), self.ordered
        np.subtract(self._wrapped, columns(self._wrapped, players), out=rise)
        np.abs(rise, out=rise)
        lower[:] = mine[:, 1:-1]
        rise += np.minimum(lower, theirs[1:-1], out=lower)
        np.less(rise, mine[:, :-2], out=widen)
        widen |= np.less(rise, theirs[:-2], out=past)
        widen |= np.greater(rise, mine[:, 2:], out=past)
        widen |= np.greater(rise, theirs[2:], out=past)
        return rise, widen


def columns(table: Ints, players: Ints) -> Ints:
    """These players' columns, each shaped to be set against the whole table."""
    return table.T[players, :, np.newaxis]
