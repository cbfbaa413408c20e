"""Each limit refuses with its name. How quickly is for the benchmark to show."""

import io
from dataclasses import replace

import numpy as np
import openpyxl
import pytest

from solvers import InputError, council, golf, limits
from solvers.contest.generate import generate
from solvers.problems import COUNCIL, GOLF
from tests.files import report_of, workbook


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("BYTES", "3 1 / 1 / 0 / 1 / "),
        ("ROWS", " / ".join(["y,n"] * 7)),
        ("COLUMNS", "y,n,y,n,y,n / y,y,y,y,y,y / n,n,n,n,n,n"),
        ("CELLS", "y,n / y,y / n,y"),
        ("UNPACKED", workbook(Sheet=[["y"]])),
    ],
)
def test_file_limits(monkeypatch, name, content):
    limit = replace(getattr(limits, name), most=5)
    monkeypatch.setattr(limits, name, limit)
    with pytest.raises(InputError, match=f"limit of 5 {limit.unit.split()[0]}") as refusal:
        report_of(content, COUNCIL)
    assert limit.advice in str(refusal.value)


def test_a_header_that_claims_a_billion_rows():
    with pytest.raises(InputError, match="Line 1: This is past the limit of 5,000,000 rows"):
        report_of("1000000000 20 / 1 0", COUNCIL)


def test_a_long_file_whose_grid_would_be_huge():
    text = "member,bill,vote" + "".join(f"\nM{n},B{n},yes" for n in range(10_000))
    assert "80,000,000 cells" in str(report_of(text, COUNCIL).error)


def test_a_workbook_with_one_far_away_cell():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["XFD9000"] = "Name", "x"
    book.save(file)
    with pytest.raises(InputError, match=r"cell XFD9000: .* 80,000,000 cells"):
        report_of(file.getvalue(), GOLF)


def test_work_limits():
    with pytest.raises(InputError, match="members squared times pivotal"):
        council.solve(generate(COUNCIL, "pivotal", 90_000, 40, seed=1))
    with pytest.raises(InputError, match="players squared times holes"):
        golf.solve(generate(GOLF, "uniform", 11_000, 50, seed=1))


@pytest.mark.parametrize("mark_noes", [False, True])
def test_a_large_majority_vote_with_nobody_absent_is_not_refused(mark_noes):
    votes = generate(COUNCIL, "pivotal", 150_000, 20, seed=1)
    rules = council.Rules(majority_of_voting=True)
    result = council.solve(votes, rules, noes=1 - votes if mark_noes else None)
    np.testing.assert_equal(vars(result), vars(council.solve(votes)))


def test_cheap_work_on_large_input_is_not_refused():
    alike = generate(COUNCIL, "duplicates", 90_000, 40, seed=1)
    assert len(council.solve(alike).approved) == 90_000
    scores = generate(GOLF, "uniform", 11_000, 50, seed=1)
    ranks = golf.solve(scores, golf.Rules(min_cap=10**9)).best_rank
    assert ranks[np.argmin(scores.sum(axis=1))] == 1
