import tracemalloc
from unittest import mock

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import InputError, golf
from solvers.contest.generate import KINDS, generate
from solvers.golf import ENDLESS, crossings, methods
from solvers.golf.best import solve_field
from solvers.golf.curves import all_curves, curve_in
from solvers.golf.field import Field
from solvers.golf.leaders import leaders
from solvers.golf.outliers import Outliers
from solvers.problems import GOLF
from tests import definition, strategies

BEYOND = 40  # above every score and cap that the strategies draw


def with_outliers(field, progress):
    """Ranks at the lower half of the caps, and takes every higher score for an outlier."""
    split = max((field.caps.lowest + field.last_cap) // 2, int(field.highest_scores.min()))
    outliers = Outliers(field, split) if split < field.last_cap else None
    return methods.directly(field, progress, outliers)


METHODS = [None, methods.by_crossings, methods.directly, with_outliers]
# Finds every crossing by look-up, or every one by whole rows.
CROWDING = [0, 10**9]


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
@given(strategies.scorecards(), st.sampled_from(CROWDING), st.data())
def test_every_method_matches_the_definition(scores, crowded, data):
    with mock.patch.object(crossings, "CROWDED", crowded):
        check_every_method(scores, data)


def check_every_method(scores, data):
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
            assert result._steps[player] == len(golf.curve(scores, player, rules).rank)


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


@pytest.mark.parametrize("crowded", CROWDING)
@pytest.mark.parametrize("par", [None, (10**9, 1) * 10])
@pytest.mark.parametrize("kind", KINDS[GOLF])
def test_both_ends_of_every_step_hold_for_large_scores(monkeypatch, kind, par, crowded):
    monkeypatch.setattr(crossings, "CROWDED", crowded)
    monkeypatch.setattr(crossings, "WALKED", 5)
    scores = generate(GOLF, kind, 7, 20, seed=3).tolist()
    for player in range(len(scores)):
        curve = golf.curve(scores, player, golf.Rules(par=par))
        for start, end, rank in zip(curve.from_cap, curve.to_cap, curve.rank, strict=True):
            assert definition.ranks(scores, int(start), par=par)[player] == rank
            assert definition.ranks(scores, int(end), par=par)[player] == rank


@pytest.mark.parametrize("kind", ["ties", "between-integers", "league"])
@pytest.mark.parametrize("ties", ["worst", "best"])
def test_methods_agree_across_blocks(kind, ties):
    scores = generate(GOLF, kind, 700, 18, seed=4)
    first, *others = (
        vars(solve_field(Field(scores, golf.Rules(ties)), method=method)) for method in METHODS
    )
    np.testing.assert_equal(others, [first] * len(others))


@pytest.mark.parametrize("ties", ["worst", "best"])
@pytest.mark.parametrize("slips", [[555], [10**9, 44, 7777, 7777, 7790], [999] * 5000])
def test_mistyped_scores_in_a_large_field_are_answered(slips, ties):
    random = np.random.RandomState(1)
    scores = random.randint(1, 8, (100_000, 9))
    scores[: len(slips), 3] = slips
    rules = golf.Rules(ties)
    result = golf.solve(scores, rules)
    field = Field(scores, rules)
    for player in [0, 1, 2, 4, 50_000, 99_999, int(np.argmax(scores[5000:].sum(axis=1))) + 5000]:
        curve = curve_in(field, player)
        best = np.argmin(curve.rank)
        assert result.best_rank[player] == curve.rank[best]
        assert result.best_until[player] == curve.to_cap[best]
        assert result._steps[player] == len(curve.rank)


def test_an_outlier_adds_no_caps_to_rank_at():
    scores = np.random.RandomState(1).randint(1, 8, (5000, 18))
    scores[7, 7] = 555
    with mock.patch.object(Field, "ranks_at", autospec=True, side_effect=Field.ranks_at) as ranked:
        golf.solve(scores)
    assert sorted(call.args[1] for call in ranked.call_args_list) == [*range(1, 8), ENDLESS]


def test_long_cards_take_few_bytes_for_each_score():
    scores = generate(GOLF, "lead-changes", 100, 5000, seed=1)
    tracemalloc.start()
    try:
        golf.solve(scores)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 90 * scores.size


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


def test_a_result_is_built_from_its_four_fields():
    solved = golf.solve([[2, 7], [4, 4], [3, 5]])
    built = golf.Result(solved.best_rank, solved.best_cap, solved.best_until, solved.uncapped_rank)
    assert repr(built) == repr(solved)


def test_the_variants_sample_follows_its_definition():
    assert golf.solve([[2, 7], [4, 4], [3, 5]]).best_rank.tolist() == [1, 2, 2]


@pytest.mark.parametrize(("kind", "players"), [("lead-changes", 200), ("league", 20_000)])
def test_progress_rises_to_one_and_can_stop_the_work(kind, players):
    scores = generate(GOLF, kind, players, 50, seed=1)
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
