"""Results as CSV that spreadsheets open properly."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import numpy as np

from .. import council, golf
from ..arrays import Ints
from .roster import Numbered, pick

Cells = Sequence[str] | Sequence[int | None]
FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")
BATCH = 100_000  # rows written at a time


def as_text(names: Sequence[str]) -> Sequence[str]:
    """A leading apostrophe keeps a spreadsheet from running a name as a formula."""
    if isinstance(names, Numbered):
        return names
    return [f"'{name}" if name.startswith(FORMULA_STARTS) else name for name in names]


def write_csv(header: Sequence[str], batches: Iterable[Sequence[Cells]]) -> Iterator[bytes]:
    """Each batch is a list of columns. The byte-order mark tells Excel that this is UTF-8."""
    yield codecs.BOM_UTF8 + _encoded([as_text(header)])
    for columns in batches:
        yield _encoded(zip(*columns, strict=True))


def _encoded(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def _batches(rows: int) -> Iterator[slice]:
    return (slice(start, start + BATCH) for start in range(0, rows, BATCH))


def _open_ended(caps: Ints) -> list[int | None]:
    cells = caps.tolist()
    for at in np.flatnonzero(caps == golf.ENDLESS).tolist():
        cells[at] = None
    return cells


def council_csv(names: Sequence[str], result: council.Result) -> Iterator[bytes]:
    names = as_text(names)
    return write_csv(
        ["member", "approved", "deputy"],
        (
            [names[rows], result.approved[rows].tolist(), pick(names, result.deputy[rows])]
            for rows in _batches(len(names))
        ),
    )


def golf_csv(names: Sequence[str], result: golf.Result) -> Iterator[bytes]:
    names = as_text(names)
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
    named = partial(pick, list(as_text(names)))
    return write_csv(
        ["player", "from_cap", "to_cap", "rank"],
        (
            [named(c.player), c.from_cap.tolist(), _open_ended(c.to_cap), c.rank.tolist()]
            for c in curves
        ),
    )
