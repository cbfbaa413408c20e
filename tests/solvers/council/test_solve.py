from itertools import combinations
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import InputError, council
from solvers.contest.generate import KINDS, generate
from solvers.council import matrix, subsets
from solvers.council.best import solve_chamber
from solvers.council.chamber import Chamber
from solvers.problems import COUNCIL
from tests import definition, strategies


def chamber_of(votes, rule):
    array = np.array(votes)
    return Chamber(array == 1, council.Rules(**rule), array == -1)


def pairs(result):
    return list(zip(result.approved.tolist(), result.deputy.tolist(), strict=True))


@given(strategies.roll_calls(), strategies.council_rules())
def test_every_method_matches_the_definition(votes, rule):
    chamber = chamber_of(votes, rule)
    methods = [None, matrix.best_deputies]
    if chamber.yeses_to_spare() is not None:
        methods.append(subsets.best_deputies)
    for method in methods:
        result = solve_chamber(chamber, method=method)
        assert pairs(result) == definition.council(votes, **rule)


@given(strategies.tables(st.sampled_from([1, -1]), 3))
def test_a_majority_with_nobody_absent_is_the_contest_rule(votes):
    chamber = chamber_of(votes, {"majority_of_voting": True})
    expected = definition.council(votes, majority_of_voting=True)
    assert expected == definition.council(votes)
    for method in (matrix.best_deputies, subsets.best_deputies):
        assert pairs(solve_chamber(chamber, method=method)) == expected


@given(strategies.roll_calls(), strategies.council_rules())
def test_like_voters_are_found_across_batches(votes, rule):
    with mock.patch.multiple(matrix, SORTED=2, CELLS=12):
        result = solve_chamber(chamber_of(votes, rule), method=matrix.best_deputies)
    assert pairs(result) == definition.council(votes, **rule)


@pytest.mark.parametrize("shape", [(20_000, 20), (4000, 30)])
def test_progress_rises_to_one(shape):
    reports = []
    council.solve(generate(COUNCIL, "pivotal", *shape, seed=1), progress=reports.append)
    assert len(set(reports)) > 5 and reports == sorted(reports) and reports[-1] == 1


@given(strategies.roll_calls(), strategies.council_rules())
def test_explanations_match_the_definition(votes, rule):
    chamber = chamber_of(votes, rule)
    outcomes = []
    for pair in combinations(range(len(votes)), 2):
        outcomes.append(definition.passing(votes, pair, **rule))
        assert (chamber.margin_without(*pair) >= 0).tolist() == outcomes[-1]
    always, ever = np.all(outcomes, axis=0), np.any(outcomes, axis=0)
    assert chamber.safe.tolist() == always.tolist()
    assert chamber.pivotal.tolist() == (ever & ~always).tolist()
    for chair in range(len(votes)):
        expected = definition.by_deputy(votes, chair, **rule) | {chair: -1}
        assert dict(enumerate(chamber.approved_by_deputy(chair).tolist())) == expected


@given(strategies.roll_calls(), strategies.council_rules())
def test_nobody_or_one_member_sitting_out_matches_the_definition(votes, rule):
    chamber, members = chamber_of(votes, rule), range(len(votes))
    assert (chamber.margin_without() >= 0).tolist() == definition.passing(votes, (), **rule)
    alone = [definition.passing(votes, {member}, **rule) for member in members]
    assert [(chamber.margin_without(member) >= 0).tolist() for member in members] == alone
    assert chamber.approved_alone().tolist() == list(map(sum, alone))
    assert chamber.decisive().tolist() == [definition.decisive(votes, m, **rule) for m in members]


@pytest.mark.parametrize(("members", "needed"), [(11, [6, 6, 5]), (100, [51, 50, 50])])
def test_the_standard_rule_is_a_majority_of_those_who_remain(members, needed):
    chamber = Chamber([[1]] * members)
    assert [chamber.needed(sitting_out).item() for sitting_out in range(3)] == needed


def test_a_pair_can_carry_a_vote_that_was_lost():
    chamber = Chamber([[1], [1], [0], [0], [0]])
    margins = [chamber.margin_without(*out).item() for out in ((), (2,), (2, 3))]
    assert margins == [-1, -1, 0]


@pytest.mark.parametrize("kind", KINDS[COUNCIL])
@pytest.mark.parametrize("shape", [(2001, 19), (700, 7), (300, 20)])
def test_methods_agree_across_blocks(kind, shape):
    chamber = Chamber(generate(COUNCIL, kind, *shape, seed=1))
    by_subsets = solve_chamber(chamber, method=subsets.best_deputies)
    assert pairs(by_subsets) == pairs(solve_chamber(chamber, method=matrix.best_deputies))


def test_more_pivotal_ordinances_than_a_machine_word():
    votes = generate(COUNCIL, "pivotal", 11, 150, seed=2).tolist()
    assert pairs(council.solve(votes)) == definition.council(votes)


def test_a_chair_cannot_be_their_own_deputy():
    assert pairs(council.solve([[0, 0], [1, 0], [0, 1]]))[0] == (1, 1)


def test_without_noes_every_zero_is_a_no():
    votes = [[1], [1], [0], [0], [0]]
    result = council.solve(votes, council.Rules(majority_of_voting=True))
    assert result.approved.tolist() == [0, 0, 1, 1, 1]


@pytest.mark.parametrize(
    ("votes", "message"),
    [
        ([[1], [0]], "at least 3 members"),
        ([[1], [2], [0]], "Row 2, column 1: Found the vote 2"),
        ([[1], [0, 1], [0]], "same number of votes"),
        ([[0.5], [1], [0]], "whole number"),
        ([1, 0, 1], "rows of votes"),
    ],
)
def test_bad_arrays_are_refused(votes, message):
    with pytest.raises(InputError, match=message):
        council.solve(votes)
