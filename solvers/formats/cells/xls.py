"""The size and error cells of each sheet in an .xls workbook, from its BIFF records."""

import io
import struct
from collections.abc import Iterator

import olefile

from ... import limits
from .survey import Survey, Surveys, locked

END, PASSWORD, SHEET, DIMENSIONS, FORMULA, BOOL_OR_ERROR = 0x0A, 0x2F, 0x85, 0x200, 0x06, 0x205
# Each of these starts with its row and column: numbers of three kinds, and texts of three.
CELL_RECORDS = {FORMULA, BOOL_OR_ERROR, 0x203, 0x27E, 0xBD, 0xFD, 0x204, 0xD6}
MOST_ROWS, MOST_COLUMNS = 1 << 16, 1 << 8  # of the format
ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}


def survey_xls(data: bytes) -> Surveys:
    with olefile.OleFileIO(io.BytesIO(data)) as container:
        if container.exists("EncryptedPackage"):  # how an .xlsx with a password is stored
            raise locked()
        stream = container.openstream("Workbook" if container.exists("Workbook") else "Book").read()
    starts = []
    for kind, body in _records(stream, 0):
        if kind == PASSWORD:
            raise locked()
        if kind == SHEET:
            starts.append(int.from_bytes(body[:4], "little"))
    surveys, cells = {}, 0
    for position, start in enumerate(starts):
        surveys[position], size = _sheet(stream, start)
        cells += size
        limits.CELLS.check(cells)  # calamine holds every sheet at once
    return surveys


def _records(stream: bytes, start: int) -> Iterator[tuple[int, bytes]]:
    while True:
        kind, length = struct.unpack_from("<HH", stream, start)
        if kind == END:
            return
        yield kind, stream[start + 4 : start + 4 + length]
        start += 4 + length


def _sheet(stream: bytes, start: int) -> tuple[Survey, int]:
    """The survey, and how many cells its rectangle holds."""
    survey, height, width = Survey(), 0, 0
    for kind, body in _records(stream, start):
        if kind == DIMENSIONS:
            _check_size(*struct.unpack_from("<4xI2xH" if len(body) > 10 else "<2xH2xH", body))
        elif kind in CELL_RECORDS:
            row, column = struct.unpack_from("<HH", body)
            height, width = max(height, row + 1), max(width, column + 1)
            if error := _error(kind, body):
                survey.errors[row, column] = error
    _check_size(height, width)
    return survey, height * width


def _check_size(height: int, width: int) -> None:
    if height > MOST_ROWS or width > MOST_COLUMNS + 1:  # some programs count one too many
        raise ValueError("larger than an .xls sheet can be")


def _error(kind: int, body: bytes) -> str:
    if kind == BOOL_OR_ERROR and body[7]:
        return ERRORS.get(body[6], "#N/A")
    if kind == FORMULA and body[6] == 2 and body[12:14] == b"\xff\xff":
        return ERRORS.get(body[8], "#N/A")
    return ""
