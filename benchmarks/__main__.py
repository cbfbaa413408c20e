"""Runs the chosen parts of the benchmark and prints Markdown tables."""

import argparse
import compileall
import os
import platform
import tempfile
from pathlib import Path

import numpy as np

from . import cold, largest, refusals, season, sets, solving

PARTS = ["solving", "cold", "season", "refusals", "sets", "dashboard", "largest"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="run one part; largest runs only if named")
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
        if options.only in (None, "solving"):
            solving.run(Path(folder), options.runs, options.golf_file)
        if options.only in (None, "cold"):
            cold.run(Path(folder), options.runs, options.golf_file)
        if options.only in (None, "season"):
            season.run(Path(folder), options.runs)
        if options.only in (None, "refusals"):
            refusals.run(Path(folder))
        if options.only in (None, "sets"):
            sets.run(Path(folder), options.runs)
        if options.only in (None, "dashboard"):
            from . import dashboard  # needs Playwright and Chromium

            dashboard.run(Path(folder), options.runs)
        if options.only == "largest":
            largest.run()


if __name__ == "__main__":
    main()
