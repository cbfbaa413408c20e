"""What the Python interface accepts, and that everything else is an InputError."""

from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from solvers import InputError, council, golf
from solvers.council.chamber import Chamber
from solvers.golf.field import Field

SCORES = [[2, 2, 2], [4, 2, 1], [4, 4, 1]]
VOTES = [[1, 0, 0], [1, 1, 0], [1, 1, 1]]
NOT_WHOLE = ["2", b"2", 1.5, np.nan, np.inf, pd.NA, 2 + 0j, [2], np.array([2, 2]), {}, -1, 10**400]


@pytest.mark.parametrize(
    "use",
    [
        lambda value: golf.Rules(min_cap=value),
        lambda value: golf.Rules(max_cap=value),
        lambda value: golf.Rules(par=(3, value)),
        lambda value: golf.curve(SCORES, value).rank.tolist(),
        lambda value: golf.solve([[3, 1], [1, value]]).best_rank.tolist(),
        lambda value: Field(SCORES).ranks_at(value).tolist(),
        lambda value: council.Rules(needed=value),
        lambda value: Chamber(VOTES).approved_by_deputy(value).tolist(),
        lambda value: Chamber(VOTES).margin_without(0, value).tolist(),
    ],
)
def test_a_number_must_be_whole_and_in_range(use):
    for value in (2.0, np.uint8(2), np.float32(2), Decimal(2)):
        assert repr(use(value)) == repr(use(2))
    for value in (*NOT_WHOLE, True, np.True_):
        with pytest.raises(InputError):
            use(value)


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: golf.Rules(par=3),
        lambda: golf.Rules(par="333"),
        lambda: golf.Rules(par={3, 4}),
        lambda: golf.Rules(ties=np.array(["best", "best"])),
        lambda: council.Rules(majority_of_voting="no"),
        lambda: golf.solve(SCORES, council.Rules()),
        lambda: council.solve(VOTES, None),
        lambda: golf.solve(SCORES, progress=3),
        lambda: council.solve(VOTES, progress=3),
        lambda: golf.solve(None),
        lambda: golf.solve(row for row in SCORES),
        lambda: golf.solve(np.array([[1, 2], [1]], dtype=object)),
        lambda: golf.solve(np.ones((2, 2), dtype=bool)),
        lambda: golf.solve(np.ones((2, 2), dtype="timedelta64[s]")),
        lambda: golf.solve(np.ones((2, 2), dtype="i4,i4")),
    ],
)
def test_other_bad_arguments(attempt):
    with pytest.raises(InputError):
        attempt()


@pytest.mark.parametrize("dtype", ["float16", "float64", "object", "Int64", "UInt8", "Float64"])
def test_tables_of_whole_numbers_in_any_type(dtype):
    assert golf.solve(pd.DataFrame(SCORES).astype(dtype)).best_rank.tolist() == [1, 2, 2]
    assert council.solve(pd.DataFrame(VOTES).astype(dtype)).approved.tolist() == [3, 3, 2]


@pytest.mark.parametrize("dtype", ["bool", "boolean"])
def test_votes_may_be_true_or_false(dtype):
    assert council.solve(pd.DataFrame(VOTES).astype(dtype)).approved.tolist() == [3, 3, 2]


@pytest.mark.parametrize(
    "table",
    [
        pd.DataFrame([[1, 1], [1, None], [1, 1]], dtype="Int64"),
        pd.DataFrame([[1, 1], [1, None], [1, 1]], dtype="float64"),
        np.ma.masked_equal([[1, 1], [1, 0], [1, 1]], 0),
        [[1, 1], [1, None], [1, 1]],
        [[1, 1], [1, "1"], [1, 1]],
    ],
)
@pytest.mark.parametrize("solve", [golf.solve, council.solve])
def test_a_missing_or_bad_cell_is_named(solve, table):
    with pytest.raises(InputError) as refusal:
        solve(table)
    assert refusal.value.place == "Row 2, column 2"


def test_par_may_be_any_sequence():
    for par in ([3, 4], np.array([3.0, 4.0]), pd.Series([3, 4], dtype="Int64")):
        assert {golf.Rules(par=par)} == {golf.Rules(par=(3, 4))}
