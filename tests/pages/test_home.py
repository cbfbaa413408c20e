"""Home takes any files, and opens the page that they are for."""

import pytest

from tests.files import as_bytes, workbook

CARD = "Name,H1,H2 / Ada,3,4 / Bo,5,1 / Cy,2,2"
VOTES = "Name,Parks,Roads / Ada,yes,no / Bo,yes,yes / Cy,no,yes"
CODES = "Name,Tax,Parks / Ada,1,2 / Bo,2,3 / Cy,1,1"


def drop(session, *contents):
    files = [(f"{at}.csv", as_bytes(each), "text/csv") for at, each in enumerate(contents, 1)]
    session.app.file_uploader[0].set_value(files)
    return session.run()


def title(session):
    return session.app.title[0].value


@pytest.mark.parametrize(
    ("content", "page", "people"),
    [
        (VOTES, "Council", "3 members"),
        (CARD, "Miniature golf", "3 players"),
        ("2 3 / 2 2 2 / 4 2 1", "Miniature golf", "2 players"),
    ],
)
def test_a_file_lands_on_its_answer(session, content, page, people):
    assert title(drop(session, content)) == page
    assert f"*1.csv*: {people}" in session.said and session.charts
    assert title(session.go("home")) == "Swingboard"


def test_a_workbook_lands_on_its_question(session):
    rows = [["Name", "H1", "H2"], ["Ada", 3, 4], ["Bo", 5, 1]]
    assert title(drop(session, workbook(One=rows, Two=rows))) == "Miniature golf"
    assert "All of them" in " ".join(session.buttons) and not session.charts


@pytest.mark.parametrize(
    ("answer", "page"), [("It is a roll call", "Council"), ("It is a scorecard", "Miniature golf")]
)
def test_it_asks_when_the_cells_do_not_say(session, reload, answer, page):
    assert title(drop(session, CODES)) == "Swingboard" and "1.csv" in session.text("info")
    again = reload(session).click(answer)
    assert title(again) == page and "1.csv" in again.said


def test_a_file_that_neither_can_read_is_refused_at_once(session):
    assert "empty" in drop(session, "").text("error")


def test_several_scorecards_open_the_season(session):
    assert title(drop(session, CARD, CARD.replace("5,1", "6,2"))) == "Season"
    assert "2 files: 2 events and 3 players" in session.said


def test_of_several_roll_calls_one_is_chosen(session):
    drop(session, VOTES, f"{VOTES} / Di,no,no").click("2.csv")
    assert title(session) == "Council" and "*2.csv*: 4 members" in session.said
