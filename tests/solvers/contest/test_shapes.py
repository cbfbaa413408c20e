"""The built shapes have the properties that they are named for."""

import numpy as np
import pytest

from solvers import golf
from solvers.contest.generate import TOP, seeded
from solvers.contest.mixed import LARGEST, LEFT_OUT, mixed
from solvers.contest.shapes import SHAPES
from solvers.problems import COUNCIL, GOLF
from tests.solvers.contest import council_zoo, golf_zoo

pytestmark = pytest.mark.slow

EVERY_SHAPE = [(problem, name) for problem, shapes in SHAPES.items() for name in shapes]


def make(problem, name, rows, columns, seed=1):
    return SHAPES[problem][name].make(seeded(seed), rows, columns).astype(np.int64)


@pytest.mark.parametrize(("problem", "name"), EVERY_SHAPE, ids=[name for _, name in EVERY_SHAPE])
def test_valid_at_every_size_that_the_stress_loop_picks(problem, name):
    fewest, most = SHAPES[problem][name].least, LARGEST[problem]
    for rows in range(fewest[0], most[0] + 1):
        for columns in range(fewest[1], most[1] + 1):
            values = make(problem, name, rows, columns, seed=rows * columns)
            assert values.shape == (rows, columns)
            assert problem.lowest <= values.min() <= values.max() <= problem.highest


@pytest.mark.parametrize("problem", SHAPES, ids=["council", "golf"])
def test_mixed_picks_every_shape_and_size(problem):
    names, tests = zip(*(mixed(problem, seed) for seed in range(300)), strict=True)
    assert set(names) == SHAPES[problem].keys() - LEFT_OUT
    rows, columns = map(set, zip(*(values.shape for values in tests), strict=True))
    assert rows == set(range(3 if problem is COUNCIL else 2, LARGEST[problem][0] + 1))
    assert columns == set(range(1, LARGEST[problem][1] + 1))


@pytest.mark.parametrize("members", [299, 300])
@pytest.mark.parametrize(("name", "topics"), [("hidden-deputy", 5), ("imperfect-deputy", 2)])
def test_the_worst_looking_members_are_the_only_best_deputies_of_some(name, topics, members):
    votes = make(COUNCIL, name, members, 20)
    assert set(votes.sum(axis=0) - members // 2) == {0, 1}
    table = council_zoo.outcomes(votes)
    is_best = table == table.max(axis=1, keepdims=True)
    needed = is_best[is_best.sum(axis=1) == 1].any(axis=0)
    yeses = votes.sum(axis=1)
    assert (needed & (yeses >= np.sort(yeses)[-topics])).sum() >= topics


@pytest.mark.parametrize("holes", [5, 6, 50])
@pytest.mark.parametrize("name", ["single-cap", "single-cap-high", "buried-cap"])
def test_one_player_in_three_is_best_at_one_cap_far_from_any_score(name, holes):
    scores = make(GOLF, name, 30, holes)
    distances = []
    for player in range(len(scores)):
        curve = golf.curve(scores, player)
        best = curve.rank == curve.rank.min()
        if best.sum() == 1 and curve.from_cap[best] == curve.to_cap[best]:
            distances.append(np.abs(scores - curve.from_cap[best]).min())
    assert len(distances) == 10 and min(distances) > 10_000


def test_near_misses_are_hits_only_for_a_cap_that_is_not_whole():
    scores = make(GOLF, "near-miss", 30, 6)
    assert (golf_zoo.fractional_caps(scores) < golf_zoo.right(scores)).sum() >= 3
    assert (golf_zoo.gains_before_losses(scores) < golf_zoo.right(scores)).sum() == 10


def test_end_caps():
    result = golf.solve(make(GOLF, "end-caps", 7, 4))
    assert ((result.best_cap == 2) & (result.best_until == 2) & (result.best_rank == 1)).any()
    assert TOP in result.best_cap
