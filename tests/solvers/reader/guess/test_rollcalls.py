"""Made-up roll calls in the shapes that real ones have."""

import pytest

from solvers import InputError, ask_council
from solvers.problems import COUNCIL
from tests.files import as_bytes, first_flag, likeliest, report_of, rows_of, said_of, workbook

NAMED = [("Ada", [1, 0]), ("Bo", [1, 1]), ("Cy", [0, 1])]
NUMBERED = [(str(at), votes) for at, (_, votes) in enumerate(NAMED, 1)]
BODY = "Ada,yes,no / Bo,yes,yes / Cy,no,yes"
BITS = "Ada,1,0 / Bo,1,1 / Cy,0,1"
LONG = "Ada,A,yes / Bo,A,yes / Cy,A,no / Ada,B,no / Bo,B,yes / Cy,B,yes"


def read(content, **asked):
    return report_of(content, COUNCIL, **asked)


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        BITS,
        f"Name,Parks,Roads / {BODY}",
        f"Name,Pool,Age / {BODY}",
        f"Name,State,Term / {BITS}",
        f"member,1,2 / {BITS}",
        f",1,2 / {BITS}",
        f"Name,2025,2026 / {BITS}",
        f"Name,Vote,Vote / {BODY}",
        f"Name,Vote 1,Vote 2 / {BITS}",
        f"Spring votes /  / Name,A,B / {BODY}",
        f"Exported,2026-01-02 / Rows,3 /  / Name,A,B / {BITS}",
        f"sep=, / Name,A,B / {BODY}",
        f",Bills,Bills / Name,A,B / {BODY}",
        "Name;A;B / Ada; YES ;No / ;; / Bo;Aye;yea / Cy;NAY;For",
        "Name\tA\tB / Ada\tJa\tNein / Bo\tdafür\tja / Cy\tEnthaltung\tJA",
        "Nom,A,B / Ada,Pour,Contre / Bo,oui,pour / Cy,abstention,Oui",
        "Nombre,A,B / Ada,Sí,No / Bo,a favor,si / Cy,en contra,SÍ",
        "Nome,A,B / Ada,Sim,Não / Bo,sim,sim / Cy,Abstenção,sim",
        "Name,A,B / Ada,J,N / Bo,J,J / Cy,N,J",
        "Name,A,B / Ada,TRUE,FALSE / Bo,True,true / Cy,?,TRUE",
        "Name,A,B / Ada,1.0,0.0 / Bo,1.0,1.0 / Cy,,1.0",
        "id,A,Party,Name,B,district / 1,y,Red,Ada,n,1 / 2,y,Red,Bo,y,1 / 3,n,Blue,Cy,y,2",
        ",Name,,A,B, / ,Ada,,y,n, / ,Bo,,y,y, / ,Cy,,n,y,",
        f"Name,A,B / Ada,yes,no / Name,A,B / {BODY.split(' / ', 1)[1]}",
        "Ordinance,Ada,Bo,Cy / A,yes,yes,no / B,no,yes,yes",
        ",Ada,Bo,Cy / Bill 1,1,1,0 / Bill 2,0,1,1",
        "Date,Title,Ada,Bo,Cy / 2026-01-02,Parks,y,y,n / 2026-01-02,Roads,n,y,y",
        "Name,A,B,Yes votes / Ada,1,0,1 / Bo,1,1,2 / Cy,0,1,1",
        "Motion,Mover,Ayes,Ada,Bo,Cy / A,Ada,2,y,y,n / B,Ada,2,n,y,y",
        f"name,Agenda item,vote / {LONG}",
        f"member,bill,vote / {LONG}",
        f"Abgeordneter,Antrag,Stimme / {LONG}",
        f"Name,Sitzungspunkt,Votum / {LONG}",
        "vote_id,voter,option / 1,Ada,1 / 1,Bo,1 / 1,Cy,0 / 2,Ada,0 / 2,Bo,1 / 2,Cy,1",
        "member,bill,vote / Ada,A,yes / Bo,A,yes / Cy,A,no / ADA ,B,no / bo,b,yes / Cy,B,yes",
        "member,bill,vote / Ada,A,yes / Bo,A,yes / Cy,A,absent / Bo,B,yes / Cy,B,yes",
    ],
)
def test_read_without_a_word(text):
    report = read(text)
    assert (rows_of(report), said_of(report)) == (NAMED, [])


