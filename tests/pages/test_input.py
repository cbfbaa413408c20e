"""Loading, and what a session keeps."""

import gc
import re
import weakref
from pathlib import Path

import numpy as np
import pytest

from pages.parts.text import markdown
from solvers.contest.generate import generate
from solvers.errors import quoted
from solvers.examples import EXAMPLES
from solvers.formats import judge
from solvers.problems import COUNCIL, GOLF
from solvers.questions.council import answer as council
from tests import definition

VOTES = "3 3 / 1 0 0 / 1 1 0 / 1 1 1"
CARD = "Name,Division,H1,H2,H3 / A,X,3,3,3 / B,X,1,1,9 / C,Y,2,4,4 / D,Y,3,3,3"


def test_home_draws_each_page_s_chart_and_opens_it(session):
    dots = session.drawn("chairs")
    assert len(session.drawn("bests", 1))
    assert session.click("Open Council").drawn("chairs").equals(dots) and len(session.table)


@pytest.mark.parametrize("problem", [COUNCIL, GOLF], ids=["council", "golf"])
def test_a_page_opens_on_a_marked_example_and_draws_every_other(session, problem):
    assert re.search("the example .*made up", session.go(problem.name).text("caption"))
    for name in EXAMPLES[problem]:
        session.set("selectbox", "Example", name)
        assert name in session.text("caption") and session.charts


def test_a_bad_upload_and_a_page_switch_lose_nothing(session):
    session.go("council").upload(VOTES).set("radio", "Yes votes", "More yes than no")
    before = session.table
    for bad in ["3 2 / 1 0 / 1 2 / 0 1", "just words / and more", b""]:
        session.upload(bad, "bad.txt")
        assert "bad.txt" in session.text("error") and session.table.equals(before)
    session.go("golf").go("council")
    assert session.table.equals(before)
    assert session.find("radio", "Yes votes").value == "More yes than no"


def test_a_mended_card_keeps_every_choice(session):
    session.go("golf").paste(CARD).read_as("golf", columns=("H1", "H3"))
    session.set("multiselect", "Only this", ["X"]).set("select_slider", "Cap", 6)
    command = session.command()
    session.paste(CARD.replace("1,1,9", "1,1,2.5")).paste(CARD.replace("1,1,9", "2,1,9"))
    assert session.command() == command and not session.text("info")
    assert session.table[["player", "total"]].to_numpy().tolist() == [["A", 6], ["B", 8]]


def test_a_mended_roll_call_keeps_every_choice(session):
    votes = "Name,A,B / Ada,zzy,zzn / Bo,zzy,zzy / Cy,zzn,zzy / Di,zzn,zzn"
    session.go("council").paste(votes).read_as("council", yes=("zzy",))
    session.set("multiselect", "Choose ordinances", ["B"]).set("selectbox", "Chair", "Cy")
    session.paste(votes.replace("Di,zzn,zzn", "Di,zzn,zzy"))
    assert session.tab("council", "Ordinances").table["yes"].tolist() == [3]
    assert "If *Cy* and" in session.said


def test_choices_that_do_not_fit_a_new_file_are_named(session):
    session.go("golf").upload(CARD).read_as("golf", columns=("H1", "H3"))
    session.set("multiselect", "Only this", ["X"]).set("multiselect", "Choose players", ["A", "B"])
    session.set("multiselect", "Players in colour", ["B"]).set("toggle", "Ties share", True)
    session.upload("Name,Hole 1,Hole 2 / A,3,4 / Z,4,2")
    for dropped in (
        "the columns chosen",
        "keeping ` B `",
        "` Division ` is ` X `",
        "colouring ` B",
    ):
        assert dropped in session.text("info")
    assert session.command()[2:] == ["--only", "A", "--ties", "best"]


def test_a_question_hides_the_answer_and_has_a_way_back(session):
    session.go("council").upload(VOTES).upload("Name,A / Ada,7 / Bo,7 / Cy,8")
    assert not session.charts and not session.app.dataframe
    assert session.click("Back to the previous").table["approved"].tolist() == [3, 3, 2]


def test_a_refused_table_can_be_loaded_and_mended(session):
    session.go("golf").upload("Name,H1,H2 / A,3,2.5 / B,4,1")
    assert "was not loaded" in session.text("error") and session.charts
    session.click("Load it").read_as("golf", columns=("H1",))
    assert session.table["player"].tolist() == ["A", "B"]


def test_users_text_reaches_markdown_only_inside_code_spans():
    text = quoted('a" **b** `c` [d](e)')
    assert markdown(f"Found {text}.") == "Found `` a” **b** `c` [d](e) ``."


def test_no_page_imports_streamlit_s_internals():
    pages = (Path(__file__).parents[2] / "pages").rglob("*.py")
    assert not [p for p in pages if re.search(r"(from|import) streamlit\.", p.read_text("utf-8"))]


def test_one_flipped_vote_in_a_large_file_is_solved_afresh(session):
    votes = np.zeros((60_000, 20), dtype=np.uint8)
    votes[:29_999] = 1
    assert "Whoever chairs, 0 of 20" in session.go("council").upload(judge.write_input(votes)).said
    votes[45_678, 7] = 1
    assert "0 to 1 of 20" in session.upload(judge.write_input(votes)).said


def test_controls_do_not_solve_again_and_old_files_are_let_go(session, monkeypatch):
    solved = []
    solve = council.solve_chamber

    def spy(chamber, progress):
        solved.append(weakref.ref(chamber))
        return solve(chamber, progress)

    session.go("council")
    monkeypatch.setattr(council, "solve_chamber", spy)
    votes = generate(COUNCIL, "pivotal", 30, 9, seed=0)
    session.upload(judge.write_input(votes)).set("text_input", "Find by member", "17")
    assert session.table["approved"].tolist() == [definition.council(votes.tolist())[16][0]]
    session.set("selectbox", "Chair", "4").go("golf").go("council")
    assert len(solved) == 1
    for seed in range(1, 6):
        session.upload(judge.write_input(generate(COUNCIL, "pivotal", 30, 9, seed)))
    gc.collect()
    assert [chamber() is not None for chamber in solved] == [False] * 3 + [True] * 3
