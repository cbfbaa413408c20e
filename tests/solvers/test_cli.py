import io
import subprocess
import sys
from pathlib import Path

import pytest

from solvers.cli import main
from solvers.commands import terminal
from solvers.examples import EXAMPLES, template
from solvers.problems import COUNCIL, GOLF
from tests.files import csv_rows

VOTES = b"3 3\n1 0 0\n1 1 0\n1 1 1\n"
SCORES = b"3 3\n2 2 2\n4 2 1\n4 4 1\n"
CARD = b"Name,H1,H2,H3\nPar,2,3,4\nAda,3,3,3\nBo,1,1,9\nCy,2,4,4\n"


@pytest.fixture
def run(capsysbinary, monkeypatch):
    def command(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main(list(map(str, arguments)))
        out, err = capsysbinary.readouterr()
        return status, out, err.decode()

    return command


@pytest.mark.parametrize(
    ("problem", "sample", "answers"),
    [
        (COUNCIL, "Statement sample 1", "3 3 2"),
        (COUNCIL, "Statement sample 2", "5 4 6 6"),
        (COUNCIL, "Statement sample 3", "3 3 3 2 3 2 2 1 3 2 2 1 2 1 1 0"),
        (COUNCIL, "Statement sample 4", "2 2 1 1"),
        (GOLF, "World Finals sample 1", "1 2 2"),
        (GOLF, "World Finals sample 2", "1 2 5 5 4 3"),
        (GOLF, "Variant sample", "1 2 2"),
    ],
)
def test_the_statements_samples(run, problem, sample, answers):
    expected = answers.replace(" ", "\n").encode() + b"\n"
    assert run(problem.name, stdin=EXAMPLES[problem][sample]()) == (0, expected, "")


def test_content_and_not_the_extension_decides(run, tmp_path):
    (tmp_path / "votes.xlsx").write_bytes(VOTES)
    (tmp_path / "card.in").write_bytes(CARD)
    assert run("council", tmp_path / "votes.xlsx")[1] == b"3\n3\n2\n"
    status, out, err = run("golf", tmp_path / "card.in")
    assert (status, err) == (0, "3 players, 3 holes\n")
    assert csv_rows(out) == [
        ["player", "best_rank", "best_cap", "best_until", "uncapped_rank"],
        ["Ada", "1", "8", "", "1"],
        ["Bo", "1", "2", "6", "3"],
        ["Cy", "2", "3", "3", "2"],
    ]


def test_output_layouts(run):
    assert run("golf", "--one-line", stdin=SCORES)[1] == b"1 2 2\n"
    assert run("golf", "--one-line", stdin=CARD)[1] == b"1 1 2\n"
    assert run("council", "--csv", stdin=VOTES)[1] == (
        b"\xef\xbb\xbfmember,approved,deputy\r\n1,3,2\r\n2,3,1\r\n3,2,1\r\n"
    )
    assert csv_rows(run("golf", "--curves", stdin=SCORES)[1])[:4] == [
        ["player", "from_cap", "to_cap", "rank"],
        ["1", "1", "2", "3"],
        ["1", "3", "3", "2"],
        ["1", "4", "", "1"],
    ]


def test_names_stay_text_in_the_csv(run):
    table = 'Name,A\n=1+1,y\n"-Zoë, ""Z""",n\n@x;y,n\n007,y\n'.encode()
    rows = csv_rows(run("council", stdin=table)[1])[1:]
    assert [row[0] for row in rows] == ["'=1+1", '\'-Zoë, "Z"', "'@x;y", "007"]
    assert rows[2][2] == '\'-Zoë, "Z"'


@pytest.mark.parametrize(
    ("arguments", "stdin", "answers"),
    [
        ("council --needed 1", b"4 2\n1 1\n1 1\n1 0\n0 0\n", b"2 2 2 2"),
        ("council --majority-of-voting", b"5 1\n1\n1\n0\n0\n0\n", b"0 0 1 1 1"),
        ("golf --ties best", SCORES, b"1 1 1"),
        ("golf --min-cap 4", SCORES, b"1 2 3"),
        ("golf --max-cap 2", SCORES, b"3 2 2"),
        ("golf --over-par --max-cap 0 --one-line", CARD, b"2 1 3"),
        ("golf --par 1,1,9 --max-cap 0", SCORES, b"3 2 2"),
    ],
)
def test_rules(run, arguments, stdin, answers):
    assert run(*arguments.split(), stdin=stdin)[1].split() == answers.split()


def test_skipped_caps_are_reported(run):
    assert run("golf", "--ties", "best", stdin=SCORES)[2].endswith("everyone first: 1.\n")


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        ("council", b"3 2\n1 0\n1 2\n0 1\n", 'Line 3: Found "2"'),
        ("council", b"Name,A\nAda,2\nBo,1\nCy,0", "--yes"),
        ("council --yes 1", VOTES, "--yes is for tables"),
        ("council no-such-file", b"", "Cannot read no-such-file"),
        ("golf --over-par", SCORES, "--par"),
        ("golf --curves --min-cap 3 --max-cap 2", SCORES, "above the highest"),
        ("generate council --members 2", b"", "at least 3 members"),
    ],
)
def test_bad_input_exits_2_and_writes_nothing(run, arguments, stdin, message):
    status, out, err = run(*arguments.split(), stdin=stdin)
    assert (status, out) == (2, b"") and message in err


@pytest.mark.parametrize("problem", [COUNCIL, GOLF], ids=["council", "golf"])
def test_templates_and_examples_read_without_a_warning(run, problem):
    for data in [template(problem), *(make() for make in EXAMPLES[problem].values())]:
        status, _, err = run(problem.name, stdin=data)
        assert status == 0 and "Warning" not in err


def test_generate_then_check(run, tmp_path):
    answer, test = tmp_path / "test.ans", tmp_path / "test.in"
    _, data, err = run("generate", "golf", "--players", 120, "--holes", 9, "--answer", answer)
    assert "Within the limits of Miniature Golf (" in err and "1 to 100, not 120" in err
    test.write_bytes(data)
    assert run("check", "golf", test, answer)[:2] == (0, b"Accepted: 120 answers, all right.\n")
    test.write_bytes(SCORES)
    status, out, _ = run("check", "golf", test, "-", stdin=b"1 3 2")
    assert status == 1 and b'Row 2: found "3", expected 2: cap 2 gives rank 2' in out


@pytest.mark.parametrize("flags", [[], ["--csv"]])
def test_the_judge_path_imports_neither_pandas_nor_streamlit(flags):
    script = (
        "import sys; from solvers.cli import main; main(sys.argv[1:]);"
        "print(sorted({'pandas', 'streamlit', 'numpy'} & set(sys.modules)), file=sys.stderr)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, "council", *flags],
        input=VOTES,
        capture_output=True,
        cwd=Path(__file__).parents[2],
    )
    assert done.stderr.strip() == b"['numpy']"


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_is_drawn_only_on_a_terminal(run, monkeypatch, is_terminal):
    monkeypatch.setattr(terminal, "PATIENCE", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    assert ("Solving [" in run("golf", stdin=b"40 1" + b" 1 2" * 20)[2]) == is_terminal
