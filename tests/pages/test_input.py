"""Loading, the reading panel, and what a session keeps."""

import gc
import weakref

import numpy as np
import pytest

from pages.parts.text import markdown
from solvers import answers
from solvers.contest.generate import generate
from solvers.errors import quoted
from solvers.examples import EXAMPLES
from solvers.formats import judge
from solvers.problems import COUNCIL, GOLF
from tests import definition
from tests.files import workbook

VOTES = "3 3 / 1 0 0 / 1 1 0 / 1 1 1"


def test_home_works_both_examples(session):
    council, golf = (table.value for table in session.app.table)
    assert council["Pass if chair"].tolist() == [3, 3, 2]
    assert golf["Best rank"].tolist() == [1, 1, 2]


@pytest.mark.parametrize("problem", [COUNCIL, GOLF], ids=["council", "golf"])
def test_a_page_opens_on_a_marked_example_and_draws_every_other(session, problem):
    session.go(problem.name)
    assert "example" in session.app.expander[0].label and "made up" in session.app.expander[0].label
    for name in EXAMPLES[problem]:
        session.set("selectbox", "Example", name)
        assert name in session.app.expander[0].label and session.charts


def test_pasted_cells(session):
    session.go("golf").find("text_area", "Judge").set_value("Name\tH1\nAda\t3\nBo\t2")
    assert session.click("Use this text").table["Player"].tolist() == ["Bo", "Ada"]


def test_a_bad_upload_and_a_page_switch_lose_nothing(session):
    session.go("council").upload(VOTES).set("radio", "Yes votes", "More yes than no")
    before = session.table
    for bad in ["3 2 / 1 0 / 1 2 / 0 1", "just words / and more", b""]:
        session.upload(bad, "bad.txt")
        assert "bad.txt" in session.text("error") and session.table.equals(before)
    session.go("golf").go("council")
    assert session.table.equals(before)
    assert session.find("radio", "Yes votes").value == "More yes than no"


def test_a_question_hides_the_answer_until_it_is_settled(session):
    session.go("council").upload("Name,A,B / Ada,1,0.5 / Bo,1,1 / Cy,0,1", "my votes.csv")
    assert "count as yes" in session.text("info") and not session.metrics
    session.set("checkbox", "` 1 ` × 4", True)
    assert session.table["Approved"].tolist() == [2, 1, 2]
    assert session.app.code[0].value == "swingboard council 'my votes.csv' --yes 1"


def test_the_way_back_from_a_question(session):
    session.go("council").upload(VOTES).upload("Name,A / Ada,7 / Bo,7 / Cy,8")
    assert session.click("Back to the previous").table["Approved"].tolist() == [3, 3, 2]


def test_columns_in_an_unknown_language_work_through_the_controls(session):
    session.go("golf").upload("kuka,väylä,heitot / A,1,3 / A,2,4 / B,1,5 / B,2,1")
    assert not session.metrics
    session.click("These columns are right")
    assert session.table["Player"].tolist() == ["B", "A"]


def test_rounds_and_sheets_are_chosen_and_joined(session):
    session.go("golf").upload("Name,Round,H1 / A,1,3 / B,1,4 / A,2,9 / B,2,1")
    assert session.set("multiselect", "Keep rows", ["1"]).table["Player"][0] == "A"
    assert session.set("multiselect", "Keep rows", ["1", "2"]).table["Player"][0] == "B"
    card = [["Name", "H1"], ["A", 3], ["B", 4]]
    session.upload(workbook(One=card, Two=card)).set("multiselect", "Sheets", ["One", "Two"])
    assert "2 players, 2 holes" in session.app.expander[0].label


def test_a_refused_table_can_be_loaded_and_mended(session):
    session.go("golf").upload("Name,H1,H2 / A,3,2.5 / B,4,1")
    assert "half" in session.text("error") and session.metrics
    session.click("Load it").set("multiselect", "Columns of scores", ["H1"])
    assert session.table["Player"].tolist() == ["A", "B"]


def test_users_text_reaches_markdown_only_inside_code_spans():
    text = quoted('a" **b** `c` [d](e)')
    assert (
        markdown(f"Found {text}; see --yes.") == "Found `` a” **b** `c` [d](e) ``; see ` --yes `."
    )


def test_one_flipped_vote_in_a_large_file_is_solved_afresh(session):
    votes = np.zeros((60_000, 20), dtype=np.uint8)
    votes[:29_999] = 1
    session.go("council").upload(judge.write_input(votes))
    assert session.metrics["Best result"] == "0 of 20"
    votes[45_678, 7] = 1
    assert session.upload(judge.write_input(votes)).metrics["Best result"] == "1 of 20"


def test_controls_do_not_solve_again_and_old_files_are_let_go(session, monkeypatch):
    solved = []
    solve = answers.solve_chamber

    def spy(chamber, progress):
        solved.append(weakref.ref(chamber))
        return solve(chamber, progress)

    session.go("council")
    monkeypatch.setattr(answers, "solve_chamber", spy)
    votes = generate(COUNCIL, "pivotal", 30, 9, seed=0)
    session.upload(judge.write_input(votes)).set("text_input", "Find by member", "17")
    assert session.table["Approved"].tolist() == [definition.council(votes.tolist())[16][0]]
    session.tab("council", "One chair").set("selectbox", "Chair", 4).go("golf").go("council")
    assert len(solved) == 1
    for seed in range(1, 6):
        session.upload(judge.write_input(generate(COUNCIL, "pivotal", 30, 9, seed)))
    gc.collect()
    assert [chamber() is not None for chamber in solved] == [False] * 3 + [True] * 3
