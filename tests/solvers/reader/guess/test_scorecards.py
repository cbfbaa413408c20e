"""Made-up scorecards in the shapes that real ones have."""

import pytest

from solvers.problems import GOLF
from tests.files import first_flag, likeliest, report_of, rows_of, said_of, workbook

CARDS = [("Ada", [3, 4, 2]), ("Bo", [5, 1, 9])]
BODY = "Ada,3,4,2 / Bo,5,1,9"
HEAD = "Name,H1,H2,H3"
LONG = "Ada,1,3 / Ada,2,4 / Ada,3,2 / Bo,1,5 / Bo,2,1 / Bo,3,9"
ROUNDS = "Ada,1,3,4 / Bo,1,5,1 / Bo,2,9, / Ada,2,2,"


def read(content, **asked):
    return report_of(content, GOLF, **asked)


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        f"{HEAD} / {BODY}",
        f"Player,1,2,3 / {BODY}",
        f"Player,1E+00,2.0,3 / {BODY}",
        f"Hole,1,2,3 / {BODY}",
        f",1,2,3 / {BODY}",
        f"PLAYER,HOLE1,hole_2,Hole 3 / {BODY}",
        f"Name,Windmill,Castle,Loop / {BODY}",
        f"Nom,1er,2e,3e / {BODY}",
        f"Name,hole_1,hole_2L,hole_3L / {BODY}",
        f"{HEAD} / Yards,90,80,70 / {BODY}",
        f"{HEAD} / Gul,310,150,420 / Par,4,3,4 / {BODY}",
        f"{HEAD} / {BODY} / Schnitt,4,2.5,5.5",
        f"{HEAD} / {BODY} / Total,8,5,11",
        f"Hráč,Jamka 1,Jamka 2,Jamka 3 / {BODY}",
        f"Spring league / Week,3 /  / {HEAD} / {BODY}",
        f"Name,Hole,, / ,1,2,3 / {BODY}",
        f"{HEAD} / Ada,3.0,4e0, 2 / Bo,５,1,09",
        "Name;H1;H2;H3 / Ada;3,0;4,0;2,0 / Bo;5;1;9",
        "name,hcp,1,2,Out,3,In,f9,Total,+/- / Ada,4,3,4,7,2,2,7,9,0 / Bo,7,5,1,6,9,9,6,15,+6",
        "name,year,1,2,3 / Ada,11,3,4,2 / Bo,12,5,1,9",
        f"{HEAD},H4,H5 / Ada,3,4,2,, / Bo,5,1,9,,",
        "Name,H1,Par1,H2,Par2,H3,Par3 / Ada,3,3,4,3,2,3 / Bo,5,3,1,3,9,3",
        "Hole,Ada,Bo / 1,3,5 / 2,4,1 / 3,2,9",
        "Hole,Yards,Ada,Bo / 1,90,3,5 / 2,80,4,1 / Out,170,7,6 / 3,70,2,9",
        ",Ada,Bo / H1,3,5 / H2,4,1 / H3,2,9",
        f"player,hole,strokes / {LONG}",
        f"player_name,hole_num,hole_score / {LONG}",
        f"jugador,hoyo,golpes / {LONG}",
        f"Spieler,Bahn,Punkte / {LONG}",
        "name,hole,score / Ada,3,2 / Ada,1,3 / Ada,2,4 / Bo,1,5 / Bo,2,1 / Bo,3,9",
    ],
)
def test_read_without_a_word(text):
    report = read(text)
    assert (rows_of(report), said_of(report)) == (CARDS, [])


@pytest.mark.parametrize("text", ["3,4,2 / 5,1,9", "h1,h2,h3 / 3,4,2 / 5,1,9", "3\t4\t2 / 5\t1\t9"])
def test_without_names_rows_are_numbered(text):
    assert rows_of(read(text)) == [("1", [3, 4, 2]), ("2", [5, 1, 9])]