@pytest.mark.parametrize(
    "text",
    ["1,0 / 1,1 / 0,1", "A,B / 1,0 / 1,1 / 0,1", "1,2 / 1,0 / 1,1 / 0,1", "y\tn / y\ty / n\ty"],
)
def test_without_names_rows_are_numbered(text):
    assert rows_of(read(text)) == NUMBERED


def test_a_header_with_no_heading_above_the_names():
    report = read("B1,B2,B3 / Ada,1,0,1 / Bo,1,1,0 / Cy,0,1,0")
    assert (list(report.roster.items), report.roster.names[0]) == (["B1", "B2", "B3"], "Ada")


def test_first_and_last_names_are_joined():
    text = "First name,Last name,Bill,Vote / Ada,Ash,A,y / Bo,Ash,A,n / Ada,Oak,A,y / Bo,Ash,B,y"
    assert rows_of(read(text)) == [("Ada Ash", [1, 0]), ("Bo Ash", [0, 1]), ("Ada Oak", [1, 0])]
    assert read(text, name="Last name + First name").roster.names[0] == "Ash Ada"


def test_a_yes_or_no_column_among_members_is_pointed_out():
    text = "Motion,Consent,Ada Ash,Bo Birch,Cy Cedar / A,no,yes,yes,no / B,yes,no,yes,yes"
    assert 'Does column "Consent" count as a member?' in said_of(read(text))[0]


def test_a_long_file_without_names_is_not_read_as_rows():
    assert read("bill,vote" + " / A,y / A,n / A,y / B,y / B,n / B,n").roster is None


def test_a_party_column_is_a_group_and_not_the_names():
    roster = read(" / ".join(["red,y,n", "blue,?,y", "red,y,n"] * 2)).answerable()
    assert list(roster.names) == ["1", "2", "3", "4", "5", "6"]
    assert [group.labels for group in roster.groups.values()] == [["red", "blue"]]


@pytest.mark.parametrize("header", ["", "name,A,B / "])
def test_names_stay_text_and_namesakes_stay_apart(header):
    text = f"{header}007,1,0 / NA,1,1 / 1e3,0,1 / NA,0,0"
    assert list(likeliest(text, COUNCIL).roster.names) == ["007", "NA", "1e3", "NA"]
    assert '"NA" (lines' in said_of(read(text))[0]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f"Name,A,B / {BODY} / Total,2,2", 'line 5 ("Total")'),
        (f"Name,A,B / {BITS} / Celkem,2,2", 'line 5 ("Celkem")'),
        (f"Name,A,B / {BODY} / Pro,2,2 / Proti,1,1", 'lines 5, 6 ("Pro", "Proti")'),
        (f"Name,A,B / {BODY} / Source: the clerk,,", "line 5"),
        (f"Name,A,B / {BITS} / Exported,2026-01-02", "line 5"),
        (f"Name,A,B / ,(0/1),(0/1) / {BITS}", "line 2"),
        (f"Name,A,B / ,-,- / {BITS}", "line 2"),
        ("Name,Obvod,A,B / Ada,1,y,n / Bo,2,y,y / Cy,1,n,y", 'column "Obvod"'),
        ("Motion,Ada,Bo,Cy / A,y,y,n / B,n,y,y / Total,1,2,1", 'line 4 ("Total")'),
    ],
)
def test_what_is_plainly_no_vote_is_named_in_the_summary_alone(text, named):
    report = read(text)
    assert (rows_of(report), said_of(report)) == (NAMED, [])
    assert f"left out: {named}" in report.summary


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"Name,A,B / {BODY} / ,, / Town hall,,", '"Town hall"'),
        (f"Spring votes / {BODY}", 'line 1 ("Spring votes")'),
        (f"Jméno,Parky,Silnice / {BODY}", "--layout rows"),
        ("Name,A,B / Ada,yes / Bo,yes,yes / Cy,no,yes", 'line 2 ("Ada")'),
        (
            "Name,A,B,Incumbent / Ada,y,n,y / Bo,y,y,n / Cy,n,y,y",
            'column "Incumbent"',
        ),
        (
            f"member,bill,vote / {LONG} / Bo,A,Y",
            'counted once: "Bo" for ordinance "A" (lines 3, 8)',
        ),
    ],
)
def test_the_likeliest_answer_comes_first(text, said):
    assert rows_of(likeliest(text, COUNCIL)) == NAMED
    (note,) = said_of(read(text))
    assert said in note


