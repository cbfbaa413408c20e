import pytest

from pages.parts.golf_frames import MOST_STEPS, CapAxis, thin
from solvers import golf
from solvers.contest.generate import generate
from solvers.formats import judge
from solvers.problems import GOLF
from tests import definition

SCORES = [[3, 3, 3], [1, 1, 9], [2, 4, 4], [3, 3, 3]]


@pytest.fixture
def page(session):
    return session.go("golf").upload(
        "Name,Division,H1,H2,H3 / Par,,2,3,4 / A,X,3,3,3 / B,X,1,1,9 / C,Y,2,4,4 / D,Y,3,3,3"
    )


def best_ranks(page):
    return page.table.sort_values("Player")["Best rank"].tolist()


def by_definition(scores=SCORES, **rule):
    standings = definition.standings(scores, 10, **rule).values()
    return [min(ranks) for ranks in zip(*standings, strict=True)]


def test_the_table_shows_caps_and_the_uncapped_rank(page):
    assert page.table.iloc[0].tolist() == ["B", 1, "2 to 6", 4, 3]
    assert best_ranks(page) == by_definition()
    assert page.metrics["Can finish first"] == "1 of 4"


def test_the_slider_reranks_the_leaderboard(page):
    table = page.set("select_slider", "Cap", 3).table.sort_values("Player")
    assert table["Rank"].tolist() == definition.ranks(SCORES, 3)
    assert table["Total"].tolist() == definition.totals(SCORES, 3)
    assert table["Places gained or lost"].tolist() == [-2, 3, 1, -2]


def test_one_player(page):
    page.set("select_slider", "Cap", 5).tab("golf", "One player").set("selectbox", "Player", 1)
    assert [page.metrics[f"{each} rank"] for each in ("Best", "Worst", "Uncapped")] == list("144")
    assert "best rank:** 2 to 6." in page.text()
    assert page.table.to_numpy().tolist() == [["H3", 9, 5, 4]]
    assert page.click("Choose a cap of 2").find("select_slider", "Cap").value == 2


def test_who_wins(page):
    assert page.tab("golf", "Who wins").table.to_numpy().tolist() == [
        ["1", "A, B, C, D"],
        ["2 to 6", "B"],
        ["7", "A, B, D"],
        ["8 and up", "A, D"],
    ]


def test_rules_and_the_way_back(page):
    page.set("toggle", "Ties share", True)
    assert best_ranks(page) == by_definition(ties="best") and "Caps skipped" in page.text("caption")
    page.set("toggle", "Cap at par", True).set("number_input", "Highest", 1)
    assert best_ranks(page) == by_definition(ties="best", par=(2, 3, 4), max_cap=1)
    assert "2 pars for 3 holes" in page.set("text_input", "Par", "3 3").text("error")
    assert best_ranks(page.click("Back to contest rules")) == by_definition()


def test_a_division(page):
    assert best_ranks(page.set("multiselect", "Only this", [1])) == by_definition(SCORES[2:])


@pytest.mark.parametrize("text", ["1 1 / 5", "2 2 / 3 3 / 3 3", "2 1 / 1000000000 / 999999999"])
def test_tiny_and_tied_fields_draw_under_any_rules(session, text):
    session.go("golf").upload(text)
    for kind, label, value in [
        ("toggle", "Ties share", True),
        ("number_input", "Lowest", 10**9),
        ("multiselect", "Players in colour", []),
    ]:
        assert session.set(kind, label, value).charts


def test_wide_caps_get_a_log_axis_and_thinning_is_said(session):
    session.go("golf").upload(judge.write_input(generate(GOLF, "uniform", 200, 50, seed=1)))
    assert "'type': 'log'" in str(session.charts[0]) and "thinned" in session.text("caption")


@pytest.mark.parametrize("player", range(5))
def test_thinning_keeps_the_best_point(player):
    curve = golf.curve(generate(GOLF, "lead-changes", 100, 50, seed=1), player)
    kept = thin(curve, CapAxis(1, 10**9))
    assert len(kept) <= MOST_STEPS < len(curve.rank) and curve.rank.argmin() in kept
