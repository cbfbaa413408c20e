"""Loading, and what a session keeps."""

import gc
import weakref

import numpy as np
import pytest

from pages.parts.layout.text import markdown
from pages.parts.state.source import MOST_PASTED
from solvers.contest.generate import generate
from solvers.errors import quoted
from solvers.examples import EXAMPLES
from solvers.output import judge_text
from solvers.problems import COUNCIL, GOLF
from solvers.questions.council import solution as council
from tests import definition

VOTES = "3 3 / 1 0 0 / 1 1 0 / 1 1 1"
CARD = "Name,Division,H1,H2,H3 / A,X,3,3,3 / B,X,1,1,9 / C,Y,2,4,4 / D,Y,3,3,3"


def test_home_draws_each_page_s_chart_and_opens_it(session):
    dots = session.drawn("chairs")
    assert len(session.drawn("bests", 1))
    assert session.click("Open Council").drawn("chairs").equals(dots) and len(session.table)


@pytest.mark.parametrize("problem", [COUNCIL, GOLF], ids=["council", "golf"])
def test_a_page_opens_on_a_marked_example_and_draws_every_other(session, problem):
    assert "(made up)" in session.go(problem.name).said
    for name in EXAMPLES[problem]:
        assert name in session.click(name).said and session.charts


def test_a_bad_upload_and_a_page_switch_lose_nothing(session):
    session.go("council").upload(VOTES).set("selectbox", "Yes votes", "majority")
    before = session.table
    for bad in ["3 2 / 1 0 / 1 2 / 0 1", "just words / and more", b""]:
        session.upload(bad, "bad.txt")
        assert "bad.txt" in session.text("error") and session.table.equals(before)
    session.go("golf").go("council")
    assert session.table.equals(before)
    assert session.find("selectbox", "Yes votes").value == "majority"


def test_a_refused_table_can_be_loaded_and_mended(session):
    session.go("golf").upload("Name,H1,H2 / A,3,2.5 / B,4,1")
    assert "was not loaded" in session.text("error") and session.charts
    session.click("Load it").read_as(columns=("H1",))
    assert session.table["player"].tolist() == ["A", "B"]


@pytest.mark.parametrize(
    ("page", "content", "right", "first"),
    [
        ("council", CARD, "golf", "B"),
        ("council", "3 3 / 2 2 2 / 4 2 1 / 4 4 1", "golf", "Player 1"),
        ("golf", VOTES, "council", "Member 1"),
        ("golf", "Name,A,B / Ada,yes,no / Bo,yes,yes / Cy,no,yes", "council", "Ada"),
        ("season", "Name,A,B / Ada,yes,no / Bo,yes,yes / Cy,no,yes", "council", "Ada"),
    ],
)
def test_a_file_on_the_wrong_page_is_sent_to_the_right_one(session, page, content, right, first):
    session.go(page).upload(content).click("Open it on the")
    assert session.go(right).table.iloc[0, 0] == first
    assert session.go(page).charts and "made" in session.said and not session.text("info", "error")


def test_the_way_to_the_right_page_comes_before_the_other_remedies(session):
    buttons = session.go("council").upload(CARD).buttons
    remedy = next(at for at, label in enumerate(buttons) if "is a yes" in label)
    assert buttons[remedy - 1] == "Open it on the Miniature golf page"


def test_a_bad_file_that_was_loaded_anyway_is_not_refused_beside_itself(session):
    votes = "Name,A,B / Ada,yes,no / Bo,yes,yes / Cy,no,yes"
    session.go("golf").upload(votes).click("Load it").upload(votes)
    assert session.buttons.count("Open it on the Council page") == 1


def test_a_file_that_nothing_can_read_is_shown_a_table_that_works(session):
    session.go("golf").upload('{"a": {"b": [{"c": [1, 2]}]}}')
    assert session.paste(session.app.code[0].value).table["player"].tolist() == ["Ada", "Bo"]


@pytest.mark.parametrize("page", ["council", "golf"])
def test_what_the_paste_box_shows_can_be_pasted(session, page):
    session.go(page).paste(session.find("text_area", "Cells").placeholder)
    assert session.table.iloc[0, 0] == "Ada" and not session.text("warning", "info", "error")


def test_an_unfinished_card_is_a_plain_note(session):
    before = session.go("golf").buttons
    session.upload(f"{CARD} / E,Y,3,,3")
    assert "Unfinished, so left out: *E*" in session.said and not session.app.warning
    assert session.buttons == before


def test_the_variant_s_sample_says_why_its_statement_differs(session):
    assert "prints 1, 3, 2" not in session.go("golf").said
    assert "prints 1, 3, 2" in session.click("Variant sample").said
    assert session.table["best_rank"].tolist() == [1, 2, 2]


def test_users_text_reaches_markdown_only_inside_code_spans():
    text = quoted('a" **b** `c` [d](e)')
    assert markdown(f"Found {text}.") == "Found `` a” **b** `c` [d](e) ``."


def test_a_bad_paste_has_a_name_of_its_own(session):
    error = session.go("golf").paste(CARD).paste("3 2 / 1").text("error")
    assert "` pasted-2.txt ` was not loaded" in error and "` pasted.txt ` is still shown" in error
    assert "1,000,000 characters" in session.paste("3" * (MOST_PASTED + 1)).text("error")


def test_names_are_shown_and_can_be_swapped(session):
    session.go("council").upload("Name,A,B,C / Ada,y,n,y / Bo,y,y,n / Cy,n,y,y")
    assert "3 members (*Ada*, *Bo*, …) and 3 ordinances (*A*, *B*, …)" in session.said
    assert session.click("Swap").table["member"].tolist() == ["A", "B", "C"]


def test_one_flipped_vote_in_a_large_file_is_solved_afresh(session):
    votes = np.zeros((60_000, 20), dtype=np.uint8)
    votes[:29_999] = 1
    assert (
        "no ordinance can pass" in session.go("council").upload(judge_text.write_input(votes)).said
    )
    votes[45_678, 7] = 1
    assert "0 to 1 of 20" in session.upload(judge_text.write_input(votes)).said


def test_controls_do_not_solve_again_and_old_files_are_let_go(session, monkeypatch):
    solved = []
    solve = council.solve_chamber

    def spy(chamber, progress):
        solved.append(weakref.ref(chamber))
        return solve(chamber, progress)

    session.go("council")
    monkeypatch.setattr(council, "solve_chamber", spy)
    votes = generate(COUNCIL, "pivotal", 30, 9, seed=0)
    session.upload(judge_text.write_input(votes)).set("text_input", "Find by member", "17")
    assert session.table["approved"].tolist() == [definition.council(votes.tolist())[16][0]]
    session.set("selectbox", "Chair", "4").go("golf").go("council")
    assert len(solved) == 1
    for seed in range(1, 6):
        session.upload(judge_text.write_input(generate(COUNCIL, "pivotal", 30, 9, seed)))
    gc.collect()
    assert [chamber() is not None for chamber in solved] == [False] * 3 + [True] * 3
