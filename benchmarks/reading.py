"""How long a wide roll call takes to read, and how much longer if it raises a question."""

import time
from statistics import median

import numpy as np

from benchmarks.measure import print_header, print_row, verdict
from solvers.problems import COUNCIL
from solvers.reader import Reading, open_file, read_document

MEMBERS, ORDINANCES = 500, 2000


def run(runs: int) -> None:
    title = f"Roll call of {MEMBERS} x {ORDINANCES:,}"
    print_header(title, "Read", "Target")
    times = {title: _seconds(data, runs) for title, data in _files().items()}
    for title, seconds in times.items():
        target = verdict("1 s more than clean", seconds - times["Clean"] < 1)
        print_row(title, f"{seconds:.2f} s", "" if title == "Clean" else target)


def _files() -> dict[str, bytes]:
    votes = np.random.RandomState(1).choice(["yes", "no"], (MEMBERS, ORDINANCES)).tolist()
    bills = ",".join(f"Bill {at + 1}" for at in range(ORDINANCES))
    rows = [f"Member {at + 1},{','.join(row)}" for at, row in enumerate(votes)]
    clean = "\n".join([f"Member,{bills}", *rows]).encode()
    return {
        "Clean": clean,
        "With no sign of the layout": clean.replace(b"Member", b"Row").replace(b"Bill", b"Key"),
        "With a word that raises a question": clean.replace(b",no,no,", b",no,perhaps,"),
    }


def _seconds(data: bytes, runs: int) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        read_document(open_file(data, COUNCIL, Reading()), COUNCIL, Reading())
        times.append(time.perf_counter() - start)
    return median(times)
