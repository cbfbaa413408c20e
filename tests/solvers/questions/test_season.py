"""A season's tables against counts from the definition, and its files."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import InputError, ask_golf, ask_season
from tests.files import as_bytes, csv_rows, delimited, workbook

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"]


@st.composite
def events(draw):
    """A par, and a division and a card for some of the players."""
    holes = draw(st.integers(1, 3))
    card = st.lists(st.integers(1, 6), min_size=holes, max_size=holes)
    players = draw(
        st.dictionaries(st.sampled_from(NAMES), st.tuples(st.sampled_from("AB"), card), min_size=1)
    )
    return draw(st.lists(st.integers(2, 4), min_size=holes, max_size=holes)), players


def as_file(at, par, players):
    header = ["Player", "Division", *(f"H{hole + 1}" for hole in range(len(par)))]
    rows = [[name, division, *card] for name, (division, card) in players.items()]
    return delimited([[f"Night {at}"], header, ["Par", "", *par], *rows])


def by_definition(season, cap, ties, over_par):
    """A row for each card: event, division, player, both totals, both ranks, and both wins."""
    for at, (par, players) in enumerate(season):
        limits = [cap + each * over_par for each in par]
        for name, (division, card) in players.items():
            rivals = [other for group, other in players.values() if group == division]
            row = [f"n{at}", division, name]
            for total in (sum, lambda scores, limits=limits: sum(map(min, scores, limits))):
                own, totals = total(card), list(map(total, rivals))
                ahead = sum(other < own for other in totals)
                row += [own, ahead + (totals.count(own) if ties == "worst" else 1), ahead == 0]
            yield row


@settings(max_examples=60)
@given(
    st.lists(events(), min_size=1, max_size=3),
    st.sampled_from(["best", "worst"]),
    st.booleans(),
    st.integers(1, 5),
)
def test_every_table_matches_the_definition(season, ties, over_par, cap):
    files = {f"n{at}": as_file(at, *event) for at, event in enumerate(season)}
    answer = ask_season(files, by="division", ties=ties, over_par=over_par, cap=cap)

    expected = []
    while not expected or expected[-1][1]:
        each = len(expected) + (not over_par)
        cards = list(by_definition(season, each, ties, over_par))
        saved = [card[3] - card[6] for card in cards]
        moved = sum(card[4] != card[7] for card in cards)
        new = {tuple(card[:2]) for card in cards if card[5] != card[8]}
        expected.append([each, sum(map(bool, saved)), sum(saved), moved, len(new)])
    assert answer.table().values.tolist() == expected

    cards = list(by_definition(season, cap, ties, over_par))
    standings = [[c[7], c[2], c[6], c[4], c[3], c[4] - c[7], c[0], c[1]] for c in cards]
    assert sorted(answer.table("standings").values.tolist()) == sorted(standings)
    for event, division, before, after in answer.table("winners").values.tolist():
        contest = [card for card in cards if card[:2] == [event, division]]
        assert before == ", ".join(card[2] for card in contest if card[5])
        assert before != after == ", ".join(card[2] for card in contest if card[8])
    assert len(answer.table("winners")) == len({tuple(c[:2]) for c in cards if c[5] != c[8]})
    for name, *counts in answer.table("players").values.tolist():
        saved, gains = zip(
            *((c[3] - c[6], c[4] - c[7]) for c in cards if c[2] == name), strict=True
        )
        up, down = sum(max(gain, 0) for gain in gains), sum(max(-gain, 0) for gain in gains)
        assert counts == [len(saved), sum(map(bool, saved)), sum(saved), up, down, up - down]
    for hole, *counts in answer.table("holes").values.tolist():
        at = int(hole[1:]) - 1
        over = [
            max(0, card[at] - cap - par[at] * over_par)
            for par, players in season
            if at < len(par)
            for _, card in players.values()
        ]
        assert counts == [len(over), sum(map(bool, over)), sum(over)]


MAY = [["Player", "H1", "H2"], ["Ada", 3, 3], ["Bo", 1, 6]]
JUNE = [["Player", "H1", "H2", "H3"], ["Ada", 2, 2, 2], ["Cy", 1, 1, 5]]
CAPS_FROM_4 = [[4, 2, 3, 3, 2], [5, 1, 1, 1, 1], [6, 0, 0, 0, 0]]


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
    assert at_4 == [2 / 4, 3 / 4, 2 / 2] and chart["datasets"]["chosen"] == [{"Cap": 6}]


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
    assert err.count("so it counts once") == 2


def test_a_bad_file_is_exit_2_with_its_name_and_its_remedy_touches_it_alone(run, folder):
    (folder / "june.csv").write_bytes(delimited([*JUNE, JUNE[1]]))
    status, out, err = run("season", "may.csv", "june.csv", "--report", "out.html")
    assert (status, out) == (2, b"") and err.startswith('"june.csv": ')
    assert not (folder / "out.html").exists()
    remedy = re.search(r"Count it once: (.*?) \|", err)[1].split()
    out = run("season", "may.csv", "june.csv", "--min-cap", 4, *remedy)[1]
    assert [list(map(int, row)) for row in csv_rows(out)[1:]] == CAPS_FROM_4


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--by Flight", 'No column "Flight"'),
        ("--each Date", 'No file has a column "Date"'),
        ("--over-par", '"may.csv": What is par?'),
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
        ask_season({"bad": b"{}", "may": delimited(MAY)})


def test_the_summary_stands_alone_and_keeps_text_as_text():
    rows = [MAY[0], ["<script>alert(1)</script>", 3, 3], ["Bo & <b>Co", 1, 6]]
    page = ask_season({'<img src="x">.csv': delimited(rows)}, cap=4).report()
    assert "A cap of 4 trims 1 of 2 cards, moves 2 places and changes the winner in 1 of 1" in page
    assert "&lt;script&gt;alert(1)&lt;/script&gt;</td>" in page and "Bo &amp; &lt;b&gt;Co" in page
    assert not re.search(r"<(script|img|link|b)\b|https?:|url\(", page)
    # One card of two is trimmed at caps 3 to 5: halfway between the chart's 0% and 100%.
    heights = [point.split(",")[1] for point in re.search('points="(.*?)"', page)[1].split()]
    assert heights == ["34.0", "34.0", "139.0", "139.0", "139.0", "244.0"]
