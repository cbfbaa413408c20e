"""Bytes to named votes or scores: all that pages and commands need to read a file."""

from ..problems import Problem
from ..work import Progress, unwatched
from .document import Document, open_document
from .model.notes import Doubt, Fault, Note, Remark, Remedy, Unanswered, ask, notes_of
from .model.reading import SEPARATORS, Reading
from .model.report import Report
from .model.roster import Roster
from .purpose import mistaken_for, naming_the_right_problem, problem_of

__all__ = [
    "Document", "Doubt", "Fault", "Note", "Reading", "Remark", "Remedy", "Report", "Roster",
    "Unanswered", "ask", "mistaken_for", "naming_the_right_problem", "notes_of",
    "open_file", "problem_of", "read_document",
]  # fmt: skip


def open_file(
    data: bytes, problem: Problem, asked: Reading, progress: Progress = unwatched
) -> Document:
    """Split a file into cells, or raise InputError.

    This is the slow step. It depends on `asked.for_cells()` alone, so its result can be kept
    while the rest of the reading changes.
    """
    separator = SEPARATORS.get((asked.separator or "").lower(), asked.separator)
    return open_document(
        data,
        problem,
        progress,
        as_table=bool(asked.for_cells().layout),
        separator="\t" if separator == "\\t" else separator,
        encoding=asked.encoding,
    )


def read_document(
    document: Document, problem: Problem, asked: Reading, *, as_events: bool = False
) -> Report:
    """Read the people, items and values. For bad input, the report holds the error.

    With `as_events`, a scorecard is read as the separate events of a season.
    """
    if not isinstance(document, Roster):
        from .pipeline import read_table

        return read_table(document, problem, asked, as_events=as_events)
    if asked.without(lambda flag: flag.suits_judge_input) == Reading():
        size = problem.size(*document.values.shape)
        events = {"": document} if as_events else {}
        return Report(problem, asked, amounts=size, summary=size, roster=document, events=events)
    doubt = ask(
        "This file is in judge format, but a choice for reading it applies only to tables.",
        Remedy("Read the numbers as a table", Reading(layout="rows")),
    )
    return Report(problem, asked, error=doubt)
