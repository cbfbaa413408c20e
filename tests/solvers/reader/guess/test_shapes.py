"""Everyday shapes: rows under the names, pivot tables, and holes that were sorted as text."""

import json

import pytest

from solvers.problems import COUNCIL, GOLF
from tests.files import likeliest, report_of, rows_of

VOTES = "Tax,Y,N,Y,N / Parks,N,Y,Y,Y"
MEMBERS = [("Ada", [1, 0]), ("Bo", [0, 1]), ("Cy", [1, 1]), ("Di", [0, 1])]
PIVOT = "Player,Hole,Score / Ada,1,3 / ,2,4 / ,3,2 / Bo,1,5 / ,2,1 / ,3,6 / Cy,1,2 / ,2,2 / ,3,7"


@pytest.mark.parametrize("corner", ["", "Name", "Motion"])
@pytest.mark.parametrize(
    "facts",
    [
        "Party,Red,Blue,Red,Blue",
        "Seat,1,2,3,4",
        "Party,A,B,A,B / ID,471,438,467,402",
        "Canton,ZH,BE,GE,ZH / Party,A,B,A,B / ,471,438,467,402",
    ],
)
def test_rows_under_the_names_describe_the_members(corner, facts):
    report = report_of(f"{corner},Ada,Bo,Cy,Di / {facts} / {VOTES}", COUNCIL)
    assert (rows_of(report), report.notes) == (MEMBERS, ())


def test_numbers_under_the_titles_leave_the_members_in_rows():
    text = "Name,Tax,Parks,Port / No.,41,42,43 / Ada,Y,N,Y / Bo,N,Y,Y / Cy,Y,Y,N"
    report = report_of(text, COUNCIL)
    assert list(likeliest(text, COUNCIL).roster.names) == ["Ada", "Bo", "Cy"]
    assert {way.changes.layout for way in report.notes[0].remedies} == {"rows", "columns"}


def test_a_first_row_with_an_unknown_vote_is_no_header():
    text = "Ada,yes,away,away,yes,2 / Bo,away,no,yes,no,1 / Cy,no,yes,yes,yes,3 / Di,no,no,no,no,0"
    assert report_of(text, COUNCIL, yes=("yes",)).roster.names[0] == "Ada"


def test_an_unknown_row_under_the_names_is_doubted():
    report = report_of(f",Ada,Bo,Cy,Di / Sedadlo,1,2,3,4 / {VOTES} / Port,Y,Y,N,N", COUNCIL)
    assert any(way.changes.header_row == 1 for way in report.notes[0].remedies)


def test_divisions_under_the_names_are_groups():
    text = ",Ada,Bo,Cy / Division,Open,Senior,Open / Mill,3,4,2 / Loop,5,1,9"
    roster = report_of(text, GOLF).answerable()
    assert (list(roster.names), roster.groups["Division"].labels) == (
        ["Ada", "Bo", "Cy"],
        ["Open", "Senior"],
    )


def test_full_names_in_the_rows_outweigh_their_dates_and_titles():
    text = (
        "Mandátar,Elected,Topic,Tax,Parks / Ada Ash,2030-01-02,IT,Y,N / Bo Birch,2030-01-02,Law,N,Y"
        " / Cy Cole,2026-05-01,Sport,Y,Y"
    )
    assert list(likeliest(text, COUNCIL).roster.names) == ["Ada Ash", "Bo Birch", "Cy Cole"]


def test_a_name_holds_for_the_rows_below_it():
    report = report_of(PIVOT, GOLF)
    assert rows_of(report) == [("Ada", [3, 4, 2]), ("Bo", [5, 1, 6]), ("Cy", [2, 2, 7])]
    assert 'column "Player"' in report.remarks[0].text


def test_the_totals_of_a_pivot_table_are_no_players():
    text = PIVOT.replace(" / Bo", " / Ada Total,,9 / Bo").replace(" / Cy", " / Bo Total,,12 / Cy")
    report = report_of(f"{text} / Cy Total,,11 / Grand Total,,32", GOLF)
    assert rows_of(report) == rows_of(report_of(PIVOT, GOLF))
    assert len(report.remarks) == 1


def test_a_skipped_row_still_passes_its_name_on():
    report = report_of(PIVOT, GOLF, skip_rows=("2", "5", "8"))
    assert rows_of(report) == [("Ada", [4, 2]), ("Bo", [1, 6]), ("Cy", [2, 7])]


def test_a_date_and_a_name_are_both_carried_down():
    text = (
        "Date,Player,Hole,Score / 2030-05-01,Ada,1,3 / ,,2,4 / ,Bo,1,5 / ,,2,1 / "
        "2030-05-08,Ada,1,6 / ,,2,7 / ,Bo,1,2 / ,,2,3"
    )
    report = report_of(text, GOLF, where=(("Date", "2030-05-08"),))
    assert rows_of(report) == [("Ada", [6, 7]), ("Bo", [2, 3])]


def test_a_column_that_is_only_sparse_is_not_filled_in():
    text = "Role,Name,Tax,Parks / Chair,Ada,Y,N / ,Bo,N,Y / Clerk,Cy,Y,Y / ,Di,N,Y"
    assert report_of(text, COUNCIL).roster.group("Role")[1].member_of.tolist() == [0, 1, 2, 1]


def test_holes_with_gaps_are_not_filled_in():
    text = "Name,H1,H2,H3 / Di,5,2,3 / Ed,6,, / Bo,4,, / Cy,5,4,3 / Jo,6,, / Flo,4,,"
    assert not report_of(text, GOLF, skip_rows=("3..4", "6..7")).remarks


def test_a_total_with_no_header_is_not_the_names():
    roster = report_of("3,4,2,9 / 5,1,6,12 / 2,2,7,11", GOLF).answerable()
    assert (list(roster.names), roster.values.shape) == (["1", "2", "3"], (3, 3))


@pytest.mark.parametrize("sort_keys", [False, True])
def test_holes_that_were_sorted_as_text_are_in_order(sort_keys):
    strokes = {"Par": [2] * 9 + [5, 4], "Ada": [2, 3, 4, 2, 3, 4, 2, 3, 4, 6, 5], "Bo": [3] * 11}
    cards = [
        {"name": name, **{f"hole{at}": each for at, each in enumerate(card, 1)}}
        for name, card in strokes.items()
    ]
    roster = report_of(json.dumps(cards, sort_keys=sort_keys), GOLF).answerable()
    assert (roster.values[0].tolist(), list(roster.par)) == (strokes["Ada"], strokes["Par"])
    assert list(roster.items) == [f"hole{at}" for at in range(1, 12)]


def test_holes_in_the_order_of_play_stay_so():
    assert list(report_of("Name,H3,H1,H2 / Ada,3,4,2", GOLF).roster.items) == ["H3", "H1", "H2"]
