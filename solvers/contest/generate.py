"""Seeded inputs of kinds that catch wrong solutions. Benchmarks and examples use them too."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from .. import limits
from ..arrays import Ints
from ..errors import InputError
from ..problems import COUNCIL, GOLF, Problem

if TYPE_CHECKING:
    from numpy.random import RandomState

TOP = limits.HIGHEST_SCORE


@dataclass(frozen=True)
class Kind:
    about: str
    make: Callable[[RandomState, int, int], Ints]


def _with_tallies(random: RandomState, members: int, tallies: Ints) -> Ints:
    votes = np.zeros((members, len(tallies)), dtype=np.uint8)
    for ordinance, tally in enumerate(tallies):
        votes[:, ordinance] = random.permutation(members) < tally
    return votes


def _pivotal(random: RandomState, members: int, ordinances: int) -> Ints:
    return _with_tallies(random, members, members // 2 + random.randint(0, 2, ordinances))


def _close(random: RandomState, members: int, ordinances: int) -> Ints:
    spare = random.choice([-2, -1, 0, 0, 0, 1, 1, 1, 2, 3], ordinances)
    return _with_tallies(random, members, members // 2 + spare)


def _duplicates(random: RandomState, members: int, ordinances: int) -> Ints:
    """Copies of a few rows and of their opposites, so that every tally stays pivotal."""
    pool = random.randint(0, 2, (max(1, min(members // 4, 50)), ordinances)).astype(np.uint8)
    half = pool[random.randint(0, len(pool), members // 2)]
    votes: Ints = np.vstack([half, 1 - half, half[: members % 2]])
    return votes[random.permutation(members)]


def _own_deputy(random: RandomState, members: int, ordinances: int) -> Ints:
    """No vote to spare anywhere, and (from two ordinances) one member alone who never votes yes."""
    others = _with_tallies(random, members - 1, np.full(ordinances, members // 2))
    if ordinances > 1:
        others[:, 1] = 0
        others[np.argsort(others[:, 0], kind="stable")[: members // 2], 1] = 1
    return np.insert(others, random.randint(members), 0, axis=0)


def _uniform(lowest: int, highest: int) -> Callable[[RandomState, int, int], Ints]:
    return lambda random, rows, columns: random.randint(
        lowest, highest + 1, (rows, columns), dtype=np.int32
    )


def _lead_changes(random: RandomState, players: int, holes: int) -> Ints:
    """Each hole has its own band of scores, and reverses the order of the running totals."""
    band = TOP // (holes + 1)
    reach = np.sort(random.randint(0, band // 4, (players, holes), dtype=np.int64), axis=0)
    running = reach[random.permutation(players)] * (-1) ** np.arange(holes)
    return band * np.arange(1, holes + 1) + np.diff(running, prepend=0)


def _between_integers(random: RandomState, players: int, holes: int) -> Ints:
    """Steady cards against cards with several high scores: gaps close by 2 or more per cap."""
    low = random.randint(1, 20 + players, (players, 1))
    high = low + random.randint(0, 40 + 2 * players, (players, 1))
    return np.where(random.rand(players, holes) < random.rand(players, 1), high, low)


def _league(random: RandomState, players: int, holes: int) -> Ints:
    """Better players tend to take more risks, and a risk gone wrong costs many strokes."""
    daring = random.rand(players, 1)
    strokes = 1 + random.binomial(3, 0.65 - 0.35 * daring, (players, holes))
    trouble = random.rand(players, holes) < 0.04 + 0.2 * daring
    scores: Ints = strokes + trouble * random.randint(2, 9, (players, holes))
    return scores


KINDS: dict[Problem, dict[str, Kind]] = {
    COUNCIL: {
        "pivotal": Kind("Every ordinance is pivotal", _pivotal),
        "duplicates": Kind("Many members vote alike", _duplicates),
        "own-deputy": Kind("A chair would be their own best deputy", _own_deputy),
        "close": Kind("Safe, pivotal and lost ordinances, all close", _close),
    },
    GOLF: {
        "uniform": Kind("Scores uniform from 1 to 10^9", _uniform(1, TOP)),
        "ties": Kind("Many ties", _uniform(1, 3)),
        "lead-changes": Kind("Leads change at every hole", _lead_changes),
        "between-integers": Kind("Totals cross between whole caps", _between_integers),
        "huge": Kind("Scores near 10^9", _uniform(TOP - 1000, TOP)),
        "league": Kind("Scores to 12, as on a real card", _league),
    },
}


def generate(problem: Problem, kind: str, rows: int, columns: int, seed: int) -> Ints:
    if rows < problem.fewest or columns < 1:
        raise InputError(f"A test needs at least {problem.smallest}.")
    if not 0 <= seed < 2**32:
        raise InputError(f"The seed must be from 0 to {2**32 - 1:,}.")
    limits.check_shape(rows, columns)
    # A test that is too large to read back is of no use.
    small = problem is COUNCIL or kind in ("ties", "league")
    limits.BYTES.check(rows * columns * (2 if small else 10))
    # Unlike the newer generators, this one keeps its streams across NumPy versions.
    return KINDS[problem][kind].make(np.random.RandomState(seed), rows, columns)
