"""One seeded input of a chosen kind and size. Benchmarks and examples use these too.

People keep a seed in place of a file, so a kind's bytes for a seed and size must never change.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from .. import limits
from ..arrays import Ints
from ..errors import InputError, counted
from ..problems import COUNCIL, Problem
from .kinds import LABELS

if TYPE_CHECKING:
    from numpy.random import RandomState

Maker = Callable[["RandomState", int, int], Ints]
"""From a source of randomness and the numbers of rows and columns to the votes or scores."""

TOP = limits.HIGHEST_SCORE
HIGHEST_SEED = 2**32 - 1


@dataclass(frozen=True)
class Kind:
    about: str
    make: Maker


def with_tallies(random: RandomState, members: int, tallies: Ints) -> Ints:
    votes = np.zeros((members, len(tallies)), dtype=np.uint8)
    for ordinance, tally in enumerate(tallies):
        votes[:, ordinance] = random.permutation(members) < tally
    return votes


def _pivotal(random: RandomState, members: int, ordinances: int) -> Ints:
    return with_tallies(random, members, members // 2 + random.randint(0, 2, ordinances))


def _close(random: RandomState, members: int, ordinances: int) -> Ints:
    spare = random.choice([-2, -1, 0, 0, 0, 1, 1, 1, 2, 3], ordinances)
    return with_tallies(random, members, members // 2 + spare)


def _duplicates(random: RandomState, members: int, ordinances: int) -> Ints:
    """Copies of a few rows and of their opposites, so that every tally stays pivotal."""
    pool = random.randint(0, 2, (max(1, min(members // 4, 50)), ordinances)).astype(np.uint8)
    half = pool[random.randint(0, len(pool), members // 2)]
    votes: Ints = np.vstack([half, 1 - half, half[: members % 2]])
    return votes[random.permutation(members)]


def _own_deputy(random: RandomState, members: int, ordinances: int) -> Ints:
    """Leave no vote to spare and, given two ordinances, exactly one member who never votes yes."""
    others = with_tallies(random, members - 1, np.full(ordinances, members // 2))
    if ordinances > 1:
        others[:, 1] = 0
        others[np.argsort(others[:, 0], kind="stable")[: members // 2], 1] = 1
    return np.insert(others, random.randint(members), 0, axis=0)


def uniform(lowest: int, highest: int) -> Maker:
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


MAKERS: dict[str, Maker] = {
    "pivotal": _pivotal,
    "duplicates": _duplicates,
    "own-deputy": _own_deputy,
    "close": _close,
    "uniform": uniform(1, TOP),
    "ties": uniform(1, 3),
    "lead-changes": _lead_changes,
    "between-integers": _between_integers,
    "huge": uniform(TOP - 1000, TOP),
    "league": _league,
}
KINDS = {
    problem: {name: Kind(about, MAKERS[name]) for name, about in labels.items()}
    for problem, labels in LABELS.items()
}


def generate(problem: Problem, kind: str, rows: int, columns: int, seed: int) -> Ints:
    short = problem is COUNCIL or kind in ("ties", "league")
    _check_size(problem, rows, columns, bytes_each=2 if short else 10)
    return MAKERS[kind](seeded(seed), rows, columns)


def seeded(seed: int, stream: int | None = None) -> RandomState:
    """Random numbers for a seed. Each `stream` of one seed is independent of the others."""
    if not 0 <= seed <= HIGHEST_SEED:
        raise InputError(f"The seed must be from 0 to {HIGHEST_SEED:,}.")
    # Unlike the newer generators, this one keeps its streams across NumPy versions.
    return np.random.RandomState(seed if stream is None else [seed, stream])


def _check_size(problem: Problem, rows: int, columns: int, bytes_each: int) -> None:
    """A test that is too large to read back is of no use."""
    if rows < problem.fewest or columns < 1:
        raise InputError(f"A test needs at least {problem.smallest}.")
    people, items = f"{problem.person}s", f"{problem.item}s"
    replace(limits.ROWS, unit=people, advice=f"Ask for fewer {people}.").check(rows)
    replace(limits.COLUMNS, unit=items, advice=f"Ask for fewer {items}.").check(columns)
    most = min(limits.CELLS.most, limits.BYTES.most // bytes_each)
    advice = (
        f"Ask for at most {counted(most // columns, problem.person)}, "
        f"or at most {counted(most // rows, problem.item)}."
    )
    unit = f"{problem.value}s in a test of this kind ({people} times {items})"
    limits.Limit(most, unit, advice).check(rows * columns)