@pytest.mark.parametrize("header", ["", "player,h1,h2 / "])
def test_names_stay_text_and_namesakes_stay_apart(header):
    report = likeliest(f"{header}007,3,4 / NA,2,2 / 008,5,5 / NA,1,9", GOLF)
    assert list(report.roster.names) == ["007", "NA", "008", "NA"]


@pytest.mark.parametrize(
    "text",
    [
        f"{HEAD} / PAR,3,3,4 / {BODY}",
        f"{HEAD} / {BODY} / Par,3,3,4",
        f"Par,3,3,4 / {HEAD} / {BODY}",
        f"Par,3,3,4 / {BODY}",
        "Hole,Par,Ada,Bo / 1,3,3,5 / 2,3,4,1 / 3,4,2,9",
        "name,hole,par,score / Ada,1,3,3 / Ada,2,3,4 / Ada,3,4,2 / Bo,1,3,5 / Bo,2,3,1 / Bo,3,4,9",
    ],
)
def test_par_is_kept_as_par(text):
    report = read(text)
    assert (rows_of(report), report.roster.par) == (CARDS, (3, 3, 4))


@pytest.mark.parametrize("mark", ["", "0", "-", "DNF", "dnf", "999", "n/a"])
def test_an_unfinished_card_is_left_out_and_named(mark):
    report = read(f"{HEAD} / Cy,1,{mark},1 / {BODY}")
    assert rows_of(report) == CARDS
    assert report.summary.startswith("2 players, 3 holes; 1 unfinished card left out. ")
    assert said_of(report) == ['Unfinished, so left out: "Cy".']


def test_cells_and_not_labels_make_a_card_unfinished():
    assert rows_of(read("pos,name,1,2,3 / DNF,Ada,3,4,2 / 1,Bo,5,1,9")) == CARDS


def test_999_is_a_score_among_higher_ones():
    assert rows_of(read("Name,H1 / Ada,999 / Bo,5000")) == [("Ada", [999]), ("Bo", [5000])]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"{HEAD},Total / Ada,3,4,2,9 / Bo,5,1,9,14", '"Bo" on line 3 ("Total" says 14, sum 15)'),
        (f"{HEAD} / Men's handicap,2,1,3 / {BODY}", "ranks the holes by difficulty"),
        (f"Hráč,Windmill,Castle,Loop / {BODY}", '"Windmill", "Castle", "Loop" players or holes'),
        ("Name,H1,H2,Mill,H3 / Ada,3,4,7,2 / Bo,5,1,7,9", 'column "Mill"'),
    ],
)
def test_the_likeliest_answer_comes_first(text, said):
    assert rows_of(likeliest(text, GOLF)) == CARDS
    (note,) = said_of(read(text))
    assert said in note


def test_out_and_in_are_checked_against_their_nines():
    holes = [*range(1, 10), "Out", *range(10, 19), "In"]
    card = ["Ada", *[3] * 9, 27, *[4] * 9, 35]
    report = read(workbook(Card=[["Name", *holes], card]))
    (said,) = said_of(report)
    assert '"Ada" on row 2 ("In" says 35, sum 36)' in said


def test_subtotals_of_each_team_are_no_players():
    text = f"{HEAD} / {BODY} / Red total,8,5,11 / Cy,2,2,2 / Di,4,4,4 / Blue total,6,6,6"
    report = read(text)
    assert (list(report.roster.names), report.notes) == (["Ada", "Bo", "Cy", "Di"], ())


def test_holes_with_names_beside_their_numbers_make_no_long_file():
    assert rows_of(read("Hole,Name,Ada,Bo / 1,Mill,3,5 / 2,Castle,4,1 / 3,Loop,2,9")) == CARDS


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (
            "Ann,3,4,2,9,1 / Bob,2,5,3,10,2 / Cy,4,4,4,12,3",
            "column 6 count as a hole? The total does not include it",
        ),
        (f"Division,{HEAD} / Par,Ann,3,3,3 / Open,Bob,2,4,3 / Open,Cy,2,2,2", '"Ann"'),
        ("Name,1,2,3,4,5,6 / Ann,3,3,3,3,3,7 / Bob,2,4,3,3,3,3 / Rang,2,1,4,3,6,5", '"Rang"'),
    ],
)
def test_what_the_cells_cannot_settle_is_named(text, named):
    assert named in "".join(said_of(read(text)))


