"""Which row is the header, if any, and where the data starts."""

import numpy as np

from ...errors import InputError
from ...problems import GOLF, Problem
from .. import headings
from ..cells.grid import Grid
from ..table import Table
from ..words import is_numeric, spelling
from .pattern import Pattern

SEARCHED_ROWS = 50
ROW_LABELS = headings.PERSON | headings.HOLE - {"h"}


def find_table(pattern: Pattern, problem: Problem, line: int | None, warnings: list[str]) -> Table:
    """The table under the header at `line` (0 for none), or under the likeliest header."""
    grid = pattern.grid
    if line is None:
        header, start = _likeliest_header(pattern, problem, warnings)
    elif line == 0:
        header, start = None, 0
    elif line in grid.lines:
        header = int(np.searchsorted(grid.lines, line))
        start = header + 1
    else:
        raise InputError(f"Row {line} cannot be the header: it is empty, or past the end.")

    rows = np.arange(start, len(grid.codes))
    if header is None:
        table = Table(grid, 0, [""] * grid.codes.shape[1], rows)
        if start:
            warnings.append(f"Skipped as a title: {table.lines(np.arange(start))}.")
        return table
    above = tuple(range(max(0, header - 5), header))
    return Table(grid, int(grid.lines[header]), _headings(pattern, header), rows, above)


def _likeliest_header(
    pattern: Pattern, problem: Problem, warnings: list[str]
) -> tuple[int | None, int]:
    """Of the rows above the first full row of data, the one with the most distinct headings."""
    grid = pattern.grid
    if len(grid.codes) == 1 and any(headings.says(text, ROW_LABELS) for text in grid.texts(0)):
        return 0, 1
    rows, width = grid.codes.shape
    if [text for text in grid.texts(0) if text] == [str(rows - 1), str(width)]:
        if width != 2:
            return None, 1
        if problem is GOLF:
            warnings.append(
                f"{grid.place(0)} is read as a card. If it gives the size, as in judge input, "
                "separate the numbers with spaces."
            )
    candidates: list[int] = []
    start = None
    for row in range(min(SEARCHED_ROWS, len(grid.codes))):
        fitting, odd = pattern.compare(row)
        texts = grid.texts(row)
        label = grid.label(row)
        covers = 2 * np.count_nonzero(grid.codes[row, pattern.columns]) > len(pattern.columns)
        wide = (covers or not pattern.columns) and 2 * grid.filled[row] > pattern.usual_filled
        if problem is GOLF and headings.says(label, headings.COURSE_FACTS) and fitting:
            start = row if start is None else start
        elif wide and (
            not pattern.columns
            or len(odd) > len(fitting)
            or any(headings.says(text, ROW_LABELS) and text not in pattern.codes for text in texts)
            or (not candidates and _is_numbering(grid, row, fitting, odd, warnings))
        ):
            candidates.append(row)
        elif _is_numbering(grid, row, fitting, odd, None):
            candidates.append(row)  # hole numbers under a row of group names
        elif fitting or (not odd and grid.filled[row] > 1):
            start = row if start is None else start
            if wide and 2 * len(fitting) > len(pattern.columns):
                break

    if not candidates:
        return None, start or 0
    if not pattern.columns:
        header = max(candidates, key=lambda row: grid.filled[row])
    else:
        header = max(reversed(candidates), key=lambda row: _worth(grid.texts(row)))
    return header, header + 1


def _worth(texts: list[str]) -> int:
    return len(set(texts) - {""}) + any(headings.says(text, ROW_LABELS) for text in texts)


def _is_numbering(
    grid: Grid, row: int, fitting: list[str], odd: list[str], warnings: list[str] | None
) -> bool:
    """Whether the row counts 1, 2, 3 as headings. With `warnings`, doubt is raised as well."""
    texts = grid.texts(row)
    numbers = [spelling(text) for text in texts if is_numeric(text)]
    if len(numbers) < 2 or not numbers[0].isdigit():
        return False
    first = int(numbers[0])
    counting = [str(first + step) for step in range(len(numbers))]
    if numbers[:9] != counting[:9] or (first > 1 and (first != 10 or len(numbers) < 9)):
        return False
    no_corner = not texts[0] and grid.codes[row + 1 : row + 4, 0].any()
    if no_corner or (warnings is not None and (odd or len(numbers) >= 5)):
        return True
    if warnings is None or len(fitting) < len(numbers):
        return False
    doubt = f"Its numbers ({', '.join(numbers)}) could be headings or data."
    line = grid.lines[row]
    if len(numbers) > 2:
        raise InputError(
            f"{doubt} Is it the header? Choose --header-row {line}, or --header-row 0 for none.",
            grid.place(row),
            flag="--header-row",
        )
    warnings.append(f"{grid.place(row)}: {doubt} Read as data; --header-row {line} changes that.")
    return False


def _headings(pattern: Pattern, header: int) -> list[str]:
    grid = pattern.grid
    texts = grid.texts(header)
    body = grid.lengths[header + 1 : header + 50]
    # R writes no heading above its row names, so every other heading stands one too far left.
    one_short = not grid.sheet and len(body) and (body == grid.lengths[header] + 1).all()
    if one_short and 0 not in pattern.columns and grid.codes[header + 1 :, body[0] - 1].any():
        return texts if headings.says(texts[0], ROW_LABELS) else ["", *texts[:-1]]
    # Under a row of group names, headings that span both rows stand in the upper one.
    if header and grid.filled[header - 1] > 1 and grid.lines[header - 1] + 1 == grid.lines[header]:
        return [text or upper for text, upper in zip(texts, grid.texts(header - 1), strict=True)]
    return texts
