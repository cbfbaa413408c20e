"""How long a whole test set takes to make, and whether the compiled baselines pass it."""

import os
import time
from pathlib import Path
from statistics import median

from benchmarks.measure import SWINGBOARD, baseline, print_header, print_row, run_command, verdict
from solvers.contest.sets import set_zip
from solvers.problems import PROBLEMS, Problem


def run(folder: Path, runs: int) -> None:
    print_header("Test set", "Tests", "Command", "Peak", "Zip", "Zip's size", "Baseline", "Target")
    for problem in PROBLEMS.values():
        _measure(problem, folder, runs)


def _measure(problem: Problem, folder: Path, runs: int) -> None:
    """Each run has its own seed, so that the baseline checks as many different sets."""
    program = baseline(problem, folder)
    commands, zipping, slowest = [], [], 0.0
    for seed in range(1, runs + 1):
        target = folder / f"{problem.name}-set-{seed}"
        command = ["generate", problem.name, "--set", str(target), "--seed", str(seed)]
        commands.append(run_command([SWINGBOARD, *command], Path(os.devnull)))
        if commands[-1].status:
            raise SystemExit(commands[-1].messages)
        tests = sorted(target.rglob("*.in"))
        slowest = max(slowest, *(_judge(program, test) for test in tests))
        start = time.perf_counter()
        size = len(set_zip(problem, seed))
        zipping.append(time.perf_counter() - start)
    seconds = median(each.seconds for each in commands)
    print_row(
        problem.name.capitalize(),
        str(len(tests)),
        f"{seconds:.1f} s",
        f"{max(each.megabytes for each in commands):.0f} MB",
        f"{median(zipping):.1f} s",
        f"{size / 1e6:.0f} MB",
        f"passes; slowest test {slowest:.2f} s",
        verdict("20 s", max(seconds, median(zipping)) < 20),
    )


def _judge(program: Path, test: Path) -> float:
    done = run_command([program], test)
    if done.output != test.with_suffix(".ans").read_bytes():
        raise SystemExit(f"{test}: the answers differ.")
    return done.seconds
