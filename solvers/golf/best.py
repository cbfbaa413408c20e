"""Every player's best rank."""

import dataclasses
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Ints
from ..checks import check_progress
from ..work import Progress, unwatched
from .caps import ENDLESS
from .field import CONTEST, Field, Rules
from .methods import Method, digest_curves
from .steps import Steps


def _uncounted() -> Ints:
    return np.empty(0, dtype=np.int64)


@dataclass(frozen=True)
class Result:
    """One entry for each player, in input order."""

    best_rank: Ints
    best_cap: Ints
    """The smallest cap that gives the best rank."""
    best_until: Ints
    """The last cap of the unbroken range that starts at `best_cap`; `ENDLESS` if it has no end."""
    uncapped_rank: Ints
    _steps: Ints = dataclasses.field(default_factory=_uncounted, repr=False)
    """How many steps the curve has."""


def solve(scores: ArrayLike, rules: Rules = CONTEST, *, progress: Progress = unwatched) -> Result:
    """Find every player's best rank over all caps, and the smallest cap that gives it.

    `scores` has a row for each player and a column for each hole. A cap turns each score above it
    into the cap. The problem is "Miniature Golf", from the ICPC World Finals 2019.

    >>> result = solve([[2, 2, 2], [4, 2, 1], [4, 4, 1]])
    >>> result.best_rank.tolist(), result.best_cap.tolist()
    ([1, 2, 2], [4, 2, 2])
    """
    check_progress(progress)
    return solve_field(Field(scores, rules), progress)


def solve_field(
    field: Field, progress: Progress = unwatched, method: Method | None = None
) -> Result:
    uncapped = field.ranks_at(ENDLESS)
    blocks = digest_curves(field, _summary, progress, method)
    rank, cap, until, steps = np.hstack(list(blocks))
    return Result(rank, cap, until, uncapped, steps)


def _summary(steps: Steps) -> Ints:
    starts, lengths = steps.bounds[:-1], np.diff(steps.bounds)
    best = np.minimum.reduceat(steps.rank, starts)
    hits = np.flatnonzero(steps.rank == np.repeat(best, lengths))
    first = hits[np.searchsorted(hits, starts)]
    return np.stack([best, steps.from_cap[first], steps.to_cap(first), lengths])
