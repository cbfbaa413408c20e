"""A season counts each card once, against its own par."""

from itertools import chain

import pytest

from solvers import ask_season
from solvers.formats import Reading
from solvers.questions.season import words
from solvers.questions.season.files import read_file
from solvers.questions.season.solution import ParFault
from tests.files import as_bytes, workbook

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


@pytest.mark.parametrize(
    ("oak", "elm"),
    [
        ("2030-05-01,Oak", "2030-05-02,Elm"),
        (",Oak", ",Elm"),
        ("2030-05-01,", "2030-05-02,"),
        (",", ","),
    ],
)
@pytest.mark.parametrize("below", [False, True])
def test_a_night_takes_the_par_of_its_course_and_never_that_of_another(oak, elm, below):
    first, second = [f"{oak},Par,3,4", (1, "Oak")], [f"{elm},Par,2,2", (2, "Elm")]
    if below:
        nights = [*first[::-1], (3, "Oak"), *second[::-1]]
        assert pars(table(*nights), each="Date") == [OAK, OAK, ELM]
        return
    assert pars(table(*first, *second, (3, "Oak")), each="Date") == [OAK, ELM, OAK]
    with pytest.raises(ParFault, match=r'^"Ash": What is par'):
        pars(table(*first, *second, (3, "Ash")), each="Date")


def test_a_night_takes_the_latest_par_of_its_course_whichever_way_the_file_runs():
    nights = [
        ["2030-05-01,Oak,Par,3,4", (1, "Oak")],
        [(2, "Oak")],
        ["2030-05-03,Oak,Par,4,4", (3, "Oak")],
        [(4, "Oak")],
    ]
    for step in (1, -1):
        right = [OAK, OAK, NEW_OAK, NEW_OAK][::step]
        assert pars(table(*chain(*nights[::step])), each="Date") == right
        files = {f"night 2030-05-0{at}": table(*each) for at, each in enumerate(nights, 1)}
        assert pars(dict(list(files.items())[::step])) == right


def test_a_night_takes_the_par_row_above_it_and_not_the_one_below():
    nights = [",,Par,3,4", (1, ""), (2, ""), ",,Par,2,2", (3, ""), (4, "")]
    assert pars(table(*nights), each="Date") == [OAK, OAK, ELM, ELM]
    with pytest.raises(ParFault):
        pars(table((1, ""), "2030-05-02,,Par,2,2", (2, "")), each="Date")


def test_of_the_par_rows_of_its_course_a_night_takes_the_one_above_where_dates_do_not_sort():
    nights = [",Oak,Par,3,4", (1, "Oak"), (2, "Oak"), ",Oak,Par,4,4", (3, "Oak"), (4, "Oak")]
    text = table(*nights).replace(b"2030-05-0", b"May ")
    assert pars(text, each="Date") == [OAK, OAK, NEW_OAK, NEW_OAK]


def test_no_button_chooses_among_par_rows_that_other_nights_need():
    top = ["2030-05-01,Oak,Par,3,4", "2030-05-02,Oak,Par,4,4"]
    answer = ask_season(table(*top, (1, "Oak"), (2, "Oak"), (3, "Oak")), each="Date")
    assert (answer.table("events")["par"].tolist(), answer.notes) == ([OAK, NEW_OAK, NEW_OAK], [])


def test_one_par_row_with_no_course_serves_every_course():
    assert pars(table(",,Par,3,4", (1, "Oak"), (2, "Elm")), each="Date") == [OAK, OAK]


def test_a_button_that_chooses_a_par_row_changes_only_the_nights_that_it_names():
    rows = [(1, ""), ",,Par,3,4", (2, ""), ",,Par,2,2", (3, ""), ",,Par,4,4", ",,Par,5,5", (4, "")]
    answer = ask_season({"all": table(*rows)}, each="Date")
    assert answer.table("events")["par"].tolist() == ["", OAK, ELM, ""]
    (note,) = answer.season.files[0].report.notes
    assert note.place == 'Event "2030-05-04"'
    chosen = ask_season({"all": table(*rows)}, each="Date", **note.remedies[0].keywords())
    assert chosen.table("events")["par"].tolist() == ["", OAK, ELM, NEW_OAK]


def test_par_is_asked_for_once_for_each_course():
    files = {f"n{day}": table((day, c)) for day, c in enumerate(["Oak", "", "Oak", "", "Elm"], 1)}
    files["nine"] = as_bytes("Course,Name,H1 / Elm,Ada,3 / Elm,Bo,4")
    typed = {}
    for par in range(2, 6):
        with pytest.raises(ParFault) as fault:
            pars(files, per_file=typed)
        typed[fault.value.name] = {"par": par}
    assert [*typed] == ["Oak", "the course of n2", "n5", "nine"]
    assert pars(files, per_file=typed) == ["2 2", "3 3", "2 2", "3 3", "4 4", "5"]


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
def test_a_partial_export_and_the_full_one_are_one_night(step, backwards):
    files = dict(
        [("part", night("Bo", "Ada")), ("full", night(*CARDS, backwards=backwards))][::step]
    )
    answer = ask_season(files)
    assert counted(answer) == ["full"] and "older export" in answer.figure().subtitle
    (note,) = answer.warnings
    followed = {each.label: ask_season(files, **each.keywords()) for each in note.remedies}
    assert [(label, sorted(counted(each)), each.notes) for label, each in followed.items()] == [
        ("Use the newer", ["full"], []),
        ("Use the older", ["part"], []),
        ("Count both", ["full", "part"], []),
    ]


