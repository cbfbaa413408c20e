"""A season counts each card once, against its own par."""

import re

import pytest

from solvers import ask_golf, ask_season
from solvers.questions.season import words
from solvers.questions.season.files import read_file
from solvers.reader import Reading, Unanswered
from tests.files import as_bytes, csv_rows, workbook

OAK, ELM, NEW_OAK = "3 4", "2 2", "4 4"


def table(*nights, head="Date,Course,Name,H1,H2"):
    """A night is its day and its course. Any other text is a row as it stands."""
    rows = [head]
    for each in nights:
        if isinstance(each, str):
            rows.append(each)
        else:
            day, course = each
            rows += [f"2030-05-0{day},{course},{n},{day + 1},{len(n) + 3}" for n in ("Ada", "Bo")]
    return as_bytes(" / ".join(rows))


def pars(sources, **asked):
    return ask_season(sources, over_par=True, **asked).table("events")["par"].tolist()


def questions(sources, **asked):
    with pytest.raises(Unanswered) as error:
        ask_season(sources, **asked)
    return error.value.notes


def asked_for_par(sources, **asked):
    (doubt,) = questions(sources, over_par=True, **asked)
    return [night.name.rpartition(": ")[2] for night in doubt.nights]


@pytest.mark.parametrize("below", [False, True])
@pytest.mark.parametrize(
    ("oak", "elm", "unknown"),
    [
        ("2030-05-01,Oak", "2030-05-02,Elm", []),
        (",Oak", ",Elm", []),
        ("2030-05-01,", "2030-05-02,", ["2030-05-03"]),
        (",", ",", ["2030-05-01", "2030-05-02", "2030-05-03"]),
    ],
)
def test_a_night_takes_the_par_row_that_names_its_date_or_its_course(oak, elm, unknown, below):
    step = -1 if below else 1
    first, second = [f"{oak},Par,3,4", (1, "Oak")][::step], [f"{elm},Par,2,2", (2, "Elm")][::step]
    if unknown:
        assert asked_for_par(table(*first, *second, (3, "Oak"))) == unknown
    else:
        assert pars(table(*first, *second, (3, "Oak"))) == [OAK, ELM, OAK]
        assert asked_for_par(table(*first, *second, (3, "Ash"))) == ["2030-05-03"]


def test_the_only_par_row_serves_every_night_unless_it_is_of_another_course():
    assert pars(table(",,Par,3,4", (1, "Oak"), (2, "Elm"))) == [OAK, OAK]
    assert pars(table("2030-05-01,,Par,3,4", (1, ""), (2, ""))) == [OAK, OAK]
    for row in (",Oak,Par,3,4", "2030-05-01,,Par,3,4"):
        assert asked_for_par(table(row, (1, "Oak"), (2, "Elm"))) == ["2030-05-02"]


def test_a_course_with_two_pars_is_asked_about_and_both_are_offered():
    rows = ["2030-05-01,Oak,Par,3,4", (1, "Oak"), (2, "Oak"), "2030-05-03,Oak,Par,4,4", (3, "Oak")]
    (doubt,) = questions(table(*rows), over_par=True)
    answers = [pars(table(*rows), **remedy.keywords()) for remedy in doubt.remedies]
    assert answers == [[OAK, each, NEW_OAK] for each in (OAK, NEW_OAK, "3 3")]


def test_par_rows_that_no_night_takes_are_offered():
    rows = [(1, ""), ",,Par,3,4", (2, ""), ",,Par,2,2"]
    (doubt,) = questions(table(*rows), over_par=True)
    assert [par for par, _ in doubt.nights[1].known] == [OAK, ELM]


def two_courses(*, named):
    """Only each course's first sheet has a Par row."""
    sheets = {}
    for day, (course, par) in enumerate([("Oak", [3, 4]), ("Elm", [2, 2])] * 2, 1):
        cell = course if named else ""
        rows = [["Ada", cell, day + 1, 6], ["Bo", cell, 7 - day, 5]]
        top = [["Name", "Course", "H1", "H2"], ["Par", cell, *par]]
        sheets[f"{course} {day}"] = top[: 2 if day < 3 else 1] + rows
    return workbook(**sheets)


