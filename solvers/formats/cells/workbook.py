"""An .xlsx workbook to grids, one for each sheet."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl

from ... import limits
from ...errors import InputError
from ...work import Progress
from .grid import Grid, GridBuilder, Vocabulary

# Styles and extensions that openpyxl skips do not matter to the values.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


class _WatchedBytes(io.BytesIO):
    """Counts what the workbook reader has consumed, which is the measure of its progress."""

    consumed = 0

    def read(self, size: int | None = -1, /) -> bytes:
        piece = super().read(size)
        self.consumed += len(piece)
        return piece


def read_workbook(data: bytes, progress: Progress) -> list[Grid]:
    source = _WatchedBytes(data)
    vocabulary = Vocabulary()

    def rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
        sheet.reset_dimensions()  # the stored size is often wrong, in either direction
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells = list(values)
            while cells and cells[-1] is None:
                cells.pop()
            yield number, [_text(value) for value in cells]
            if number % 256 == 0:
                limits.ROWS.check(number)
                progress(min(1.0, source.consumed / len(data)))

    try:
        limits.UNPACKED.check(sum(part.file_size for part in zipfile.ZipFile(source).infolist()))
        book = openpyxl.load_workbook(source, read_only=True, data_only=True, keep_links=False)
        grids = []
        for sheet in book.worksheets:
            builder = GridBuilder(sheet.title, vocabulary)
            builder.add_rows(rows(sheet))
            grids.append(builder.build())
            limits.CELLS.check(sum(grid.codes.size for grid in grids))
        return grids
    except InputError:
        raise
    except Exception as error:  # a damaged archive or its XML can fail in nearly any way
        raise InputError(
            "This is not a readable .xlsx workbook. Save it again as .xlsx or as CSV."
        ) from error


def _text(value: object) -> str:
    """A cell as the spreadsheet shows it, near enough."""
    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value)
