"""Results as CSV that spreadsheets open properly."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence

from ..reader import Numbered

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
