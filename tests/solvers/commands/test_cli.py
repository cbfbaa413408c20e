import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from solvers.commands import terminal
from solvers.examples import EXAMPLES, template
from solvers.problems import COUNCIL, GOLF
from tests.files import csv_rows

VOTES = b"3 3\n1 0 0\n1 1 0\n1 1 1\n"
SCORES = b"3 3\n2 2 2\n4 2 1\n4 4 1\n"
CARD = b"Name,H1,H2,H3\nPar,2,3,4\nAda,3,3,3\nBo,1,1,9\nCy,2,4,4\n"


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
    assert status == 0 and err.startswith("3 players, 3 holes")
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
    assert csv_rows(run("golf", "--table", "curves", stdin=SCORES)[1])[:4] == [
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
        ("council --needed 1/4", b"5 1\n1\n1\n0\n0\n0\n", b"0 0 1 1 1"),
        ("golf --without 1", SCORES, b"1 2"),
        ("golf --only-item H3 --judge", CARD, b"1 3 2"),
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
        ("council --yes 1", VOTES, "--layout rows"),
        ("council no-such-file", b"", "Cannot read no-such-file"),
        ("golf --over-par", SCORES, "--par"),
        ("golf --only Adda", CARD, 'The nearest: "Ada".'),
        ("golf --without 4", SCORES, "numbered from 1 to 3"),
        ("golf --table chairs", SCORES, "one of best, standings"),
        ("golf --table winners --one-line", SCORES, "different outputs"),
        ("golf --table standings --cap 0", SCORES, "from 1 to"),
        ("golf --table trimmed", SCORES, "--player"),
        ("golf --sort rank", SCORES, '"best_rank"'),
        ("golf --group division", CARD, "COL=VALUE"),
        ("council --needed 3/2", VOTES, "such as 2/3"),
        ("council --needed 1/0", VOTES, "such as 2/3"),
        ("council --table pair --chair 1 --deputy 1", VOTES, "own deputy"),
        ("golf --table curves --min-cap 3 --max-cap 2", SCORES, "above the highest"),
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


@pytest.mark.parametrize("flags", [[], ["--csv"], ["--table", "pair", "--sort", "passes"]])
def test_the_judge_path_imports_neither_pandas_nor_streamlit(flags):
    script = (
        "import sys; from solvers.cli import main; main(sys.argv[1:]);"
        "libraries = {'altair', 'pandas', 'streamlit', 'numpy'};"
        "print(sorted(libraries & set(sys.modules)), file=sys.stderr)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, "council", *flags],
        input=VOTES,
        capture_output=True,
        cwd=Path(__file__).parents[3],
    )
    assert done.stderr.strip() == b"['numpy']"


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_is_drawn_only_on_a_terminal(run, monkeypatch, is_terminal):
    monkeypatch.setattr(terminal, "PATIENCE", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    assert ("Solving" in run("golf", stdin=b"40 1" + b" 1 2" * 20)[2]) == is_terminal


def test_a_focus_that_the_output_ignores_is_pointed_out(run):
    assert "It is for --table standings" in run("golf", "--cap", 2, stdin=SCORES)[2]
    assert run("golf", "--cap", 2, "--table", "standings", stdin=SCORES)[2] == ""


def test_a_formula_within_a_name_stays_text_where_semicolons_split(run):
    table = b'Name,A\n"a;=1+1",y\n"b;""+1",n\n"c; d",n\nJean-Luc,y\n'
    out = run("council", stdin=table)[1].decode("utf-8-sig")
    assert not [cell for cell in out.split(";") if cell.lstrip('" ').startswith(("=", "+"))]
    assert '\r\n"c; d",' in out and "\r\nJean-Luc," in out


def test_version(run):
    assert run("--version") == (0, f"swingboard {version('swingboard')}\n".encode(), "")


def in_a_shell(line, folder, **streams):
    (folder / "test.in").write_bytes(VOTES)
    command = f"{sys.executable} -c 'import sys, solvers.cli as c; sys.exit(c.main())'"
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[3])}
    return subprocess.run(
        f"{command} {line}",
        shell=True,
        cwd=folder,
        env=environment,
        stderr=subprocess.PIPE,
        **streams,
    )


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "line",
    ["council test.in >/dev/full", "--help >/dev/full", "council test.in >&-", "council <&-"],
)
def test_a_full_disk_or_a_closed_stream_is_one_line_and_exit_2(tmp_path, line):
    done = in_a_shell(line, tmp_path)
    assert done.returncode == 2
    assert done.stderr.startswith(b"Cannot ") and done.stderr.count(b"\n") == 1


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
@pytest.mark.parametrize(
    ("line", "status"), [("check council test.in -", 1), ("council test.in", 0)]
)
def test_a_reader_that_leaves_early_keeps_the_exit_code(tmp_path, line, status):
    reader, writer = os.pipe()
    os.close(reader)
    done = in_a_shell(line, tmp_path, input=b"3 3 3", stdout=writer)
    os.close(writer)
    assert done.returncode == status and b"Error" not in done.stderr
