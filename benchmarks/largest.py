"""How long the solvers take at the limits, judged from the first seconds of each solve."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import numpy as np

from benchmarks.measure import print_header, print_row
from solvers import council, golf
from solvers.contest.generate import KINDS
from solvers.problems import COUNCIL, GOLF, Problem

WATCHED = 10  # seconds after which a solve is stopped

CASES = [
    (COUNCIL, "pivotal", 5_000_000, 16),
    (COUNCIL, "pivotal", 3_300_000, 24),
    (COUNCIL, "pivotal", 89_000, 25),
    (COUNCIL, "pivotal", 3162, 20_000),
    (GOLF, "league", 4_000_000, 18),
    (GOLF, "uniform", 10_000, 50),
    (GOLF, "lead-changes", 10_000, 50),
    (GOLF, "between-integers", 31_000, 5),
    (GOLF, "uniform", 70_000, 1),
]


def run() -> None:
    print_header("Input", "Solve", "Share that was run", "Longest wait for a report")
    for problem, kind, rows, columns in CASES:
        seconds, done = np.array(_reports(_solver(problem, kind, rows, columns))).T
        # The pace of the second half leaves out the time spent preparing.
        half = np.searchsorted(seconds, seconds[-1] / 2)
        rest = 0.0
        if done[-1] < 1:
            rest = (1 - done[-1]) * (seconds[-1] - seconds[half]) / (done[-1] - done[half])
        print_row(
            f"{problem.name.capitalize()} {rows:,} x {columns:,}, {kind}",
            f"{seconds[-1] + rest:.1f} s",
            f"{done[-1]:.0%}",
            f"{np.diff(seconds, prepend=0).max():.2f} s",
        )


def _solver(problem: Problem, kind: str, rows: int, columns: int) -> Callable[..., object]:
    values = KINDS[problem][kind].make(np.random.RandomState(1), rows, columns)
    return partial(council.solve if problem is COUNCIL else golf.solve, values)


def _reports(solve: Callable[..., object]) -> list[tuple[float, float]]:
    """Return the time and the fraction done at each report."""
    reports: list[tuple[float, float]] = []
    start = time.perf_counter()

    def report(done: float) -> None:
        reports.append((time.perf_counter() - start, done))
        if reports[-1][0] > WATCHED:
            raise TimeoutError

    with suppress(TimeoutError):
        solve(progress=report)
    return reports
