"""Where two readings differ, all that can be asked is asked, and the truth is among the answers."""

import pytest

from solvers import InputError, ask_council, ask_golf
from solvers.problems import COUNCIL, GOLF
from tests.files import as_bytes, delimited, likeliest, report_of, rows_of, workbook

FIELD = [("Ada", [2, 4]), ("Bo", [3, 3]), ("Cy", [5, 4]), ("Di", [4, 6]), ("Ed", [7, 2])]


def outcomes(content, problem, **asked):
    """Return the roster that each answer to the first question gives."""
    report = report_of(content, problem, **asked)
    readings = (report.asked.changed_by(way.changes) for way in report.doubts[0].remedies)
    return [rows_of(report_of(content, problem, reading)) for reading in readings]


def written(cards, layout):
    holes = [f"H{at}" for at in range(1, len(cards[0][1]) + 1)]
    rows = [["Name", *holes], *([name, *card] for name, card in cards)]
    if layout == "long":
        cells = [(name, *cell) for name, card in cards for cell in zip(holes, card, strict=True)]
        return delimited([["Name", "Hole", "Score"], *(cell for cell in cells if cell[2])])
    return delimited(rows if layout == "rows" else zip(["Hole", *holes], *rows[1:], strict=True))


@pytest.mark.parametrize("layout", ["rows", "columns", "long"])
@pytest.mark.parametrize("players", [3, 5])
def test_a_playoff_does_not_drop_the_field(layout, players):
    cards = [(name, [*card, {"Ada": 3, "Bo": 4}.get(name, "")]) for name, card in FIELD[:players]]
    both = [("Ada", [2, 4, 3]), ("Bo", [3, 3, 4])]
    assert outcomes(written(cards, layout), GOLF) == [FIELD[:players], both]


def test_a_playoff_on_a_sheet_or_in_a_round_of_its_own_can_be_left_out():
    sheet = [["Name", "H1", "H2"], *([name, *card] for name, card in FIELD)]
    data = workbook(Round=sheet, Playoff=[["Name", "H1"], ["Ada", 3], ["Bo", 4]])
    assert outcomes(data, GOLF, sheets=("Round", "Playoff"))[0] == FIELD
    rows = [["Round", *sheet[0]], *([1, *row] for row in sheet[1:]), [2, "Ada", 3, ""]]
    assert outcomes(delimited(rows), GOLF, where=(("Round", "1"), ("Round", "2")))[0] == FIELD


@pytest.mark.parametrize("layout", ["rows", "columns", "long"])
def test_a_picked_up_hole_counts_as_strokes_or_its_card_goes(layout):
    data = written([*FIELD, ("Flo", [3, "X"])], layout)
    assert outcomes(data, GOLF) == [[*FIELD, ("Flo", [3, 7])], FIELD]


def test_a_card_that_is_unfinished_anyway_raises_no_question():
    report = report_of("Name,H1,H2,H3 / Ada,3,4,2 / Bo,5,1,9 / Cy,2,2,2 / Di,X,,3 / Ed,3,3", GOLF)
    assert report.roster.unfinished == ("Di", "Ed")


@pytest.mark.parametrize(
    "text",
    [
        "Name,H1,H2,Total / Ada,2,4,6 / Bo,3,3,7 / Cy,5,4,9",
        "Hole,Ada,Bo,Cy / 1,2,3,5 / 2,4,3,4 / Total,6,7,9",
        "Name,Hole,Score,Total / Ada,1,2,6 / Bo,1,3,7 / Cy,1,5,9 / Ada,2,4,6 / Bo,2,3,7 / Cy,2,4,9",
    ],
)
def test_a_total_that_differs_is_settled_in_every_layout(text):
    assert outcomes(text, GOLF) == [FIELD[:3], [FIELD[0], FIELD[2]]]


def test_independent_questions_come_together_in_the_command_and_in_python(run):
    text = as_bytes("Name,B1,B2 / Ada,yes,away / Bo,yes / Cy,no,yes / Cy,no,no")
    status, output, said = run("council", stdin=text)
    assert (status, output, len(said.splitlines())) == (2, b"", 3)
    with pytest.raises(InputError) as raised:
        ask_council(text)
    assert [line.count("keep_row=") for line in str(raised.value).splitlines()] == [1, 0, 1]


def test_one_choice_of_columns_never_settles_another_question_unseen():
    text = "Name,Mill,H1,H2,E1,E2,H3 / Ada,3,2,4,1,2, / Bo,4,3,3,2,2, / Cy,2,5,4,1,1,2"
    (doubt,) = report_of(text, GOLF).doubts
    assert set(doubt.choice.options) == {"Mill", "E1", "E2"}
    after = report_of(text, GOLF, doubt.choice.changes(("E2",)))
    assert 'a score on "H3"' in after.doubts[0].text