def test_a_total_with_no_heading_is_not_a_hole():
    text = "Ada,3,4,2,9 / Bo,5,1,9,15 / Cy,2,2,2,6"
    assert rows_of(likeliest(text, GOLF))[:2] == CARDS
    assert "sum of the others" in said_of(read(text))[0]


@pytest.mark.parametrize(
    ("text", "flag", "settled"),
    [
        (f"Name,Round,H1,H2 / {ROUNDS}", "--where", {"where": (("Round", "1"), ("round", "2.0"))}),
        (
            f"Nimi,Kierros,H1,H2 / {ROUNDS}",
            "--where",
            {"where": (("Kierros", "1"), ("Kierros", "2"))},
        ),
        (
            f"season,{HEAD} / 2025,Cy,1,1,1 / 2025,Di,2,2,2 / 2026,Ada,3,4,2 / 2026,Bo,5,1,9",
            "--where",
            {"where": (("season", "2026"),)},
        ),
        (
            "game,name,hole,score / 1,Ada,1,3 / 1,Ada,2,4 / 1,Bo,1,5 / 1,Bo,2,1 / 2,Ada,1,2 / "
            "2,Bo,1,9 / 3,Bo,1,1",
            "--where",
            {"where": (("game", "1"), ("game", "2"))},
        ),
        (
            f"kuka,väylä,heitot / {LONG}",
            "--layout",
            {"name": "kuka", "item": "väylä", "value": "heitot"},
        ),
        ("1,Ada,3,4,2 / 2,Bo,5,1,9", "--columns", {"columns": ("3..5",)}),
        ("Jamka,Ada,Bo / 1,3,5 / 2,4,1 / 3,2,9", "--layout", {"layout": "columns"}),
        (f"Hráč,1,2,3 / {BODY}", "--header-row", {"header_row": 1}),
        (f"name,hole,score / {LONG} / Bo,3,8", "--on-conflict", {"on_conflict": "first"}),
    ],
)
def test_a_question_and_the_flag_that_settles_it(text, flag, settled):
    report = read(text)
    assert first_flag(report) == flag
    assert rows_of(read(text, **settled)) == CARDS


def test_divisions_are_one_field_even_with_namesakes():
    text = "Division,Name,H1 / A,Ada,3 / A,Bo,4 / B,Ada,5 / B,Cy,6"
    both = (("Division", "A"), ("Division", "B"))
    assert (
        len(rows_of(likeliest(text, GOLF))) == len(rows_of(likeliest(text, GOLF, where=both))) == 4
    )
    assert rows_of(read(text, where=both[1:])) == [("Ada", [5]), ("Cy", [6])]


def test_rounds_can_stay_separate_cards():
    report = read("Name,Round,H1 / Ada,1,3 / Ada,2,4", no_join=True)
    assert rows_of(report) == [("Ada", [3]), ("Ada", [4])]


EVENT = workbook(
    Results=[["name", "position", "event_total_score"], ["Ada", 1, 9], ["Bo", 2, 15]],
    First=[["name", "hole_1", "hole_2"], ["Ada", 3, 4], ["Bo", 5, 1], ["Cy", 1, 1]],
    Second=[["name", "hole_1"], ["bo ", 9], ["Ada", 2]],
)


def test_sheets_are_offered_and_joined_by_name():
    assert '"First", "Second"' in str(read(EVENT).error)
    report = read(EVENT, sheets=("First", "second"))
    assert rows_of(report) == CARDS and report.roster.unfinished == ("Cy",)


