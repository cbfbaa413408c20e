"""Votes under a rule: which ordinances pass when given members sit out."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Bools, Ints, whole_numbers
from ..errors import InputError


@dataclass(frozen=True)
class Rules:
    """What an ordinance needs to pass. The default is the contest's: floor(N/2) yes votes."""

    needed: int | None = None
    majority_of_voting: bool = False

    def __post_init__(self) -> None:
        if self.needed is not None and self.majority_of_voting:
            raise InputError("Choose the yes votes needed or a majority of those voting, not both.")
        if self.needed is not None and not 1 <= self.needed <= limits.ROWS.most:
            raise InputError(
                f"The yes votes needed must be from 1 to {limits.ROWS.most:,}, not {self.needed}."
            )


CONTEST = Rules()


class Chamber:
    """Checked votes, with both kinds of rule reduced to one.

    A vote weighs 1 for yes and otherwise 0, except that a no weighs -1 under a majority of those
    voting. An ordinance passes when its `margin`, less the weights of those who sit out, is at
    least 0. It is `safe` if it passes whichever two sit out, `pivotal` if that depends on who they
    are, and otherwise lost.
    """

    def __init__(
        self, votes: ArrayLike, rules: Rules = CONTEST, noes: ArrayLike | None = None
    ) -> None:
        yes = _ticks(votes)
        self.members, self.ordinances = yes.shape
        if self.members < limits.FEWEST_MEMBERS:
            raise InputError(
                f"A council needs at least {limits.FEWEST_MEMBERS} members (a chair, a deputy and "
                f"a voter); found {self.members}."
            )
        self.rules = rules
        self.tally = _column_sums(yes)
        self.weights: Ints = yes
        against = np.zeros_like(self.tally)
        if rules.majority_of_voting:
            no = 1 - yes if noes is None else _ticks(noes)
            if no.shape != yes.shape or (no & yes).any():
                raise InputError("The noes must have the shape of the votes, and none be a yes.")
            self.weights, against = yes - no, _column_sums(no)
            self.needed = against + 1
        else:
            self.needed = np.full_like(self.tally, rules.needed or self.members // 2)
        self.margin = self.tally - self.needed

        def two_heaviest(ones: Ints, minus_ones: Ints) -> Ints:
            return np.minimum(ones, 2) - np.maximum(2 - (self.members - minus_ones), 0)

        self.safe: Bools = self.margin >= two_heaviest(self.tally, against)
        self.pivotal: Bools = ~self.safe & (self.margin >= -two_heaviest(against, self.tally))

    def margin_without(self, *sitting_out: int) -> Ints:
        """Each ordinance's margin when these members do not vote: it passes at 0 or more."""
        margin: Ints = self.margin - self.weights[list(sitting_out)].sum(axis=0)
        return margin

    def approved_by_deputy(self, chair: int) -> Ints:
        """How many ordinances pass with each member as this chair's deputy; -1 for the chair."""
        left = self.margin_without(chair)
        approved = np.full(self.members, np.count_nonzero(left > 0), dtype=np.int32)
        for ordinance in np.flatnonzero((left == 0) | (left == -1)):
            approved += self.weights[:, ordinance] <= int(left[ordinance])
        approved[chair] = -1
        return approved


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
