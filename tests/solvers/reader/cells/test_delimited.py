"""Quotation marks lose no cell, and the quick route for large files gives the same grid."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import InputError
from solvers.reader.cells import delimited
from solvers.work import unwatched

ORDINARY = ["Ada,y,n", "Bo ,n, y", '"Cy, Jr.",y,', "Zoe\u0308,NA,007", ",,", '"Di ""D""",,y']
ODD = ["", "Total", "a,b,c,d", '"two\nlines",y,n', 'Ed, "y,n",n', '5" tall,y,n', "x,y,n\rz,y,n"]
ODD += ['"Ace" Jones,y,n', '"Flo" ,y,n', '5" by 6",y,n']


def cells(data):
    grid = delimited.read_delimited(data, ",", unwatched)
    return [grid.texts(row) for row in range(len(grid.codes))], grid.lines, grid.lengths


@given(
    st.lists(st.sampled_from(ORDINARY * 8 + ODD), min_size=10, max_size=40),
    st.sampled_from(["\n", "\r\n"]),
)
def test_both_routes_agree(lines, ending):
    data = ending.join(["Name,A,B", *lines]).encode()
    plain = cells(data)
    with pytest.MonkeyPatch.context() as patch:
        for name, size in {"QUICK_FROM": 0, "EDGE": 5, "PIECE": 30}.items():
            patch.setattr(delimited, name, size)
        np.testing.assert_equal(cells(data), plain)


def test_a_large_regular_file_takes_the_quick_route(monkeypatch):
    taken = []
    regular = delimited._regular
    monkeypatch.setattr(delimited, "_regular", lambda *a: taken.append(regular(*a)) or taken[-1])
    rows = b"".join(b"Member %d,yes,no\n" % number for number in range(60_000))
    data = b"A title\nName,A,B\n" + rows + b"A footer"
    grid = delimited.read_delimited(data, ",", unwatched)
    assert len(taken[0]) > 50_000
    assert (grid.texts(30_002), grid.lines[30_002]) == (["Member 30000", "yes", "no"], 30_003)


def test_a_nickname_keeps_its_quotation_marks():
    rows, lines, _ = cells(b'"Ace" Jones,"a ""b"", c"\n"two\nlines",4\nBo "B" Birch,"Big" Club')
    assert rows == [
        ['"Ace" Jones', 'a "b", c'],
        ["two\nlines", "4"],
        ['Bo "B" Birch', '"Big" Club'],
    ]
    assert lines.tolist() == [1, 2, 4]


@pytest.mark.parametrize(
    "rows",
    [
        b'"Ada,3,4\nBo,2,2\n',
        b'"Ada,3,4\nBo,2,2\n"Cy",1,1',
        b'"Ada,3,"4"\nBo,2,2',
        b'"Ace" Jones,"3,4\nBo,2,2',
        b'Ada,",4\nBo,",2',
        b'"Ada,3,4\nBo",2,2',
    ],
)
def test_an_open_quotation_mark_is_refused_by_its_line(rows):
    with pytest.raises(InputError, match="Line 2: A quotation mark is not closed"):
        cells(b"Name,1,2\n" + rows)
