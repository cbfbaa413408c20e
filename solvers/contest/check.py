"""A program's output against the right answers, with a witness for each difference."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .. import council, golf
from ..arrays import Ints
from ..errors import counted
from ..formats import Report, Roster
from ..problems import COUNCIL, Problem
from ..work import Progress, unwatched

MOST_SHOWN = 1000


@dataclass(frozen=True)
class Difference:
    row: int
    """Counted from 1."""
    found: str
    expected: int
    proof: str


@dataclass(frozen=True)
class Verdict:
    accepted: bool
    message: str
    differences: list[Difference]
    """The first `MOST_SHOWN`."""


def right_answers(
    problem: Problem, roster: Roster, progress: Progress = unwatched
) -> tuple[Ints, Callable[[int], str]]:
    """The answers under the contest's rules, and for any row the choice behind its answer."""
    if problem is COUNCIL:
        chairs = council.solve(roster.values, progress=progress)
        return (
            chairs.approved,
            lambda row: (
                f"deputy {roster.names[chairs.deputy[row]]} passes {chairs.approved[row]}, "
                "and no deputy passes more"
            ),
        )
    players = golf.solve(roster.values, progress=progress)
    return (
        players.best_rank,
        lambda row: (
            f"cap {players.best_cap[row]} gives rank {players.best_rank[row]}, "
            "and no cap gives a better one"
        ),
    )


def how_read(report: Report) -> str:
    """For an input that is a table, whose rows may not be the ones that the program saw."""
    text = f"The input is not in judge format, so it was read as a table: {report.summary}"
    if report.answerable().unfinished:
        text += " An answer is expected for each finished card alone, and rows count only those."
    return text


def check(problem: Problem, roster: Roster, output: str, progress: Progress = unwatched) -> Verdict:
    """Answers may be separated by any whitespace, so both golf layouts pass."""
    answers, proof = right_answers(problem, roster, progress)
    found = output.split(None, len(answers))
    extra = len(found) > len(answers)
    spelled = np.array([str(answer) for answer in range(int(answers.max()) + 1)], dtype=object)
    given = np.array((found + [""] * len(answers))[: len(answers)], dtype=object)
    wrong = np.flatnonzero(given != spelled[answers])
    if not len(wrong) and not extra:
        return Verdict(True, f"Accepted: {counted(len(answers), 'answer')}, all right.", [])

    faults = [f"{len(wrong):,} of {len(answers):,} rows differ"] if len(wrong) else []
    if len(found) != len(answers):
        amount = "more" if extra else f"only {len(found):,}"
        faults.append(f"expected {counted(len(answers), 'answer')}, but the output has {amount}")
    differences = [
        Difference(row + 1, given[row], int(answers[row]), proof(row))
        for row in wrong[:MOST_SHOWN].tolist()
    ]
    return Verdict(False, f"Wrong answer: {'; '.join(faults)}.", differences)