def test_each_sheet_with_no_par_can_be_given_its_own(run, tmp_path):
    (book := tmp_path / "league.xlsx").write_bytes(two_courses(named=False))
    status, out, err = run("season", book, "--over-par")
    assert (status, out) == (2, b"") and '"Oak 3" (2 holes), "Elm 4" (2 holes)' in err
    assert '3 4, as in "Oak 1"' in err and '2 2, as in "Elm 2"' in err
    own = ["--for", "Oak 3", "--par", "3,4", "--for", "Elm 4", "--par", "2"]
    out = run("season", book, "--table", "events", *own)[1]
    assert [row[-1] for row in csv_rows(out)[1:]] == [OAK, ELM, OAK, ELM]
    assert pars(two_courses(named=True)) == [OAK, ELM, OAK, ELM]


def test_no_file_lends_its_par_to_another_and_no_answer_replaces_a_written_one():
    files = {"a": table(",Oak,Par,3,4", (1, "Oak")), "b": table((2, "Oak")), "c": table((3, ""))}
    (doubt,) = questions(files, over_par=True)
    answers = [pars(files, **remedy.keywords()) for remedy in doubt.remedies[:2]]
    assert answers == [[OAK, OAK, OAK], [OAK, "3 3", "3 3"]]


def test_a_typed_par_that_does_not_fit_a_night_is_asked_for_again():
    files = {"a": table((1, "")), "one": as_bytes("Name,H1 / Ada,3 / Bo,4")}
    (doubt,) = questions(files, par=[3, 4])
    assert [night.name for night in doubt.nights] == ["one"] and "2 pars for 1 hole" in doubt.text


def test_rounds_that_are_not_joined_have_a_par_only_if_they_agree():
    def par(second):
        rows = f"1,Par,3,4 / 1,Ada,3,5 / 1,Bo,4,4 / 2,Par,{second} / 2,Ada,6,2 / 2,Bo,2,7"
        cells = [row.split(",") for row in rows.split(" / ")]
        sheets = {n: [["Name", "H1", "H2"], *(c[1:] for c in cells if c[0] == n)] for n in "12"}
        return ask_golf(workbook(**sheets), sheet=["1", "2"], no_join=True).roster.par

    assert (par("3,4"), par("2,2")) == ((3, 4), None)


def test_a_player_of_joined_rounds_has_the_division_of_the_first():
    rows = "1,Ada,A,3 / 1,Bo,A,4 / 1,Cy,B,5 / 2,Ada,B,2 / 2,Bo,A,6 / 2,Cy,B,3"
    card = as_bytes(f"Round,Name,Division,H1 / {rows}")
    answer = ask_season(card, where={"Round": ["1", "2"]}, by="Division", cap=9)
    found = answer.table("standings")[["player", "division"]].values.tolist()
    assert found == [["Ada", "A"], ["Bo", "A"], ["Cy", "B"]]


def test_each_date_is_an_event_if_the_same_players_come_again():
    answer = ask_season(table((2, ""), (1, "")))
    assert counted(answer) == ["2030-05-01", "2030-05-02"] and "Each date" in answer.notes[0]
    joined = ask_season(table((2, ""), (1, "")), **answer.notices[0].remedies[0].keywords())
    assert joined.table("events")[["cards", "holes"]].values.tolist() == [[2, 4]]


def test_the_date_tells_the_nights_apart_even_where_the_course_would():
    rows = ["2030-05-01,Oak,Ada,3,4", "2030-05-08,Elm,Ada,5,2", "2030-05-15,Elm,Bo,2,6"]
    rows += ["2030-05-01,Oak,Bo,4,4"]
    assert counted(ask_season(table(*rows))) == ["2030-05-01", "2030-05-08", "2030-05-15"]


def test_a_sheet_from_the_middle_of_a_round_raises_no_question():
    full = [["Name", "H1", "H2", "H3", "H4"], *([n, *s.split(",")] for n, s in CARDS.items())]
    early = [*full[:2], *(row[:3] for row in full[2:])]
    assert counted(ask_season(workbook(Early=early, Full=full))) == ["Full"]
    assert '"H3"' in questions(workbook(Early=early, Copy=early))[0].text


def test_tee_times_are_not_taken_for_events_unasked():
    rows = [
        f"2030-05-0{day} 18:{minute},,{name},{day},{len(name)}"
        for day in (2, 9)
        for minute, name in [(10, "Ada"), (10, "Bo"), (20, "Cyril"), (20, "Dion")]
    ]
    assert "Is each one an event?" in questions(table(*rows))[0].text


