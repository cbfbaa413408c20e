"""The separator is the one that gives the most regular table."""

import pytest

from solvers import InputError
from solvers.problems import GOLF
from solvers.reader.document import open_document
from tests.files import as_bytes, grid_rows


@pytest.mark.parametrize(
    ("text", "separator"),
    [
        ("Spring, 2026 / Leeds, UK / Wet, windy / By Ada, Bo / Name;1;2 / Ada;3;4", ";"),
        ("Spring;2026 / Name,1,2 / Ada,3,4", ","),
        ("Ada;3,5;4,5 / Bo;2,5;3,0", ";"),
        ("Ada;3,0 / Bo;4,0 / Cy;4,0;3,0 / Di;3,0;x", ";"),
        ("3,5;4,5 / 2,5;3,0", ";"),
        ("Venn, Ada, Dr;3 / Birch, Bo, Jr;4", ";"),
        ("Spring, 2026 / Venn, Ada;3;4 / Birch, Bo;4;4", ";"),
        ("Venn, Ada\t3\t4\t5 / Birch, Bo\t4 / Cole, Cy\t4\t4", "\t"),
        ("Name,1,Tags / Ada,3,a;b;c;d;e / Bo,4,a;b;c;d;e", ","),
        ("Ada|Bo,3,4 / Cy|Di,4,4", ","),
        ('"a;b;c;d",3 / "e;f;g;h",4', ","),
        ("Name, 1, 2 / Ada;Bo, 3, 4 / Cy, 4, 4", ","),
        ("Venn, Ada\t3\t4\ta;b / Birch, Bo\t4 / Cole, Cy\t4\t4", "\t"),
        ("Ada,3,a;b;c;d;e / Bo,4,a;b;c;d / Cy,4,a;b;c;d;e;f", ","),
        ("Name|1 / Venn,Ada|3", "|"),
    ],
)
def test_the_most_regular_table_wins(text, separator):
    assert open_document(as_bytes(text), GOLF).separator == separator


@pytest.mark.parametrize("first", ["sep=;", '"sep=;"', "\ufeffSEP=;\r"])
def test_excels_first_line_decides_and_is_no_row(first):
    book = open_document(f"{first}\na,b,c\nd,e,f;3".encode(), GOLF)
    assert grid_rows(book.grids[0]) == {2: ["a,b,c"], 3: ["d,e,f", "3"]}


@pytest.mark.parametrize(
    ("text", "separator", "cells"),
    [("a,b,c:3", ":", ["a,b,c", "3"]), ("a§3", "§", ["a", "3"]), ("3  4", " ", ["3", "4"])],
)
def test_a_stated_separator_is_used(text, separator, cells):
    book = open_document(text.encode(), GOLF, separator=separator)
    assert (grid_rows(book.grids[0]), book.separator) == ({1: cells}, separator)


@pytest.mark.parametrize("separator", ["", ";;", '"', "\n"])
def test_what_cannot_separate_is_refused(separator):
    with pytest.raises(InputError, match="cannot separate"):
        open_document(b"Ada,3", GOLF, separator=separator)
