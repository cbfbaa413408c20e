"""Questions drawn at random: the screen, the download, the command shown and Python all agree."""

import random

import pytest

from pages.parts.golf.cap import set_cap
from pages.parts.results.downloads import REPEAT
from pages.parts.results.tables import LINK
from solvers import ask_council, ask_golf
from solvers.golf import ENDLESS
from tests.files import csv_rows, delimited

NAMES = ["Søren", "O'Dell", "**Bo**", "Ann Lee", "Lee, Al", "$x", "Di", "Ed", "Flo", "Gus"]
ITEMS = ["Parks", "Roads", "Pool", "Trees", "Buses"]


def pick_subset(page, draw, person, item, items):
    """Set the page's controls, and return the keywords that mean the same."""
    keywords = {}
    if draw.random() < 0.5:
        page.set("multiselect", "Keep only this", ["Red"])
        keywords["group"] = {"Party" if person == "member" else "Division": "Red"}
    for noun, names, ending in [(person, NAMES, ""), (item, items, "_item")]:
        mode = draw.choice([None, "only", "without"])
        if mode:
            chosen = draw.sample(names, len(names) - 1 if mode == "only" else 1)
            doing = "Keep only" if mode == "only" else "Leave out"
            page.set("multiselect", f"{doing} these {noun}s", chosen)
            keywords[mode + ending] = chosen
    return keywords


def assert_agreement(page, draw, run, answer, name, label, at):
    """`at` is the place of the table among those of the open tab."""
    sort = draw.choice(answer.table(name).columns) + draw.choice(["", ":desc"])
    table = answer.table(name, sort=sort)
    if table.empty:
        assert label not in page.buttons
        return
    shown = page.sort(name, sort).app.dataframe[at].value.drop(columns=LINK, errors="ignore")
    assert shown.map(str).equals(table.astype(object).where(table.notna(), "and up").map(str))
    _, data = page.download(label)
    cells = table.astype(object).where(table.notna(), "").map(str).to_numpy().tolist()
    assert csv_rows(data) == [list(table.columns), *cells]
    assert run(*page.command(label))[:2] == (0, data)


@pytest.fixture
def upload(session, tmp_path, monkeypatch):
    def send(page, rows):
        monkeypatch.chdir(tmp_path)
        (tmp_path / "my file.csv").write_bytes(delimited(rows))
        return session.go(page).upload(delimited(rows), "my file.csv").more()

    return send


@pytest.mark.parametrize("seed", range(6))
def test_council(upload, run, seed):
    draw = random.Random(seed)
    rows = [
        [name, ("Red", "Blue")[at % 2], *draw.choices(["yes", "yes", "no", "absent"], k=5)]
        for at, name in enumerate(NAMES)
    ]
    page = upload("council", [["Name", "Party", *ITEMS], *rows])
    keywords = pick_subset(page, draw, "member", "ordinance", ITEMS)
    rule, meaning = [
        ("3/5", {"needed": "3/5"}),
        ("number", {"needed": 6}),
        ("majority", {"majority_of_voting": True}),
    ][seed % 3]
    page.set("selectbox", "Yes votes", rule)
    chair, deputy = draw.sample(page.table["member"].tolist(), 2)
    page.set("selectbox", "Chair", chair).set("selectbox", "Deputy", deputy)
    answer = ask_council("my file.csv", chair=chair, deputy=deputy, **keywords, **meaning)
    for tab, *table in [
        ("Chairs", "chairs", "Chairs (CSV)", 0),
        ("Who was decisive", "decisive", "Members (CSV)", 0),
        ("Who was decisive", "ordinances", "Ordinances (CSV)", 1),
        ("Chair and deputy", "pair", "This pair (CSV)", 0),
    ]:
        assert_agreement(page.tab(tab), draw, run, answer, *table)
    assert run(*page.command("Every pair"))[1] == page.download("Every pair")[1]


@pytest.mark.parametrize("seed", range(6))
def test_golf(upload, run, seed):
    draw = random.Random(seed)
    holes = ["H1", "H2", "H3", "H4"]
    rows = [
        [name, ("Red", "Blue")[at % 2], round_, *draw.choices(range(2, 9), k=4)]
        for round_ in "12"
        for at, name in enumerate(NAMES)
    ]
    page = upload("golf", [["Name", "Division", "Round", *holes], *rows])
    round_ = draw.choice("12")
    page.read_as(where=(("Round", round_),))
    keywords = {"where": {"Round": round_}, **pick_subset(page, draw, "player", "hole", holes)}
    for controls, meaning in [
        (
            [("selectbox", "A cap counts", True), ("text_input", "Par", "3 4, 3 2")],
            {"par": [3, 4, 3, 2]},
        ),
        ([("selectbox", "Tied", "best")], {"ties": "best"}),
        ([("text_input", "Lowest", "2")], {"min_cap": 2}),
        ([("text_input", "Highest", "5")], {"max_cap": 5}),
        ([("selectbox", "Rank players", "Division")], {"by": "Division"}),
    ]:
        if draw.random() < 0.5:
            keywords |= meaning
            for control in controls:
                page.set(*control)
    cap, player = draw.choice([None, 2, 3]), draw.choice(page.table["player"])
    page.edit(lambda state: set_cap(state, ENDLESS if cap is None else cap))
    page.tab("One player").set("selectbox", "Player", player)
    answer = ask_golf("my file.csv", cap=cap, player=player, **keywords)
    for tab, *table in [
        ("Best ranks", "best", "Best ranks (CSV)", 0),
        ("Leaderboard", "standings", "Leaderboard (CSV)", 0),
        ("Leaderboard", "winners", "Winners (CSV)", 1),
        ("Leaderboard", "caps", "Caps (CSV)", 2),
        ("One player", "trimmed", "Trimmed holes (CSV)", 0),
    ]:
        assert_agreement(page.tab(tab), draw, run, answer, *table)
    assert run(*page.command("Everyone"))[1] == page.download("Everyone")[1]


def test_a_heading_that_holds_an_equals_sign(upload, run):
    rows = [["Name", "a=b", "H1", "H2"], ["Ada", "x", 3, 3], ["Bo", "y", 2, 5], ["Cy", "x", 4, 4]]
    page = upload("golf", rows).read_as(where=(("a=b", "x"),))
    assert page.table["player"].tolist() == ["Ada", "Cy"]
    assert run(*page.command())[1] == page.download("Best ranks")[1]


def test_no_value_counted_as_yes(upload, run):
    page = upload("council", [["Name", "A"], ["Ada", "yes"], ["Bo", "yes"], ["Cy", "yes"]])
    assert page.read_as(yes=()).table["approved"].tolist() == [0, 0, 0]
    assert run(*page.command())[1] == page.download()[1]


def test_an_example_s_command_runs_on_its_download(session, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session.go("council").click("Statement sample 2").open(REPEAT)
    name, data = session.download("This input")
    (tmp_path / name).write_bytes(data)
    for label in ("Chairs (CSV)", "Judge answers"):
        assert run(*session.command(label))[1] == session.download(label)[1]
