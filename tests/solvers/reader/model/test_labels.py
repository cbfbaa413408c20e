"""Labels that differ in the file stay apart, except for letter case and spacing."""

import pytest

from solvers.problems import COUNCIL, GOLF
from tests.files import report_of, rows_of, workbook


def kept(labels, wanted):
    rows = [f"{label},P{at},3,{at + 2}" for at, label in enumerate(labels)]
    report = report_of(" / ".join(["Pool,Name,H1,H2", *rows]), GOLF, where=(("pool", wanted),))
    return [labels[int(name[1])] for name in report.roster.names] if report.roster else None


@pytest.mark.parametrize(
    ("labels", "wanted", "expected"),
    [
        (["5.1", "5.10"], "5.1", ["5.1"]),
        (["5.1", "5.10"], "5.10", ["5.10"]),
        (["5.2", "5.10"], "5.1", None),
        (["Junior", "Júnior", "JUNIOR"], "junior", ["Junior", "JUNIOR"]),
        (["Open", "Júnior"], "junior", ["Júnior"]),
        (["Jünior", "Júnior"], "junior", None),
        (["2011.0", "2012.0"], "2012", ["2012.0"]),
        (["Open", ""], "", [""]),
    ],
)
def test_a_filter_keeps_one_label(labels, wanted, expected):
    assert kept(labels, wanted) == expected


def test_sheets_that_are_equal_as_numbers_are_two_sheets():
    cards = {"5.1": [["Name", "H1", "H2"], ["Ada", 2, 3]], "5.10": [["Name", "H1"], ["Ada", 4]]}
    book = workbook(**cards)
    assert rows_of(report_of(book, GOLF, sheets=("5.1",))) == [("Ada", [2, 3])]
    both = report_of(book, GOLF, sheets=("5.1", "5.10"), columns=("5.1!H2",))
    assert rows_of(both) == [("Ada", [3, 4])]


def test_ordinances_that_are_equal_as_numbers_are_two_ordinances():
    rows = [f"{name},5.1,yes / {name},5.10,no" for name in ("Ada", "Bo", "Cy")]
    report = report_of(" / ".join(["member,item,vote", *rows]), COUNCIL)
    assert (list(report.roster.items), report.notes) == (["5.1", "5.10"], ())


def test_one_hole_may_be_written_in_two_ways_if_nobody_has_both():
    text = "Name,Hole,Score / Ada,2,4 / Ada,1,3 / Bo,1.0,1 / Bo,02,5"
    assert rows_of(report_of(text, GOLF)) == [("Ada", [3, 4]), ("Bo", [1, 5])]


def test_ordinances_that_differ_in_an_accent_are_two_if_someone_has_both():
    rows = [f"{name},Rose,yes / {name},Rosé,no" for name in ("Ada", "Bo", "Cy")]
    roster = report_of(" / ".join(["member,item,vote", *rows]), COUNCIL).answerable()
    assert list(roster.items) == ["Rose", "Rosé"]
