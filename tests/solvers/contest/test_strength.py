"""Sets and the stress loop fail wrong solutions and pass a right one; the manual tells why."""

import re
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from solvers.contest.mixed import mixed
from solvers.contest.recipes import recipes
from solvers.contest.sets import answer_file
from solvers.problems import COUNCIL, GOLF
from tests import definition
from tests.solvers.contest import council_zoo, golf_zoo

pytestmark = pytest.mark.slow

ZOOS = {COUNCIL: council_zoo, GOLF: golf_zoo}
MIDDLE_ROWS = {COUNCIL: 3_000, GOLF: 120}
SEEDS = [1, 2, 2**32 - 1]
MANUAL = (Path(__file__).parents[3] / "docs" / "methods.md").read_text(encoding="utf-8")
TABLE = {row[0]: row[1:] for row in re.findall(r"\| (.+) \| `(.+)` \| `(.+)` \| `(.+)` \|", MANUAL)}


def each_of(*groups):
    return [
        pytest.param(problem, name, solve, id=f"{problem.name}: {name}")
        for problem, zoo in ZOOS.items()
        for group in groups
        for name, solve in getattr(zoo, group).items()
    ]


def numbers(text):
    return [int(word) for word in text.split()]


def with_answers(problem, values):
    return values.astype(np.int64), numbers(answer_file(problem, values))


@cache
def small_and_middle(problem, seed):
    chosen = [recipe for recipe in recipes(problem) if recipe.rows <= MIDDLE_ROWS[problem]]
    return [with_answers(problem, recipe.make(seed)) for recipe in chosen]


@cache
def loop(problem):
    return [with_answers(problem, mixed(problem, seed)[1]) for seed in range(1, 101)]


def passes(solve, tests):
    return all(solve(values).tolist() == answers for values, answers in tests)


@pytest.mark.parametrize(("problem", "name", "solve"), each_of("MISTAKES", "RELATIVES"))
def test_a_set_fails_each_wrong_solution(problem, name, solve):
    assert [seed for seed in SEEDS if passes(solve, small_and_middle(problem, seed))] == []


@pytest.mark.parametrize(("problem", "name", "solve"), each_of("MISTAKES"))
def test_the_stress_loop_finds_each_mistake(problem, name, solve):
    assert not passes(solve, loop(problem))


@pytest.mark.parametrize("problem", ZOOS, ids=["council", "golf"])
def test_a_right_solution_passes(problem):
    for tests in [loop(problem), *(small_and_middle(problem, seed) for seed in SEEDS)]:
        assert passes(ZOOS[problem].right, tests)


def by_definition(problem, rows):
    if problem is COUNCIL:
        return [approved for approved, _ in definition.council(rows)]
    # The manual's cases turn only at low caps or at a score.
    caps = {*range(1, 20), *(score for card in rows for score in card)}
    return np.min([definition.ranks(rows, cap) for cap in caps], axis=0).tolist()


@pytest.mark.parametrize(
    ("problem", "name", "solve"), [each for each in each_of("MISTAKES") if each.values[1] in TABLE]
)
def test_the_manual_shows_each_mistake_on_a_case_with_nothing_to_spare(problem, name, solve):
    case, right, wrong = TABLE[name]
    size, *rows = map(numbers, case.split("/"))
    values = np.array(rows)
    assert list(values.shape) == size
    assert by_definition(problem, rows) == numbers(right) != numbers(wrong)
    assert solve(values).tolist() == numbers(wrong)
    for axis, least in enumerate([3 if problem is COUNCIL else 2, 1]):
        cuts = [np.delete(values, at, axis) for at in range(size[axis]) if size[axis] > least]
        assert passes(solve, [with_answers(problem, cut) for cut in cuts])


def test_the_manual_lists_no_other_mistake():
    assert len(TABLE) == MANUAL.count("` |\n") > 0
    assert set(TABLE) <= {*council_zoo.MISTAKES, *golf_zoo.MISTAKES}