def test_either_of_two_series_of_holes_can_count_alone():
    text = "Name,E1,E2,E3,E4,H1,H2,H3,H4 / Ada,2,3,2,1,4,5,4,3 / Bo,3,2,2,4,5,3,6,2"
    easy, hard = [2, 3, 2, 1], [4, 5, 4, 3]
    assert [cards[0][1] for cards in outcomes(text, GOLF)] == [easy + hard, hard, easy]


def test_a_slip_that_spoils_two_totals_is_one_question():
    rows = ["Ada,2,4,6,3,3,6,12", "Bo,3,3,6,5,1,7,13", "Cy,5,4,9,2,2,4,13", "Di,1,2,3,4,4,8,11"]
    (doubt,) = report_of(" / ".join(["Name,1,2,Out,3,4,In,Total", *rows]), GOLF).doubts
    assert '"In" says 7' in doubt.text and '"Total" says 13' in doubt.text
    assert [way.flags() for way in doubt.remedies] == [["--keep-row", "3"], ["--skip-row", "3"]]


@pytest.mark.parametrize("layout", ["rows", "long"])
def test_a_card_called_total_that_is_no_sum_is_likeliest_a_player(layout):
    cards = [*FIELD[:3], ("Total", [3, 2])]
    assert outcomes(written(cards, layout), GOLF) == [cards, FIELD[:3]]


def test_a_column_in_other_words_is_asked_about_only_if_it_is_written_like_the_votes():
    alike = "Ada,pro,yes,no / Bo,con,no,no / Cy,pro,yes,yes / Di,con,no,yes"
    (doubt,) = report_of(f"Name,Zoo,Parks,Roads / {alike}", COUNCIL).doubts
    assert doubt.choice.options == ("Zoo",)
    unlike = "Ada,yes,no,Late / Bo,no,no,Late / Cy,yes,yes,Early / Di,no,yes,Early"
    assert rows_of(report_of(f"Name,Parks,Roads,Arrived / {unlike}", COUNCIL))[0] == ("Ada", [1, 0])


def test_a_known_heading_beside_numbered_items_is_only_remarked_on():
    report = report_of("Name,Hcp,H1,H2 / Ada,3,2,4 / Bo,4,3,3", GOLF)
    assert rows_of(report) == FIELD[:2] and 'column "Hcp"' in report.remarks[0].text


def test_a_letter_makes_an_extra_hole_unless_most_holes_have_it():
    assert rows_of(report_of("Name,H1,H2,H2a / Ada,2,4,3", GOLF)) == [("Ada", [2, 4, 3])]
    assert report_of("Name,H1,H1p,H2,H2p / Ada,2,1,4,2 / Bo,3,2,3,1", GOLF).doubts


@pytest.mark.parametrize("layout", ["rows", "long"])
def test_two_names_may_be_one_player(layout):
    data = written([FIELD[0], ("Bo", [3, ""]), *FIELD[2:], ("Bo (Orr)", ["", 3])], layout)
    one, different, _ = outcomes(data, GOLF)
    assert (one, different) == (FIELD, [FIELD[0], *FIELD[2:]])
    assert ask_golf(data, same_person="bo (orr)=Bo").table()["player"].tolist()[1] == "Bo"


@pytest.mark.parametrize(("pair", "cause"), [("Ada=Bo", "same place"), ("Zed=Bo", "two names")])
def test_two_names_that_cannot_be_one_person_are_refused(pair, cause):
    assert cause in str(report_of(written(FIELD, "rows"), GOLF, same_person=(pair,)).error)


def test_names_that_differ_in_a_number_are_not_alike():
    assert report_of("Name,B1,B2 / M 1,y,y / M 2,y, / M 2 3,,n / M 4,n,y", COUNCIL).roster


def test_no_answer_takes_a_constant_column_for_the_votes():
    votes = ["Pro", "Proti", "Pro", "Pro", "Proti"]
    rows = [
        [1, name, at + 7, votes[(at + len(name)) % 5], 0] for at in range(4) for name, _ in FIELD
    ]
    (doubt,) = report_of(delimited(rows), COUNCIL).doubts
    assert {way.changes.value for way in doubt.remedies} == {"4"}


def test_n_a_among_votes_is_asked_about():
    data = workbook(S=[["Name", "B1"], ["Ada", "y"], ["Bo", "n"], ["Cy", "y"], ["Di", "#N/A"]])
    assert [len(roster) for roster in outcomes(data, COUNCIL)] == [4, 3]


def test_pars_that_differ_are_not_chosen_between():
    report = likeliest("Hole,Par,Ladies par,Ada,Bo / 1,3,4,2,3 / 2,4,4,4,3", GOLF)
    assert (rows_of(report), report.roster.par) == (FIELD[:2], None)


def test_a_long_file_past_the_limit_is_refused_before_any_guess(monkeypatch):
    monkeypatch.setattr("solvers.reader.guess.steps.guess_rounds", None)
    rows = [[f"P{at}", at % 5000 + 1, 3] for at in range(20_000)]
    error = report_of(delimited([["player", "hole", "score"], *rows]), GOLF).error
    assert "at least 100,000,000" in str(error)
