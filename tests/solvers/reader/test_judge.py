import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import InputError
from solvers.output import judge_text
from solvers.problems import COUNCIL, GOLF
from solvers.reader.document import open_document
from solvers.reader.model.roster import Roster
from tests import strategies

VOTES = [[1, 0], [1, 1], [0, 1]]


@pytest.mark.parametrize(
    "data",
    [
        b"3 2\n1 0\n1 1\n0 1",
        b"3 2\r\n1 0\r\n1 1\r\n0 1\r\n\r\n\r\n",
        b"3 2\r1 0\r1 1\r0 1\r",
        b"\xef\xbb\xbf3 2\n1 0\n1 1\n0 1\n",
        b"\n\n  3   2 \n 1\t0 \n\n1  1\n0 1 \n",
        b"3\t2\n1\t0\n1\t1\n0\t1\n",
        b"3 2 1 0 1 1 0 1",
        b"3\t2\t1\t0\t1\t1\t0\t1",
        b"3\n2\n1\n0\n1\n1\n0\n1\n",
        b"3 2\n1 0 1 1\n0 1\n",
        "3 2\r\n1 0\r\n1 1\r\n0 1\r\n".encode("utf-16"),
        "3\u00a02\n1\u00a00\n1 1\n0 1".encode(),
    ],
)
def test_any_whitespace_gives_the_same_votes(data):
    assert open_document(data, COUNCIL).values.tolist() == VOTES


@pytest.mark.parametrize(
    ("problem", "text", "message"),
    [
        (COUNCIL, "3 2\n1 0\n1\n0 1", "Line 3: Found 1 vote; expected 2"),
        (COUNCIL, "3 2\n1 0\n1 1 1\n0 1", "Line 3: Found 3 votes; expected 2"),
        (COUNCIL, "3 2\n1 0\n1\n0 1 1", "Line 3: Found 1 vote; expected 2"),
        (COUNCIL, "3 2\n1 0\n1 1\n", "Line 3: Found 2 rows of votes; expected 3"),
        (COUNCIL, "3 2\n", "Line 1: Found 0 rows of votes; expected 3"),
        (COUNCIL, "3 2\n1 0\n1 1\n0 1\n1 1\n", "Line 5: Found 4 rows of votes; expected 3"),
        (COUNCIL, "3 2\r\n\r\n1 0\r\n1 2\r\n0 1", 'Line 4: Found "2" as vote 2; expected 0 or 1'),
        (COUNCIL, "3 2\n1 0\n1 y\n0 1", 'Line 3: Found "y"'),
        (COUNCIL, "3 2\n1 0\n11\n0 1", 'Line 3: Found "11"'),
        (COUNCIL, "\n2 1\n1\n0", "Line 2: Found 2 members, 1 ordinance; expected at least 3"),
        (COUNCIL, "1 0 1\n0 1 1\n1 1 0", "Line 1: Found 1 member, 0 ordinances"),
        (GOLF, "2 2\n1 0\n3 4", 'Line 2: Found "0" as score 2; expected a whole number from 1'),
        (GOLF, "2 2\n1 2\n-3 4", 'Line 3: Found "-3"'),
        (GOLF, "2 2\n1 2\n3.5 4", 'Line 3: Found "3.5"'),
        (GOLF, "1 1\n1000000001", 'Line 2: Found "1000000001"'),
        (GOLF, "1 1\n18446744073709551617", 'Line 2: Found "18446744073709551617"'),
        (GOLF, "1 1\n4294967297", 'Line 2: Found "4294967297"'),
        (GOLF, "2.0 1\n1\n2", 'Line 1: Found "2.0 1"; expected two whole numbers'),
        (GOLF, "3\t2\n1\t2\n3\t4", "Line 3: Found 2 rows of scores; expected 3"),
        (GOLF, " \n\n", "empty"),
        (COUNCIL, "3 2\n1 0\n1 1\n0 1\n\n2\n1\n0\n", "Line 4: The input ends.*its output"),
        (COUNCIL, "3 1\n1\n1\n0\nSample Output 1\n1\n1\n1", "Line 4: The input ends"),
        (GOLF, "3 2\n2 7\n4 4\n3 5\n1 2 2", "Line 4: The input ends"),
        (GOLF, "2 2\n2 7\n4 4\n3 5", "Line 4: Found 3 rows of scores; expected 2"),
        (GOLF, "3 2\n2 7\n4 4\n3 5\n1\n2", "Line 5: Found 1 score; expected 2"),
    ],
)
def test_faults_name_the_line_what_was_found_and_what_was_expected(problem, text, message):
    with pytest.raises(InputError, match=message):
        open_document(text.encode(), problem)


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (COUNCIL, "1\t0\n0\t1\n1\t1"),
        (COUNCIL, "1\n0\n1"),
        (GOLF, "1\t7\t3\n2\t2\t2\n4\t4\t4"),
        (GOLF, "3\t4\n5\t6"),
        (GOLF, "\t1\t2\nAda\t3\t4"),
        (GOLF, "2026\nAda,3,4"),
    ],
)
def test_pasted_cells_are_a_table(problem, text):
    assert not isinstance(open_document(text.encode(), problem), Roster)


@given(strategies.tables(st.integers(1, 9) | st.integers(1, 200) | st.integers(1, 10**9), 1))
def test_written_input_is_plain_and_reads_back(scores):
    data = judge_text.write_input(np.array(scores))
    lines = [[len(scores), len(scores[0])], *scores]
    assert data.decode() == "".join(" ".join(map(str, line)) + "\n" for line in lines)
    assert open_document(data, GOLF).values.tolist() == scores


def test_input_longer_than_one_chunk():
    votes = np.random.RandomState(1).randint(0, 2, (40_000, 20))
    data = judge_text.write_input(votes)
    assert np.array_equal(open_document(data, COUNCIL).values, votes)
    with pytest.raises(InputError, match="Line 40001"):
        open_document(data[:-2] + b"7\n", COUNCIL)
