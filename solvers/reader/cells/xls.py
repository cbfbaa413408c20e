"""The size, error cells and hidden parts of each sheet of an .xls, from its BIFF records."""

import io
import struct
from collections.abc import Iterator

import olefile

from ... import limits
from ...errors import InputError
from ..model.grid import place
from .survey import LOCKED, Cell, Survey, Surveys

END, PASSWORD, SHEET, DIMENSIONS, FORMULA, BOOL_OR_ERROR = 0x0A, 0x2F, 0x85, 0x200, 0x06, 0x205
ROW, COLUMNS = 0x208, 0x7D
NO_TEXT = 3  # A program that cannot calculate stores this kind of result for each formula.
# Each of these starts with its row and column: numbers of three kinds, and texts of three.
CELL_RECORDS = {FORMULA, BOOL_OR_ERROR, 0x203, 0x27E, 0xBD, 0xFD, 0x204, 0xD6}
# These are the limits of the .xls format.
MOST_ROWS, MOST_COLUMNS = 1 << 16, 1 << 8
ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}


def survey_xls(data: bytes) -> Surveys:
    with olefile.OleFileIO(io.BytesIO(data)) as container:
        if container.exists("EncryptedPackage"):  # This is an .xlsx with a password.
            raise InputError(LOCKED)
        stream = container.openstream("Workbook" if container.exists("Workbook") else "Book").read()
    sheets = []
    for kind, body in _records(stream, 0):
        if kind == PASSWORD:
            raise InputError(LOCKED)
        if kind == SHEET:
            sheets.append((int.from_bytes(body[:4], "little"), _sheet_name(body)))
    surveys, empty = {}, 0
    for position, (start, name) in enumerate(sheets):
        surveys[position], cells = _sheet(stream, start)
        if cells:
            height, width = max(cells)[0] + 1, max(column for _, column in cells) + 1
            _check_size(height, width)
            empty += height * width - len(cells)  # Calamine holds every sheet at once.
            row, column = max(cells, key=lambda cell: (cell[0] + 1) * (cell[1] + 1))
            limits.EMPTY_CELLS.check(empty, place(name, row + 1, column))
    return surveys


def _sheet_name(body: bytes) -> str:
    """After the length of the name comes a byte that says how wide its letters are."""
    if body[7] > 1:  # Files from before Excel 97 have no such byte.
        return body[7:].decode("latin-1")
    return body[8:].decode("utf-16-le" if body[7] else "latin-1", "replace")


def _records(stream: bytes, start: int) -> Iterator[tuple[int, bytes]]:
    while True:
        kind, length = struct.unpack_from("<HH", stream, start)
        if kind == END:
            return
        yield kind, stream[start + 4 : start + 4 + length]
        start += 4 + length


def _sheet(stream: bytes, start: int) -> tuple[Survey, list[Cell]]:
    """Return the survey of a sheet, and where each of its records of values starts."""
    survey, cells = Survey(), []
    for kind, body in _records(stream, start):
        if kind == DIMENSIONS:
            _check_size(*struct.unpack_from("<4xI2xH" if len(body) > 10 else "<2xH2xH", body))
        elif kind in CELL_RECORDS:
            cells.append(struct.unpack_from("<HH", body))
            if error := _error(kind, body):
                survey.errors[cells[-1]] = error
            elif kind == FORMULA and body[6] == NO_TEXT and body[12:14] == b"\xff\xff":
                survey.uncalculated.append(cells[-1])
        elif kind == ROW and body[12] & 0x20:
            row = int.from_bytes(body[:2], "little")
            survey.hidden_rows.append(range(row, row + 1))
        elif kind == COLUMNS and body[8] & 1:
            first, last = struct.unpack_from("<HH", body)
            survey.hidden_columns.append(range(first, last + 1))
    return survey, cells


def _check_size(height: int, width: int) -> None:
    if height > MOST_ROWS or width > MOST_COLUMNS + 1:  # Some programs count one too many.
        raise ValueError("larger than an .xls sheet can be")


def _error(kind: int, body: bytes) -> str:
    if kind == BOOL_OR_ERROR and body[7]:
        return ERRORS.get(body[6], "#N/A")
    if kind == FORMULA and body[6] == 2 and body[12:14] == b"\xff\xff":
        return ERRORS.get(body[8], "#N/A")
    return ""