@pytest.mark.parametrize(
    ("text", "flag", "settled"),
    [
        ("Name,A,B / Ada,1,0.5 / Bo,1,1 / Cy,0,1", "--yes", {"yes": ("1",)}),
        ("Name,A,B / Ada,0,1 / Bo,0,0 / Cy,2,0", "--yes", {"yes": ("0",)}),
        ("Name,A,B / Ada,1,2 / Bo,1,1 / Cy,0,1", "--yes", {"yes": ("1",)}),
        ("A,Name,B / 7,Ada,0 / 1,Bo,1 / 0,Cy,1", "--yes", {"yes": ("1", "7")}),
        ("Name,A,B / Ada,7,8 / Bo,7,7 / Cy,9,7", "--yes", {"yes": ("7",)}),
        ("Name,A,B / Ada,ano,ne / Bo,ano,ano / Cy,ne,ANO", "--yes", {"yes": ("Ano",)}),
        ("Name,A,B / Ada,yse,no / Bo,yes,yes / Cy,no,yes", "--yes", {"yes": ("yes", "yse")}),
        ("Name,A,B / Ada,x, / Bo,x,x / Cy,,x", "--yes", {"yes": ("x",)}),
        (f"member,bill,vote / {LONG} / Bo,A,no", "--on-conflict", {"on_conflict": "first"}),
        (f"member,bill,vote / Ada,A,no / {LONG}", "--on-conflict", {"on_conflict": "last"}),
        (f"kdo,co,jak / {LONG}", "--layout", {"name": "kdo", "item": "co"}),
        (LONG, "--layout", {"name": "1", "item": "2"}),
        (
            f"kdo,co,jak / {LONG}".replace("yes", "ano")
            .replace("no /", "ne /")
            .replace("ane", "ano"),
            "--layout",
            {"name": "kdo", "item": "co", "value": "jak", "yes": ("ano",)},
        ),
        (
            "year,name,A,B / 2025,Ada,n,n / 2025,Bo,n,n / 2026,Ada,y,n / 2026,Bo,y,y / 2026,Cy,n,y",
            "--where",
            {"where": (("year", "2026"),)},
        ),
    ],
)
def test_a_question_and_the_flag_that_settles_it(text, flag, settled):
    report = read(text)
    assert first_flag(report) == flag
    assert rows_of(read(text, **settled)) == NAMED


def test_headings_that_look_like_people_raise_the_layout_question():
    text = "Věc,Ada Ash,Bo Birch,Cy Cedar / Parky,y,y,n / Silnice,n,y,y"
    assert first_flag(read(text)) == "--layout"
    assert rows_of(read(text, layout="columns"))[1] == ("Bo Birch", [1, 1])


def test_codes_outside_the_row_filter_still_raise_the_question():
    text = "member,bill,vote / Ada,A,0 / Bo,A,0 / Cy,A,1 / Ada,B,2 / Bo,B,0 / Cy,B,1"
    assert first_flag(read(text, where=(("bill", "A"),))) == "--yes"


VOTEVIEW = (
    "congress,chamber,rollnumber,icpsr,cast_code,prob / 1,Senate,1,10.0,1,99 / "
    "1,Senate,1,11.0,2,98 / 1,Senate,1,12.0,6,97 / 1,Senate,2,10.0,3,96 / "
    "1,Senate,2,11.0,9,95 / 1,Senate,2,13.0,1,94"
)


def test_voteview_counts_only_plain_yeas_unless_told():
    report = read(VOTEVIEW)
    assert rows_of(report) == [
        ("10", [1, 0]),
        ("11", [0, 0]),
        ("12", [0, 0]),
        ("13", [0, 1]),
    ]
    assert report.roster.noes.sum() == 1
    assert read(VOTEVIEW, yes=("1", "2", "3")).roster.values.sum() == 4


def test_a_row_of_dashes_under_the_header_is_nobody():
    assert rows_of(read(VOTEVIEW.replace("prob /", "prob / -,,-,-,,- /"))) == rows_of(
        read(VOTEVIEW)
    )


