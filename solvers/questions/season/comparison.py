"""The caps worth choosing, as the bars that the chart and the summary both draw."""

from typing import NamedTuple

from ...errors import counted
from ...golf.effects import Counts
from . import words
from .solution import SeasonSolution

TITLE = "What each cap would have changed"
FEWEST, MOST = 5, 8  # neighbouring caps that are compared, where there are so many
LONGEST_BAR = 0.55  # as a share of its column, which leaves room for its label


class Measure(NamedTuple):
    field: str
    """Its column in the table of caps."""
    name: str
    whole: int
    noun: str

    @property
    def unit(self) -> str:
        return f"% of {counted(self.whole, self.noun)}"


class Bar(NamedTuple):
    cap: int
    row: str
    column: int
    measure: Measure
    number: int
    length: float
    """Its share of the whole, against the largest share among the bars."""

    @property
    def percent(self) -> str:
        """Round the share, but never to none or to all."""
        whole = self.measure.whole
        if 0 < 100 * self.number < whole:
            return "<1%"
        return (
            ">99%"
            if 99 * whole < 100 * self.number < 100 * whole
            else f"{(200 * self.number + whole) // (2 * whole)}%"
        )


def measures(answer: SeasonSolution) -> list[Measure]:
    cards, contests = len(answer.names), answer.effects.contests.count
    return [
        Measure("cards_trimmed", "Cards trimmed", cards, "card"),
        Measure("places_changed", "Cards that change place", cards, "card"),
        Measure("winners_changed", "Winners change", contests, words.ranking_noun(answer)),
    ]


def compared(answer: SeasonSolution) -> list[Counts]:
    """Return the cap in focus, the one advised, and some from the lowest that spares most cards.

    They start sooner if that takes in the highest cap to change a winner.
    """
    rows, advised = answer.effects.by_cap(), answer.advised_cap()
    worthy = (2 * row.cards_trimmed <= len(answer.names) or row.cap >= advised - 1 for row in rows)
    first = min([*(at for at, is_so in enumerate(worthy) if is_so), max(0, len(rows) - FEWEST)])
    return sorted({*rows[first : first + MOST], answer.counts(), answer.effects.count(advised)})


def bars(answer: SeasonSolution) -> list[Bar]:
    """Return the bars row by row."""
    rows, each = compared(answer), measures(answer)
    largest = max(getattr(row, m.field) / m.whole for row in rows for m in each) or 1
    prefix = "Par +" if answer.question.rules.over_par else "Cap"
    return [
        Bar(row.cap, f"{prefix} {row.cap:,}", column, m, count, count / m.whole / largest)
        for row in rows
        for column, m in enumerate(each)
        for count in [getattr(row, m.field)]
    ]


def key(answer: SeasonSolution) -> str:
    """Say what a cap is, and what holds for the caps that have no bars."""
    sentences = ["A cap limits the score on a hole.", words.lowest_caps(answer)]
    effects, below = answer.effects, compared(answer)[0].cap - 1
    if below >= effects.first and 2 * effects.count(below).cards_trimmed > len(answer.names):
        sentences.append("Caps lower than those shown trim most cards.")
    if answer.cap() != answer.advised_cap():
        sentences.append(f"Shaded: {answer.question.rules.cap_in_words(answer.cap())}.")
    return " ".join(sentences)
