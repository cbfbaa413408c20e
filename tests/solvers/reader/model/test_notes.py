"""A doubt carries remedies, and each of them settles it."""

import re

import pytest

from solvers.problems import COUNCIL, GOLF
from solvers.reader import Fault, Reading, Remark
from tests.files import report_of, workbook
from tests.solvers.reader.test_cases import CASES, READABLE, data_of, report_for

VOTES = "Ada,yes,no / Bo,yes,yes / Cy,no,yes"
LONG = "member,bill,vote / Ada,A,yes / Bo,A,yes / Cy,A,no / Ada,B,no / Bo,B,yes / Cy,B,yes"
CARDS = "Name,H1,H2,H3 / Ada,3,4,2 / Bo,5,1,9"
SHEET = [["Name", "H1", "H2", "Windmill"], ["Ada", 3, 4, 2], ["Bo", 5, 1, 3], ["Cy", 2, None, 2]]
FILES = [
    (COUNCIL, f"Jméno,Parky,Silnice / {VOTES}"),
    (COUNCIL, f"Spring votes / {VOTES}"),
    (COUNCIL, f"Name,A,B / {VOTES} / Di,yes"),
    (COUNCIL, f"Name,A,B / {VOTES} / Ada,no,no"),
    (COUNCIL, f"Name,A,B / {VOTES} / Ada,yes,no"),
    (COUNCIL, f"Name,A,B / {VOTES} / ,yes,no"),
    (COUNCIL, f"Name,A,B / {VOTES} / Utfall,vedtatt,vedtatt"),
    (COUNCIL, f"Name,A,B / {VOTES} / Ash, Di,yes,no"),
    (COUNCIL, "Name,Parks,Roads / Ada,yes,support / Bo,yes,support / Cy,no,oppose"),
    (COUNCIL, "Name,ja,nein / Ada,1,0 / Bo,0,1 / Cy,1,0"),
    (COUNCIL, "Motion,Ada,Ada,Bo,Cy,Di / A,y,n,y,n, / B,n,y,y,y,"),
    (COUNCIL, "Věc,Ada Ash,Bo Birch,Cy Cedar / Parky,y,y,n / Silnice,n,y,y"),
    (COUNCIL, f"{LONG} / Bo,A,Y"),
    (COUNCIL, f"{LONG} / Bo,A,no"),
    (COUNCIL, f"{LONG} / ,B,no"),
    (COUNCIL, LONG.replace("member,bill,vote", "kdo,co,jak")),
    (GOLF, f"{CARDS} / Cy,1,,1"),
    (GOLF, f"{CARDS} / Cy,300,400,500 / Di,2,2,2"),
    (GOLF, f"{CARDS} / Par,3,3,3 / Par,4,4,4"),
    (GOLF, f"{CARDS} / Name,4,5,6 / Cy,1,1,1"),
    (GOLF, f"{CARDS} / Ada,1,1,1 / Bo,2,2,2"),
    (GOLF, "Name,H1,H2,H3 / Ada,3,-,2 / Bo,5,-,9"),
    (GOLF, "Name,H1,H2,H3 / Ada,3,,2 / Bo,5,,9"),
    (GOLF, "Name,H1,H2,H3 / Ada,3,2,2 / Bo,5,4, / Cy,2,2,"),
    (GOLF, "Name,H1,H2,Total / Ada,3,4,7 / Bo,5,1,8 / Cy,2,2,4"),
    (GOLF, "Hole,Ada,Bo,Cy / 1,3,5,2 / 2,4,1, / Total,7,7,2"),
    (GOLF, "name,hole,score / Ada,1,3 / Ada,2,4 / Bo,1,5"),
    (GOLF, "Name,Round,H1 / Ada,1,3 / Bo,1,5 / Bo,2,9 / Ada,2,2"),
    (GOLF, "Name,Day,H1,H2 / Ada,Mon,3,2 / Bo,Tue,5,2 / Cy,Mon,9,2 / Di,Tue,2,2"),
    (GOLF, "Hráč,1,2,3 / Ada,3,4,2 / Bo,5,1,9"),
    (GOLF, "Jamka,Ada,Bo / 1,3,5 / 2,4,1 / 3,2,9"),
    (GOLF, "1,Ada,3,4,2 / 2,Bo,5,1,9"),
    (GOLF, "2,2 / 3,4 / 5,1"),
    (GOLF, workbook(A=SHEET, B=SHEET)),
    (GOLF, workbook(A=[["Name", "H1", "H2"], ["Ada", 3, "#N/A"], ["Bo", 5, 1]])),
]


def check_remedies(content, report):
    for note in report.notes:
        assert (
            note.remedies or isinstance(note, Remark) or (isinstance(note, Fault) and note.example)
        )
        for remedy in note.remedies:
            after = report_of(content, report.problem, report.asked.changed_by(remedy.changes))
            assert str(note) not in map(str, after.notes), remedy
            assert not re.search(r"(^|\s)--[a-z]", note.text + remedy.label), "pages show these"


@pytest.mark.parametrize(("problem", "content"), FILES, ids=range(len(FILES)))
def test_each_remedy_settles_its_note(problem, content):
    report = report_of(content, problem)
    assert report.notes
    check_remedies(content, report)


@pytest.mark.parametrize("name", READABLE)
@pytest.mark.slow
def test_each_remedy_settles_its_note_in_the_awkward_tables(name):
    check_remedies(data_of(CASES[name]), report_for(CASES[name]))


def test_one_question_and_one_remedy_serve_several_sheets():
    data = workbook(A=SHEET, B=SHEET)
    report = report_of(data, GOLF, sheets=("A", "B"))
    check_remedies(data, report)
    assert sum("Windmill" in note.text for note in report.notes) == 1
    readings = [report.asked.changed_by(way.changes) for way in report.notes[0].remedies]
    assert [len(report_of(data, GOLF, reading).roster.items) for reading in readings] == [4, 6]


def test_keeping_a_row_undoes_skipping_it():
    skipped = Reading(skip_rows=("5", "7"))
    assert skipped.changed_by(Reading(keep_rows=("5",))) == Reading(
        skip_rows=("7",), keep_rows=("5",)
    )
