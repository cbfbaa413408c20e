"""A report shows names, and offers to swap the people and the items."""

import pytest

from solvers.problems import COUNCIL, GOLF
from tests.files import report_of

ROWS = "Name,Parks,Roads,Tax,Zoo / Ada,y,n,y,y / Bo,y,y,n,n / Cy,n,y,y,y"
ACROSS = "Motion,Ada,Bo,Cy / Parks,y,y,n / Roads,n,y,y / Tax,y,n,y / Zoo,y,n,y"
LONG = "member,bill,vote / " + " / ".join(
    f"{name},{bill},{vote}"
    for name, votes in {"Ada": "ynyy", "Bo": "yynn", "Cy": "nyyy"}.items()
    for bill, vote in zip(["Parks", "Roads", "Tax", "Zoo"], votes, strict=True)
)


@pytest.mark.parametrize("content", [ROWS, ACROSS, LONG])
def test_the_first_names_are_shown_after_the_counts(content):
    report = report_of(content, COUNCIL)
    assert report.who_and_what == (
        '3 members ("Ada", "Bo", …) and 4 ordinances ("Parks", "Roads", …)'
    )
    assert report.summary.startswith(
        '3 members, 4 ordinances. Members: "Ada", "Bo" and 1 more. '
        'Ordinances: "Parks", "Roads" and 2 more. '
    )


@pytest.mark.parametrize(
    ("problem", "content"),
    [
        (COUNCIL, ROWS),
        (COUNCIL, ACROSS),
        (COUNCIL, LONG),
        (COUNCIL, "y,n,y,y / y,y,n,n / n,y,y,y"),
        (GOLF, "Team,Name,Mill,Loop,Ramp / A,Ada,3,4,2 / A,Bo,5,2,4"),
        (GOLF, "Hole,Ada,Bo / 1,3,5 / 2,4,2 / 3,2,4"),
    ],
)
def test_swapping_turns_the_table_and_swapping_again_turns_it_back(problem, content):
    first = report_of(content, problem)
    turned = report_of(content, problem, first.asked.changed_by(first.swapped.changes))
    assert list(turned.roster.names) == list(first.roster.items)
    assert turned.roster.values.tolist() == first.roster.values.T.tolist()
    back = report_of(content, problem, turned.asked.changed_by(turned.swapped.changes))
    assert back.who_and_what == first.who_and_what


def test_there_is_no_swap_where_it_makes_no_sense():
    judge = report_of("3 2 / 1 0 / 0 1 / 1 1", COUNCIL)
    assert (judge.who_and_what, judge.swapped) == ("3 members and 2 ordinances", None)
    assert report_of("Name,A,B / Ada,y,n / Bo,y,y / Cy,n,y", COUNCIL).swapped is None
