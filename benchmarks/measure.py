"""Time and peak memory of a command, and tables of the results."""

import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from solvers.arrays import Ints
from solvers.contest.extras import SOURCES
from solvers.output import judge_text
from solvers.problems import Problem

SWINGBOARD = Path(sys.executable).with_name("swingboard")

# A child's peak memory starts at its parent's, so a bare interpreter starts the command.
LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status),
      file=sys.stderr)
"""


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    status: int
    output: bytes
    messages: str


def run_command(command: Sequence[str | Path], stdin: Path) -> Run:
    with stdin.open("rb") as file:
        launch = [sys.executable, "-S", "-c", LAUNCHER, *map(str, command)]
        done = subprocess.run(launch, stdin=file, capture_output=True, check=True)
    *messages, figures = done.stderr.decode().splitlines()
    seconds, peak, status = figures.split()
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(float(seconds), int(peak) * unit / 1e6, int(status), done.stdout, " ".join(messages))


def baseline(problem: Problem, folder: Path) -> Path:
    """Compile the C++ solution that a problem package holds, and return the program's path."""
    program = folder / problem.name
    if not program.exists():
        source = SOURCES / problem.name / "solution.cpp"
        subprocess.run(["g++", "-O2", "-o", program, source], check=True)
    return program


def named_csv(votes: Ints) -> bytes:
    header = ",".join(["Member", *(f"Bill {at + 1}" for at in range(votes.shape[1]))])
    rows = judge_text.write_rows(votes).replace(b" ", b",").splitlines()
    return b"\n".join([header.encode(), *(b"Member %d,%s" % row for row in enumerate(rows, 1))])


def print_header(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|" + "---|" * len(titles))


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def verdict(target: str, met: bool) -> str:
    return target if met else f"{target}: **missed**"
