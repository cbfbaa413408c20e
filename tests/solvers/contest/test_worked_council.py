"""The tables of the worked council in docs/methods.md, against the code."""

from pathlib import Path

import numpy as np
import pytest

from solvers import council
from solvers.council.chamber import Chamber
from solvers.council.subsets import NOBODY, ONE_LOST, _transform

MANUAL = (Path(__file__).parents[3] / "docs" / "methods.md").read_text(encoding="utf-8")


def table(start):
    """Return the cells of the table that starts so, by each row's first cell."""
    lines = MANUAL[MANUAL.index(start) :].split("\n\n")[0].splitlines()
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]
    return {first: rest for first, *rest in rows}


COUNCIL = table("| | Parks | Roads | Library | Budget |")
NAMES, PIVOTAL = list(COUNCIL)[:5], ["Parks", "Roads", "Library"]
VOTES = np.array([COUNCIL[name] for name in NAMES]) == "yes"
BITS = [4, 2, 1]  # The transform takes the highest bit first.


def set_name(marks):
    return ", ".join(np.compress(marks, PIVOTAL)) or "None"


def test_the_margins():
    chamber = Chamber(VOTES)
    assert chamber.pivotal.tolist() == [True, True, True, False]
    assert COUNCIL["Margin"] == list(map(str, chamber.pair_margin))
    assert COUNCIL["Margin with Ada as chair"] == list(map(str, chamber.pair_margin - VOTES[0]))


@pytest.mark.parametrize("passes", range(4))
def test_the_table_after_each_pass(passes):
    cells = np.full((2, 8), NOBODY, dtype=np.int32)
    cells[0, VOTES[:, :3] @ BITS] = range(5)
    _transform(cells.reshape(2, 2**passes, -1))
    found = {
        set_name(np.bitwise_and(mask, BITS)): ", ".join(
            f"{NAMES[entry % ONE_LOST]} {entry // ONE_LOST}" for entry in cell if entry < NOBODY
        )
        for mask, cell in enumerate(cells.T)
    }
    assert {name: row[passes] for name, row in table("| Set | Start |").items()} == found


def test_what_each_chair_looks_up():
    result, found = council.solve(VOTES), {}
    for chair, name in enumerate(NAMES):
        margin = Chamber(VOTES).pair_margin - VOTES[chair]
        passing, approved = np.count_nonzero(margin >= 0), result.approved[chair]
        deputy = f"{NAMES[result.deputy[chair]]} {passing - approved}"
        found[name] = [str(passing), set_name(margin[:3] == 0), deputy, str(approved)]
    assert table("| Chair |") == found
