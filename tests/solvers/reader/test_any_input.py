"""Any table in any supported shape reads back, and any bytes give a result or the input error."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import InputError
from solvers.problems import COUNCIL, GOLF
from tests import strategies
from tests.files import delimited, likeliest, report_of, rows_of, workbook

NAMES = ["Ada", "Bo Birch", "Cy, Jr.", "Zoë", "O'Dell", "007", "NA", 'Di "D"', "=1+1", "Ed; E"]
WORDS = [("yes", "no"), ("Y", "N"), ("1", "0"), ("Ja", "Nein"), ("sí", "no"), ("TRUE", "")]


@st.composite
def files(draw, problem, names, cells):
    label = draw(st.sampled_from(["Bill {}", "B{}"] if problem is COUNCIL else ["{}", "H{}"]))
    items = [label.format(at + 1) for at in range(len(cells[0]))]
    layout = draw(st.sampled_from(["rows", "columns", "long"]))
    if layout == "rows":
        rows = [[problem.person, *items], *([n, *row] for n, row in zip(names, cells, strict=True))]
    elif layout == "columns":
        rows = [[problem.item, *names], *map(list, zip(items, *cells, strict=True))]
    else:
        rows = [[problem.person, problem.item, problem.value]] + [
            [name, item, cell]
            for name, row in zip(names, cells, strict=True)
            for item, cell in zip(items, row, strict=True)
        ]
    if layout != "columns":
        case = draw(st.sampled_from([str.lower, str.upper, str.title]))
        rows[0] = list(map(case, rows[0]))
    if draw(st.booleans()):
        at = draw(st.integers(0, len(rows[0])))
        rows = [[*row[:at], "", *row[at:]] for row in rows]
    if draw(st.booleans()):
        rows.insert(draw(st.integers(1, len(rows))), [""] * len(rows[0]))
    if draw(st.booleans()):
        rows = [["Made-up spring meeting"], [], *rows]
    form = draw(st.sampled_from([",", ";", "\t", "xlsx"]))
    if form == "xlsx":
        return workbook(Sheet=[[f" {cell}" if cell else None for cell in row] for row in rows])
    return delimited(rows, form, draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"])))


@given(strategies.tables(st.integers(0, 1), 3), st.permutations(NAMES), st.data())
def test_any_roll_call_reads_back(votes, names, data):
    names = names[: len(votes)]
    yes, no = data.draw(st.sampled_from(WORDS))
    cells = [[yes if vote else no or "absent" for vote in row] for row in votes]
    report = likeliest(data.draw(files(COUNCIL, names, cells)), COUNCIL)
    assert rows_of(report) == list(zip(names, votes, strict=True))


@given(strategies.scorecards(), st.permutations(NAMES), st.data())
def test_any_scorecard_reads_back(scores, names, data):
    names = names[: len(scores)]
    cells = [list(map(str, row)) for row in scores]
    report = likeliest(data.draw(files(GOLF, names, cells)), GOLF)
    assert rows_of(report) == list(zip(names, scores, strict=True))


CELLS = st.sampled_from(
    ["", "", "0", "1", "2", "3", "y", "n", "Ada", "Bo", "name", "hole", "H1", "Par", "Total", "Out",
     "vote", "bill", "score", "round", "-", "1e99", "2.5", '"', "\0", "2026-01-02", "Note: x"]
)  # fmt: skip
LABELS = st.sampled_from([None, None, None, "", "1", "2", "3"])
ASKED = st.just({}) | st.fixed_dictionaries(
    {
        "layout": st.sampled_from([None, "rows", "columns", "long"]),
        "header_row": st.sampled_from([None, 0, 1, 2]),
        "name": LABELS,
        "item": LABELS,
        "value": LABELS,
        "columns": st.sampled_from([(), (), ("2",), ("1..3",)]),
        "where": st.sampled_from([(), (), (("1", "1"), ("1", "2"))]),
        "no_join": st.booleans(),
        "keep_rows": st.sampled_from([(), (), ("1",), ("2..3",)]),
        "skip_rows": st.sampled_from([(), (), ("1",), ("4..9",)]),
    }
)
BOOK = workbook(Sheet=[["name", "H1"], ["Ada", 1]])
BYTES = st.one_of(
    st.binary(max_size=60),
    st.text("0123 \n\t\r-", max_size=30).map(str.encode),
    st.integers(0, len(BOOK) - 1).map(lambda at: BOOK[:at] + b"?" + BOOK[at + 1 :]),
    st.lists(st.lists(CELLS, max_size=5).map(",".join), max_size=7).map("\n".join).map(str.encode),
    strategies.tables(CELLS, 1).map(delimited),
)


@settings(max_examples=1000)
@given(BYTES, st.sampled_from([COUNCIL, GOLF]), ASKED)
def test_any_bytes_give_a_sound_roster_or_the_input_error(data, problem, asked):
    with suppress(InputError):
        roster = report_of(data, problem, **asked).answerable()
        assert roster.values.shape == (len(roster.names), len(roster.items))
        assert problem.lowest <= roster.values.min() <= roster.values.max() <= problem.highest
