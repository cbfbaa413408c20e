"""The made-up examples on Home. They are the same for everyone, so each is worked out once."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from solvers import ask_council, ask_golf, ask_season
from solvers.examples import example_season, first_example
from solvers.problems import COUNCIL, GOLF
from solvers.questions.council import words as council_words
from solvers.questions.figure import Figure
from solvers.questions.golf import words as golf_words
from solvers.questions.season import words as season_words


class Preview(NamedTuple):
    sentence: str
    figure: Figure


@cache
def council_preview() -> Preview:
    answer = ask_council(first_example(COUNCIL))
    return Preview(council_words.headline(answer), _small(answer.figure()))


@cache
def golf_preview() -> Preview:
    answer = ask_golf(first_example(GOLF))
    return Preview(golf_words.headline(answer), _small(answer.figure()))


@cache
def season_preview() -> Preview:
    answer = ask_season(example_season(), by="Division")
    return Preview(season_words.headline(answer), _small(answer.figure()))


def _small(figure: Figure) -> Figure:
    return replace(figure, height=400, subtitle="A made-up example.", key="")