@pytest.mark.parametrize(
    "names",
    [
        ("week-10-2030-10-01.csv", "week-2-2030-03-19.csv"),
        ("1 October 2030", "March 19, 2030"),
        ("01.10.2030", "19.03.2030"),
        ("10-1-2030", "3-19-2030"),
    ],
)
def test_nights_are_known_by_their_dates_and_come_in_that_order(names):
    files = dict(zip(names, [night("Ada", "Bo"), night("Cy", "Di", "Ed")], strict=True))
    answer = ask_season(files, par=3)
    assert re.findall(r'"text">(2030.*?)<', answer.report())[-2:] == ["2030-03-19", "2030-10-01"]
    for name in (names[1], "2030-03-19"):
        assert len(ask_season(files, event=name).table("standings")) == 3
    assert counted(ask_season(files | {"undated": night("Cy", Cy="1,1,1,2")}))[:2] == [*names]


def test_a_date_column_counts_before_the_day_on_which_a_file_was_saved():
    files = {"saved 2030-06-01": table((2, "")), "saved 2030-06-02": table((1, ""))}
    assert counted(ask_season(files)) == ["2030-05-01", "2030-05-02"]


def test_the_par_of_an_event_beats_that_of_its_file_which_beats_that_of_its_course():
    files = {"a": table((1, "Oak"), (2, "Oak")), "b": table((3, "Oak"), (4, "Elm"))}
    typed = {"OAK": {"par": 2}, "a": {"par": 3}, "2030-05-02": {"par": 4}}
    assert pars(files, each="Date", par=5, per_file=typed) == ["3 3", "4 4", "2 2", "5 5"]


CARDS = {"Ada": "3,3,4,5", "Bo": "2,4,4,2", "Cy": "5,2,2,9", "Di": "4,3,2,6", "Ed": "2,2,7,3"}


def night(*names, backwards=False, **scores):
    rows = [("Name", "H1,H2,H3,H4"), *((n, (CARDS | scores)[n]) for n in names)]
    return as_bytes(
        " / ".join(f"{n},{','.join(s.split(',')[:: -1 if backwards else 1])}" for n, s in rows)
    )


def counted(answer):
    return answer.table("events")["event"].tolist()


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("backwards", [False, True])
def test_an_export_of_some_players_and_the_full_one_are_one_night(step, backwards):
    both = [("part", night("Bo", "Ada")), ("full", night(*CARDS, backwards=backwards))]
    files = dict(both[::step])
    answer = ask_season(files, event="part")
    assert counted(answer) == ["full"] and len(answer.table("standings")) == len(CARDS)
    (remedy,) = answer.notices[0].remedies
    assert sorted(counted(ask_season(files, **remedy.keywords()))) == ["full", "part"]


@pytest.mark.parametrize(
    "cards",
    [
        "Name,H1,H2,H3,H4 / Ada,3,3,, / Bo,2,4,, / Cy,5,2,, / Di,4,3,,",
        "Name,H1,H2,H3,H4 / Ada,3,3,0,0 / Bo,2,4,0,0 / Cy,5,2,0,0 / Di,4,3,0,0",
        "Player,Hole 1,Hole 2 / Ada,3,3 / Bo,2,4 / Cy,5,2 / Di,4,3",
        "Name,H1,H2,H3,H4 / Ada,3,3,4,5 / Bo,2,4,, / Cy,5,2,, / Di,4,3,, / Ed,,,,",
        "Name,H1,H2,H3,H4 / Ada,3,3,, / Bo,,4,4, / Cy,,,2,9 / Di,4,,,6",
    ],
)
def test_an_export_from_the_middle_of_a_round_is_no_night_of_its_own(cards):
    answer = ask_season({"early": as_bytes(cards), "full": night(*CARDS)})
    assert counted(answer) == ["full"] and '"early"' in answer.notes[0]


