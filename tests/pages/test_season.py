import pytest

from tests.files import as_bytes, csv_rows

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
    assert "made-up season" in session.go("season").text("caption")
    assert "changes no winner in 16 contests" in session.said


def test_one_upload_gives_the_answer_by_division(season):
    assert "A cap of 7 trims none of 8 cards" in season.said
    assert "looks like the divisions" in season.text("caption")
    assert season.app.dataframe[0].value.values.tolist()[3:] == [
        [4, 2, 5, 3, 2],
        [5, 2, 3, 2, 2],
        [6, 1, 1, 1, 1],
        [7, 0, 0, 0, 0],
    ]
    assert season.table["Cards left out"].tolist() == ["", "Ed"]


def test_the_sentence_and_the_chart_follow_the_cap(season):
    season.set("select_slider", "Cap", 5)
    assert "trims 2 of 8 cards, moves 2 places and changes the winner in 2 of 4" in season.said
    assert season.drawn("chosen")["Cap"].tolist() == [5]
    assert season.drawn("shares").query("Cap == 4")["Share"].tolist() == [2 / 8, 3 / 8, 2 / 4]


@pytest.mark.parametrize(
    "tab", ["Every cap", "Changed winners", "Players", "Holes", "One contest", "Events"]
)
def test_the_command_shown_gives_the_download(season, run, tmp_path, monkeypatch, tab):
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        (tmp_path / name).write_bytes(as_bytes(content))
    season.set("selectbox", "How a file was read", "may.csv")
    season.set("text_input", "Lines to leave out", "4").set("select_slider", "Cap", 4)
    season.set("toggle", "Ties share", False).tab("season", tab)
    _, data = season.download()
    assert len(csv_rows(data)) > 1 and run(*season.command())[1] == data

    name, page = season.download("Summary")
    assert run(*season.command(1))[0] == 0 and (tmp_path / name).read_bytes() == page


def test_a_bad_file_loses_none_of_the_others_and_is_never_silently_missing(season):
    add(season, {"july.csv": f"{HEAD} / Ada,A,3,3.5 / Bo,A,1,1", "copy.csv": FILES["may.csv"]})
    assert "Line 2, column 4" in season.text("error") and "of 8 cards" in season.said
    assert "july.csv" in season.text("warning") and "counts once" in season.text("warning")
    assert b"july.csv" in season.download("Summary")[1]
    add(season, {"july.csv": f"{HEAD} / Ada,A,3,3 / Bo,A,1,1"})
    assert "of 10 cards" in season.said and not season.app.error


def test_a_file_uploaded_again_counts_once(season):
    add(season, {"may.csv": FILES["may.csv"]})
    assert "counted once" in season.text("caption") and "of 8 cards" in season.said


def test_a_stacked_file_among_others_changes_neither_them_nor_the_divisions(season):
    nights = [f"2026-05-0{day},{name},{day}" for day in range(1, 8) for name in ("Ada", "Bo")]
    add(season, {"all.csv": " / ".join(["Date,Player,H1", *nights])}).click("Yes, each")
    assert "in 11 contests" in season.said
    assert season.command()[4:] == ["--by", "Division", "--for", "all.csv", "--each", "Date"]


def test_a_stacked_file_is_split_by_one_click(session):
    text = (
        "Date,Player,H1 / 2026-05-01,Ada,3 / 2026-05-01,Bo,4 / 2026-05-08,Ada,5 / 2026-05-08,Bo,2"
    )
    add(session.go("season"), {"all.csv": text}).click("Yes, each is an event")
    assert "in 2 contests" in session.said and session.command()[2:] == ["--each", "Date"]
