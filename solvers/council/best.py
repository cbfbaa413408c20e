"""Every chair's best deputy, by the method that suits the input."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Ints
from ..work import Progress, unwatched
from . import matrix, subsets
from .chamber import CONTEST, Chamber, Rules

Method = Callable[[Ints, Ints, Progress], tuple[Ints, Ints]]


@dataclass(frozen=True)
class Result:
    """One entry for each member as chair, in input order."""

    approved: Ints
    """The most ordinances that pass."""
    deputy: Ints
    """The earliest deputy who achieves that, counted from 0."""


def solve(
    votes: ArrayLike,
    rules: Rules = CONTEST,
    *,
    noes: ArrayLike | None = None,
    progress: Progress = unwatched,
) -> Result:
    """For every chair, the most ordinances that pass when they and a deputy sit out.

    `votes` has a row for each member and a column for each ordinance: 1 for yes, otherwise 0.
    Under a majority of those voting, `noes` marks the no votes; without it, every 0 is a no.
    The problem is "Council", from the JOI 2023 Spring Training.

    >>> result = solve([[1, 0, 0], [1, 1, 0], [1, 1, 1]])
    >>> result.approved.tolist(), result.deputy.tolist()
    ([3, 3, 2], [1, 0, 0])
    """
    return solve_chamber(Chamber(votes, rules, noes), progress)


def solve_chamber(
    chamber: Chamber, progress: Progress = unwatched, method: Method | None = None
) -> Result:
    """`method` is there for tests to force; left out, the input chooses it."""
    pivotal = chamber.pivotal
    approved = np.full(chamber.members, np.count_nonzero(chamber.safe), dtype=np.int32)
    if not pivotal.any():
        return Result(approved, (np.arange(chamber.members) == 0).astype(np.int32))
    weights = chamber.weights if pivotal.all() else chamber.weights.compress(pivotal, axis=1)
    saved, deputy = (method or _method_for(chamber))(weights, chamber.margin[pivotal], progress)
    approved += saved
    return Result(approved, deputy)


def _method_for(chamber: Chamber) -> Method:
    pivotal = int(chamber.pivotal.sum())
    if chamber.rules.majority_of_voting or pivotal > limits.SUBSET_PIVOTAL:
        return matrix.best_deputies
    # A set of ordinances costs about as much as 16 chair and deputy pairs.
    return subsets.best_deputies if chamber.members**2 > 16 << pivotal else matrix.best_deputies
