"""What a whole set holds."""

import hashlib
import io
import re
import zipfile

import numpy as np
import pytest

from solvers import golf
from solvers.contest.extras import extra_files
from solvers.contest.sets import GUIDE, set_files, set_zip
from solvers.contest.statements import verdicts
from solvers.problems import COUNCIL, GOLF
from solvers.reader import judge
from tests.solvers.contest import council_zoo

pytestmark = pytest.mark.slow

# Seed 1. A coach's seed stands for these bytes, so change them only on purpose.
DIGESTS = {COUNCIL: "0d5db555b5e77201", GOLF: "62b0cb39589c6e83"}
either = pytest.mark.parametrize("problem", [COUNCIL, GOLF], ids=["council", "golf"])


@pytest.fixture(scope="module")
def files():
    return {problem: set_files(problem, seed=1) for problem in (COUNCIL, GOLF)}


@pytest.fixture(scope="module")
def secret(files):
    """For each problem, the values and answers of each secret test, in the order of the names."""
    return {
        problem: [
            (judge.parse(each[name], problem), np.fromstring(each[f"{name[:-2]}ans"], int, sep=" "))
            for name in sorted(each)
            if re.fullmatch(r"data/secret/.*\.in", name)
        ]
        for problem, each in files.items()
    }


@either
def test_a_seed_keeps_its_bytes(files, problem):
    digest = hashlib.sha256()
    for name, content in files[problem].items():
        if name not in extra_files(problem):
            digest.update(name.encode() + content)
    assert digest.hexdigest()[:16] == DIGESTS[problem]


@either
def test_every_test_has_an_answer_and_a_purpose(files, problem):
    tests = re.findall(r"^(\S+) \(.*\)\n  \w+", files[problem][GUIDE].decode(), re.MULTILINE)
    paths = {f"data/{test}.{ending}" for test in tests for ending in ("in", "ans")}
    assert set(files[problem]) == {GUIDE, *paths, *extra_files(problem)} and len(tests) <= 60
    assert files[problem]["data/sample/1.ans"] == (
        b"1\n2\n2\n" if problem is GOLF else b"3\n3\n2\n"
    )


@pytest.mark.parametrize(
    ("problem", "smallest", "largest"),
    [(COUNCIL, (3, 1), (300_000, 20)), (GOLF, (2, 1), (500, 50))],
)
def test_sizes_grow_from_the_smallest_to_the_limits(secret, problem, smallest, largest):
    inputs = [values for values, _ in secret[problem]]
    assert (inputs[0].shape, inputs[-1].shape) == (smallest, largest)
    assert [values.size for values in inputs] == sorted(values.size for values in inputs)
    assert all(verdicts(problem, values)[0].startswith("Within") for values in inputs)
    assert max(values.max() for values in inputs) == problem.highest
    assert {len(values) % 2 for values in inputs[-12:]} == {0, 1}


def test_each_subtask_is_tested_at_its_limits(secret):
    limits = {(300, 20), (3_000, 20), *((300_000, most) for most in (2, 10, 14, 17))}
    assert limits <= {values.shape for values, _ in secret[COUNCIL]}


@pytest.mark.parametrize(
    ("size", "subtasks"),
    [
        ("3x1", "N <= 300, N <= 3000, M <= 2, M <= 10, M <= 14, M <= 17, full"),
        ("300x20", "N <= 300, N <= 3000, full"),
        ("3000x14", "N <= 3000, M <= 14, M <= 17, full"),
        ("300000x20", "full"),
    ],
)
def test_the_guide_names_the_subtasks(files, size, subtasks):
    guide = files[COUNCIL][GUIDE].decode()
    assert set(re.findall(rf"-{size} .*\n.*\n  Subtasks: (.*)", guide)) == {subtasks}


@either
def test_large_tests_have_varied_answers(secret, problem):
    large = [answers for _, answers in secret[problem] if len(answers) > 400]
    assert max(np.bincount(answers).max() / len(answers) for answers in large) < 0.9


def test_the_largest_council_defeats_merging_and_stopping_early(secret):
    """There are many ways of voting, and most of their chairs have no deputy who saves all."""
    votes, answers = secret[COUNCIL][-1]
    imperfect = votes[answers < council_zoo.no_deputy(votes.astype(np.int32))]
    assert len(np.unique(imperfect @ (1 << np.arange(20)))) > 30_000


def test_some_large_fields_have_too_many_crossings_to_rank_at_each(secret):
    steps = [len(golf.curve(scores, 0).rank) for scores, _ in secret[GOLF][-12:]]
    assert sum(count > 5_000 for count in steps) >= 3


@either
def test_the_zip_holds_the_same_files_and_nothing_of_the_day(short_sets, problem):
    reports = []
    with zipfile.ZipFile(io.BytesIO(set_zip(problem, 7, reports.append))) as archive:
        unpacked = {name: archive.read(name) for name in archive.namelist()}
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
    assert unpacked == set_files(problem, 7)
    assert 0 < reports[0] < reports[1] < reports[2] == 1


def test_the_zip_is_the_same_on_windows(short_sets, monkeypatch):
    here = set_zip(GOLF, 7)
    monkeypatch.setattr("sys.platform", "win32")
    assert set_zip(GOLF, 7) == here


@either
def test_another_seed_gives_other_tests(short_sets, problem):
    name = f"data/secret/03-{'uniform' if problem is GOLF else 'pivotal'}-30x9.in"
    assert set_files(problem, 7)[name] != set_files(problem, 8)[name]