@pytest.mark.parametrize("new", [night(*CARDS, Cy="5,2,2,4"), night(*CARDS).replace(b"Ed", b"Edd")])
def test_two_exports_that_differ_are_asked_about(new):
    files = {"old": night(*CARDS), "new": new}
    (doubt,) = questions(files)
    answers = [ask_season(files, event="old", **remedy.keywords()) for remedy in doubt.remedies]
    assert list(map(counted, answers)) == [["new"], ["old"], ["old", "new"]]
    assert set(answers[0].table("standings")["event"]) == {"new"}


def test_a_night_that_is_left_out_takes_its_earlier_exports_with_it():
    files = {"a": night("Ada", "Bo"), "b": night(*CARDS), "c": night("Cy", Cy="1,1,1,2")}
    assert counted(ask_season(files, without_event="b")) == ["c"]
    assert counted(ask_season(files, without_event="b", keep_event="a")) == ["a", "c"]


@pytest.mark.parametrize(
    "cards", ["Name,H1 / Ada,4 / Bo,3 / Cy,2", "Name,H1,H2,H3,H4 / Kit,3,4,4,3 / Lu,2,5,3,4"]
)
def test_a_night_of_few_holes_or_of_other_players_is_counted(cards):
    files = {"a": night(*CARDS), "b": night("Ada", "Bo", Ada="2,2,3,3"), "c": as_bytes(cards)}
    answer = ask_season(files)
    assert (counted(answer), answer.notes) == (["a", "b", "c"], [])


def test_nights_that_share_half_of_their_cards_both_count():
    half = night("Ada", "Bo", "Cy", "Di", Cy="3,3,3,3", Di="4,4,4,4")
    answer = ask_season({"a": night(*CARDS), "b": half})
    assert (counted(answer), answer.notes) == (["a", "b"], [])


def test_a_round_given_up_after_one_hole_is_no_export_of_the_round_before():
    rows = [f"2030-05-01 1521,,{name},3,{len(name)}" for name in CARDS]
    rows += [f"2030-05-01 1715,,{name},3," for name in CARDS]
    assert len(counted(ask_season(table(*rows), each="Date"))) == 2


def test_one_short_card_that_comes_again_is_asked_about_unless_the_dates_differ():
    assert "two exports" in questions({"a": night(*CARDS), "b": night("Ada")})[0].text
    assert len(counted(ask_season({"2030-05-01": night(*CARDS), "2030-05-08": night("Ada")}))) == 2


@pytest.mark.parametrize(
    "names", [("Иван", "Ольга", "Пётр", "Анна"), ("佐藤", "鈴木", "高橋", "田中")]
)
def test_other_players_with_the_same_scores_are_no_copy_in_any_script(names):
    files = [as_bytes(f"Name,H1,H2 / {a},3,4 / {b},2,5") for a, b in (names[:2], names[2:])]
    assert len(counted(ask_season(files))) == 2


def test_a_copy_with_garbled_names_is_asked_about():
    rows = zip(["Иван", "Ольга", "Пётр", "Анна", "Юрий"], CARDS.values(), strict=True)
    good = "\n".join(["Name,H1,H2,H3,H4", *map(",".join, rows)])
    garbled = good.encode("cp1251").decode("cp1252")
    (doubt,) = questions({"good": good.encode(), "garbled": garbled.encode()})
    assert {"without_event": "garbled"} in [remedy.keywords() for remedy in doubt.remedies]


def test_keeping_an_odd_event_does_not_count_its_older_export_too():
    high = {name: f"{20 + at},30,25,40" for at, name in enumerate(CARDS)}
    files = {f"usual {n}": night("Ada", "Bo", Ada=f"{n},3,3,3") for n in (2, 3, 4)}
    files |= {"part": night("Ada", "Bo", **high), "full": night(*CARDS, **high)}
    assert counted(ask_season(files, keep_event="full"))[3:] == ["full"]
    assert counted(ask_season(files, keep_event=["full", "part"]))[3:] == ["part", "full"]


@pytest.mark.parametrize(
    ("headings", "points"),
    [
        (["Week 1", "Week 2", "Week 3"], [4, 3, 2]),
        (["Week 1", "Week 2", "Week 3", "Week 4"], [8, 6, 7, 5]),
        (["H1", "H2", "H3"], [10, 8, 9]),
    ],
)
def test_a_sheet_of_weekly_points_is_asked_about(headings, points):
    sheets = {
        name: [["Name", "H1", "H2", "H3", "H4"], ["Ada", 3, 3, 4, at], ["Bo", at, 4, 3, 2]]
        for at, name in enumerate(["May", "June", "July"], 2)
    }
    sheets["Points"] = [["Name", *headings], ["Ada", *points], ["Bo", *points[::-1]]]
    book = workbook(**sheets)
    (doubt,) = questions(book)
    assert '"Points"' in doubt.text
    assert counted(ask_season(book, **doubt.remedies[0].keywords())) == ["May", "June", "July"]
    assert len(counted(ask_season(book, sheet=[*sheets], keep_event="Points"))) == 4


