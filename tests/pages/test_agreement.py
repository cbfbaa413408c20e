"""Questions drawn at random: the screen, the download, the command shown and Python all agree."""

import random

import pytest

from solvers import ask_council, ask_golf
from tests.files import csv_rows, delimited

NAMES = ["Søren", "O'Dell", "**Bo**", "Ann Lee", "Lee, Al", "$x", "Di", "Ed", "Flo", "Gus"]
ITEMS = ["Parks", "Roads", "Pool", "Trees", "Buses"]


def pick_subset(page, draw, person, item, items):
    """Sets the page's controls, and gives the keywords that mean the same."""
    keywords = {}
    if draw.random() < 0.5:
        page.set("multiselect", "Only this", ["Red"])
        keywords["group"] = {"Party" if person == "member" else "Division": "Red"}
    for at, (noun, names, ending) in enumerate([(person, NAMES, ""), (item, items, "_item")]):
        mode = draw.choice([None, "only", "without"])
        if mode:
            chosen = draw.sample(names, len(names) - 1 if mode == "only" else 1)
            page.set("multiselect", f"Choose {noun}s", chosen)
            switches = [each for each in page.app.toggle if each.label.startswith("Leave these")]
            switches[at].set_value(mode == "without")
            page.run()
            keywords[mode + ending] = chosen
    return keywords


def assert_agreement(page, draw, run, answer, name):
    table = answer.table(name)
    sort = draw.choice(["", draw.choice(table.columns) + draw.choice(["", ":desc"])])
    table = answer.table(name, sort=sort)
    page.set("selectbox", "Order", sort)
    assert page.table.equals(table)
    _, data = page.download()
    cells = table.astype(object).where(table.notna(), "").map(str).to_numpy().tolist()
    assert csv_rows(data) == [list(table.columns), *cells]
    assert run(*page.command())[:2] == (0, data)


@pytest.fixture
def upload(session, tmp_path, monkeypatch):
    def send(page, rows):
        monkeypatch.chdir(tmp_path)
        (tmp_path / "my file.csv").write_bytes(delimited(rows))
        return session.go(page).upload(delimited(rows), "my file.csv")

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
        ("Three fifths", {"needed": "3/5"}),
        ("A number", {"needed": 6}),
        ("More yes than no", {"majority_of_voting": True}),
    ][seed % 3]
    page.set("radio", "Yes votes", rule)
    chair, deputy = draw.sample(page.table["member"].tolist(), 2)
    page.set("selectbox", "Chair", chair).set("selectbox", "Deputy", deputy)
    answer = ask_council("my file.csv", chair=chair, deputy=deputy, **keywords, **meaning)
    for tab, name in {
        "Chairs": "chairs",
        "Chair and deputy": "pair",
        "Ordinances": "ordinances",
    }.items():
        assert_agreement(page.tab("council", tab), draw, run, answer, name)
    assert run(*page.command(1))[1] == page.download("Judge format")[1]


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
    page.read_as("golf", where=(("Round", round_),))
    keywords = {"where": {"Round": round_}, **pick_subset(page, draw, "player", "hole", holes)}
    for controls, meaning in [
        (
            [("toggle", "Cap at par", True), ("text_input", "Par", "3 4, 3 2")],
            {"par": [3, 4, 3, 2]},
        ),
        ([("toggle", "Ties share", True)], {"ties": "best"}),
        ([("number_input", "Lowest", 2)], {"min_cap": 2}),
        ([("number_input", "Highest", 5)], {"max_cap": 5}),
        ([("selectbox", "Rank within", "Division")], {"by": "Division"}),
    ]:
        if draw.random() < 0.5:
            keywords |= meaning
            for control in controls:
                page.set(*control)
    cap, player = draw.choice([None, 1, 3, 40]), draw.choice(page.table["player"])
    page.set("number_input", "Exact", 50).set("number_input", "Exact", cap)
    page.tab("golf", "One player").set("selectbox", "Player", player)
    answer = ask_golf("my file.csv", cap=cap, player=player, **keywords)
    tabs = ["Best ranks", "Leaderboard at the cap", "Who wins", "One player"]
    for tab, name in zip(tabs, ["best", "standings", "winners", "trimmed"], strict=True):
        assert_agreement(page.tab("golf", tab), draw, run, answer, name)
    for at, label in enumerate(["Curves (CSV)", "Judge format", "Judge format, one line"], 1):
        assert run(*page.command(at))[1] == page.download(label)[1]


def test_a_heading_that_holds_an_equals_sign(upload, run):
    rows = [["Name", "a=b", "H1", "H2"], ["Ada", "x", 3, 3], ["Bo", "y", 2, 5], ["Cy", "x", 4, 4]]
    page = upload("golf", rows).read_as("golf", where=(("a=b", "x"),))
    assert page.table["player"].tolist() == ["Ada", "Cy"]
    assert run(*page.command())[1] == page.download()[1]


def test_no_value_counted_as_yes(upload, run):
    page = upload("council", [["Name", "A"], ["Ada", "yes"], ["Bo", "yes"], ["Cy", "yes"]])
    assert page.read_as("council", yes=()).table["approved"].tolist() == [0, 0, 0]
    assert run(*page.command())[1] == page.download()[1]


def test_an_example_s_command_runs_on_its_download(session, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session.go("council").set("selectbox", "Example", "Statement sample 2")
    name, data = session.download("This input")
    (tmp_path / name).write_bytes(data)
    assert run(*session.command())[1] == session.download()[1]
