"""A file's bytes to judge numbers or to grids. The content decides, never the name."""

from dataclasses import replace
from typing import TYPE_CHECKING, TypeAlias

from .. import limits
from ..errors import InputError, NoData
from ..problems import Problem
from ..work import Progress, unwatched
from . import judge
from .model.notes import SMALL_TABLES, Fault, Unanswered
from .model.roster import Roster, numbered

if TYPE_CHECKING:
    from .model.grid import Book

# Judge input is complete as it stands. A table's sheets still need a reading.
Document: TypeAlias = "Roster | Book"

# An .xlsx or .ods file starts with the first of these, and an .xls file with the second.
ZIP, COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def open_document(
    data: bytes,
    problem: Problem,
    progress: Progress = unwatched,
    *,
    as_table: bool = False,
    separator: str | None = None,
    encoding: str | None = None,
) -> Document:
    """Open a file. With `as_table` or a `separator`, bare numbers are read as a table."""
    # Each reader is imported where it is used, so that judge input pays for none of them.
    limits.BYTES.check(len(data))
    if data.startswith((ZIP, COMPOUND)):
        from .cells.workbook import read_workbook
        from .model.grid import Book

        return Book(read_workbook(data, progress))
    data, encoding_name = as_utf8(data, problem, encoding)
    if not data or data.isspace():
        raise NoData("The input is empty.")
    if separator is None and judge.is_judge(data, problem):
        if not as_table:
            return numbered(judge.parse(data, problem, progress))
        if judge.has_spaces(data):
            data, separator = judge.as_spaced_table(data), " "

    from .cells.delimited import read_delimited
    from .cells.markup import is_json, refuse_markup
    from .cells.separator import find_separator
    from .model.grid import Book

    try:
        if is_json(data):
            from .cells.records import read_records

            return Book([read_records(data)], encoding=encoding_name)
        refuse_markup(data)
    except InputError as error:
        raise Unanswered(replace(Fault.of(error), example=SMALL_TABLES[problem])) from None
    _refuse_early(data)
    separator, data = find_separator(data, separator)
    return Book([read_delimited(data, separator, progress)], separator, encoding_name)


def as_utf8(data: bytes, problem: Problem, encoding: str | None = None) -> tuple[bytes, str]:
    """Return a text in UTF-8, and the name of the encoding that it came in, if that was unusual."""
    if encoding is None and judge.is_plain(data):
        return data, ""

    from .cells.text import decode

    if not judge.is_judge(data, problem):
        _refuse_early(data)
    text, name = decode(data, encoding)
    return text.encode(), name


def _refuse_early(data: bytes) -> None:
    """Counting bytes shows most tables that are past a limit, without reading their cells."""
    if len(data) > limits.ROWS.most:
        rows = data.count(b"\n")
        limits.ROWS.check(rows)
        limits.CELLS.check(rows + max(map(data.count, (b",", b";", b"\t"))))
