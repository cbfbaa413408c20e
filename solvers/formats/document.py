"""A file's bytes to judge numbers or to grids. The content decides, never the name."""

from .. import limits
from ..errors import InputError
from ..problems import Problem
from ..work import Progress, unwatched
from . import judge
from .cells.grid import Grid
from .roster import Roster, numbered

# Judge input is complete as it stands. A table's sheets still need a reading.
Document = Roster | list[Grid]


def open_document(
    data: bytes, problem: Problem, progress: Progress = unwatched, *, as_table: bool = False
) -> Document:
    # Each reader is imported where it is used, so that judge input pays for none of them.
    limits.BYTES.check(len(data))
    if data.startswith(b"PK\x03\x04"):
        from .cells.workbook import read_workbook

        return read_workbook(data, progress)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(
            "This is an old .xls workbook, or one with a password. Save it as plain .xlsx or CSV."
        )
    if not judge.is_plain(data):
        from .cells.text import decode

        if not judge.is_judge(data, problem):
            _refuse_early(data)
        data = decode(data).encode()
    if not data or data.isspace():
        raise InputError("The input is empty.")
    if not as_table and judge.is_judge(data, problem):
        return numbered(judge.parse(data, problem))

    from .cells.delimited import read_delimited

    _refuse_early(data)
    return [read_delimited(data, progress)]


def _refuse_early(data: bytes) -> None:
    """Counting bytes shows most tables that are past a limit, without reading their cells."""
    if len(data) > limits.ROWS.most:
        rows = data.count(b"\n")
        limits.ROWS.check(rows)
        limits.CELLS.check(rows + max(map(data.count, (b",", b";", b"\t"))))
