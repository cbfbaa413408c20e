"""A saved chart's subtitle has its source, its rule and what is left out, in two lines."""

import pytest

from solvers import ask_council, ask_golf
from tests.files import as_bytes, delimited

pytestmark = pytest.mark.slow

TITLES = [f"An ordinance on the upkeep of the {place} in winter" for place in "ABCDE"]
NAMES = [f"Councillor for ward {ward}" for ward in "ABCDEFG"]
VOTES = delimited([["Name", *TITLES], *([name, "Yes", "No", "Yes", "Yes", "No"] for name in NAMES)])


def subtitle(answer, chart=None):
    lines = answer.chart(chart).to_dict()["title"]["subtitle"]
    assert len(lines) <= 2
    return " ".join(lines)


@pytest.mark.parametrize("chart", ["chairs", "ordinances", "pairs", "decisive"])
def test_long_lists_are_counted_and_answers_stay_on_the_page(tmp_path, chart):
    path = tmp_path / "votes.csv"
    path.write_bytes(VOTES)
    answer = ask_council(path, without=NAMES[0], without_item=TITLES[:3], yes="Yes", layout="rows")
    said = subtitle(answer, chart)
    assert said.startswith("votes.csv") and "4 of all 6" in said
    assert f"{NAMES[0]} left out" in said and "3 ordinances left out" in said
    assert not any(part in said for part in ("…", "Yes", "a row for"))


def test_the_last_of_a_few_rounds_is_not_hidden():
    cards = [
        f"{name},{round_},{hole},{3 + (round_ + hole + len(name)) % 3}"
        for name in ("Ada", "Bo")
        for round_ in range(1, 6)
        for hole in (1, 2, 3)
    ]
    card = as_bytes(" / ".join(["Player,Round,Hole,Score", *cards]))
    answer = ask_golf(card, where={"Round": [1, 2, 3, 4]})
    assert "Round 1, 2, 3, 4." in subtitle(answer)
    assert '"4"' in answer.question.settings()[0].phrase


def test_choices_that_do_not_fit_are_counted_and_a_caution_stays():
    phrases = [f"the choice with the number {at}" for at in range(12)]
    figure = ask_council(VOTES).figure().about("votes.csv", phrases, ["it rained"])
    lines = figure.altair().to_dict()["title"]["subtitle"]
    hidden = sum(phrase not in figure.subtitle for phrase in phrases)
    assert len(lines) == 2 and " ".join(lines).endswith(
        f"{hidden} more choices. Caution: it rained."
    )
