"""Which problem a file is for, and how the command and Python say so."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from solvers import InputError, ask_council, ask_golf
from solvers.examples import EXAMPLES
from solvers.problems import COUNCIL, GOLF
from solvers.reader import problem_of
from solvers.reader.purpose import HEAD
from tests.files import as_bytes, workbook
from tests.solvers.reader.believable import made

CARD = "Name,H1,H2 / Ada,3,4 / Bo,5,1 / Cy,2,2"
VOTES = "Name,Parks,Roads / Ada,yes,no / Bo,yes,yes / Cy,no,yes"
BITS = "Name,Parks,Roads / Ada,1,0 / Bo,1,1 / Cy,0,1"
JUDGE_CARD, JUDGE_VOTES = "3 3 / 2 2 2 / 4 2 1 / 4 4 1", "3 3 / 1 0 0 / 1 1 0 / 1 1 1"
ROUND = [["Name", "H1", "H2"], ["Ada", 3, 4], ["Bo", 5, 1]]
MANY = HEAD // 10
FILES = {
    "judge scores": (JUDGE_CARD, GOLF),
    "judge votes in UTF-16": (as_bytes(JUDGE_VOTES).decode().encode("utf-16"), COUNCIL),
    "judge votes with a slip": ("4 2 / 1 0 / 0 2 / 1 1 / 0 0", COUNCIL),
    "judge votes with their output": (f"{JUDGE_VOTES} / 3 / 3 / 2", COUNCIL),
    "judge ones": ("3 1 / 1 / 1 / 1", None),
    "bits": (BITS, COUNCIL),
    "votes with a tally": ("y,n,y,y,3 / y,n,n,y,2 / n,y,n,n,1 / y,y,y,y,4 / n,n,n,n,0", COUNCIL),
    "a card with who has paid": ("Name,Paid,Mill,Loop / A,yes,3,4 / B,no,5,2 / C,yes,2,6", GOLF),
    "a card with a fault": ("Name,H1,H2 / Ada,3,2.5 / Bo,4,1", GOLF),
    "codes": ("Name,Tax,Parks / Ada,1,2 / Bo,2,3 / Cy,1,1", None),
    "two rounds under a cover": (workbook(About=[["Club night"]], One=ROUND, Two=ROUND), GOLF),
    "a long table": (VOTES + "".join(f" / Member {at},yes,no" for at in range(MANY)), COUNCIL),
    "long JSON": (json.dumps([{"name": f"P{at}", "H1": 3} for at in range(MANY)], indent=1), GOLF),
    "words": ("just words / and more", None),
    "nothing": ("", None),
    "a broken workbook": (b"PK\x03\x04 and no more", None),
}


@pytest.mark.parametrize(("content", "problem"), FILES.values(), ids=FILES)
def test_a_file_s_problem_is_told_by_its_cells(content, problem):
    assert problem_of(as_bytes(content)) is problem


def test_every_example_is_known():
    for problem, examples in EXAMPLES.items():
        assert {problem_of(data()) for data in examples.values()} == {problem}


def test_believable_tables_are_never_mistaken_and_seldom_need_a_question():
    told = Counter((problem_of(each.data), each.problem) for each in map(made, range(100)))
    assert told[COUNCIL, GOLF] == told[GOLF, COUNCIL] == 0
    assert told[COUNCIL, COUNCIL] + told[GOLF, GOLF] >= 95


@pytest.mark.parametrize(
    ("ask", "name", "other", "content"),
    [
        (ask_council, "council", "golf", CARD),
        (ask_council, "council", "golf", JUDGE_CARD),
        (ask_council, "council", "golf", workbook(One=ROUND, Two=ROUND)),
        (ask_golf, "golf", "council", VOTES),
        (ask_golf, "golf", "council", BITS),
        (ask_golf, "golf", "council", JUDGE_VOTES),
    ],
    ids=range(6),
)
def test_the_command_and_python_name_the_right_problem(run, ask, name, other, content):
    status, _, said = run(name, stdin=as_bytes(content))
    assert status == 2 and f"swingboard {other}." in said.splitlines()[0]
    with pytest.raises(InputError, match=f"ask_{other}") as raised:
        ask(as_bytes(content))
    assert ": --" not in str(raised.value)


def test_a_fault_in_a_file_for_this_problem_names_no_other(run):
    status, _, said = run("council", stdin=as_bytes("4 2 / 1 0 / 0 2 / 1 1 / 0 0"))
    assert status == 2 and said.startswith("Line 3")


def test_the_checker_names_its_own_command(run, tmp_path):
    (tmp_path / "test.in").write_bytes(as_bytes(JUDGE_CARD))
    status, _, said = run("check", "council", str(tmp_path / "test.in"), "-", stdin=b"1 2 2")
    assert status == 2 and "swingboard check golf." in said


def test_telling_judge_input_loads_none_of_the_table_reader():
    script = "import sys; from solvers.reader import problem_of\n"
    script += f"print(problem_of({as_bytes(JUDGE_CARD)}).name, *sys.modules)"
    root = Path(__file__).parents[3]
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=root)
    name, *modules = done.stdout.split()
    assert name == "golf" and not {"pandas", "streamlit", "solvers.reader.guess"} & set(modules)
