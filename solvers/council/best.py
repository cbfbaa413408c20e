"""Every chair's best deputy, by the method that suits the input."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Ints
from ..checks import check_progress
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
    """Find for every chair the most ordinances that pass when they and a deputy sit out.

    `votes` has a row for each member and a column for each ordinance: 1 for yes, otherwise 0.
    Under a majority of those voting, `noes` marks the no votes; without it, every 0 is a no.
    The problem is "Council", from the JOI 2023 Spring Training.

    >>> result = solve([[1, 0, 0], [1, 1, 0], [1, 1, 1]])
    >>> result.approved.tolist(), result.deputy.tolist()
    ([3, 3, 2], [1, 0, 0])
    """
    check_progress(progress)
    return solve_chamber(Chamber(votes, rules, noes), progress)


def solve_chamber(
    chamber: Chamber, progress: Progress = unwatched, method: Method | None = None
) -> Result:
    """`method` is there for tests to force; left out, the input chooses it."""
    pivotal = chamber.pivotal
    approved = np.full(chamber.members, np.count_nonzero(chamber.safe), dtype=np.int32)
    if not pivotal.any():
        progress(1.0)
        return Result(approved, (np.arange(chamber.members) == 0).astype(np.int32))
    spare = chamber.yeses_to_spare()
    weights = chamber.weights if spare is None else chamber.yes
    weights = weights if pivotal.all() else weights.compress(pivotal, axis=1)
    if spare is None:
        margin = chamber.pair_margin[pivotal]
        saved, deputy = (method or matrix.best_deputies)(weights, margin, progress)
    else:
        saved, deputy = (method or _method_for(*weights.shape))(weights, spare, progress)
    approved += saved
    return Result(approved, deputy)


def _method_for(members: int, pivotal: int) -> Method:
    # A set of ordinances costs about as much as 16 chair and deputy pairs.
    if pivotal <= limits.SUBSET_PIVOTAL and members**2 > 16 << pivotal:
        return subsets.best_deputies
    return matrix.best_deputies
