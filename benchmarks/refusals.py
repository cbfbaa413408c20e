"""How quickly, and in how little memory, the command refuses input past each limit."""

import io
import zipfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.measure import SWINGBOARD, print_header, print_row, run_command, verdict
from solvers import limits
from solvers.contest.generate import generate
from solvers.output import judge_text
from solvers.problems import COUNCIL, GOLF
from tests.solvers.reader.cells import books


def _far_cell(save: Callable[..., bytes], row: int, column: int) -> bytes:
    return save({(0, 0): "Name", (0, 1): "H1", (1, 0): "Ada", (1, 1): 3, (row, column): "x"})


def _repeated_error() -> bytes:
    repeated = b'<table:table-row table:number-rows-repeated="1000000">'
    data = books.ods({(0, 0): "#N/A"})
    return books.edited(data, "content.xml", lambda x: x.replace(b"<table:table-row>", repeated))


def _swollen_workbook() -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * (limits.UNPACKED.most + 1))
    return file.getvalue()


def _sparse_long_file() -> bytes:
    return b"member,bill,vote\n" + b"".join(
        b"M%d,B%d,yes\n" % (n, n % 15_000) for n in range(10**5)
    )


def _sparse_long_card() -> bytes:
    return b"player,hole,score\n" + b"".join(
        b"P%d,%d,3\n" % (n, n % 5000 + 1) for n in range(20_000)
    )


CASES: dict[str, tuple[str, Callable[[], bytes]]] = {
    "One byte too many": ("council", lambda: b"1" * (limits.BYTES.most + 1)),
    "A header that claims 10^9 rows": ("council", lambda: b"1000000000 20\n1 0 1\n"),
    "CSV of 5,000,001 rows": ("council", lambda: (b"1,0," * 9 + b"1\n") * (limits.ROWS.most + 1)),
    "CSV of 20,001 columns": ("council", lambda: (b"1," * limits.COLUMNS.most + b"0\n") * 200),
    "CSV of 90,000,000 cells": ("council", lambda: (b"1," * 89 + b"0\n") * 10**6),
    "Long file for a 100,000 x 15,000 grid": ("council", _sparse_long_file),
    "Long scorecard for a 20,000 x 5,000 grid": ("golf", _sparse_long_card),
    "`.xlsx` with a cell in XFD1048576": ("golf", lambda: _far_cell(books.xlsx, 2**20 - 1, 16_383)),
    "`.ods` with a cell in BR1048576": ("golf", lambda: _far_cell(books.ods, 2**20 - 1, 69)),
    "`.xls` with a cell in IV65536": ("golf", lambda: _far_cell(books.xls, 2**16 - 1, 255)),
    "`.ods` with `#N/A` in a million rows": ("golf", _repeated_error),
    "Workbook that unpacks past the limit": ("golf", _swollen_workbook),
    "Council 300,000 x 40, all pivotal": (
        "council",
        lambda: judge_text.write_input(generate(COUNCIL, "pivotal", 300_000, 40, 1)),
    ),
    "Council 3,000,000 x 25, all pivotal": (
        "council",
        lambda: judge_text.write_input(generate(COUNCIL, "pivotal", 3_000_000, 25, 1)),
    ),
    "Golf 100,000 x 50, uniform": (
        "golf",
        lambda: judge_text.write_input(generate(GOLF, "uniform", 100_000, 50, 1)),
    ),
}


def run(folder: Path) -> None:
    print_header("Refused input", "Command", "Peak", "Target")
    path = folder / "input"
    for title, (command, make) in CASES.items():
        path.write_bytes(make())
        done = run_command([SWINGBOARD, command], path)
        if done.status != 2 or "past the limit" not in done.messages:
            raise SystemExit(f"{title}: not refused for a limit. {done.messages}")
        met = done.seconds < 2 and done.megabytes < 500
        print_row(
            title, f"{done.seconds:.2f} s", f"{done.megabytes:.0f} MB", verdict("2 s; 500 MB", met)
        )
