"""Where a chart's marks are drawn, in pixels, against the labelled ticks of its axes."""

import re
from collections import Counter
from itertools import combinations
from math import dist

import numpy as np
import pytest

from solvers import ask_council, ask_golf
from solvers.contest.generate import generate
from solvers.output import judge_text
from solvers.problems import COUNCIL, GOLF
from solvers.questions.figure import BLUE
from tests import definition
from tests.files import as_bytes, delimited
from tests.solvers.questions.said import drawn_marks, facts

pytestmark = pytest.mark.slow


def having(marks, **wanted):
    return [mark for mark in marks if all(mark.get(key) == wanted[key] for key in wanted)]


def scale(marks, along):
    """Return the function from a number to its pixel, by the labels of the axis along x or y."""
    labels = having(marks, role="axis-label", align="center" if along == "x" else "right")
    numbers = [
        int(label["text"].replace(",", "").replace("\N{MINUS SIGN}", "-")) for label in labels
    ]
    # An axis is drawn half a pixel down and to the right, so that its thin lines are sharp.
    line = np.polyfit(numbers, [label[along] - 0.5 for label in labels], 1)
    return np.poly1d(line)


def texts(marks, role="mark"):
    return [mark["text"] for mark in having(marks, kind="text", role=role) if mark.get("text")]


@pytest.mark.parametrize("ties", ["worst", "best"])
@pytest.mark.parametrize("players", [3, 30, 500])
def test_each_line_and_diamond_stands_on_its_rank(players, ties):
    scores = generate(GOLF, "league", players, 4, seed=3)
    scores[1] = scores[0]
    marks = drawn_marks(ask_golf(judge_text.write_input(scores), ties=ties, player=1).chart())
    standings = definition.standings(scores.tolist(), int(scores.max()), ties=ties)
    x, y = scale(marks, "x"), scale(marks, "y")
    diamonds = having(marks, shape="diamond")
    assert len(diamonds) >= 3
    for diamond in diamonds:
        player = int(re.search(r"Player: Player (\d+)", diamond["description"])[1]) - 1
        ranks = {cap: each[player] for cap, each in standings.items()}
        best = min(ranks, key=ranks.get)
        assert (diamond["x"], diamond["y"]) == pytest.approx((x(best), y(ranks[best])), abs=0.5)
        corners = having(marks, kind="line", stroke=diamond["fill"])
        rules = having(marks, kind="rule", stroke=diamond["fill"])
        for cap, rank in ranks.items():
            corner = max((c for c in corners if c["x"] < x(cap)), key=lambda c: c["x"])
            shared = [rule["y"] for rule in rules if rule["x"] < x(cap) < rule["x2"]]
            assert all(abs(height - y(rank)) <= 0.5 for height in [corner["y"], *shared])
    grey = [mark for mark in having(marks, kind="line") if mark["strokeWidth"] == 1]
    held = y(np.unique(list(standings.values())))
    assert grey and all(abs(held - corner["y"]).min() <= 0.5 for corner in grey)
    axis = max(tick["y"] for tick in having(marks, role="axis-tick"))
    assert y(players) + max(mark.get("strokeWidth", 1) for mark in marks) / 2 < axis


def test_tied_lines_and_diamonds_all_show():
    marks = drawn_marks(ask_golf(b"3 2  2 3  2 3  2 3").chart())
    diamonds = having(marks, shape="diamond")
    rules = [each for each in having(marks, kind="rule", role="mark") if each["x"] == 0]
    for drawn, colour, size in ((diamonds, "fill", "size"), (rules, "stroke", "strokeWidth")):
        outer, middle, inner = drawn
        assert len({mark[colour] for mark in drawn}) == 3
        assert outer[size] > middle[size] > inner[size]


