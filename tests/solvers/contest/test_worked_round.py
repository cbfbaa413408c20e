"""The worked round in docs/methods.md and its chart, against the definition."""

from itertools import pairwise

from solvers.questions.golf.lesson import CARDS, totals_against_the_cap
from tests import definition
from tests.solvers.contest.test_worked_council import MANUAL, table

PAIR, CY = list(CARDS.values()), (4, 5, 5, 5)


def gap(cap, rival=PAIR[1]):
    ada, other = definition.totals([PAIR[0], rival], cap)
    return ada - other


def test_the_text_has_the_chart_s_cards():
    for name, (*first, last) in {**CARDS, "Cy": CY}.items():
        assert f"{name} scores {', '.join(map(str, first))} and {last}" in MANUAL


def test_the_chart_s_lines_breakpoints_and_crossings():
    data = totals_against_the_cap().data
    for name, card in CARDS.items():
        line, dots = (
            data[part].groupby("Player").get_group(name) for part in ("lines", "breakpoints")
        )
        assert line["Total"].tolist() == [definition.totals([card], cap)[0] for cap in line["Cap"]]
        assert set(line["Cap"]) > set(dots["Cap"]) == set(card)
    meetings = [half / 2 for half in range(3, 30) if gap(half / 2) == 0]
    assert data["crossings"]["Cap"].tolist() == meetings == [5.5, 10]
    assert data["crossings"]["Total"].tolist() == [17.5, 22]


def test_the_walk_through_the_breakpoints():
    assert table("| From cap |") == {
        str(left): list(map(str, [right, gap(left + 1) - gap(left), gap(left), gap(right)]))
        for left, right in pairwise(sorted({*PAIR[0], *PAIR[1]}))
    }


def test_the_sweep():
    assert table("| Cap | Ada's lead |") == {
        str(cap): [
            f"{'Begins' if gap(cap, card) < 0 else 'Ends'} over {name}",
            str(definition.ranks([*PAIR, CY], cap)[0]),
        ]
        for name, card in [("Ben", PAIR[1]), ("Cy", CY)]
        for cap in range(2, 14)
        if (gap(cap, card) < 0) != (gap(cap - 1, card) < 0)
    }
