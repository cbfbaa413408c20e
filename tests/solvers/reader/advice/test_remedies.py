"""A remedy leads on, and where there is none, the message says what would work."""

import pytest

from solvers import InputError
from solvers.problems import COUNCIL, GOLF
from tests.files import report_of, rows_of

CARD = "Name,H1,H2,H3 / Ada,3,4,2 / Bo,5,1,9 / Cy,2,7,2"
VOTES = "Name,Tax,Parks / Ada,yes,no / Bo,yes,yes / Cy,no,yes"


def labels(report):
    return [way.label for way in report.notes[0].remedies]


def test_a_row_that_was_kept_can_still_be_skipped():
    report = report_of(CARD, GOLF, keep_rows=("2..4",), skip_rows=("3",))
    assert list(report.roster.names) == ["Ada", "Cy"]


def test_a_remedy_says_which_flag_it_replaces():
    text = "Name,H1,H2,H3 / Ada,3,4,2 / Bo,5,1, / Cy,2,7,"
    note = report_of(text, GOLF, columns=("H1..H3",)).notes[0]
    assert "2 holes (in place of --columns): --columns H1 --columns H2 |" in note.with_flags()


def test_the_known_words_come_before_an_unknown_one():
    report = report_of(f"{VOTES} / Di,no_show,yes", COUNCIL)
    assert labels(report) == [
        'Only "yes" is a yes, giving 5 yes votes',
        '"no_show" is a yes too, giving 6 yes votes',
    ]


def test_the_reading_with_fewer_doubts_comes_first():
    text = "Věc,Ada Ash,Bo Birch,Cy Cedar,Di Dunn / Parky,y,y,n,y / Mosty,n,y,y,y / Mosty,y,n,y,n"
    first, second = labels(report_of(text, COUNCIL))[:2]
    assert first.startswith("Members in columns") and second.startswith("Members in rows")


@pytest.mark.parametrize("title", ["", "Spring meeting /  / "])
def test_a_first_card_that_counts_up_can_be_kept_as_a_card(title):
    text = f"{title}Ada,1,2,3 / Bo,3,3,4 / Cy,2,5,4"
    no_header = report_of(text, GOLF).doubts[0].remedies[-1]
    cards = rows_of(report_of(text, GOLF, no_header.changes))
    assert cards == [("Ada", [1, 2, 3]), ("Bo", [3, 3, 4]), ("Cy", [2, 5, 4])]


def test_no_header_is_offered_though_many_rows_could_be_one():
    names = ["Ada Ash", "Bo Birch", "Cy Cole", "Di Dunn", "Ed Eng", "Flo Frey"]
    rows = [
        f"{hole},{name},{2 + at % 2 * hole}"
        for hole in range(1, 7)
        for at, name in enumerate(names)
    ]
    report = report_of(" / ".join(rows), GOLF)
    assert labels(report)[:2] == ["The header on line 1", "No header"]


def test_the_layout_is_asked_before_a_player_with_a_bad_cell_is_left_out():
    text = ",Ada,Bo,Cy,Di / Mill,4,6,2,4 / Pond,4,3,2,3 / Tower,6,5,four,2"
    ways = report_of(text, GOLF).notes[0].remedies
    assert {way.changes.layout for way in ways} == {"rows", "columns"}
    across = report_of(text, GOLF, layout="columns")
    leaving_out = across.asked.changed_by(across.notes[0].remedies[0].changes)
    cards = rows_of(report_of(text, GOLF, leaving_out))
    assert cards == [("Ada", [4, 4, 6]), ("Bo", [6, 3, 5]), ("Di", [4, 3, 2])]


def test_ids_of_votes_are_not_offered_first_as_the_members():
    rows = [
        f"{poll},{500 + at},{name},{'yn'[(poll + at) % 3 % 2]}"
        for poll in range(61, 66)
        for at, name in enumerate(["Ada", "Bo", "Cy", "Di"])
    ]
    report = report_of(" / ".join(["poll_id,mandate_id,politician,vote", *rows]), COUNCIL)
    assert 'giving 4 members ("Ada"' in labels(report)[0]
    assert len({label.split(", giving")[0] for label in labels(report)}) == len(labels(report))


def test_rows_with_one_fault_are_counted_and_left_out_together():
    report = report_of(f"{CARD} / Di,four,2,2 / Ed,3,3,3 / Flo,2,2,five", GOLF)
    assert "In all, 2 players" in str(report.error)
    assert report.notes[0].remedies[0].changes.skip_rows == ("5", "7")


def test_no_remedy_skips_most_of_the_table():
    report = report_of("Name,H1,H2,Total / Ada,3,4,8 / Bo,5,1,7 / Cy,2,2,4", GOLF)
    assert labels(report) == ["The holes are right"]


def test_many_names_in_only_one_vote_are_one_question():
    rows = []
    for bill in range(1, 7):
        for at in range(30):
            rows.append(f"M{at},Bill {bill},{'yn'[(at + bill) % 3 % 2]}")
            rows += [f"Guest{at},Bill 1,y"] if bill == 1 and at < 24 else []
    report = report_of(" / ".join(["member,bill,vote", *rows]), COUNCIL)
    (doubt,) = report.doubts
    assert "count as members?" in doubt.text and '"Guest0", "Guest1"' in doubt.text
    assert labels(report)[1] == "Leave out, giving 30 members and 6 ordinances"
    assert len(doubt.choice.options) == 24


def test_a_filter_on_the_votes_is_no_round():
    rows = [f"{name},{bill},{vote}" for bill in "AB" for name in "XYZ" for vote in ("yes", "no")]
    report = report_of(" / ".join(["member,bill,vote", *rows]), COUNCIL, where=(("vote", "*"),))
    assert str(report.error).startswith("Listed twice")


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (GOLF, '{"round": {"cards": [{"name": "Ada", "scores": [3, 4]}]}}'),
        (COUNCIL, '{"name": "Ada", "Tax": "yes"} / {"name": "Bo", "Tax": "no"}'),
        (GOLF, "Ada / 3,4,2 / Bo / 5,1,9 / Cy / 2,7,2"),
        (GOLF, "Name,H1,H2 / Ada,, / ,3,4 / Bo,, / ,5,1"),
        (COUNCIL, "Ada / y,n,y / Bo / n,n,y / Cy / y,y,y"),
        (GOLF, "Name,Scores,Total / Ada,3 4 2,9 / Bo,5 1 9,15 / Cy,2 2 2,6"),
    ],
)
def test_what_cannot_be_read_is_shown_a_table_that_can(problem, text):
    with pytest.raises(InputError) as raised:
        report_of(text, problem).answerable()
    example = raised.value.notes[0].example
    assert len(example.splitlines()) == 3 and str(raised.value).endswith(example)
    report = report_of(example, problem)
    assert (report.roster.names[0], report.notes) == ("Ada", ())
