"""Every kind of chart, drawn from Python, and read back from the picture."""

import re

import pytest

from solvers import ask_council, ask_golf, ask_season
from solvers.contest.generate import generate
from solvers.examples import example_season, first_example
from solvers.output import judge_text
from solvers.problems import COUNCIL, GOLF
from solvers.questions.council import charts
from solvers.questions.labels import shortened
from tests.files import as_bytes
from tests.solvers.questions.said import drawn_texts

pytestmark = pytest.mark.slow


def made_up(problem, kind, people):
    return judge_text.write_input(generate(problem, kind, people, 8, seed=2))


def small():
    return ask_council(first_example(COUNCIL), chair="Oak Ward")


CHARTS = {
    "dots": (lambda: small().chart(), ["Approvals per chairperson", "Party", "Sitting out"]),
    "stacks": (
        lambda: ask_council(made_up(COUNCIL, "close", 61)).chart(),
        ["Ordinances that pass"],
    ),
    "bars": (lambda: ask_council(made_up(COUNCIL, "close", 751)).chart(), ["Chairs"]),
    "ordinances": (lambda: small().chart("ordinances"), ["Status", "Drains", "6 to 5"]),
    "pairs": (lambda: small().chart("pairs"), ["Ordinances that pass", "Chair", "Oak Ward"]),
    "decisive": (lambda: small().chart("decisive"), ["Who was decisive", "Party", "Oak Ward"]),
    "ranks": (lambda: ask_golf(first_example(GOLF), cap=5).chart(), ["Rank versus cap", "Wren"]),
    "season": (lambda: ask_season(example_season()).chart(), ["What each cap would have changed"]),
}


def contrast(*colours):
    """The ratio of two colours' luminances, as WCAG defines it."""

    def luminance(colour):
        parts = bytes.fromhex(colour[1:]) if colour[0] == "#" else re.findall(r"\d+", colour)
        shares = [int(part) / 255 for part in parts]
        red, green, blue = (s / 12.92 if s < 0.04 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("background", ["#FFFFFF", "#0E1117"])
@pytest.mark.parametrize("kind", CHARTS)
def test_a_chart_is_drawn_with_text_that_can_be_read(kind, background):
    make, labels = CHARTS[kind]
    texts = drawn_texts(make(), background=background)
    assert set(labels) <= {text for text, *_ in texts}
    # The heatmap's numbers are black or white, to suit their cells.
    inks = {colour for text, colour, *_ in texts if kind != "pairs" or not text.isdigit()}
    assert min(contrast(ink, background) for ink in inks) >= 4.5


@pytest.mark.parametrize("players", [12, 14, 56, 150])
def test_rank_1_is_labelled_where_it_is(players):
    chart = ask_golf(made_up(GOLF, "league", players)).chart()
    config = chart.to_dict()["config"]
    # Streamlit's theme lies under the chart's own settings.
    config["axis"] = {"labelOverlap": True, "labelFlush": True, **config["axis"]}
    texts = drawn_texts(chart, config=config, height=300)
    edge = min(x for text, _, x, _ in texts if text.isdigit())
    heights = {int(text): y for text, _, x, y in texts if text.isdigit() and x == edge}
    *_, before, last = sorted(heights)
    step = (heights[last] - heights[before]) / (last - before)
    assert heights[1] == pytest.approx(heights[last] - (last - 1) * step, abs=1)


def test_the_strip_names_a_leader_whole_or_not_at_all():
    card = as_bytes("Name,H1,H2,H3 / Alexandra,3,3,3 / Bartholomew,1,1,19 / Cy,2,4,4")
    chart = ask_golf(card).chart()
    for width, expected in ((900, {"Alexandra", "Bartholomew"}), (330, {"Alexandra"})):
        texts = drawn_texts(chart, width=width)
        height = next(y for text, _, _, y in texts if text == "Lowest total")
        strip = {text for text, _, _, y in texts if abs(y - height) < 3 and "tie" not in text}
        assert strip == {*expected, "Lowest total"}


def test_long_titles_keep_whole_words_and_what_tells_them_apart():
    start = "Do not use money in reserve to put off the "
    titles = [
        f"{start}primary fare increases",
        f"{start}secondary fare increases",
        "Parks and so on",
    ]
    assert shortened(titles, 36) == [
        "Do not use money in… primary fare…",
        "Do not use money in… secondary fare…",
        "Parks and so on",
    ]


def test_two_votes_on_one_bill_are_told_apart_by_date_or_else_by_name():
    votes = as_bytes(
        "Bill,Title,Date,Ada,Bo,Cy / B1,Parks,2030-01-02,y,y,n / B2,Parks,2030-02-03,n,y,n / "
        "B3,Parks,2030-02-03,y,y,y"
    )
    assert ask_council(votes).figure("ordinances").data["ordinances"]["cut36"].tolist() == [
        "Parks (2030-01-02)",
        "B2: Parks (2030-02-03)",
        "B3: Parks (2030-02-03)",
    ]


def test_the_record_is_not_compared_with_one_party_chosen_by_a_filter():
    rows = [
        f"{name},{'Red' if name < 'D' else 'Blue'},{bill},{year},{vote},Passed"
        for bill, year in (("Parks", 2020), ("Roads", 2021))
        for name, vote in zip("ABCDEF", ["yes"] * 3 + ["no"] * 3, strict=True)
    ]
    votes = as_bytes(" / ".join(["Member,Party,Bill,Year,Vote,Result", *rows]))
    assert len(ask_council(votes, where="Year=2020").contradicted) == 1
    assert len(ask_council(votes, where="Party=Red").contradicted) == 0


def test_a_chart_that_a_sentence_says_as_well_is_not_worth_drawing():
    def worth(votes):
        answer = ask_council(votes)
        return [name for name in answer.chart_makers() if charts.is_worth_drawing(answer, name)]

    assert worth(b"4 1  1 1 0 0") == ["chairs", "ordinances", "pairs", "decisive"]
    assert worth(b"4 1  1 1 1 1") == ["chairs", "ordinances"]
    assert worth(b"60 1" + b" 1 0" * 30) == ["chairs", "ordinances", "pairs", "decisive"]
    assert worth(b"750 1" + b" 1" * 750) == ["chairs", "ordinances"]
    assert worth(b"751 1" + b" 1" * 751) == ["ordinances"]
