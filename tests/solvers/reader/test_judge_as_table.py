"""Judge input, and other numbers between spaces, can be read as a table when that is asked for."""

import pytest

from solvers.problems import COUNCIL, GOLF
from solvers.reader import Reading
from tests.files import report_of


def values(text, problem=GOLF, **asked):
    return report_of(text, problem, **asked).answerable().values.tolist()


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (GOLF, "3 3 / 2 2 2 / 4 2 1 / 4 4 1"),
        (GOLF, "3 2 / 4 3 / 5 2 / 4 4"),
        (GOLF, "3 1 / 4 / 5 / 4"),
        (GOLF, "\r\n 2  3 \r\n\r\n4\t3 5 \r\n  5\u00a02   4\r\n"),
        (COUNCIL, "3 2 / 1 0 / 1 1 / 0 1"),
        (COUNCIL, "4 3 / 1 0 0 / 1 1 0 / 1 1 1 / 0 1 0"),
    ],
)
def test_the_table_holds_what_the_judge_input_does(problem, text):
    report = report_of(text, problem, layout="rows")
    assert report.is_table
    assert report.answerable().values.tolist() == values(text, problem)


def test_the_remedy_for_a_choice_that_needs_a_table_works():
    text, asked = "3 3 / 2 2 2 /  / 4 2 1 / 4 4 1", Reading(skip_rows=("4",))
    remedy = report_of(text, GOLF, asked).notes[0].remedies[0]
    assert values(text, reading=asked.changed_by(remedy.changes)) == [[2, 2, 2], [4, 4, 1]]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("3 4 5 / 4 4 4", [[3, 4, 5], [4, 4, 4]]),
        ("2 4 / 5 3 / 4 4", [[2, 4], [5, 3], [4, 4]]),
        ("2\t2 / 5\t3 / 4\t4", [[2, 2], [5, 3], [4, 4]]),
    ],
)
def test_a_first_line_of_scores_stays_a_row(text, rows):
    assert values(text, layout="rows", keep_rows=("1",)) == rows