def test_joined_sheets_each_have_their_own_columns():
    data = workbook(
        A=[["Name", "H1", "H2", "H3"], ["Ada", 1, 2, 3]],
        B=[["Name", "H1", "H2", "H3", "H4"], ["Ada", 4, 5, 6, 7]],
    )

    def card(*columns):
        return rows_of(read(data, sheets=("A", "B"), columns=columns))[0][1]

    assert card("H2", "H3", "H4") == card("H2..H4") == [2, 3, 5, 6, 7]
    assert card("B!H2..H4") == [1, 2, 3, 5, 6, 7]
    assert "None of the sheets" in str(read(data, sheets=("A", "B"), columns=("H1", "H5")).error)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"skip_rows": ("9",)}, 'no row "9"'),
        ({"keep_rows": ("two",)}, "expected a line number"),
        ({"skip_rows": ("1..3",)}, "no rows of data"),
    ],
)
def test_rows_that_cannot_be_kept_or_skipped(asked, message):
    assert message in str(read(f"{HEAD} / {BODY}", **asked).error)


def test_par_with_no_division_survives_a_filter_and_par_of_another_round_does_not():
    text = "Name,Division,H1 / Par,,3 / Ada,A,3 / Bo,B,4"
    assert read(text, where=(("Division", "A"),)).roster.par == (3,)
    text = "Name,Round,H1,H2 / Par,1,3,4 / Ada,1,3,3 / Par,2,5,2 / Ada,2,4,4"
    assert read(text, where=(("Round", "2"),)).roster.par == (5, 2)
    assert read(text, where=(("Round", "1"), ("Round", "2"))).roster.par == (3, 4, 5, 2)


def test_the_only_sheet_with_holes_needs_no_question():
    data = workbook(
        Notes=[["Played in May"]], Card=[["Name", 1, 2, 3], *([n, *s] for n, s in CARDS)]
    )
    assert rows_of(read(data)) == CARDS


def test_namesakes_are_not_joined_by_guess():
    twice = [["name", "card", "H1"], ["Ada", "a-1", 3], ["Ada", "b-2", 4]]
    assert "--name card" in str(read(workbook(A=twice, B=twice), sheets=("A", "B")).error)


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("3.5", "half"),
        ('"3,5"', "half"),
        ("3½", "half"),
        ("-1", "relative to par"),
        ("+2", "relative to par"),
        ("E", "relative to par"),
        ("1.000", "thousands separator"),
        ("four", "not a score"),
        ("1000000001", "not a score"),
    ],
)
def test_a_cell_that_is_no_score_is_named_with_the_cause(cell, message):
    error = str(read(f"{HEAD} / {BODY} / Cy,3,{cell},3").error)
    assert error.startswith("Line 4, column 3: Found") and message in error


def test_workbook_errors_name_the_cell():
    data = workbook(Card=[[], [None, "Name", "H1"], [None, "Ada", 3], [None, "Bo", 2.5]])
    assert str(read(data).error).startswith('Sheet "Card", cell C4')


def test_zeros_on_every_card_suggest_scores_relative_to_par():
    assert "relative to par" in str(read(f"{HEAD} / Ada,0,1,1 / Bo,1,0,2").error)
    some = read(f"{HEAD} / Ada,0,1,1 / Bo,1,0,2 / Cy,1,1,2")
    assert "relative to par" in "".join(said_of(some))


def test_lengths_from_each_tee_are_not_players():
    rows = [["Hole", *range(1, 10)], ["Blue", *[350] * 9], ["Par", *[4] * 9], ["Si", *[5] * 9]]
    assert rows_of(read(workbook(Card=rows))) == [("Si", [5] * 9)]


def test_a_size_line_with_commas_is_not_a_card():
    assert [card for _, card in rows_of(read("2,3 / 3,4,2 / 5,1,9"))] == [[3, 4, 2], [5, 1, 9]]
    assert "does it give the size" in said_of(read("2,2 / 3,4 / 5,1"))[0]
    assert rows_of(read("0,3,")) == [("1", [3])]


def test_a_column_of_start_numbers_is_not_silently_a_hole():
    assert first_flag(read(" / ".join(f"{100 + at},3,4" for at in range(5)))) == "--layout"