def test_voteview_s_presidents_and_code_0_are_no_members():
    text = VOTEVIEW + " / 1,Senate,1,14.0,0,9 / 1,Senate,2,14.0,0,9 / 1,Senate,1,99913.0,1,9"
    report = read(text)
    assert list(report.roster.names) == ["10", "11", "12", "13"]
    assert said_of(report) == ['Presidents have no vote, so are left out: "99913".']
    answer = ask_council(as_bytes(text), without=99913, needed=1)
    assert answer.table()["member"].tolist() == ["10", "11", "12", "13"]


def test_a_lone_member_who_always_says_no_is_no_tally():
    report = read("Name,A,B / Ada,1,1 / Bo,1,1 / Cy,1,1 / Di,0,0")
    assert (rows_of(report)[-1], report.notes) == (("Di", [0, 0]), ())


def test_ticks_and_crosses_are_votes():
    assert rows_of(read("Name,A,B / Ada,✔️,❌ / Bo,✅,✓ / Cy,✗,✔")) == NAMED


def test_titles_and_dates_go_with_their_ordinances():
    text = "Bill,Title,Date,Ada,Bo,Cy / 1,Parks,2026-01-02,y,y,n / 2,Parks,2026-02-03,n,y,y"
    assert read(text).roster.details == {
        "title": ["Parks", "Parks"],
        "date": ["2026-01-02", "2026-02-03"],
    }


def test_two_chambers_are_not_one_council():
    assert read(VOTEVIEW.replace("Senate", "SENATE", 1)).error is None
    assert first_flag(read(VOTEVIEW + " / 1,House,1,20,1,9 / 1,House,1,21,6,9")) == "--where"


def test_everything_but_yes_is_counted_for_the_user():
    report = read("Name,A,B / Ada,yes,? / Bo,Yes, / Cy,no,absent")
    for fact in ("3 members", "2 ordinances", "3 absent", '"Ada", "Bo"', '"A", "B"', '"Name"'):
        assert fact in report.summary
    assert {v.text: v.count for v in report.vote_words} == {
        "yes": 2,
        "no": 1,
        "?": 1,
        "": 1,
        "absent": 1,
    }


def test_a_member_with_no_votes_is_read():
    report = read(f"Name,A,B / {BODY} / Di,,")
    assert rows_of(report) == [*NAMED, ("Di", [0, 0])]


def test_options_of_one_vote():
    rows = [["Nr", "Name", "ja", "nein", "Enthaltung"], [4, "Ada", 1, 0, 0], [4, "Bo", 0, 1, 0]]
    data = workbook(Blatt=[*rows, [4, "Cy", 0, 0, 1]])
    assert list(read(data).roster.items) == ["ja"]
    assert "options of one vote" in said_of(read(data))[0]
    settled = read(data, columns=("JA",))
    assert (rows_of(settled), said_of(settled)) == (
        [("Ada", [1]), ("Bo", [0]), ("Cy", [0])],
        [],
    )


@pytest.mark.parametrize(
    ("text", "asked", "message"),
    [
        ("Name,A,B", {}, "no rows of data"),
        ("Name,A / Ada,y / Bo,n", {}, "at least 3 members"),
        (f"Name,A,B / Ash, Di,yes,no / {BODY}", {}, "Line 2: Found 4 cells; expected 3"),
        ("Ada y n / Bo y y / Cy n y", {}, "separated by commas"),
        (f"Name,A,B / {BODY}", {"name": "Nmae"}, 'no column "Nmae"'),
        (f"Name,A,B / {BODY}", {"yes": ("oui",)}, 'You chose "oui" as yes'),
        (f"Name,A,B / {BODY}", {"where": (("Name", "Zed"),)}, 'No row has "Zed"'),
        (f"Name,A,B / {BODY}", {"header_row": 9}, "Row 9 cannot be the header"),
        (f"Name,A,B / {BODY}", {"sheets": ("One",)}, 'no sheet "One"'),
        (f"member,bill,vote / {LONG} / ,B,yes", {}, "Line 8, column 1: Every row needs the member"),
    ],
)
def test_errors(text, asked, message):
    assert message in str(read(text, **asked).error)


def test_an_unclosed_quotation_mark_does_not_swallow_rows():
    with pytest.raises(InputError, match="Line 2: A quotation mark"):
        read(f'Name,A,B / "Di,no,no / {BODY}')
