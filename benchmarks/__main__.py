"""Runs the chosen parts of the benchmark and prints Markdown tables."""

import argparse
import compileall
import os
import platform
import tempfile
from pathlib import Path

import numpy as np

from benchmarks import cold, largest, reading, refusals, season, sets, solving

BROWSER_PARTS = ["first-visit", "dashboard", "server"]
PARTS = ["solving", "cold", "reading", "season", "refusals", "sets", *BROWSER_PARTS]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "--only", choices=[*PARTS, "largest"], help="run one part; largest runs only if named"
    )
    parser.add_argument("--runs", type=int, default=5, help="runs for each median")
    parser.add_argument("--golf-file", type=Path, help="a further judge input to compare on")
    options = parser.parse_args()
    print(
        f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}, "
        f"NumPy {np.__version__}; medians of {options.runs} runs"
    )
    # An installed package has its bytecode, so a checkout is given it too.
    compileall.compile_dir(Path(__file__).parents[1] / "solvers", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        for part in [options.only] if options.only else PARTS:
            _run(part, Path(folder), options.runs, options.golf_file)


def _run(part: str, folder: Path, runs: int, golf_file: Path | None) -> None:
    if part in BROWSER_PARTS:
        from benchmarks import dashboard, first_visit, server  # Only these need Playwright.
    parts = {
        "solving": lambda: solving.run(folder, runs, golf_file),
        "cold": lambda: cold.run(folder, runs, golf_file),
        "reading": lambda: reading.run(runs),
        "season": lambda: season.run(folder, runs),
        "refusals": lambda: refusals.run(folder),
        "sets": lambda: sets.run(folder, runs),
        "first-visit": lambda: first_visit.run(runs),
        "dashboard": lambda: dashboard.run(folder, runs),
        "server": lambda: server.run(folder),
        "largest": largest.run,
    }
    parts[part]()


if __name__ == "__main__":
    main()
