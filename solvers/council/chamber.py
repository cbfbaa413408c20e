"""Votes under a rule: which ordinances pass when given members sit out."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Bools, Ints
from ..checks import position, shown, whole_number, whole_numbers
from ..errors import InputError


@dataclass(frozen=True)
class Rules:
    """What an ordinance needs to pass, by default, yes from a majority of those who remain."""

    needed: int | None = None
    majority_of_voting: bool = False

    def __post_init__(self) -> None:
        majority = self.majority_of_voting
        if not isinstance(majority, int | np.integer | np.bool_) or majority not in (False, True):
            raise InputError(
                f"A majority of those voting must be True or False, not {shown(majority)}."
            )
        if self.needed is None:
            return
        if majority:
            raise InputError("Choose the yes votes needed or a majority of those voting, not both.")
        needed = whole_number(self.needed, "The yes votes needed", 1, limits.ROWS.most)
        object.__setattr__(self, "needed", needed)


CONTEST = Rules()


class Chamber:
    """Checked votes, with both kinds of rule reduced to one.

    A vote weighs 1 for yes and otherwise 0, except that a no weighs -1 under a majority of those
    voting. An ordinance passes when its yes votes, less the weights of those who sit out, are at
    least those `needed`. Its `pair_margin` is the weight that a chair and a deputy can take away
    between them. It is `safe` if it passes whichever two sit out, `pivotal` if that depends on who
    they are, and otherwise lost.
    """

    def __init__(
        self, votes: ArrayLike, rules: Rules = CONTEST, noes: ArrayLike | None = None
    ) -> None:
        if not isinstance(rules, Rules):
            raise InputError(f"The rules must be council.Rules, not {shown(rules)}.")
        self.yes = yes = _ticks(votes)
        self.members, self.ordinances = yes.shape
        if self.members < limits.FEWEST_MEMBERS:
            raise InputError(
                f"A council needs at least {limits.FEWEST_MEMBERS} members (a chair, a deputy and "
                f"a voter); found {self.members}."
            )
        self.rules = rules
        self.tally = _column_sums(yes)
        against = np.zeros_like(self.tally)
        self._no: Ints | None = None
        if rules.majority_of_voting:
            against = self.members - self.tally
            if noes is not None:
                self._no = no = _ticks(noes)
                if no.shape != yes.shape or (no & yes).any():
                    raise InputError("The noes must be shaped like the votes, and none be a yes.")
                against = _column_sums(no)
        self._against = against
        self.pair_margin = margin = self.tally - self.needed(2)

        def two_heaviest(ones: Ints, minus_ones: Ints) -> Ints:
            return np.minimum(ones, 2) - np.maximum(2 - (self.members - minus_ones), 0)

        self.safe: Bools = margin >= two_heaviest(self.tally, against)
        self.pivotal: Bools = ~self.safe & (margin >= -two_heaviest(against, self.tally))

    def needed(self, sitting_out: int) -> Ints:
        """Return the yes votes that each ordinance needs when this many members sit out.

        Under a majority of those voting, each no that is then not cast takes 1 off this.
        """
        if self.rules.majority_of_voting:
            return self._against + 1
        majority = (self.members - sitting_out) // 2 + 1
        return np.full_like(self.tally, self.rules.needed or majority)

    @cached_property
    def weights(self) -> Ints:
        if not self.rules.majority_of_voting:
            return self.yes
        return self.yes - (1 - self.yes if self._no is None else self._no)

    def yeses_to_spare(self) -> Ints | None:
        """How many yes voters each pivotal ordinance can do without; None if noes matter too.

        Under a majority of those voting, they do not matter where everyone votes: N - 2 are left
        whoever sits out, and more than half of those is the standard floor(N/2).
        """
        if not self.rules.majority_of_voting:
            return self.pair_margin[self.pivotal]
        voting = self.tally + self._against
        if (voting[self.pivotal] < self.members).any():
            return None
        return self.tally[self.pivotal] - self.members // 2

    def margin_without(self, *sitting_out: int) -> Ints:
        """Return each ordinance's margin when these members do not vote. It passes at 0 or more."""
        rows = [position(member, "member", self.members) for member in sitting_out]
        margin: Ints = self.tally - self.needed(len(rows))
        return margin - self.weights[rows].sum(axis=0) if rows else margin

    def approved_by_deputy(self, chair: int) -> Ints:
        """Count the ordinances that pass with each member as deputy. The chair gets -1."""
        chair = position(chair, "member", self.members)
        left = self.pair_margin - self.weights[chair]
        approved = np.full(self.members, np.count_nonzero(left > 0), dtype=np.int32)
        for ordinance in np.flatnonzero((left == 0) | (left == -1)):
            approved += self.weights[:, ordinance] <= int(left[ordinance])
        approved[chair] = -1
        return approved

    def approved_by_pair(self) -> Ints:
        """Return `approved_by_deputy` for every chair, as the rows of a square."""
        weights, margin = self.weights[:, self.pivotal], self.pair_margin[self.pivotal]
        approved = np.full((self.members, self.members), np.count_nonzero(self.safe), np.float32)
        for weight in np.unique(weights).tolist():
            chair_has_it, passes = weights == weight, weights <= margin - weight
            approved += chair_has_it.astype(np.float32) @ passes.astype(np.float32).T
        np.fill_diagonal(approved, -1)
        return approved.astype(np.int32)

    def approved_alone(self) -> Ints:
        """Return for each member how many ordinances pass if they alone sit out."""
        return self._count_alone(np.ones(self.ordinances, dtype=np.bool_))

    def decisive(self) -> Ints:
        """Return for each member how many ordinances end otherwise if they alone sit out."""
        return self._count_alone(self.margin_without() < 0)

    def _count_alone(self, passes: Bools) -> Ints:
        """Count for each member the ordinances that end as `passes` says, if they alone sit out."""
        margin = self.tally - self.needed(1)
        close = (margin == 0) | (margin == -1)
        whoever = np.count_nonzero(((margin >= 0) == passes) & ~close)
        ends = self.weights[:, close] <= margin[close].astype(np.int8)
        counts: Ints = whoever + np.count_nonzero(ends == passes[close], axis=1)
        return counts


def _ticks(votes: ArrayLike) -> Ints:
    array = whole_numbers(votes, "vote", 0, 1)
    return np.ascontiguousarray(array.view(np.int8) if array.itemsize == 1 else array, np.int8)


def _column_sums(ticks: Ints) -> Ints:
    """Summing 127 long slices as bytes first is many times faster than summing short rows."""
    rows, columns = ticks.shape
    whole = rows - rows % 127
    partial = ticks[:whole].reshape(127, whole // 127 * columns).sum(axis=0, dtype=np.int8)
    sums: Ints = partial.reshape(-1, columns).sum(axis=0) + ticks[whole:].sum(axis=0)
    return sums