@pytest.mark.parametrize("width", [360, 720])
@pytest.mark.parametrize("members", [7, 26, 27, 100, 750])
def test_each_chair_has_one_dot_at_its_result(members, width):
    votes = generate(COUNCIL, "close", members, 12, seed=2)
    answer = ask_council(judge_text.write_input(votes))
    marks = drawn_marks(answer.chart(), width=width)
    x, dots = scale(marks, "x"), having(marks, ariaRoleDescription="circle")
    results = {f"Member {at}": count for at, count in enumerate(answer.table()["approved"], 1)}
    names = [re.search(r"Chair: (Member \d+)", dot["description"])[1] for dot in dots]
    assert sorted(names) == sorted(results)
    slack = 0.5 if members <= 26 else 0.4 * (x(1) - x(0))
    assert all(abs(dot["x"] - x(results[n])) <= slack for n, dot in zip(names, dots, strict=True))
    (line,) = (rule for rule in having(marks, kind="rule", role="mark"))
    assert line["x"] == pytest.approx(x(sum(definition.passing(votes.tolist(), ()))), abs=0.5)
    nearest = min(dist((a["x"], a["y"]), (b["x"], b["y"])) for a, b in combinations(dots, 2))
    assert nearest >= dots[0]["size"] ** 0.5 * (1 if width == 720 else 0.5)
    assert min(dot["y"] for dot in dots) > 0
    if members > 26:
        counts = [
            each for each in having(marks, kind="text", role="mark") if each["text"].isdigit()
        ]
        drawn = {round((each["x"] - x(0)) / (x(1) - x(0))): int(each["text"]) for each in counts}
        assert drawn == Counter(results.values())


def test_the_key_stands_under_the_plot_when_saved_and_on_a_page():
    figure = ask_golf(b"2 1  2 4").figure()
    on_a_page = {name: figure.spec()[name] for name in ("title", "layer")}
    for properties in ({}, on_a_page):
        marks = drawn_marks(figure.altair(), **properties)
        (key,) = having(marks, role="legend-title")
        assert " ".join(np.atleast_1d(key["text"])) == figure.key
        assert key["y"] > scale(marks, "y")(2)


def grouped(heading, labels):
    rows = [[f"M{at}", label, "yes", "no" if at else "yes"] for at, label in enumerate(labels)]
    return ask_council(delimited([["Name", heading, "Parks", "Roads"], *rows]))


@pytest.mark.parametrize("heading", ["Political\nparty", "Party\\", 'Party "name"', "Party's"])
@pytest.mark.parametrize("copies", [3, 20])
def test_any_heading_of_a_group_is_drawn(heading, copies):
    marks = drawn_marks(grouped(heading, ["Red\\", "Bl'ue"] * copies).chart())
    assert " ".join(heading.split()) in texts(marks, "legend-title")
    fills = Counter(dot["fill"] for dot in having(marks, ariaRoleDescription="circle"))
    assert list(fills.values()) == [copies, copies]


@pytest.mark.parametrize(
    ("heading", "labels"),
    [("Agrees", ["85%", "92.5%"] * 6), ("Party", [f"List {at // 2}" for at in range(40)])],
)
def test_only_a_column_that_names_a_few_groups_gives_colours(heading, labels):
    answer = grouped(heading, labels)
    dots = having(drawn_marks(answer.chart()), ariaRoleDescription="circle")
    assert heading in answer.roster.groups and {dot["fill"] for dot in dots} == {BLUE}


def test_a_large_tie_for_the_most_decisive_shares_a_row():
    marks = drawn_marks(ask_council(b"61 1" + b" 1 0" * 30 + b" 1").chart("decisive"))
    rows = [facts(label) for label in texts(marks, "axis-label") if "members" in label]
    assert rows == [[31, 1], [30, 0]]


def test_the_closest_votes_have_whole_titles_that_no_line_crosses():
    title = (
        "An ordinance to set the opening hours of the harbour market on public holidays in winter"
    )
    votes = f"Roll call,Title,Ada,Bo,Cy / 41,{title},y,y,n / 42,,n,n,y"
    marks = drawn_marks(ask_council(as_bytes(votes)).chart("ordinances"))
    assert texts(marks) == [title, "Ordinance 42", "2 to 1", "1 to 2"]
    for name in having(marks, kind="text", role="mark")[:2]:
        middle = name["y"] + name["dy"]
        for rule in having(marks, kind="rule", role="mark"):
            top, bottom = sorted([rule["y"], rule.get("y2", rule["y"])])
            assert bottom < middle - 6 or top > middle + 6
