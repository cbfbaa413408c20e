"""A season's files, sentences and summary."""

import re

import pytest

from solvers import InputError, ask_golf, ask_season
from solvers.questions.season import words
from tests.files import as_bytes, csv_rows, delimited, workbook

MAY = [["Player", "H1", "H2"], ["Ada", 3, 3], ["Bo", 1, 6]]
JUNE = [["Player", "H1", "H2", "H3"], ["Ada", 2, 2, 2], ["Cy", 1, 1, 5]]
CAPS_FROM_4 = [[4, 2, 3, 3, 2, 1], [5, 1, 1, 1, 1, 0], [6, 0, 0, 0, 0, 0]]


def test_files_sheets_and_values_of_a_column_are_all_events():
    stacked = [
        ["Night", *JUNE[0]],
        *([1, *row, ""] for row in MAY[1:]),
        *([2, *row] for row in JUNE[1:]),
    ]
    for sources, more in [
        ([delimited(MAY), delimited(JUNE)], {}),
        (workbook(May=MAY, June=JUNE), {}),
        (delimited(stacked), {"each": "night"}),
    ]:
        answer = ask_season(sources, min_cap=4, **more)
        assert (answer.table().values.tolist(), answer.notes) == (CAPS_FROM_4, [])


def test_the_chart_holds_each_count_as_a_share():
    chart = ask_season([delimited(MAY), delimited(JUNE)], min_cap=4).chart().to_dict()
    at_4 = [row["Share"] for row in chart["datasets"]["shares"] if row["Cap"] == 4]
    assert at_4 == [2 / 4, 3 / 4, 2 / 2] and chart["datasets"]["chosen"][0]["Cap"] == 6


def test_each_event_has_its_own_par():
    text = (
        "Name,Date,H1 / Par,2026-05-01,3 / Ada,2026-05-01,5 / Par,2026-05-08,4 / Ada,2026-05-08,5"
    )
    table = ask_season(as_bytes(text), each="Date", over_par=True).table()
    assert table["strokes_saved"].tolist() == [3, 1, 0]


def test_one_card_has_the_same_table_on_the_golf_page():
    card = as_bytes("Player,Division,H1,H2 / Ada,A,3,3 / Bo,A,1,6 / Cy,B,2,2 / Di,B,1,4")
    for by in (None, "Division"):
        table = ask_golf(card, ties="best", by=by).table("caps")
        assert table.equals(ask_season(card, by=by).table())
    assert table["winners_changed"].tolist() == [2, 2, 2, 1, 1, 0]


def test_huge_scores_get_a_choice_of_caps():
    answer = ask_season(as_bytes("Name,H1,H2 / Ada,5,1000000000 / Bo,700,70000"))
    caps = answer.table()["cap"].tolist()
    assert len(caps) <= 100 and {1, 700, 70_000, 10**9} <= set(caps) and caps == sorted(caps)
    assert f"only {len(caps)} are listed" in answer.notes[0]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, rows in {"may.csv": MAY, "june.csv": JUNE, "copy.csv": MAY}.items():
        (tmp_path / name).write_bytes(delimited(rows))
    return tmp_path


def test_the_same_file_twice_counts_once(run, folder):
    status, out, err = run("season", "may.csv", "june.csv", "copy.csv", "may.csv", "--min-cap", 4)
    assert (status, [list(map(int, row)) for row in csv_rows(out)[1:]]) == (0, CAPS_FROM_4)
    assert all(f'"{name}" (in "may.csv")' in err for name in ("copy.csv", "may.csv (2)"))


def test_a_file_with_the_same_bytes_can_be_counted(run, folder):
    out = run("season", "may.csv", "copy.csv", "--keep-event", "copy.csv", "--table", "events")[1]
    assert [row[0] for row in csv_rows(out)[1:]] == ["may.csv", "copy.csv"]


def test_a_bad_file_is_exit_2_with_its_name_and_its_remedy_touches_it_alone(run, folder):
    (folder / "june.csv").write_bytes(delimited([*JUNE, JUNE[1]]))
    status, out, err = run("season", "may.csv", "june.csv", "--report", "out.html")
    assert (status, out) == (2, b"") and err.startswith('"june.csv": ')
    assert not (folder / "out.html").exists()
    remedy = re.search(r"Count it once.*?: (.*?) \|", err)[1].split()
    out = run("season", "may.csv", "june.csv", "--min-cap", 4, *remedy)[1]
    assert [list(map(int, row)) for row in csv_rows(out)[1:]] == CAPS_FROM_4


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--by Flight", 'No column "Flight"'),
        ("--each Date", 'No file has a column "Date"'),
        ("--over-par", 'What is par on "may.csv" (2 holes), "june.csv" (3 holes)?'),
        ("--over-par", "--for may.csv --par 3]"),
        ("--for july.csv --par 3", 'no event, file or course "july.csv"'),
        ("--table standings --event july", 'no event "july"'),
        ("--for july.csv --skip-row 2", "not among the files"),
        ("--report copy.csv", "would write over"),
        ("--cap 0", "A cap must be"),
    ],
)
def test_slips_are_refused(run, folder, flags, message):
    status, out, err = run("season", "may.csv", "june.csv", *flags.split())
    assert (status, out) == (2, b"") and message in err


