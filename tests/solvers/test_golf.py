import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import InputError, golf
from solvers.contest.generate import KINDS, generate
from solvers.golf import ENDLESS, methods
from solvers.golf.best import solve_field
from solvers.golf.curves import all_curves
from solvers.golf.field import Field
from solvers.golf.leaders import leaders
from solvers.problems import GOLF
from tests import definition, strategies

BEYOND = 40  # above every score and cap that the strategies draw
METHODS = [methods.by_crossings, methods.directly]


def spelled_out(curves):
    return [
        (player, cap, rank)
        for each in curves
        for player, start, end, rank in zip(
            each.player, each.from_cap, each.to_cap, each.rank, strict=True
        )
        for cap in range(start, min(end, BEYOND) + 1)
    ]


@settings(max_examples=500)
@given(strategies.scorecards(), st.data())
def test_every_method_matches_the_definition(scores, data):
    rule = data.draw(st.just({}) | strategies.golf_rules(len(scores[0])))
    table = definition.standings(scores, BEYOND, **rule)
    players = range(len(scores))
    curves = [(player, cap, table[cap][player]) for player in players for cap in table]
    rules = golf.Rules(**rule)
    assert spelled_out(golf.curve(scores, player, rules) for player in players) == curves

    for method in METHODS:
        assert spelled_out(all_curves(Field(scores, rules), method=method)) == curves
        result = solve_field(Field(scores, rules), method=method)
        assert result.uncapped_rank.tolist() == definition.ranks(scores, BEYOND, rules.ties)
        for player in players:
            best = min(ranks[player] for ranks in table.values())
            caps = [cap for cap in table if table[cap][player] == best]
            until = next(cap for cap in caps if cap + 1 not in caps)
            assert (result.best_rank[player], result.best_cap[player]) == (best, caps[0])
            assert result.best_until[player] == (ENDLESS if until == BEYOND else until)
            assert result._ranges[player] == sum(cap + 1 not in caps for cap in caps)


@given(strategies.scorecards(), st.data())
def test_leaderboards_and_leaders_match_the_definition(scores, data):
    rule = data.draw(strategies.golf_rules(len(scores[0])))
    field = Field(scores, golf.Rules(**rule))
    expected = []
    for cap, ranks in definition.standings(scores, BEYOND, **rule).items():
        totals = definition.totals(scores, cap, rule["par"])
        assert (field.totals_at(cap).tolist(), field.ranks_at(cap).tolist()) == (totals, ranks)
        expected.append((cap, [who for who, total in enumerate(totals) if total == min(totals)]))
    assert expected == [
        (cap, lead.players.tolist())
        for lead in leaders(field)
        for cap in range(lead.from_cap, min(lead.to_cap, BEYOND) + 1)
    ]


@pytest.mark.parametrize("kind", KINDS[GOLF])
def test_both_ends_of_every_step_hold_for_large_scores(kind):
    scores = generate(GOLF, kind, 7, 9, seed=3).tolist()
    for player in range(len(scores)):
        curve = golf.curve(scores, player)
        for start, end, rank in zip(curve.from_cap, curve.to_cap, curve.rank, strict=True):
            assert definition.ranks(scores, int(start))[player] == rank
            assert definition.ranks(scores, int(end))[player] == rank


@pytest.mark.parametrize("kind", ["ties", "between-integers", "league"])
@pytest.mark.parametrize("ties", ["worst", "best"])
def test_methods_agree_across_blocks(kind, ties):
    scores = generate(GOLF, kind, 700, 18, seed=4)
    first, second = (
        vars(solve_field(Field(scores, golf.Rules(ties)), method=method)) for method in METHODS
    )
    np.testing.assert_equal(first, second)


@pytest.mark.parametrize(
    ("scores", "starts"),
    [
        ([[4, 4, 4], [1, 9, 9]], [1, 6]),  # 12 = 1 + 2c between caps 5 and 6
        ([[4, 4, 5], [1, 9, 9]], [1, 7]),  # 13 = 1 + 2c exactly at cap 6, which is a tie
    ],
)
def test_a_lead_starts_only_after_the_crossing(scores, starts):
    curve = golf.curve(scores, 0)
    assert (curve.from_cap.tolist(), curve.rank.tolist()) == (starts, [2, 1])


def test_the_variants_sample_follows_its_definition():
    assert golf.solve([[2, 7], [4, 4], [3, 5]]).best_rank.tolist() == [1, 2, 2]


def test_progress_rises_to_one_and_can_stop_the_work():
    scores = generate(GOLF, "lead-changes", 100, 50, seed=1)
    reports = []
    golf.solve(scores, progress=reports.append)
    assert len(reports) > 3 and reports == sorted(reports) and reports[-1] == 1

    def stop(done):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        golf.solve(scores, progress=stop)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: golf.solve([[1, 0]]), "Row 1, column 2: Found the score 0"),
        (lambda: golf.solve([[10**9 + 1]]), "1,000,000,000"),
        (lambda: golf.solve([[10**30]]), "whole number"),
        (lambda: golf.solve([[]]), "at least one score"),
        (lambda: golf.curve([[1]], 1), "no player 1"),
        (lambda: golf.Rules(min_cap=5, max_cap=4), "above the highest"),
        (lambda: golf.Rules(min_cap=0), "from 1 to"),
        (lambda: golf.solve([[1, 2, 3]], golf.Rules(par=(3, 3))), "2 pars for 3 holes"),
    ],
)
def test_bad_arguments_are_refused(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()
