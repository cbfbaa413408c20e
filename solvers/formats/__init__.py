"""Bytes to named votes or scores: all that pages and commands need to read a file."""

from dataclasses import replace

from ..problems import Problem
from ..work import Progress, unwatched
from .document import Document, open_document
from .members import notes_on_members
from .notes import Doubt, Note, Remedy, ask
from .reading import Reading
from .report import Report
from .roster import Roster

__all__ = [
    "Document", "Doubt", "Note", "Reading", "Remedy", "Report", "Roster",
    "ask", "notes_on_members", "open_file", "read_document",
]  # fmt: skip


def open_file(
    data: bytes, problem: Problem, asked: Reading, progress: Progress = unwatched
) -> Document:
    """The slow step, which depends on `asked.for_cells()` alone. Raises InputError."""
    return open_document(data, problem, progress, as_table=bool(asked.for_cells().layout))


def read_document(document: Document, problem: Problem, asked: Reading) -> Report:
    """Never raises for bad input: the report then holds the error."""
    from .read import read

    found = read(document, problem, replace(asked, separator=None, encoding=None))
    notes = tuple(Note(text) for text in found.warnings if "vote together" not in text)
    is_table = not isinstance(document, Roster)
    return Report(problem, asked, is_table, found.summary, notes, found.roster, found.error)
