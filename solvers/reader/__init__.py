"""Bytes to named votes or scores. This is the one door: nothing outside imports from within."""

from importlib import import_module
from typing import TYPE_CHECKING

from ..problems import Problem
from ..work import Progress, unwatched
from .document import Document, as_utf8, open_document
from .judge import parse as parse_judge
from .model.notes import (
    BEFORE_EXAMPLE,
    MOST_CASES,
    SMALL_TABLES,
    Choice,
    Doubt,
    Fault,
    Note,
    Remark,
    Remedy,
    Unanswered,
    ask,
    notes_of,
    one_of_each_kind,
)
from .model.reading import (
    EVERY_VALUE,
    FLAGS,
    NOTHING,
    SEPARATORS,
    Flag,
    Reading,
    condition,
    flag_with,
    repeated,
)
from .model.report import Report
from .model.roster import Group, Numbered, Roster, numbered, pick
from .purpose import mistaken_for, naming_the_right_problem, problem_of

__all__ = [
    "BEFORE_EXAMPLE", "EVERY_VALUE", "FLAGS", "MOST_CASES", "NOTHING", "SEPARATORS",
    "SMALL_TABLES", "Choice", "Doubt", "Fault", "Flag", "Group", "Note", "Numbered",
    "Reading", "Remark", "Remedy", "Report", "Roster", "Unanswered", "as_utf8", "ask",
    "condition", "flag_with", "mistaken_for", "naming_the_right_problem",
    "notes_of", "numbered", "one_of_each_kind", "open_file", "parse_judge", "pick", "problem_of",
    "read_document", "repeated",
]  # fmt: skip

if TYPE_CHECKING:
    from .details import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """Load the names in `details.py` on first use."""
        return getattr(import_module(".details", __name__), name)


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
