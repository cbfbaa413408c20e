"""How long a wide roll call takes to read, and how much of that is trying other readings."""

import time
from collections.abc import Callable
from statistics import median
from unittest.mock import patch

import numpy as np

from benchmarks.measure import print_header, print_row, verdict
from solvers.problems import COUNCIL
from solvers.reader import Reading, open_file, read_document
from solvers.reader.advice import remedies
from solvers.reader.advice.alternatives import with_other_readings

MEMBERS, ORDINANCES = 500, 2000


def run(runs: int) -> None:
    title = f"Roll call of {MEMBERS} x {ORDINANCES:,}"
    print_header(title, "Read", "Without other readings", "Target")
    for title, data in _files().items():
        whole = _seconds(data, runs, with_other_readings)
        plain = _seconds(data, runs, lambda note, report, read: note)
        target = verdict("1 s more", whole - plain < 1)
        print_row(title, f"{whole:.2f} s", f"{plain:.2f} s", target)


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


def _seconds(data: bytes, runs: int, trying: Callable[..., object]) -> float:
    times = []
    with patch.object(remedies, "with_other_readings", trying):
        for _ in range(runs):
            start = time.perf_counter()
            read_document(open_file(data, COUNCIL, Reading()), COUNCIL, Reading())
            times.append(time.perf_counter() - start)
    return median(times)