def test_a_file_without_the_division_is_named():
    with_it = as_bytes("Player,Class,H1 / Ada,A,3 / Bo,B,4")
    assert '"may"' in ask_season({"x": with_it, "may": delimited(MAY)}, by="Class").notes[0]
    with pytest.raises(InputError, match='"bad": '):
        ask_season({"bad": b"[[3]]", "may": delimited(MAY)})


def test_the_summary_stands_alone_and_keeps_text_as_text():
    rows = [MAY[0], ["<script>alert(1)</script>", 3, 3], ["Bo & <b>Co", 1, 6]]
    page = ask_season({'<img src="x">.csv': delimited(rows)}, cap=4).report()
    assert "A cap of 4 trims 1 of 2 cards. 2 cards change place, and a winner is beaten" in page
    assert "&lt;script&gt;alert(1)&lt;/script&gt;</td>" in page and "Bo &amp; &lt;b&gt;Co" in page
    assert not re.search(r"<(script|img|link|b)\b|https?:|url\(", page)


def test_the_summary_counts_the_cards_left_out_and_keeps_a_name_with_a_stop():
    page = ask_season({"St. Ives.csv": delimited([*MAY, ["Zed", 3, ""]])}).report()
    assert '<td class="text">St. Ives.csv</td><td>2</td><td>2</td><td>1</td>' in page
    assert "Zed" not in page


def cards(*rows):
    return as_bytes(" / ".join(["Name,H1,H2,H3", *rows]))


def test_the_advice_is_the_cap_from_which_no_higher_one_changes_a_winner():
    answer = ask_season(cards("Ada,1,8,8", "Bo,5,5,8", "Cy,2,2,20"))
    assert (answer.cap(), answer.advised_cap()) == (14, 14)
    said = words.lowest_caps(answer)
    assert "14 or more" in said and re.findall(r"\d+", said) == ["14", "13", "2"]
    assert "A cap of 14 trims" in answer.report()


def test_where_the_highest_cap_changes_a_winner_the_advice_is_the_lowest_that_does_not():
    answer = ask_season(cards("Ada,1,8,8", "Bo,5,5,8", "Cy,2,2,20"), max_cap=12)
    changed = answer.table().set_index("cap")["winners_changed"]
    assert changed[changed == 0].index.tolist() == [2]
    assert (changed[12], answer.cap()) == (1, 2)
    assert words.lowest_caps(answer).startswith("A cap of 12 changes a winner.")


def test_the_tables_and_the_summary_have_one_default_cap(run, folder):
    (folder / "a.csv").write_bytes(cards("Ada,1,5,5", "Bo,2,2,9"))
    out = run("season", "a.csv", "--table", "standings", "--report", "r.html")[1]
    assert [row[1:3] for row in csv_rows(out)[1:]] == [["Ada", "11"], ["Bo", "12"]]
    assert "A cap of 8 trims" in (folder / "r.html").read_text()


@pytest.mark.parametrize(
    ("asked", "sentence"),
    [
        ({}, "No cap of 42 or more changes a winner, but a cap of 41 does."),
        ({"min_cap": 50}, "None of the caps from 50 up changes a winner."),
        ({"max_cap": 41}, "Every cap up to 41 changes a winner."),
    ],
)
def test_the_lowest_cap_is_exact_where_not_every_cap_is_listed(asked, sentence):
    answer = ask_season(cards("Ada,15,15,15", "Bo,2,2,555"), **asked)
    assert words.lowest_caps(answer).startswith(sentence)


def test_a_winner_who_is_joined_is_told_from_one_who_is_unseated():
    answer = ask_season([delimited(MAY), delimited(JUNE)], cap=4)
    assert words.headline(answer).endswith(
        "a winner is beaten in 1 of 2 events, and is joined in a tie in 1 more."
    )


