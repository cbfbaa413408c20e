import numpy as np
import pytest

from solvers.contest.check import Difference, check
from solvers.contest.statements import verdicts
from solvers.problems import COUNCIL, GOLF
from solvers.reader.model.roster import numbered

VOTES = numbered(np.array([[1, 0, 0], [1, 1, 0], [1, 1, 1]]))
SCORES = numbered(np.array([[2, 7], [4, 4], [3, 5]]))


@pytest.mark.parametrize("output", ["1\n2\n2\n", "1 2 2", " 1\r\n2\r\n2\r\n\r\n"])
def test_either_layout_is_accepted(output):
    assert check(GOLF, SCORES, output).accepted


def test_a_difference_names_the_deputy_or_cap_that_proves_the_answer():
    assert check(COUNCIL, VOTES, "3 3 3").differences == [
        Difference(3, "3", 2, "deputy 1 passes 2, and no deputy passes more")
    ]
    assert check(GOLF, SCORES, "1 3 2").differences == [
        Difference(2, "3", 2, "cap 7 gives rank 2, and no cap gives a better one", cap=7)
    ]


@pytest.mark.parametrize(
    ("output", "message"),
    [("3 3", "has only 2"), ("", "has only 0"), ("3 3 2 2", "has more"), ("3 x 2", "1 of 3 rows")],
)
def test_a_malformed_output_is_wrong(output, message):
    verdict = check(COUNCIL, VOTES, output)
    assert not verdict.accepted and message in verdict.message


@pytest.mark.parametrize(
    ("problem", "shape", "within"),
    [
        (COUNCIL, (300_000, 20), [True]),
        (COUNCIL, (3, 21), [False]),
        (GOLF, (1, 100), [False, True]),
        (GOLF, (500, 50), [True, False]),
    ],
)
def test_each_statement_has_its_own_limits(problem, shape, within):
    assert [line.startswith("Within") for line in verdicts(problem, np.ones(shape))] == within
