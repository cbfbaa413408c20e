"""What the charts draw, against the definition."""

from dataclasses import replace

import pytest

from solvers import ask_council, ask_golf, golf
from solvers.contest.generate import generate
from solvers.output import judge_text
from solvers.problems import COUNCIL, GOLF
from solvers.questions.council.answer import CouncilAnswer
from solvers.questions.golf.curves import MOST_STEPS, CapAxis, thin
from tests import definition
from tests.files import as_bytes

pytestmark = pytest.mark.slow


def drawn(chart, name):
    return chart.to_dict()["datasets"][name]


def council(members):
    votes = generate(COUNCIL, "close", members, 8, seed=2)
    return votes.tolist(), ask_council(judge_text.write_input(votes))


def test_a_large_council_is_counted():
    _, answer = council(751)
    results = answer.table()["approved"].tolist()
    bars = {bar["Approved"]: bar["upper"] - bar["lower"] for bar in drawn(answer.chart(), "chairs")}
    assert bars == {result: results.count(result) for result in results}


def test_every_pair_and_every_tally():
    votes, answer = council(7)
    cells = {
        (c["Chair"], c["Deputy"]): c["Approved"] for c in drawn(answer.chart("pairs"), "pairs")
    }
    assert cells == {
        (f"Member {chair + 1}", f"Member {deputy + 1}"): count
        for chair in range(7)
        for deputy, count in definition.by_deputy(votes, chair).items()
    }
    spare = {t["Ordinance"]: t["To spare"] for t in drawn(answer.chart("ordinances"), "ordinances")}
    columns = enumerate(zip(*votes, strict=True), 1)
    assert spare == {f"Ordinance {at}": sum(column) - 4 for at, column in columns}


def test_titles_and_dates_go_with_their_ordinances():
    read = ask_council(b"3 2\n1 1\n1 0\n1 0\n", chair=1, deputy=2)
    details = {"title": ["Parks", "Roads"], "date": ["1 May", "2 MayT00:00:00"]}
    report = replace(read.report, roster=replace(read.roster, details=details))
    answer = CouncilAnswer(read.question, report)
    assert answer.table("ordinances")["title"].tolist() == details["title"]
    assert answer.table("pair")["date"].tolist() == details["date"]
    assert drawn(answer.chart("ordinances"), "ordinances")[0]["Ordinance"] == "Roads (2 May)"


def height_at(corners, cap):
    """Where a line that steps after each corner stands at this cap."""
    return max((each for each in corners if each["x"] <= cap), key=lambda each: each["x"])["Rank"]


@pytest.mark.parametrize("ties", ["worst", "best"])
def test_curves_stand_at_each_rank(ties):
    scores = generate(GOLF, "league", 9, 6, seed=3)
    chart = ask_golf(judge_text.write_input(scores), ties=ties, player=7, cap=4).chart()
    data = chart.to_dict()["datasets"]
    standings = definition.standings(scores.tolist(), int(scores.max()), ties=ties)
    assert "Player 7" in {mark["Player"] for mark in data["bests"]}
    for mark in data["bests"]:
        ranks = {cap: each[int(mark["Player"][7:]) - 1] for cap, each in standings.items()}
        corners = [each for each in data["lines"] if each["Player"] == mark["Player"]]
        assert {cap: height_at(corners, cap) for cap in ranks} == ranks
        assert mark["Best rank"] == ranks[mark["x"]] == min(ranks.values())
    for cap, ranks in standings.items():
        grey = [height_at([c for c in data["field"] if c["line"] == n], cap) for n in range(9)]
        assert sorted(grey) == sorted(ranks)
    assert [(each["x"], each["label"]) for each in data["rule"]] == [(4, "a cap of 4")]


def test_a_chart_names_its_axes_and_the_rules_in_force():
    card = as_bytes("Name,Division,H1,H2 / Ada,Red,3,3 / Bo,Red,1,9 / Cy,Blue,2,4 / Di,Blue,2,5")
    spec = ask_golf(card, group="Division=Red", ties="best", cap=4).chart().to_dict()
    subtitle = " ".join(spec["title"]["subtitle"])
    assert all(part in subtitle for part in ("Division Red", "better place"))
    assert [spec["layer"][0]["encoding"][axis]["title"][:3] for axis in "xy"] == ["Cap", "Ran"]


def test_tied_players_with_long_names_can_be_told_apart():
    names = [f"The honourable {side} player of the year" for side in ("first", "other")]
    card = as_bytes(f"Name,H1,H2 / {names[0]},2,3 / {names[1]},2,3")
    first, second = drawn(ask_golf(card).chart(), "bests")
    assert first["short"] != second["short"]


def test_wide_caps_get_a_log_axis_and_thinning_is_said():
    scores = generate(GOLF, "lead-changes", 100, 50, seed=1)
    scores[0, 0] = 1
    figure = ask_golf(judge_text.write_input(scores)).figure()
    assert figure.layers[0]["encoding"]["x"]["scale"]["type"] == "log" and "thinned" in figure.key


@pytest.mark.parametrize("player", range(5))
def test_thinning_keeps_the_best_point(player):
    curve = golf.curve(generate(GOLF, "lead-changes", 100, 50, seed=1), player)
    kept = thin(curve, CapAxis(1, 10**9))
    assert len(kept) <= MOST_STEPS < len(curve.rank) and curve.rank.argmin() in kept


def titles(chart):
    title = chart.to_dict()["title"]
    return " ".join([*title["text"], *title["subtitle"]])


def test_a_saved_chart_names_its_file_and_says_each_rule_once(tmp_path):
    path = tmp_path / "votes.csv"
    path.write_bytes(as_bytes("Name,A,B / Ada,y,n / Bo,y,y / Cy,n,y / Di,y,y"))
    answer = ask_council(path, majority_of_voting=True)
    for name in answer.chart_makers():
        text = titles(answer.chart(name))
        assert "votes.csv" in text and text.count("more yes than no") == 1


@pytest.mark.parametrize("members", [7, 40])
def test_the_chosen_pair_is_marked(members):
    votes = generate(COUNCIL, "close", members, 8, seed=2)
    chart = ask_council(judge_text.write_input(votes), chair=2, deputy=5).chart()
    passing = sum(definition.passing(votes.tolist(), {1, 4}))
    (mark,) = drawn(chart, "chosen")
    assert (mark["Approved"], mark["Sitting out"]) == (passing, "Member 2 and Member 5")


def test_a_bar_for_each_decisive_member():
    votes, answer = council(8)
    bars = {bar["Member"]: bar["Decisive"] for bar in drawn(answer.chart("decisive"), "members")}
    assert bars == {f"Member {at + 1}": definition.decisive(votes, at) for at in range(8)}
    assert any(bars.values())


def test_each_bar_stands_around_its_result_and_within_the_axis():
    chart = council(751)[1].chart()
    bars = next(each for each in chart.to_dict()["layer"] if "x2" in each["encoding"])
    lowest, highest = bars["encoding"]["x"]["scale"]["domain"]
    for bar in drawn(chart, "chairs"):
        assert lowest < bar["left"] < bar["Approved"] < bar["right"] < highest


def test_dots_take_the_colour_of_their_party():
    votes = b"Name,Party,Parks\nAda,Red,yes\nBo,Green,no\nCy,Red,no\nDi,Green,yes\n"
    dots = drawn(ask_council(votes).chart(), "chairs")
    assert {dot["Chair"]: dot["Group"] for dot in dots} == {
        "Ada": "Red",
        "Bo": "Green",
        "Cy": "Red",
        "Di": "Green",
    }
