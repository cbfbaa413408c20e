"""The right reading is a few remedies away, and the remedies say what they give.

A case that `must` be quiet brings no remark, one that must be right may bring one, and one that
must be led is right within three remedies. One that must stop is never answered unasked.
"""

import tomllib

import pytest

from solvers.problems import COUNCIL, GOLF
from solvers.reader import Reading
from tests.files import csv_rows, delimited, report_of, rows_of, said_of
from tests.solvers.reader.test_cases import FOLDER, data_of, report_for

pytestmark = pytest.mark.slow

FILES = ("follow.toml", "everyday.toml", "doubts.toml")
CASES = tomllib.loads("\n".join((FOLDER / name).read_text("utf-8") for name in FILES))
VOTES = ["y,y,n", "n,y,y", "y,n,y", "y,y,y"]


def is_right(run, case, flags, clicks):
    """An answer is final, so only a question leads on."""
    status, output, _ = run(case["problem"], *case.get("flags", []), *flags, stdin=data_of(case))
    report = report_for(case, flags)
    if status:
        remedies = (remedy for note in report.notes for remedy in note.remedies if clicks)
        return any(is_right(run, case, [*flags, *way.flags()], clicks - 1) for way in remedies)
    named = list(report.roster.names) == case.get("names", [*report.roster.names])
    answers = [int(row[1]) for row in csv_rows(output)[1:]]
    return named and (list(report.roster.values.shape), answers) == (case["size"], case["answers"])


@pytest.mark.parametrize("name", CASES)
def test_the_remedies_lead_to_the_right_answer(run, name):
    case = CASES[name]
    if case["must"] == "stop":
        status, output, said = run(case["problem"], stdin=data_of(case))
        assert (status, output) == (2, b"") and ": --" in said
    else:
        assert is_right(run, case, [], 3 if case["must"] == "led" else 0)
    assert case["must"] != "quiet" or not report_for(case).notes


def followed(content, problem, label, **asked):
    report = report_of(content, problem, **asked)
    remedies = [way for note in report.notes for way in note.remedies if label in way.label]
    assert remedies, said_of(report) if report.roster else report.error
    return report_of(content, problem, report.asked.changed_by(remedies[0].changes))


def test_another_reading_is_described_by_what_it_gives():
    text = "Věc,71,18,45 / Parky,y,y,n / Mosty,n,y,y / Školy,y,n,y / Daně,y,y,y"
    (note,) = report_of(text, COUNCIL).notes
    rows, columns = (way.label.split(", giving ") for way in note.remedies)
    assert rows == ["Members in rows", report_of(text, COUNCIL, layout="rows").who_and_what]
    assert columns[1] == '3 members ("71", "18", …) and 4 ordinances ("Parky", "Mosty", …)'


def test_a_large_table_is_tried_on_a_sample():
    header = ["Věc", *(str(7919 * at % 1000) for at in range(1, 301))]
    rows = [[f"věc{at}x", *("yn"[at * row % 3 % 2] for row in range(300))] for at in range(200)]
    report = followed(delimited([header, *rows]), COUNCIL, "giving 300 members")
    assert report.roster.values.shape == (300, 200)


def test_rows_about_the_members_give_their_names_and_parties():
    roster = report_for(CASES["across-under-rows-about-the-members"]).answerable()
    assert (roster.names[0], roster.groups["Fraktion"].labels) == ("Ada Venn", ["A", "B"])


def test_a_fault_offers_a_way_on_and_is_no_question():
    text = "Name,H1,H2 / Ada,3,4 / Bo,5,four / Cy,2,2"
    assert not report_of(text, GOLF).doubts
    assert list(followed(text, GOLF, "Leave out this player").roster.names) == ["Ada", "Cy"]


def test_a_picked_up_hole_counts_as_the_strokes_chosen():
    text = "Name,H1,H2,Total / Ada,3,X,3 / Bo,9,4,13"
    report = followed(text, GOLF, "highest score")
    assert (rows_of(report), report.notes) == ([("Ada", [3, 9]), ("Bo", [9, 4])], ())
    assert rows_of(report_of(text, GOLF, pickup=7))[0] == ("Ada", [3, 7])
    assert "A picked-up hole" in str(report_of(text, GOLF, pickup=0).error)


def test_holes_of_a_long_file_go_by_their_own_number():
    text = "name,hole,score / Ada,2 (par 3),4 / Ada,1 (par 5),6 / Bo,1 (par 5),5 / Bo,2 (par 3),2"
    assert rows_of(report_of(text, GOLF)) == [("Ada", [6, 4]), ("Bo", [5, 2])]


def test_a_first_name_is_offered_where_a_surname_repeats():
    text = "First,Surname,A,B / Ada,Ash,y,n / Bo,Ash,y,y / Cy,Oak,n,y"
    assert followed(text, COUNCIL, "First + Surname").roster.names[1] == "Bo Ash"


def test_an_event_may_be_named_by_two_columns_and_all_may_be_taken():
    rows = [
        f"{trip},{round},{name},{3 + round},{2 + len(name)}"
        for trip in ("Alps", "Coast", "Lakes", "Moors")
        for round in (1, 2)
        for name in ("Ada", "Bo")
    ]
    report = followed(" / ".join(["Trip,Round,Name,H1,H2", *rows]), GOLF, "All of them")
    assert report.asked == Reading(where=(("Trip + Round", "*"),))
    assert rows_of(report)[1] == ("Bo", [4, 4, 5, 4] * 4)


def long_votes(names, bills):
    rows = [
        f"{name},{bill},{vote}"
        for bill, votes in zip(bills, VOTES, strict=True)
        for name, vote in zip(names, votes.split(","), strict=True)
    ]
    return " / ".join(["member,bill,vote", *rows])


@pytest.mark.parametrize(
    ("names", "bills", "label"),
    [(["Ash", "Ash", "Oak"], "ABCD", "two members"), (["Ash", "Elm", "Oak"], "AACD", "two ordin")],
)
def test_both_of_two_rows_can_be_kept(names, bills, label):
    report = followed(long_votes(names, bills), COUNCIL, label)
    assert report.roster.values.tolist() == [[1, 0, 1, 1], [1, 1, 0, 1], [0, 1, 1, 1]]


@pytest.mark.parametrize("asked", [{}, {"columns": ("ja",)}])
def test_a_column_of_no_votes_tells_no_from_absent(asked):
    text = "Name,ja,nein,Enthaltung / Ada,1,0,0 / Bo,0,1,0 / Cy,0,0,1"
    assert report_of(text, COUNCIL, **asked).roster.noes.ravel().tolist() == [False, True, False]


def test_like_doubts_in_several_rounds_are_one_question():
    rows = [f"{night},{card}" for night in range(1, 9) for card in ("Ada,3,4,8", "Bo,2,2,4")]
    text = " / ".join(["Round,Name,H1,H2,Total", *rows, "8,Cy,3,3,6"])
    totals, *_ = said_of(report_of(text, GOLF, where=(("Round", "*"),)))
    assert totals.count("says 8, sum 7") == 8


def test_results_that_are_listed_as_a_member_are_kept():
    recorded = report_for(CASES["long-with-a-result"]).roster.details["recorded"]
    assert recorded[:3] == ["failed", "passed", "passed"]
