"""Compares a program's output with the right answers, and proves the answer in each wrong row."""

from dataclasses import dataclass

import numpy as np

from .. import council, golf
from ..arrays import Ints
from ..errors import counted
from ..problems import COUNCIL, Problem
from ..reader import Report, Roster
from ..work import Progress, unwatched

MOST_SHOWN = 1000


@dataclass(frozen=True)
class Difference:
    """A row in which the program's output is wrong, and the choice that proves the right answer."""

    row: int
    """The row of the chair or player, counted from 1."""
    found: str
    expected: int
    proof: str
    """The proving choice in words."""
    cap: int | None = None
    """For golf, the lowest cap at which this player has their best rank."""


@dataclass(frozen=True)
class Verdict:
    accepted: bool
    message: str
    differences: list[Difference]
    """The wrong rows, up to `MOST_SHOWN` of them."""


def right_answers(
    problem: Problem, roster: Roster, progress: Progress = unwatched
) -> tuple[Ints, Ints]:
    """Return the answers under the contest's rules, and the deputy or cap that gives each."""
    if problem is COUNCIL:
        chairs = council.solve(roster.values, progress=progress)
        return chairs.approved, chairs.deputy
    players = golf.solve(roster.values, progress=progress)
    return players.best_rank, players.best_cap


def how_read(report: Report) -> str:
    """Say how a table was read, since its rows may not be the ones that the program saw."""
    text = f"The input is not in judge format, so it was read as a table: {report.summary}"
    if report.answerable().unfinished:
        text += " Unfinished cards need no answer, and are not counted in the row numbers."
    return text


def check(problem: Problem, roster: Roster, output: str, progress: Progress = unwatched) -> Verdict:
    """Judge an output. Any whitespace may separate the answers, so both golf layouts pass."""
    answers, choices = right_answers(problem, roster, progress)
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
        _difference(problem, roster, index, given[index], int(answers[index]), int(choices[index]))
        for index in wrong[:MOST_SHOWN].tolist()
    ]
    return Verdict(False, f"Wrong answer: {'; '.join(faults)}.", differences)


def _difference(
    problem: Problem, roster: Roster, index: int, found: str, answer: int, choice: int
) -> Difference:
    if problem is COUNCIL:
        proof = f"deputy {roster.names[choice]} passes {answer}, and no deputy passes more"
        return Difference(index + 1, found, answer, proof)
    proof = f"cap {choice} gives rank {answer}, and no cap gives a better one"
    return Difference(index + 1, found, answer, proof, cap=choice)
