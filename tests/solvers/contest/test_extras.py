"""The validator, solution and statement that make a set a problem package."""

import shutil
import subprocess

import pytest

from solvers.commands.folder import save
from solvers.contest.extras import extra_files
from solvers.contest.mixed import mixed
from solvers.contest.sets import answer_file
from solvers.contest.statements import ORIGINALS
from solvers.output import judge_text
from solvers.problems import COUNCIL, GOLF

VALID, INVALID = 42, 43
either = pytest.mark.parametrize("problem", [COUNCIL, GOLF], ids=["council", "golf"])


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    if not shutil.which("g++"):
        pytest.skip("The package's programs need g++.")
    folders = {problem: tmp_path_factory.mktemp(problem.name) for problem in ORIGINALS}
    for problem, folder in folders.items():
        save(extra_files(problem), folder)
        for source in list(folder.rglob("*.cpp")):
            subprocess.run(["g++", "-o", folder / source.stem, source], check=True)
    return lambda problem, program, data: subprocess.run(
        [folders[problem] / program], input=data, capture_output=True
    )


@either
@pytest.mark.slow
def test_the_validator_takes_generated_tests_and_the_solution_passes_them(run, problem):
    for seed in range(1, 31):
        values = mixed(problem, seed)[1]
        data = judge_text.write_input(values)
        assert run(problem, "validate", data).returncode == VALID
        assert run(problem, "solution", data).stdout == answer_file(problem, values)


def filled(rows, columns, value):
    return f"{rows} {columns}\n" + (" ".join([str(value)] * columns) + "\n") * rows


@pytest.mark.parametrize(
    ("problem", "inside", "outside"),
    [
        (COUNCIL, (3, 1, 0), (2, 1, 0)),
        (COUNCIL, (300_000, 1, 0), (300_001, 1, 0)),
        (COUNCIL, (3, 20, 0), (3, 21, 0)),
        (COUNCIL, (3, 1, 1), (3, 1, 2)),
        (GOLF, (2, 1, 1), (1, 1, 1)),
        (GOLF, (500, 1, 1), (501, 1, 1)),
        (GOLF, (2, 50, 1), (2, 51, 1)),
        (GOLF, (2, 1, 1), (2, 1, 0)),
        (GOLF, (2, 1, 10**9), (2, 1, 10**9 + 1)),
    ],
)
def test_the_validator_stops_exactly_at_each_limit(run, problem, inside, outside):
    assert run(problem, "validate", filled(*inside).encode()).returncode == VALID
    assert run(problem, "validate", filled(*outside).encode()).returncode == INVALID


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "Line 1: A number is missing."),
        (b"2 1\n1\n2", "Line 3: The line should end here."),
        (b"2 1\r\n1\r\n2\r\n", "Line 1: The line should end here."),
        (b"2 2\n1\n2 2\n", "Line 2: A space is missing."),
        (b"2 1\n01\n2\n", "Line 2: A number begins with a zero."),
        (b"2 1\n1\n2\n\n", "Line 4: The input goes on after its last row."),
    ],
)
def test_the_validator_names_a_fault_of_layout(run, data, message):
    done = run(GOLF, "validate", data)
    assert (done.returncode, done.stderr.decode().strip()) == (INVALID, message)


@pytest.mark.parametrize(
    ("problem", "letters", "credit"),
    [(COUNCIL, "NM", "JOI 2023"), (GOLF, "ph", "ICPC World Finals 2019")],
)
def test_the_statement_gives_the_validators_limits_and_its_credit(problem, letters, credit):
    files, original = extra_files(problem), ORIGINALS[problem]
    text = files["problem_statement/problem.en.tex"].decode().replace(r"\,", "")
    for letter, allowed in zip(letters, (original.rows, original.columns), strict=True):
        assert rf"${allowed[0]} \le {letter} \le {allowed[-1]}$" in text
    assert credit in text and credit in files["problem.yaml"].decode()
