import io
import zipfile

import pytest

from pages.parts.state.source import MOST_PASTED
from solvers import council, golf
from solvers.examples import WRONG_ANSWERS
from solvers.output import judge_text
from solvers.problems import COUNCIL, GOLF
from solvers.reader import judge
from tests import definition


def check(session, given, output):
    session.find("text_area", "Input").set_value(given.replace(" / ", "\n"))
    session.find("text_area", "Program").set_value(output)
    return session.click("Check")


def test_it_opens_with_no_verdict_and_offers_a_worked_wrong_answer(session):
    assert not session.go("contest").app.error
    assert "4 of 5 rows differ" in session.click("Try a wrong output").text("error")
    assert session.table["Expected"].tolist() == [3, 4, 3, 4]


@pytest.mark.parametrize("tries_the_example", [False, True])
def test_there_is_no_verdict_until_the_user_has_given_both(session, tries_the_example):
    session.go("contest")
    if tries_the_example:
        session.click("Try a wrong output")
    session.set("text_area", "Input", "3 3\n1 0 0\n1 1 0\n1 1 1").click("Check")
    assert not session.app.error and not session.app.success
    session.set("text_area", "Input", "3" * (MOST_PASTED + 1))
    session.set("text_area", "Program", "1 1 1").click("Check")
    assert "was not used" in session.text("error") and "Wrong" not in session.text("error")


def test_a_wrong_row_leaves_a_way_back_to_the_user_s_own_file(session):
    session.go("golf").upload("Name,H1 / Ada,3 / Bo,4 / Cy,2", "mine.csv").more()
    session.set("selectbox", "Tied", "best").set("multiselect", "Leave out these players", ["Cy"])
    check(session.go("contest").set("selectbox", "Problem", "golf"), "3 2 / 2 7 / 4 4 / 3 5", "2")
    assert not session.click("Open row 1").go("golf").in_force
    assert session.click("Back to mine.csv").tab("Best ranks").table["player"].tolist() == [
        "Ada",
        "Bo",
    ]
    assert len(session.in_force) == 2 and "Back to mine.csv" not in session.buttons


def test_the_worked_outputs_come_from_the_mistakes_named():
    votes, scores = (judge.parse(WRONG_ANSWERS[p].input.encode(), p) for p in (COUNCIL, GOLF))
    rounded_up = council.solve(votes, council.Rules(needed=3)).approved
    assert WRONG_ANSWERS[COUNCIL].output.encode() == judge_text.write_answers(rounded_up)
    sharing = golf.solve(scores, golf.Rules(ties="best")).best_rank
    assert WRONG_ANSWERS[GOLF].output.encode() == judge_text.write_answers(sharing)


def test_uploads_are_checked_and_outlast_a_page_switch(session):
    session.go("contest").set("selectbox", "Problem", "golf").upload("3 2 / 2 7 / 4 4 / 3 5")
    assert "then press Check" in session.text("info") and not session.app.error
    assert "Accepted" in session.upload("1 2 2", box=1).text("success")
    assert "Within the limits" in session.text("caption")
    session.upload("1 / 3 / 2", box=1).go("home").go("contest")
    assert session.table.iloc[0].tolist()[:3] == [2, "3", 2]


def test_the_next_test_s_input_waits_for_its_output(session):
    session.go("contest").upload("3 3 / 1 0 0 / 1 1 0 / 1 1 1").upload("3 3 2", box=1)
    assert "Accepted" in session.text("success")
    session.upload("4 1 / 1 / 1 / 1 / 0")
    assert not session.app.error and not session.app.success
    assert "4 answers" in session.upload("1 1 1 1", box=1).text("success")


def test_the_wrong_output_of_the_example_can_be_corrected(session):
    votes = judge.parse(WRONG_ANSWERS[COUNCIL].input.encode(), COUNCIL).tolist()
    right = " ".join(str(count) for count, _ in definition.council(votes))
    session.go("contest").click("Try a wrong output").set("text_area", "Program", right)
    assert "Accepted" in session.click("Check").text("success")
    assert "a program that" not in session.text("caption")


