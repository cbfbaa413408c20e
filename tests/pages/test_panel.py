"""The picture of the sheet, the fixes under each note, and the controls of the reading."""

import re

import pytest

from tests.files import workbook

CARD = "Spring <b>league</b> / Player,Hcp,H1,H2,H3,H4 / Ann,31,2,2,1,2 / Bob,25,2,3,2,2 / "
CARD += "Cy,28,2,2,3,3 / Timmy,36,6,7,6,7"


def opened(session, page, content, name="upload.csv"):
    return session.go(page).upload(content, name).open("How the file was read")


def picture(session):
    """Return each row of the picture, as the texts of its cells."""
    body, *_ = [each.proto.body for each in session.app.get("html") if '"sheet"' in each.proto.body]
    rows = re.findall("<tr.*?</tr>", body.replace("<small>", ": "))
    return [[re.sub("<[^>]+>", "", c) for c in re.findall("<t[hd].*?</t[hd]>", r)] for r in rows]


def people(session):
    return session.table["player" if "player" in session.table else "member"].tolist()


def test_the_picture_labels_every_row_and_column(session):
    roles, title, header, ann, *_, timmy = picture(opened(session, "golf", CARD))
    assert roles[2] == "Player name" and roles[3].startswith("Left out: ") and roles[4] == "Hole"
    assert title[:3] == [
        "1",
        "Left out: It stands above the header",
        "Spring &lt;b&gt;league&lt;/b&gt;",
    ]
    assert (header[:3], ann[:4]) == (["2", "Header", "Player"], ["3", "Player", "Ann", "31"])
    assert timmy[:3] == ["6", "Left out: It is the sum of the others", "Timmy"]


def test_a_row_left_out_deep_in_a_long_file_is_in_the_picture(session):
    cards = [f"P{at},{at % 5 + 2},{at % 3 + 2}" for at in range(2000)]
    cards[1000] = "Par,3,3"
    rows = picture(opened(session, "golf", " / ".join(["Name,H1,H2", *cards])))
    assert ["1002", "Par", "Par", "3", "3"] in rows and len(rows) < 20


def test_an_unfinished_card_is_greyed_in_either_layout(session):
    cards = [f"P{at},3,{4 if at != 20 else ''}" for at in range(40)]
    rows = picture(opened(session, "golf", " / ".join(["Name,H1,H2", *cards])))
    assert ["22", "Left out: The card is unfinished", "P20", "3", ""] in rows
    roles = picture(opened(session, "golf", "Hole,Ada,Bo / 1,3,5 / 2,4,"))[0]
    assert roles[3:] == ["Player", "Left out: The card is unfinished"]


def test_a_question_stands_beside_its_row_and_an_answer_settles_it(session):
    session.go("golf").upload(CARD)
    assert not session.app.dataframe
    assert ["6", "Timmy", "36", "6", "7", "6", "7"] in picture(session)
    session.click("Count, giving 4 players")
    assert "Timmy" in people(session)
    assert session.command()[2:] == ["--keep-row", "6", "--sort", "best_rank"]


def test_any_few_of_many_rows_can_be_left_out(session):
    session.go("golf").upload("Name,H1,H2 / Ada,1,2 / Bo,3,4 / Bo,4,4 / Bo,5,4 / Cy,6,6")
    session.set("multiselect", "Or choose the lines", ["4"]).click("Use these")
    assert session.command()[2:8] == ["--keep-row", "3", "--keep-row", "5", "--skip-row", "4"]


def test_any_few_words_can_be_chosen_for_yes(session):
    session.go("council").upload("Name,A,B / Ada,za,proti / Bo,ano,za / Cy,proti,ano / Di,proti,za")
    assert "not a known vote" in session.said and "--" not in session.said
    session.set("multiselect", "Or choose the values", ["za", "ano"]).click("Use these")
    assert session.table["approved"].tolist() == [1, 1, 1, 1]


def test_bare_numbers_can_be_switched_to_a_table(session):
    opened(session, "golf", "2\t2\n3\t4\n5\t1")
    assert len(session.table) == 2
    assert len(session.click("Read these numbers as a table").click("It is a card").table) == 3
    opened(session, "golf", "3 2 / 2 7 / 4 4 / 3 5").click("Read these numbers as a table")
    assert len(session.table) == 3 and picture(session)


def test_a_hole_is_removed_from_one_joined_sheet_alone(session):
    first, second = (
        [
            ["Name", *(f"H{at + 1}" for at in range(holes))],
            ["Ada", *[3] * holes],
            ["Bo", *[4] * holes],
        ]
        for holes in (3, 4)
    )
    opened(session, "golf", workbook(A=first, B=second), "two.xlsx").click("All of them")
    session.set("multiselect", "Columns of scores on ` B", ["H2", "H3", "H4"])
    assert "2 players, 6 holes" in session.text("markdown")
    session.set("multiselect", "Columns of scores on ` A", ["H2", "H3"])
    assert "2 players, 5 holes" in session.text("markdown")


@pytest.mark.parametrize("typed", ["3..4", "3, 4", "3-4", "3 4"])
def test_lines_are_typed_as_people_type_them(session, typed):
    opened(session, "golf", CARD).set("text_input", "Lines to leave out", typed)
    assert people(session) == ["Cy", "Timmy"]


def test_an_encoding_can_be_chosen(session):
    opened(session, "golf", "Name,H1\nŁucja,3\nBo,4".encode("cp1250"))
    assert "windows-1252" in session.said
    assert people(session.set("selectbox", "Encoding", "windows-1250")) == ["Łucja", "Bo"]
