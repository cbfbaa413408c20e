from io import BytesIO
from zipfile import ZipFile

import pytest

from pages.parts.results.downloads import REPEAT
from solvers.reader import Remedy
from tests.files import as_bytes, csv_rows, workbook

HEAD = "Player,Division,H1,H2"
FILES = {
    "may.csv": f"{HEAD} / Ada,A,3,3 / Bo,A,1,6 / Cy,B,2,2 / Di,B,2,3 / Ed,B,4,",
    "june.csv": f"{HEAD} / Ada,A,2,2 / bo,A,3,3 / Di,B,7,1 / Ed,B,4,4",
}


def add(session, files):
    uploads = [(name, as_bytes(content), "text/csv") for name, content in files.items()]
    session.app.file_uploader[0].set_value(uploads)
    return session.run()


@pytest.fixture
def season(session):
    return add(session.go("season"), FILES)


def test_it_opens_on_a_made_up_season(session):
    assert "A made-up season: 8 events" in session.go("season").said
    assert "no winner changes in 16 leaderboards" in session.said


def test_one_upload_gives_the_answer_by_division(season):
    assert "A cap of 7 trims none of 8 cards" in season.said
    assert season.find("selectbox", "Rank players").value == "Division"
    assert season.table.values.tolist()[3:] == [
        [4, 2, 5, 3, 2, 2],
        [5, 2, 3, 2, 2, 1],
        [6, 1, 1, 1, 1, 1],
        [7, 0, 0, 0, 0, 0],
    ]
    assert season.tab("Files").table["left_out"].tolist() == ["", "Ed"]


def test_it_opens_on_the_cap_from_which_no_higher_one_changes_a_winner(session):
    add(session.go("season"), {"a.csv": "Name,H1,H2,H3 / Ada,1,8,8 / Bo,5,5,8 / Cy,2,2,20"})
    assert session.find("select_slider", "Cap").value == 14


def test_the_sentence_and_the_chart_follow_the_cap(season):
    season.set("select_slider", "Cap", 5)
    assert "trims 2 of 8 cards. 2 cards change place, and a winner is beaten" in season.said
    assert season.drawn("chosen")["Cap"].tolist() == [5]
    assert season.drawn("shares").query("Cap == 4")["Share"].tolist() == [2 / 8, 3 / 8, 2 / 4]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        (tmp_path / name).write_bytes(as_bytes(content))
    return tmp_path


def test_the_commands_shown_give_the_downloads(season, run, folder):
    season.more().tab("Files").set("selectbox", "How a file was read", "may.csv")
    season.set("text_input", "Lines to leave out", "4").set("selectbox", "Tied", "worst")
    season.set("multiselect", "Leave out these holes", ["H1"]).set("select_slider", "Cap", 2)
    for tab, labels in {
        "Every cap": ["Caps", "Winners"],
        "Players and holes": ["Players", "Holes"],
        "Standings": ["Standings"],
        "Files": ["Events"],
    }.items():
        for label in labels:
            _, data = season.tab(tab).download(label)
            assert len(csv_rows(data)) > 1 and run(*season.command(label))[1] == data
    name, page = season.download("Summary")
    assert run(*season.command("Summary"))[0] == 0 and (folder / name).read_bytes() == page


def test_all_standings_are_one_download_until_an_event_is_chosen(season):
    assert len(csv_rows(season.tab("Standings").download("Standings")[1])) == 1 + 8
    assert len(season.set("selectbox", "Event", "may.csv").table) == 4


def test_a_bad_file_loses_none_of_the_others_and_holds_back_the_answer(season):
    add(season, {"july.csv": f"{HEAD} / Ada,A,3,3.5 / Bo,A,1,1"})
    assert "Line 2, column 4" in season.text() and not season.charts
    assert "of 9 cards" in season.click("Leave out this player").said


def test_the_same_cards_count_once_and_the_first_upload_keeps_its_choices(season):
    season.tab("Files").set("selectbox", "How a file was read", "june.csv")
    season.set("text_input", "Lines to leave out", "2")
    head, *cards = FILES["june.csv"].split(" / ")
    add(season, {"june (1).csv": " / ".join([head, *cards[::-1]]), "copy.csv": FILES["may.csv"]})
    assert "of 7 cards" in season.said and "*copy.csv* is already here as *may.csv*" in season.said
    assert "*june (1).csv* (in *june.csv*)" in season.said


def test_another_night_of_the_same_name_is_added_under_a_name_that_the_command_can_use(
    season, run, folder
):
    add(season, {"may.csv": f"{HEAD} / Ada,A,5,5 / Bo,A,2,9"}).open(REPEAT)
    ZipFile(BytesIO(season.download("The files")[1])).extractall(folder)
    assert "of 10 cards" in season.said and "may-2.csv" in season.command("Caps")
    assert run(*season.command("Caps"))[1] == season.download("Caps")[1]