def test_an_input_for_the_other_problem_can_be_checked_as_that(session):
    check(session.go("contest"), "3 3 / 2 2 2 / 4 2 1 / 4 4 1", "1 2 2")
    assert "Accepted" in session.click("Check it as Miniature golf").text("success")
    assert session.find("selectbox", "Problem").value == "golf"


def test_a_bad_input_has_no_verdict(session):
    check(session.go("contest"), "3 3 / 1 0 0 / 1 1 0 / 1 1 1", "3 3 2")
    assert "Accepted" in session.text("success")
    check(session, "4 2 / 1 0 / 0 2 / 1 1 / 0 0", "3 3 2")
    assert "Line 3" in session.text("error") and not session.app.success
    assert "Wrong answer" not in session.text("error")


def test_a_table_says_how_it_was_read_and_offers_the_fix(session):
    check(
        session.go("contest").set("selectbox", "Problem", "golf"), "3,2 / 2,7 / 4,4 / 3,5", "1 2 2"
    )
    assert not session.app.success and not session.app.error
    assert "Accepted" in session.click("It gives the size").text("success")
    assert "read as a table: 3 players" in session.text("info")
    check(session, "Name,H1,H2 / Ada,2, / Bo,4,4 / Cy,3,5", "1 1 1")
    assert "not counted in the row numbers" in session.text("info") and "Ada" in session.said


@pytest.mark.parametrize(
    ("problem", "given", "output", "picker", "person"),
    [
        ("council", "3 3 / 1 0 0 / 1 1 0 / 1 1 1", "3 3 3", "Chair", "3"),
        ("golf", "3 2 / 2 7 / 4 4 / 3 5", "1 2 3", "Player", "3"),
    ],
)
def test_a_wrong_row_opens_on_its_page(session, problem, given, output, picker, person):
    check(session.go("contest").set("selectbox", "Problem", problem), given, output)
    session.click("Open row 3")
    assert session.find("selectbox", picker).value == person
    assert "pasted.txt" in session.said


def test_a_wrong_golf_row_opens_at_the_cap_that_proves_it(session):
    check(session.go("contest").set("selectbox", "Problem", "golf"), "3 2 / 2 7 / 4 4 / 3 5", "2")
    assert session.table["Why"][0].startswith("cap 3 gives rank 1")
    assert session.click("Open row 1").find("select_slider", "Cap").value == 3


def test_an_uploaded_output_is_not_judged_against_the_example(session):
    session.go("contest").upload("3 3 2", box=1)
    assert not session.app.error and not session.app.success
    session.set("text_area", "Input", "3 3\n1 0 0\n1 1 0\n1 1 1")
    assert "Accepted" in session.click("Check").text("success")


def test_make_a_test(session):
    session.go("contest").tab("Make tests").set("number_input", "Members", 6)
    test, answer = (block.value for block in session.app.code)
    votes = [list(map(int, line.split())) for line in test.splitlines()[1:]]
    assert answer.split() == [str(count) for count, _ in definition.council(votes)]
    assert "--members 6" in " ".join(session.command("Input"))


def test_a_size_past_the_limit_is_refused_by_the_size_to_change(session):
    session.go("contest").tab("Make tests")
    session.find("number_input", "Members").set_value(5_000_000)
    error = session.set("number_input", "Ordinances", 100).text("error")
    assert "80,000,000" in error and "members" in error and "stray" not in error


def test_the_zip_holds_the_files_of_the_command_shown(session, run, tmp_path, monkeypatch):
    session.go("contest").set("selectbox", "Problem", "golf").tab("Make tests")
    name, data = session.set("number_input", "Seed", 5).download("Whole set")
    monkeypatch.chdir(tmp_path)
    assert name == "golfseed5.zip" and run(*session.command("Whole set"))[0] == 0
    folder, archive = tmp_path / "golfseed5", zipfile.ZipFile(io.BytesIO(data))
    written = {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }
    assert written == {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize(
    ("problem", "heading"), [("council", "A worked council"), ("golf", "The sweep")]
)
def test_the_method_is_one_click_away(session, problem, heading):
    session.go("contest").set("selectbox", "Problem", problem).tab("The method")
    assert f"### {heading}" in session.text("markdown")
