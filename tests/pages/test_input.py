"""Loading, and what a session keeps."""

import gc
import weakref

import numpy as np
import pytest

from pages.parts.source import MOST_PASTED
from pages.parts.text import markdown
from solvers.contest.generate import generate
from solvers.errors import quoted
from solvers.examples import EXAMPLES
from solvers.formats import judge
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


def test_a_mended_card_keeps_every_choice(session):
    session.go("golf").paste(CARD).read_as(columns=("H1", "H3")).open("More").tab("Leaderboard")
    session.set("multiselect", "Only this", ["X"]).set("select_slider", "Cap", 6)
    command = session.command()
    session.paste(CARD.replace("1,1,9", "1,1,2.5")).paste(CARD.replace("1,1,9", "2,1,9"))
    assert session.command()[2:] == command[2:] and not session.text("info")
    assert session.table[["player", "total"]].to_numpy().tolist() == [["A", 6], ["B", 8]]


def test_a_mended_roll_call_keeps_every_choice(session):
    votes = "Name,A,B / Ada,zzy,zzn / Bo,zzy,zzy / Cy,zzn,zzy / Di,zzn,zzn"
    session.go("council").paste(votes).read_as(yes=("zzy",)).open("More")
    session.set("multiselect", "Keep only these ord", ["B"]).set("selectbox", "Chair", "Cy")
    session.paste(votes.replace("Di,zzn,zzn", "Di,zzn,zzy"))
    assert session.tab("Who was decisive").app.dataframe[1].value["yes"].tolist() == [3]
    assert "If *Cy* and" in session.said


def test_choices_that_do_not_fit_a_new_file_are_named(session):
    session.go("golf").upload(CARD).read_as(columns=("H1", "H3")).open("More")
    session.set("multiselect", "Only this", ["X"]).set(
        "multiselect", "Keep only these players", ["A", "B"]
    )
    session.set("multiselect", "Players in colour", ["B"]).set("selectbox", "Tied", "best")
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
    assert session.click("Back to ` upload.csv").table["approved"].tolist() == [3, 3, 2]


def test_a_refused_table_can_be_loaded_and_mended(session):
    session.go("golf").upload("Name,H1,H2 / A,3,2.5 / B,4,1")
    assert "was not loaded" in session.text("error") and session.charts
    session.click("Load it").read_as(columns=("H1",))
    assert session.table["player"].tolist() == ["A", "B"]


def test_users_text_reaches_markdown_only_inside_code_spans():
    text = quoted('a" **b** `c` [d](e)')
    assert markdown(f"Found {text}.") == "Found `` a” **b** `c` [d](e) ``."


def test_a_rule_outlasts_a_file_that_asks_a_question(session):
    session.go("council").set("selectbox", "Yes votes", "2/3")
    session.upload("Name,A / Ada,1 / Bo,0.5 / Cy,0").click("` 1 ` is a yes").tab("Who was decisive")
    assert session.command()[2:6] == ["--yes", "1", "--needed", "2/3"]


def test_a_line_that_is_left_out_follows_its_player(session):
    session.go("golf").paste(CARD).read_as(skip_rows=("3",))
    session.paste(CARD.replace("A,X", "New,X,2,2,2 / A,X"))
    assert session.table["player"].tolist() == ["New", "A", "C", "D"]
    session.paste(CARD.replace("B,X", "Other,X"))
    assert len(session.table) == 4 and "leaving out ` B `" in session.text("info")


def test_a_number_or_a_search_is_not_carried_to_another_judge_file(session):
    first, second = (judge.write_input(generate(COUNCIL, "close", 30, 4, seed)) for seed in (1, 2))
    session.go("council").upload(first).open("More").set("text_input", "Find by member", "7")
    session.set("multiselect", "Leave out these members", ["1"]).upload(second)
    assert len(session.table) == 30 and "leaving out member ` 1 `" in session.text("info")


def test_a_namesake_is_followed_by_what_sets_them_apart(session):
    votes = "Name,Party,A / Ash,Red,y / Ash,Blue,n / Bo,Red,y / Cy,Blue,y"
    session.go("council").upload(votes).set("selectbox", "Chair", "Ash (#2)")
    session.upload(votes.replace("Ash,Red", "Al,Red,n / Ash,Red"))
    assert session.find("selectbox", "Chair").value == "Ash (#3)"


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
