"""An .xlsx, .xls or .ods workbook to grids, one for each sheet."""

import datetime
import io
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ... import limits
from ...arrays import Ints
from ...errors import InputError
from ...work import Progress
from ..model.grid import Grid, GridBuilder, Vocabulary
from .merges import with_merges
from .ods import survey_ods
from .survey import Survey, Surveys
from .xlsx import survey_xlsx

DAMAGED = "This is not a readable .xlsx, .xls or .ods workbook. Save it again as .xlsx or as CSV."
BINARY = "This is an .xlsb workbook, which cannot be read. Save it as .xlsx or as CSV."


def read_workbook(data: bytes, progress: Progress) -> list[Grid]:
    try:
        return _grids(*_surveyed(data), progress)
    except InputError:
        raise
    except BaseException as error:
        # Damage can fail in nearly any way. A panic in Rust is no `Exception`, and has no import.
        if isinstance(error, Exception) or type(error).__name__ == "PanicException":
            raise InputError(DAMAGED) from error
        raise


def _surveyed(data: bytes) -> tuple[bytes, Surveys, bool]:
    """Return bytes for calamine with nothing unchecked in them, the surveys, and True for .ods."""
    if not data.startswith(b"PK"):
        from .xls import survey_xls  # The other kinds need not load its library.

        return data, survey_xls(data), False
    parts = _unpacked(data)
    surveys = survey_xlsx(parts)
    if is_ods := parts.get("mimetype", b"").startswith(b"application/vnd.oasis.opendocument"):
        surveys = survey_ods(parts)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, content in parts.items():
            archive.writestr(path, content)
    return file.getvalue(), surveys, is_ods


def _unpacked(data: bytes) -> dict[str, bytes]:
    """Unpack the parts. No more of each is read than its stated size, which may be false."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if any(part.filename.lower() == "xl/workbook.bin" for part in parts):
            raise InputError(BINARY)
        limits.UNPACKED.check(sum(part.file_size for part in parts))
        return {
            part.filename: archive.open(part).read(part.file_size)
            for part in parts
            if part.filename.lower().endswith((".xml", ".rels", "mimetype"))
            and part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        }


def _grids(data: bytes, surveys: Surveys, is_ods: bool, progress: Progress) -> list[Grid]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets, vocabulary = book.sheets_metadata, Vocabulary()
    grids = []
    for position, about in enumerate(sheets):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        # Calamine cannot tell the merged cells of an .ods, so its survey finds them.
        sheet = book.get_sheet_by_index(position, load_merged_cells=not is_ods)
        survey = surveys.get(position, Survey())
        builder = GridBuilder(about.name, vocabulary)
        builder.add_rows(_watched(sheet, survey, progress, position, len(sheets)))
        grid = _with_gaps(builder.build(), survey)
        grid = with_merges(grid, survey.merges if is_ods else sheet.merged_cell_ranges)
        grid = replace(grid, hidden=about.visible != SheetVisibleEnum.Visible)
        grids.append(_with_unseen_parts(grid, survey))
        limits.CELLS.check(sum(grid.codes.size for grid in grids))
    return grids


def _with_unseen_parts(grid: Grid, survey: Survey) -> Grid:
    def among(places: Ints, spans: list[range]) -> tuple[int, ...]:
        ends = (np.searchsorted(places, [span.start, span.stop]) for span in spans)
        return tuple(at for start, stop in ends for at in range(start, stop))

    return replace(
        grid,
        hidden_rows=among(grid.lines - 1, survey.hidden_rows),
        hidden_columns=among(np.arange(grid.codes.shape[1]), survey.hidden_columns),
        uncalculated=tuple((row + 1, column) for row, column in survey.uncalculated),
    )


def _watched(
    sheet: CalamineSheet, survey: Survey, progress: Progress, position: int, sheets: int
) -> Iterator[tuple[int, list[str]]]:
    for line, cells in enumerate(_with_errors(_rows(sheet), survey), 1):
        if not any(cells):
            continue
        while not cells[-1]:
            cells.pop()
        yield line, cells
        if line % 256 == 0:
            progress((position + min(1, line / (sheet.total_height + 1))) / sheets)


def _rows(sheet: CalamineSheet) -> Iterator[list[str]]:
    """Calamine gives the empty rows above the first cell, but not the columns to its left."""
    if sheet.start is not None:
        margin = [""] * sheet.start[1]
        text = lru_cache(1 << 12, typed=True)(_text)
        for values in sheet.iter_rows():
            is_empty = values.count("") == len(values)
            yield [] if is_empty else [*margin, *map(text, values)]


def _with_errors(rows: Iterator[list[str]], survey: Survey) -> Iterator[list[str]]:
    """An error cell may lie below or beside all that calamine saw."""
    by_row: dict[int, list[tuple[int, str]]] = {}
    for (row, column), text in survey.errors.items():
        by_row.setdefault(row, []).append((column, text))
    for row in range(max(by_row, default=-1) + 1):
        cells = next(rows, [])
        for column, text in by_row.get(row, ()):
            cells += [""] * (column + 1 - len(cells))
            cells[column] = text
        yield cells
    yield from rows


def _with_gaps(grid: Grid, survey: Survey) -> Grid:
    """Put back the empty rows and columns that the survey took out."""
    if not survey.rows or not len(grid.codes):
        return grid
    rows, columns = np.array(survey.rows), np.array(survey.columns[: grid.codes.shape[1]])
    codes = np.zeros((len(grid.codes), columns[-1] + 1), dtype=np.int32, order="F")
    codes[:, columns] = grid.codes
    lines, lengths = rows[grid.lines - 1] + 1, columns[grid.lengths - 1] + 1
    return replace(grid, codes=codes, lines=lines, lengths=lengths)


def _text(value: object) -> str:
    """Return a cell as a spreadsheet shows it, where a fraction has 15 significant digits.

    >>> _text(9.000000000000002), _text(41701.0), _text(0.1 + 0.2)
    ('9', '41701', '0.3')
    """
    if isinstance(value, float):
        shown = value if value.is_integer() else float(f"{value:.15g}")
        return str(int(shown) if shown.is_integer() else shown)
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value)
