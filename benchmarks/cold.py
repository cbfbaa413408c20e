"""Whole commands from a cold start, each against what it should keep up with."""

import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median

import openpyxl

from benchmarks.measure import SWINGBOARD, baseline, print_header, print_row, run_command, verdict
from benchmarks.solving import spot_check
from solvers.contest.generate import generate
from solvers.output import judge_text
from solvers.problems import COUNCIL, GOLF

Command = Sequence[str | Path]


def run(folder: Path, runs: int, golf_file: Path | None) -> None:
    print_header("Whole command", "Time", "Peak", "Against", "Its time", "Ratio", "Target")
    path = folder / "input"
    golf: Command = [SWINGBOARD, "golf"]
    council: Command = [SWINGBOARD, "council"]

    path.write_bytes(judge_text.write_input(generate(GOLF, "lead-changes", 500, 50, seed=1)))
    compiled = ("C++ baseline", [baseline(GOLF, folder)])
    _compare(("Golf 500 x 50, lead-changes", golf), compiled, path, runs, 0.8)
    if golf_file:
        _compare((f"Golf, `{golf_file.name}`", golf), compiled, golf_file, runs, 0.8)

    path.write_bytes(b"3 3\n2 2 2\n4 2 1\n4 4 1\n")
    loading = ('`python -c "import numpy"`', [sys.executable, "-c", "import numpy"])
    _compare(("Golf 3 x 3", golf), loading, path, 3 * runs, 1.4, same_output=False)

    workbook, table = _scorecards(folder)
    as_csv = ("The same as CSV", [*golf, table])
    _compare(("Golf 10,000 x 18 as `.xlsx`", [*golf, workbook]), as_csv, path, runs, 2)

    path.write_bytes(judge_text.write_input(generate(COUNCIL, "pivotal", 300_000, 20, seed=1)))
    majority = (
        "Council 300,000 x 20, majority of those voting",
        [*council, "--majority-of-voting"],
    )
    _compare(majority, ("The standard rule", council), path, 3 * runs, 1.1)

    _long_cards(path)


def _compare(
    ours: tuple[str, Command],
    theirs: tuple[str, Command],
    stdin: Path,
    runs: int,
    target: float,
    same_output: bool = True,
) -> None:
    """Print a row for two titled commands. They run in turn, so that a busy moment hits both."""
    pairs = [(run_command(ours[1], stdin), run_command(theirs[1], stdin)) for _ in range(runs)]
    for mine, other in pairs:
        if mine.status or other.status or (same_output and mine.output != other.output):
            raise SystemExit(f"{ours[0]}: the answers differ. {mine.messages} {other.messages}")
    ratio = median(mine.seconds / other.seconds for mine, other in pairs)
    print_row(
        ours[0],
        f"{median(mine.seconds for mine, _ in pairs):.2f} s",
        f"{max(mine.megabytes for mine, _ in pairs):.0f} MB",
        theirs[0],
        f"{median(other.seconds for _, other in pairs):.2f} s",
        f"{ratio:.2f}x",
        verdict(f"{target}x", ratio <= target),
    )


def _scorecards(folder: Path) -> tuple[Path, Path]:
    """Write one table with names as a workbook and as CSV, and return both paths."""
    scores = generate(GOLF, "league", 10_000, 18, seed=1).tolist()
    rows = [["Player", *(f"Hole {hole}" for hole in range(1, 19))]]
    rows += [[f"Player {number}", *card] for number, card in enumerate(scores, 1)]
    book = openpyxl.Workbook()
    for row in rows:
        book.worksheets[0].append(row)
    workbook, table = folder / "cards.xlsx", folder / "cards.csv"
    book.save(workbook)
    table.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    return workbook, table


def _long_cards(path: Path) -> None:
    """This runs alone, since the baseline would hold five thousand million crossings at once."""
    title = "Golf 500 x 20,000, lead-changes"
    data = judge_text.write_input(generate(GOLF, "lead-changes", 500, 20_000, seed=1))
    path.write_bytes(data)
    done = run_command([SWINGBOARD, "golf"], path)
    if done.status:
        raise SystemExit(f"{title}: not answered. {done.messages}")
    spot_check(title, GOLF, data, done.output)
    target = verdict("1,000 MB", done.megabytes < 1000)
    print_row(title, f"{done.seconds:.0f} s", f"{done.megabytes:.0f} MB", "", "", "", target)