def test_all_questions_are_asked_at_once():
    points = as_bytes("Name,Week 1,Week 2 / Ada,4,3 / Bo,3,4")
    twice = as_bytes("Name,H1,H2 / Ada,7,3 / Ada,7,3 / Bo,2,2")
    notes = questions({"a": night(*CARDS), "points": points, "twice": twice}, over_par=True)
    assert [re.search('"(.*?)"', str(note))[1] for note in notes] == ["twice", "points", "a"]


def test_many_like_remarks_make_one_short_line():
    header = ",".join(["Date,Name", *(f"Hole{hole}" for hole in range(1, 25))])
    rows = [
        f"2030-05-{day},{name},{day % 5 + 2},{day // 5},{len(name)}" + ",0" * 21
        for day in range(10, 30)
        for name in ("Ada", "Bo")
    ]
    files = {"a": table(*rows[:20], head=header), "b": table(*rows[20:], head=header)}
    (padding,) = [note for note in ask_season(files).notes if "Hole4" in note]
    assert len(padding) < 200


@pytest.mark.parametrize(
    "text",
    [
        "Name,H1,H2 / Ada,3,3 / Bo,4,3.5 / Cy,2,5",
        "Hole,Ada,Bo,Cy / 1,3,4,2 / 2,3,3.5,5",
        "Name,Hole,Score / Ada,1,3 / Ada,2,3 / Bo,1,4 / Bo,2,3.5 / Cy,1,2 / Cy,2,5",
    ],
)
def test_a_card_that_is_left_out_for_a_broken_cell_is_named_and_counted(text):
    (note,) = read_file("a", as_bytes(text), Reading()).report.notes
    answer = ask_season(as_bytes(text), **note.remedies[0].keywords())
    assert answer.table("events")[["cards", "unfinished", "left_out"]].values.tolist() == [
        [2, "", "Bo"]
    ]
    assert words.left_out(answer) == "1 card left out"


def test_a_missed_night_is_no_card_that_is_left_out():
    rows = ["Date,Hole,Ada,Bo,Cy", "2030-05-01,1,3,4,", "2030-05-01,2,3,5,"]
    rows += ["2030-05-08,1,2,4,6", "2030-05-08,2,3,,4"]
    answer = ask_season(as_bytes(" / ".join(rows)), each="Date")
    assert answer.table("events")["left_out"].tolist() == ["", "Bo"]


def test_the_summary_names_what_a_rule_could_not_be_applied_to_and_keeps_text_as_text():
    files = {"a": as_bytes("Name,<b>,H1 / Ada,A,3 / Bo,B,4 / Cy,B,4"), "b": night(*CARDS)}
    assert (
        "Not split, for lack of a column “&lt;b&gt;”: “b”." in ask_season(files, by="<b>").report()
    )
    assert ask_season(files, group="<b>=B").notes == [
        'Not counted, for lack of a column "<b>": "b".'
    ]


def test_a_saved_chart_says_in_two_lines_what_is_left_out():
    name = "tuesday-evening-league-at-the-old-harbour-course-week-{0}-2030-05-1{0}.csv".format
    files = {
        name(at): night("Ada", "Bo", "Cy", Ada=f"{at},3,3,3", Bo=f"2,{at},,") for at in (2, 3, 4, 5)
    }
    own = {each: {"par": 3} for each in files}
    answer = ask_season(files, keep_event=[*files][:2], without_event=[*files][2:], per_file=own)
    lines = answer.chart().to_dict()["title"]["subtitle"]
    phrases = [
        "2 events, 12 May 2030 to 13 May 2030",
        "over par",
        "2 events left out",
        "2 cards left",
    ]
    assert len(lines) <= 2 and all(phrase in " ".join(lines) for phrase in phrases)