def test_a_copy_in_another_order_counts_once_and_leaves_the_choices_with_the_first():
    night = [*MAY, ["Zoë", 1, 1]]
    files = {"night.csv": delimited(night), "night (1).xlsx": workbook(S=[night[0], *night[:0:-1]])}
    answer = ask_season(files, per_file={"night.csv": {"skip_row": 4}})
    assert answer.table("events")[["event", "cards", "left_out"]].values.tolist() == [
        ["night.csv", 2, "Zoë"]
    ]
    assert '"night (1).xlsx" (in "night.csv")' in answer.notes[0]
    assert len(ask_season(files, keep_event="night (1).xlsx").table("events")) == 2


def test_a_card_stays_listed_as_unfinished_when_its_line_is_left_out():
    answer = ask_season({"a": delimited([*MAY, ["Zed", 3, ""]])}, per_file={"a": {"skip_row": 4}})
    assert (answer.table("events")["unfinished"].tolist(), answer.notes) == (["Zed"], [])


def test_what_holds_no_cards_is_passed_over_with_a_note():
    book = workbook(May=MAY, Spare=[MAY[0]], Blank=[MAY[0], ["Ada"], ["Bo"]])
    answer = ask_season({"a.xlsx": book, "~$a.xlsx": b"\5Excel", "b.csv": b"Name,H1\n"})
    assert answer.table("events")["cards"].tolist() == [2]
    assert all(name in "".join(answer.notes) for name in ("Spare", "Blank", "~$a.xlsx", "b.csv"))


def test_an_event_that_nobody_finished_is_named():
    text = "Night,Name,H1,H2 / 1,Ada,3,3 / 1,Bo,1,6 / 2,Ada,3, / 2,Bo,,4"
    assert 'nobody finished: "2"' in ask_season(as_bytes(text), each="Night").notes[0]


def test_players_are_one_in_any_letter_case_unless_they_were_called_different():
    june = cards("ada,2,2,2", "bo,1,1,5")
    assert ask_season([delimited(MAY), june]).table("players")["cards"].tolist() == [2, 2]
    both = [cards("Bo,2,2,2", "bo,1,1,5"), cards("bo,3,3,3", "Ada,4,4,4")]
    table = ask_season(both, per_file={"File 1": {"keep_row": "2..3"}}).table("players")
    assert table[["player", "cards"]].values.tolist() == [["Bo", 1], ["bo", 2], ["Ada", 1]]


def test_a_par_for_one_night_replaces_no_other_and_a_par_for_all_says_so():
    files = {"a": cards("Par,3,3,3", "Ada,5,5,5"), "b": delimited(MAY)}
    own = ask_season(files, per_file={"b": {"par": [2, 5]}})
    assert (own.table()["strokes_saved"][0], own.notes) == (6 + 1 + 1, [])
    assert ask_season(files, par=4).notes == [
        'Given the typed par in place of the written one: "a".'
    ]


def test_an_event_takes_the_par_row_that_agrees_with_it_in_joined_columns():
    rows = ["2030,1,Par,3", "2030,2,Par,4", "2030,1,Ada,5", "2030,2,Ada,6", "2030,2,Bo,4"]
    text = as_bytes(" / ".join(["Year,Round,Name,H1", *rows]))
    assert ask_season(text, each="Year + Round", over_par=True).table()["strokes_saved"][0] == 4
    with pytest.raises(InputError, match="no file holds any cards"):
        ask_season(b"Year,Round,Name,H1\n", each="Year + Round")


def test_a_subset_and_a_division_in_focus():
    text = "Name,Class,H1,H2 / Ada,A,3,3 / Bo,A,1,6 / Cy,B,2,2 / Di,B,1,4"
    for asked, players in [
        ({"group": "class=b"}, ["Cy", "Di"]),
        ({"by": "Class", "division": "A"}, ["Ada", "Bo"]),
        ({"without": "cy", "only_item": "H1"}, ["Bo", "Di", "Ada"]),
    ]:
        assert (
            ask_season(as_bytes(text), cap=9, **asked).table("standings")["player"].tolist()
            == players
        )


def test_paths_are_found_however_they_are_written(run, folder):
    league = folder / "League [2025]"
    league.mkdir()
    (league / "may.csv").write_bytes(delimited([*MAY, ["Cy", 2, 2]]))
    flags = ["--table", "events", "--for", "./League [2025]/may.csv", "--skip-row", 4]
    status, out, _ = run("season", "League [2025]/*.csv", *flags)
    assert (status, csv_rows(out)[1][3]) == (0, "2")


def test_a_copy_needs_no_remedy_of_its_own():
    card = b"Name,H1,H2\nAda,3,2.5\nBo,4,1\nCy,2,2\n"
    answer = ask_season({"a": card, "b": card}, per_file={"a": {"skip_row": 2}})
    assert answer.table("events")["event"].tolist() == ["a"]
