"""Each kind of test has the property that it is named for."""

from itertools import combinations

import numpy as np
import pytest

from solvers import InputError, golf
from solvers.contest.generate import KINDS, generate
from solvers.council.chamber import Chamber
from solvers.problems import COUNCIL, GOLF
from tests import definition

EVERY_KIND = [(problem, kind) for problem, kinds in KINDS.items() for kind in kinds]


@pytest.mark.parametrize(("problem", "kind"), EVERY_KIND, ids=[kind for _, kind in EVERY_KIND])
def test_seeded_and_valid_at_any_size(problem, kind):
    for shape in [(problem.fewest, 1), (4, 2), (31, 100)]:
        values = generate(problem, kind, *shape, seed=5)
        assert values.shape == shape
        assert problem.lowest <= values.min() <= values.max() <= problem.highest
    assert np.array_equal(values, generate(problem, kind, *shape, seed=5))
    assert not np.array_equal(values, generate(problem, kind, *shape, seed=6))


@pytest.mark.parametrize("kind", ["pivotal", "duplicates", "own-deputy"])
@pytest.mark.parametrize("members", [3, 10, 11])
def test_every_ordinance_is_pivotal(kind, members):
    assert Chamber(generate(COUNCIL, kind, members, 8, seed=1)).pivotal.all()


def test_duplicates():
    assert len(np.unique(generate(COUNCIL, "duplicates", 40, 20, seed=1), axis=0)) <= 20


@pytest.mark.parametrize("seed", range(5))
def test_own_deputy_catches_a_solution_that_allows_it(seed):
    votes = generate(COUNCIL, "own-deputy", 9, 4, seed).tolist()
    chair = votes.index([0] * 4)
    as_own_deputy = sum(definition.passing(votes, {chair}, needed=9 // 2))
    assert as_own_deputy > definition.council(votes)[chair][0]


def test_leads_change_at_every_hole():
    scores = generate(GOLF, "lead-changes", 2, 50, seed=1)
    assert len(golf.curve(scores, 0).rank) >= 50


def test_totals_cross_between_whole_caps():
    scores = generate(GOLF, "between-integers", 10, 5, seed=1).tolist()
    totals = np.array([definition.totals(scores, cap) for cap in range(1, 100)])
    gaps = [totals[:, a] - totals[:, b] for a, b in combinations(range(10), 2)]
    assert any((gap[:-1] * gap[1:] < 0).any() for gap in gaps)


def test_ties_and_huge_scores():
    assert len(set(generate(GOLF, "ties", 30, 5, seed=1).sum(axis=1))) < 12
    assert generate(GOLF, "huge", 3, 5, seed=1).sum(axis=1).min() > 2**32


@pytest.mark.parametrize("members", [3, 10, 11])
def test_close_is_as_its_label_says(members):
    tallies = generate(COUNCIL, "close", members, 200, seed=1).sum(axis=0, dtype=int)
    assert np.abs(tallies - members // 2).max() <= 3
    assert "within 3 votes" in KINDS[COUNCIL]["close"].about


@pytest.mark.parametrize(
    ("problem", "kind", "size", "limit", "advice"),
    [
        (COUNCIL, "close", (5_000_001, 1), "5,000,000 members", "fewer members"),
        (GOLF, "ties", (2, 20_001), "20,000 holes", "fewer holes"),
        (COUNCIL, "close", (10**6, 100), "80,000,000 votes", "800,000 members, or at most 80 ord"),
        (GOLF, "huge", (10**6, 50), "20,000,000 scores", "400,000 players, or at most 20 holes"),
    ],
)
def test_too_large_a_test_names_the_limit_and_the_size(problem, kind, size, limit, advice):
    with pytest.raises(InputError, match=f"past the limit of {limit}.* Ask for .*{advice}"):
        generate(problem, kind, *size, seed=1)
