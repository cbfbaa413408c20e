"""Rank curves from the caps at which one player's total crosses another's.

For p players and h holes, one curve takes O(p h) comparisons, a short walk for each of its at most
p h crossings, and one sort. docs/methods.md teaches the plain method, which walks through the
breakpoints of every pair. This one finds the same crossings by comparing whole columns.

Let P[k] be the sum of a player's lowest k scores. Their total at cap c is the least of
P[k] + (h - k) c over k. Leaving out h c, which is the same for everyone, that is where the line of
slope c that touches the convex chain of points (k, P[k]) from below meets the axis. Player a
strictly leads b when a's line is the lower one.

Each unbroken run of k with Pa[k] < Pb[k] gives exactly one range of real caps at which a leads:

1. If a leads at c, then a's line touches a's chain at a point below b's chain, which is in a run.
2. In any run, take a line that touches b's chain there. Part of a's chain is below it, so a leads
   at that slope. By convexity that part is unbroken, so it lies within this run.
3. The lowest line under both chains touches further right as c grows. So the runs come in the order
   of their caps, and b cannot draw level in the middle of one.

A lead therefore begins or ends once for each k at which Pa[k] < Pb[k] changes, and
`Cards.first_cap_after` finds its cap. A lead that begins and ends between two whole caps cancels
out, since only the rank after the last event at each cap is kept.

An event is twice the cap of a crossing, plus 1 if the rank improves there. Each player has a row of
events, filled out with zeros. Ranks are counted back from the uncapped one, so those do no harm.
"""

import numpy as np

from ..arrays import Bools, Buffer, Ints
from .caps import Caps
from .cards import Cards, columns
from .steps import StepMaker, Steps

# With a crossing in one cell of this many, whole rows are quicker than look-ups.
CROWDED = 8
WALKED = 1 << 15  # crossings looked up at a time


class Crossings:
    """The curves of any players among `cards`, who share the better or the worse place in a tie."""

    def __init__(self, cards: Cards, better_place: bool, caps: Caps) -> None:
        self.cards, self.better_place, self._maker = cards, better_place, StepMaker(caps)
        self._lead_marks, self._flip_marks = Buffer(bool), Buffer(bool)
        self._events, self._changes = Buffer(np.int32), Buffer(np.int32)
        self._adjustments = Buffer(np.int8)

    def steps(self, players: Ints) -> Steps:
        """Good until this thread's next call, which uses the same memory."""
        leads, flips = self._leads(players)
        if np.count_nonzero(flips) * CROWDED > flips.size:
            events = self._events_by_rows(players, leads, flips)
        else:
            cells = np.flatnonzero(flips)
            events = _in_rows(self._events_at(cells, players, leads), cells, flips, self._events)
        events.sort(axis=1)
        change = np.bitwise_and(events, 1, out=self._changes.shaped(events.shape))
        change *= -2
        change += 1
        rivals = np.count_nonzero(leads[:, -1], axis=1)
        return self._sweep(players, events, change, rivals, self.cards.players)

    def weighted_steps(self, players: Ints, copies: Ints) -> Steps:
        """Work out the steps as `steps` does, where each card stands for so many players."""
        leads, flips = self._leads(players)
        cells = np.flatnonzero(flips)
        events = _in_rows(self._events_at(cells, players, leads), cells, flips, self._events)
        weight = _in_rows(copies.take(cells % len(copies)), cells, flips, self._changes)
        change = np.take_along_axis(np.where(events & 1, -weight, weight), events.argsort(), 1)
        events.sort(axis=1)
        return self._sweep(players, events, change, leads[:, -1] @ copies, int(copies.sum()))

    def count(self, players: Ints) -> int:
        """How many crossings these players have."""
        return int(np.count_nonzero(self._leads(players)[1]))

    def _leads(self, players: Ints) -> tuple[Bools, Bools]:
        """Mark, by player, k and rival, where the prefix sums show a lead and where it flips.

        Rank is 1 + the rivals strictly ahead (better place), or p - those strictly behind.
        """
        order = self.cards.order
        leads = self._lead_marks.shaped((len(players), *order.shape))
        (np.less if self.better_place else np.greater)(order, columns(order, players), out=leads)
        flips = self._flip_marks.shaped(leads[:, 1:].shape)
        return leads, np.not_equal(leads[:, :-1], leads[:, 1:], out=flips)

    def _events_at(self, cells: Ints, players: Ints, leads: Bools) -> Ints:
        """Return the event of each of these cells of the flips."""
        width, holes = self.cards.players, self.cards.holes
        events = np.empty(len(cells), dtype=np.int32)
        for start in range(0, len(cells), WALKED):
            cell = cells[start : start + WALKED]
            slot = cell // (width * holes)
            # Where a lead does not end, one begins.
            ends = leads.take(cell + slot * width)
            improves = ends if self.better_place else ~ends
            rival = cell - slot * (width * holes)
            own = rival // width * width + players.take(slot)
            # The rank improves where the rival was the lower at k.
            swap = (rival - own) * improves
            cap = self.cards.first_cap_after(own + swap, rival - swap + width, ends)
            events[start : start + WALKED] = 2 * cap + improves
        return events

    def _events_by_rows(self, players: Ints, leads: Bools, flips: Bools) -> Ints:
        """Return each player's row of events, with a place for every cell and one more."""
        events, widen = self.cards.first_slopes(players, lent=self._changes)
        begins = leads[:, 1:].view(np.int8)
        # A lead holds from the cap after the slope, and is gone from the slope itself.
        extra = self._adjustments.shaped(flips.shape)
        np.bitwise_xor(begins, self.better_place, out=extra)
        extra += begins
        extra += begins
        events += events
        events += extra
        widen &= flips
        cells = np.flatnonzero(widen)
        events.put(cells, self._events_at(cells, players, leads))
        rows = self._events.shaped((len(players), flips[0].size + 1))
        rows[:, 0] = 0
        np.multiply(events.reshape(len(rows), -1), flips.reshape(len(rows), -1), out=rows[:, 1:])
        return rows

    def _sweep(self, players: Ints, events: Ints, change: Ints, rivals: Ints, field: int) -> Steps:
        """Turn sorted events into steps, in the memory of `events` and `change`.

        With no cap, `rivals` of the `field` are ahead or behind.
        """
        rank = np.cumsum(change, axis=1, out=change)
        uncapped = 1 + rivals if self.better_place else field - rivals
        rank += (uncapped - rank[:, -1]).astype(np.int32)[:, np.newaxis]
        events >>= 1
        return self._maker.steps(players, events, rank)


def _in_rows(values: Ints, cells: Ints, flips: Bools, memory: Buffer) -> Ints:
    """Put the values of these cells of the flips in a row for each player, padded with zeros."""
    bounds = np.searchsorted(cells, np.arange(len(flips) + 1) * flips[0].size)
    counts = np.diff(bounds)
    rows = memory.shaped((len(flips), int(counts.max()) + 1))
    rows[:] = 0
    rows[np.arange(rows.shape[1]) < counts[:, np.newaxis]] = values
    return rows