def test_count_both_is_listed_and_is_in_the_command(season, run, folder):
    head, *cards = FILES["june.csv"].split(" / ")
    again = " / ".join([head, *cards[::-1]])
    (folder / "again.csv").write_bytes(as_bytes(again))
    add(season, {"again.csv": again}).click("Count again.csv too")
    assert "of 12 cards" in season.said and "again.csv counted" in season.in_force
    assert run(*season.command("Caps"))[1] == season.download("Caps")[1]


def test_a_removed_file_takes_its_choices_with_it_and_the_others_stay(season):
    season.more().set("multiselect", "Leave out these players", ["Cy"])
    season.tab("Files").set("selectbox", "How a file was read", "june.csv")
    season.set("text_input", "Lines to leave out", "2")
    assert season.in_force[-1] == "Line 2 left out in june.csv"
    add(season.click("Remove this file"), {"june.csv": FILES["june.csv"]})
    assert season.in_force == ["Ranked within each Division", "Without player Cy"]


def test_the_likely_divisions_can_be_undone_and_another_season_starts_afresh(season):
    assert not season.click("Ranked within each").run().in_force
    season.more().set("multiselect", "Leave out these players", ["Cy"]).click("Remove all files")
    assert add(season, FILES).in_force == ["Ranked within each Division"]
    assert season.click("As before: without player Cy").in_force[-1] == "Without player Cy"


def test_a_night_stays_left_out_when_another_file_has_one_of_its_name(session):
    sheets = [[["Name", "H1", "H2"], ["Ada", 3, at], ["Bo", at, 4]] for at in range(1, 5)]
    add(session.go("season"), {"a.xlsx": workbook(One=sheets[0], Two=sheets[1])}).more()
    session.edit(lambda state: state.follow(Remedy("", choice=("without_event", "One"))))
    add(session, {"b.xlsx": workbook(One=sheets[2], Two=sheets[3])}).tab("Files")
    assert session.table["event"].tolist() == ["a.xlsx: Two", "b.xlsx: One", "b.xlsx: Two"]


def test_a_sheet_of_points_is_a_question_on_the_page_as_for_the_command(season, run, folder):
    points = "Name,Week 1,Week 2 / Ada,20,31 / Bo,25,18"
    (folder / "points.csv").write_bytes(as_bytes(points))
    assert "*points.csv* hold" in add(season, {"points.csv": points}).said and not season.charts
    assert run("season", *FILES, "points.csv")[0] == 2
    assert "A cap of 7 trims none of 8 cards" in season.click("No, leave it out").said
    assert run(*season.command("Caps"))[1] == season.download("Caps")[1]


def test_one_par_serves_the_nights_that_were_asked_about_and_no_later_one(season, run, folder):
    season.more().set("selectbox", "A cap counts", True).set("selectbox", "Par on all 2", "3")
    assert season.in_force[-1] == "Par is 3 in 2 events"
    assert run(*season.command("Caps"))[1] == season.download("Caps (CSV)")[1]
    assert not add(season, {"july.csv": f"{HEAD} / Ada,A,5,5 / Bo,A,2,9"}).charts
    assert season.find("selectbox", "Par on ` july.csv").options[0] == '3 3, as in "june.csv"'


def test_each_night_can_be_given_a_par_that_is_known(session):
    def sheet(day, *par):
        return [["Name", "H1", "H2"], *[["Par", *par]] * bool(par), ["Ada", day, 6], ["Bo", 5, day]]

    sheets = {"Oak": sheet(2, 3, 4), "Elm": sheet(3, 2, 2), "Oak 2": sheet(4), "Elm 2": sheet(7)}
    add(session.go("season"), {"a.xlsx": workbook(**sheets)}).more()
    session.set("selectbox", "A cap counts", True).set("selectbox", "Par on ` Oak 2", "3 4")
    session.set("selectbox", "Par on ` Elm 2", "2 2")
    assert session.tab("Files").table["par"].tolist() == ["3 4", "2 2", "3 4", "2 2"]


def test_standings_follow_the_export_that_replaces_their_event(season):
    season.tab("Standings").set("selectbox", "Event", "june.csv")
    add(season, {"later.csv": FILES["june.csv"] + " / Flo,B,5,5"})
    assert season.table["event"].tolist() == ["later.csv"] * 5
    assert season.find("selectbox", "Event").value == "later.csv"


def test_each_date_of_a_stacked_file_is_an_event(session):
    rows = ["2026-05-08,Ada,3", "2026-05-08,Bo,4", "2026-05-01,Ada,5", "2026-05-01,Bo,2"]
    add(session.go("season"), {"all.csv": " / ".join(["Date,Player,H1", *rows])})
    assert "in 2 events" in session.said and "Each date in *Date*" in session.said
    assert session.tab("Files").table["event"].tolist() == ["2026-05-01", "2026-05-08"]


def test_a_question_about_a_file_comes_with_no_error(session):
    add(session.go("season"), {"a.csv": "Week,Player,H1 / 1,Ada,3 / 1,Bo,4 / 2,Ada,5 / 2,Bo,2"})
    assert not session.text("error")
    assert "in 2 events" in session.click("Yes, each is an event").said
