"""Results as CSV that spreadsheets open properly."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import numpy as np

from .. import council, golf
from ..arrays import Ints
from .roster import Numbered, pick

Cells = Sequence[str] | Sequence[int | str]
FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")
SPECIAL = re.compile('[",;\t\r\n]')  # Excel splits on a semicolon in some countries
# There it also ignores a quotation mark that follows a comma, so a cell can start inside a name.
FORMULA_WITHIN = re.compile('(?<=[;\t\r\n])(?=[" ]*[-=+@＝＋－＠])')
BATCH = 100_000  # rows written at a time


def as_cells(names: Sequence[str]) -> Sequence[str]:
    """Names ready to be written. An apostrophe stops a spreadsheet running one as a formula."""
    if isinstance(names, Numbered):
        return names
    if not {name[:1] for name in names}.isdisjoint(FORMULA_STARTS):
        names = [f"'{name}" if name.startswith(FORMULA_STARTS) else name for name in names]
    if SPECIAL.search("".join(names)):
        names = [_quoted(name) if SPECIAL.search(name) else name for name in names]
    return names


def _quoted(name: str) -> str:
    return '"' + FORMULA_WITHIN.sub("'", name).replace('"', '""') + '"'


def write_csv(header: Sequence[str], batches: Iterable[Sequence[Cells]]) -> Iterator[bytes]:
    """Each batch is a list of columns, with any names in them from `as_cells`.

    Quoting each name once, not on each of millions of rows, is why this is not `csv.writer`.
    The byte-order mark tells Excel that the file is UTF-8.
    """
    line = ",".join(["%s"] * len(header)) + "\r\n"
    yield codecs.BOM_UTF8 + (line % tuple(header)).encode()
    for columns in batches:
        yield "".join(map(line.__mod__, zip(*columns, strict=True))).encode()


def _batches(rows: int) -> Iterator[slice]:
    return (slice(start, start + BATCH) for start in range(0, rows, BATCH))


def _open_ended(caps: Ints) -> list[int | str]:
    cells = caps.tolist()
    for at in np.flatnonzero(caps == golf.ENDLESS).tolist():
        cells[at] = ""
    return cells


def council_csv(names: Sequence[str], result: council.Result) -> Iterator[bytes]:
    names = as_cells(names)
    return write_csv(
        ["member", "approved", "deputy"],
        (
            [names[rows], result.approved[rows].tolist(), pick(names, result.deputy[rows])]
            for rows in _batches(len(names))
        ),
    )


def golf_csv(names: Sequence[str], result: golf.Result) -> Iterator[bytes]:
    names = as_cells(names)
    return write_csv(
        ["player", "best_rank", "best_cap", "best_until", "uncapped_rank"],
        (
            [
                names[rows],
                result.best_rank[rows].tolist(),
                result.best_cap[rows].tolist(),
                _open_ended(result.best_until[rows]),
                result.uncapped_rank[rows].tolist(),
            ]
            for rows in _batches(len(names))
        ),
    )


def curves_csv(names: Sequence[str], curves: Iterable[golf.Curve]) -> Iterator[bytes]:
    named = partial(pick, list(as_cells(names)))
    return write_csv(
        ["player", "from_cap", "to_cap", "rank"],
        (
            [named(c.player), c.from_cap.tolist(), _open_ended(c.to_cap), c.rank.tolist()]
            for c in curves
        ),
    )
