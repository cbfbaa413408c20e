"""The solvers and the command against the compiled baselines, and beyond the contest limits."""

import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.measure import (
    SWINGBOARD,
    baseline,
    named_csv,
    print_header,
    print_row,
    run_command,
    verdict,
)
from solvers import council, golf
from solvers.contest.check import right_answers
from solvers.contest.generate import generate
from solvers.council.chamber import Chamber
from solvers.output import judge_text
from solvers.problems import COUNCIL, GOLF, Problem
from solvers.reader import Reading, open_file, parse_judge, read_document


@dataclass(frozen=True)
class Case:
    problem: Problem
    kind: str
    rows: int
    columns: int
    ratio: float | None = None
    """Targets: text to text over the baseline's run, or in seconds, and the command's peak."""
    seconds: float | None = None
    megabytes: int | None = None
    times_first: float | None = None


ENOUGH = 20  # seconds spent on one row, after which it is not run again

CASES = [
    Case(COUNCIL, "pivotal", 300_000, 20, ratio=0.5, megabytes=300),
    Case(GOLF, "uniform", 500, 50, ratio=0.5, megabytes=300),
    Case(GOLF, "lead-changes", 500, 50, ratio=0.7, megabytes=200),
    Case(COUNCIL, "pivotal", 3_000_000, 20, times_first=12, megabytes=1000),
    Case(COUNCIL, "pivotal", 435, 1500, seconds=0.2, megabytes=500),
    Case(COUNCIL, "pivotal", 10_000, 200, seconds=2, megabytes=500),
    Case(GOLF, "uniform", 5000, 50, ratio=0.5, megabytes=500),
    Case(GOLF, "league", 100_000, 18, seconds=1),
]


def text_to_text(problem: Problem, data: bytes) -> bytes:
    roster = read_document(open_file(data, problem, Reading()), problem, Reading()).answerable()
    return judge_text.write_answers(right_answers(problem, roster)[0])


def run(folder: Path, runs: int, golf_file: Path | None) -> None:
    print_header("Work", "Baseline", "Text to text", "Ratio", "Command", "Peak", "Target")
    first = 0.0
    for case in CASES:
        values = generate(case.problem, case.kind, case.rows, case.columns, seed=1)
        title = f"{case.problem.name.capitalize()} {case.rows:,} x {case.columns:,}, {case.kind}"
        seconds = _compare(title, case, judge_text.write_input(values), folder, runs, first)
        first = first or seconds
    if golf_file:
        _compare(f"Golf, `{golf_file.name}`", CASES[2], golf_file.read_bytes(), folder, runs, first)
    _named_table(folder, runs)


def _compare(title: str, case: Case, data: bytes, folder: Path, runs: int, first: float) -> float:
    path = folder / "input"
    path.write_bytes(data)
    answer = text_to_text(case.problem, data)
    ours, theirs, commands = [], [], []
    for _ in range(runs):  # They run in turn, so that a busy moment hits both sides
        if case.ratio:
            theirs.append(run_command([baseline(case.problem, folder)], path))
        start = time.perf_counter()
        text_to_text(case.problem, data)
        ours.append(time.perf_counter() - start)
        commands.append(run_command([SWINGBOARD, case.problem.name], path))
        if sum(ours) + sum(each.seconds for each in theirs + commands) > ENOUGH:
            break
    if any(each.output != answer for each in theirs + commands):
        raise SystemExit(f"{title}: the answers differ.")
    if not theirs:
        spot_check(title, case.problem, data, answer)

    seconds, peak = median(ours), max(each.megabytes for each in commands)
    theirs_shown = ratio_shown = ""
    targets = []
    if case.ratio:
        ratio = median(mine / other.seconds for mine, other in zip(ours, theirs, strict=True))
        theirs_shown, ratio_shown = f"{median(t.seconds for t in theirs):.3f} s", f"{ratio:.2f}x"
        targets.append(verdict(f"{case.ratio}x", ratio <= case.ratio))
    if case.times_first:
        ratio_shown = f"{seconds / first:.1f}x the first row"
        targets.append(verdict(f"{case.times_first}x", seconds / first <= case.times_first))
    if case.seconds:
        targets.append(verdict(f"{case.seconds} s", seconds < case.seconds))
    if case.megabytes:
        targets.append(verdict(f"{case.megabytes:,} MB", peak < case.megabytes))
    command = f"{median(each.seconds for each in commands):.2f} s"
    print_row(
        title,
        theirs_shown,
        f"{seconds:.3f} s",
        ratio_shown,
        command,
        f"{peak:.0f} MB",
        "; ".join(targets),
    )
    return seconds


def spot_check(title: str, problem: Problem, data: bytes, answer: bytes) -> None:
    """Where no baseline can run, work out a few rows by another route."""
    values, answers = parse_judge(data, problem), answer.split()
    for row in np.linspace(0, len(values) - 1, 5).astype(int).tolist():
        if problem is COUNCIL:
            expected = Chamber(values, council.Rules()).approved_by_deputy(row).max()
        else:
            expected = golf.curve(values, row).rank.min()
        if int(answers[row]) != expected:
            raise SystemExit(f"{title}: row {row + 1} is wrong.")


def _named_table(folder: Path, runs: int) -> None:
    votes = generate(COUNCIL, "pivotal", 300_000, 20, seed=1)
    path = folder / "input"
    path.write_bytes(named_csv(votes))
    commands = [run_command([SWINGBOARD, "council"], path) for _ in range(runs)]
    approved = [int(line.split(b",")[1]) for line in commands[0].output.splitlines()[1:]]
    if approved != council.solve(votes).approved.tolist():
        raise SystemExit("CSV with names: the answers differ.")
    seconds = median(each.seconds for each in commands)
    peak = f"{max(each.megabytes for each in commands):.0f} MB"
    title = "Council 300,000 x 20, CSV with names"
    print_row(title, "", "", "", f"{seconds:.2f} s", peak, verdict("2 s, command", seconds < 2))
