"""`swingboard generate`, as a user runs it."""

import errno
import hashlib
import subprocess
import sys
from pathlib import Path

import pytest

from solvers.cli import main
from solvers.contest.extras import extra_files
from solvers.contest.generate import KINDS
from solvers.contest.mixed import mixed
from solvers.contest.sets import answer_file, set_files
from solvers.output import judge_text
from solvers.problems import COUNCIL, GOLF

# What version 0.1.0 writes for each kind at these rows, columns and seeds, one after another.
RELEASED_AT = [(3, 1, 0), (10, 5, 1), (301, 21, 2**32 - 1)]
RELEASED = {
    "pivotal": "430817772ed3d616",
    "duplicates": "35fb2c99668b1b4b",
    "own-deputy": "8f1a3ad24527a475",
    "close": "8c4c69c4dc793f32",
    "uniform": "8c3b1c6451aff7bf",
    "ties": "85b6d47437c5128d",
    "lead-changes": "d13b95f143b1b6ad",
    "between-integers": "db7065f40b62efae",
    "huge": "1a2c40fb50a7ac71",
    "league": "deeb13af5d5172f6",
}


@pytest.fixture
def run(run, monkeypatch, tmp_path, short_sets):
    monkeypatch.chdir(tmp_path)
    return lambda arguments: run("generate", *arguments.split(" "))


def on_disk(folder="."):
    paths = [path for path in Path(folder).rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def put(name, content=b"mine"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content)


@pytest.mark.parametrize("kind", RELEASED)
def test_released_kinds_keep_their_bytes(run, kind):
    problem = COUNCIL if kind in KINDS[COUNCIL] else GOLF
    command = f"{problem.name} --kind {kind} --{problem.person}s %d --{problem.item}s %d --seed %d"
    written = b"".join(run(command % each)[1] for each in RELEASED_AT)
    assert hashlib.sha256(written).hexdigest()[:16] == RELEASED[kind]


def test_the_defaults(run):
    assert run("council") == run("council --kind pivotal --members 10 --ordinances 5 --seed 1")
    assert run("golf") == run("golf --kind uniform --players 10 --holes 5 --seed 1")


@pytest.mark.parametrize(
    ("arguments", "phrases"),
    [
        ([], ["kind pivotal, with 10 members, 5 ordinances and seed 1", "kind uniform"]),
        (["council"], ["(default: pivotal)", "(default: 10)", "(default: 5)", "(default: 1)"]),
    ],
)
def test_help_shows_the_defaults(capsys, arguments, phrases):
    with pytest.raises(SystemExit):
        main(["generate", *arguments, "--help"])
    text = " ".join(capsys.readouterr().out.split())
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_the_arguments_load_without_numpy():
    script = "import sys, solvers.commands.generate; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3], check=True)


def test_mixed_says_what_it_picked(run):
    name, values = mixed(GOLF, 4)
    status, out, err = run("golf --kind mixed --seed 4 --answer test.ans")
    assert (status, out) == (0, judge_text.write_input(values))
    assert f"{name}: {GOLF.size(*values.shape)}" in err
    assert on_disk() == {"test.ans": answer_file(GOLF, values)}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("council --set out --kind pivotal", "Leave out --kind with --set"),
        ("council --set out --members 10 --ordinances 0", "--members and --ordinances with"),
        ("golf --set out --answer test.ans", "Leave out --answer"),
        ("golf --set out --seed -1", "The seed must be from 0"),
        ("golf --set ", "needs the name of a folder"),
        ("golf --kind mixed --holes 5", "Leave out --holes with --kind mixed"),
        ("golf --players 0", "at least 1 player"),
    ],
)
def test_options_that_make_no_sense_are_refused(run, arguments, message):
    status, out, err = run(arguments)
    assert (status, out, on_disk()) == (2, b"", {}) and message in err


def test_a_set_joins_other_files_and_can_be_completed(run):
    mine = {"problem.yaml": b"mine", "data/secret/testdata.yaml": b"mine"}
    for name in mine:
        put(f"out/{name}")
    status, out, err = run("golf --set out --seed 3")
    assert (status, out) == (0, b"") and "5 tests" in err
    assert "only the tests" in err
    Path("out/data/sample/1.ans").unlink()
    assert run("golf --set out --seed 3")[0] == 0
    tests = {
        name: data for name, data in set_files(GOLF, 3).items() if name not in extra_files(GOLF)
    }
    assert on_disk("out") == {**mine, **tests}


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("out/tests.txt", "same name with other content"),
        ("out/data/secret/03-uniform-30x9.ans", "same name with other content"),
        ("out/data/secret/03-uniform-30x9.ans/notes", "same name with other content"),
        ("out/data/secret/04-old.in", "other tests"),
        ("out/data/sample/more/9.ans", "other tests"),
        ("out/data/secret", "is not a folder"),
        ("out", "is not a folder"),
    ],
)
def test_nothing_is_written_when_a_file_is_in_the_way(run, name, message):
    put(name)
    status, _, err = run("golf --set out")
    assert (status, on_disk()) == (2, {name: b"mine"}) and message in err


def test_a_set_of_another_seed_is_kept(run):
    run("golf --set out --seed 1")
    assert run("golf --set out --seed 2")[0] == 2
    assert on_disk("out") == set_files(GOLF, 1)


def test_a_full_disk_leaves_no_half_written_file(run, monkeypatch):
    def fail(draft, target):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.replace", fail)
    status, _, err = run("golf --set out")
    assert (status, on_disk()) == (2, {}) and "Cannot write out" in err and "No space" in err