def test_of_two_exports_of_one_size_the_later_counts():
    answer = ask_season({"old": night(*CARDS), "new": night(*CARDS, Cy="5,2,2,4")})
    assert counted(answer) == ["new"] and '"new" comes later' in answer.notes[0]


def test_parts_stay_one_night_when_the_whole_is_left_out():
    files = {"a": night("Ada", "Bo"), "b": night("Ada", "Bo", "Cy"), "c": night(*CARDS)}
    assert counted(ask_season(files, without_event="c")) == ["b"]


def test_nights_that_share_half_of_their_cards_or_one_short_card_both_count():
    half = night("Ada", "Bo", "Cy", "Di", Cy="3,3,3,3", Di="4,4,4,4")
    for other in (half, night("Ada")):
        answer = ask_season({"a": night(*CARDS), "b": other})
        assert (counted(answer), answer.notes) == (["a", "b"], [])


@pytest.mark.parametrize(
    "names", [("Иван", "Ольга", "Пётр", "Анна"), ("佐藤", "鈴木", "高橋", "田中")]
)
def test_other_players_with_the_same_scores_are_no_copy_in_any_script(names):
    files = [as_bytes(f"Name,H1,H2 / {a},3,4 / {b},2,5") for a, b in (names[:2], names[2:])]
    assert len(counted(ask_season(files))) == 2


def test_a_copy_with_garbled_names_is_named():
    rows = zip(["Иван", "Ольга", "Пётр", "Анна", "Юрий"], CARDS.values(), strict=True)
    good = "\n".join(["Name,H1,H2,H3,H4", *map(",".join, rows)])
    garbled = good.encode("cp1251").decode("cp1252")
    (note,) = ask_season({"good": good.encode(), "garbled": garbled.encode()}).warnings
    assert note.text.endswith('it has the scores of "good" under other names.')
    assert note.remedies[0].keywords() == {"without_event": "garbled"}


def test_an_export_that_mends_one_name_is_only_a_newer_export():
    answer = ask_season({"old": night(*CARDS), "new": night(*CARDS).replace(b"Ed", b"Eddy")})
    assert (counted(answer), len(answer.warnings)) == (["new"], 1)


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
def test_a_sheet_of_weekly_points_is_unlike_the_rest(headings, points):
    sheets = {
        name: [["Name", "H1", "H2", "H3", "H4"], ["Ada", 3, 3, 4, at], ["Bo", at, 4, 3, 2]]
        for at, name in enumerate(["May", "June", "July"], 2)
    }
    sheets["Points"] = [["Name", *headings], ["Ada", *points], ["Bo", *points[::-1]]]
    answer = ask_season(workbook(**sheets), sheet=[*sheets])
    assert [event.name for event in answer.season.odd] == ["Points"]
    assert "Caution: 1 event counted, though unlike the rest" in answer.figure().subtitle
    assert "Caution: 1 event counted, though unlike the rest" in answer.report()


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
    assert words.left_out(answer) == "Left out: 1 card."


def test_a_missed_night_is_no_card_that_is_left_out():
    rows = ["Date,Hole,Ada,Bo,Cy", "2030-05-01,1,3,4,", "2030-05-01,2,3,5,"]
    rows += ["2030-05-08,1,2,4,6", "2030-05-08,2,3,,4"]
    answer = ask_season(as_bytes(" / ".join(rows)), each="Date")
    assert answer.table("events")["left_out"].tolist() == ["", "Bo"]


def test_only_a_doubt_is_a_caution_and_an_unfinished_card_is_none():
    unfinished = night(*CARDS, Bo="2,4,,")
    assert "Caution" not in ask_season(unfinished).report()
    assert "warnings" not in ask_season(unfinished).report()
    wrong_total = as_bytes("Name,H1,H2,H3,Total / Ada,3,3,4,10 / Bo,2,4,3,9 / Cy,5,2,2,12")
    answer = ask_season({"a": unfinished, "b": wrong_total})
    assert words.doubts(answer) == ["1 file read with warnings"]
    assert "Swingboard lists: “b”." in answer.report()


def test_what_the_question_cannot_be_applied_to_is_a_caution_in_which_text_stays_text():
    files = {"a": as_bytes("Name,<b>,H1 / Ada,A,3 / Bo,B,4 / Cy,B,4"), "b": night(*CARDS)}
    answer = ask_season(files, by="<b>")
    assert words.doubts(answer) == ['1 event not split, for lack of a column "<b>"']
    assert "<b>" not in answer.report()
    assert words.doubts(ask_season(files, group="<b>=B"))[0].startswith("1 event not counted")
