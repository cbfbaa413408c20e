"""Text with separators to a grid."""

import csv
import re
from collections.abc import Iterator

import numpy as np

from ... import limits
from ...arrays import Ints
from ...errors import InputError
from ...work import Progress
from .grid import Grid, GridBuilder, Vocabulary

SEPARATORS = [",", ";", "\t", "|"]
LINE = re.compile(rb"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
# Titles and footers stand within the first and last EDGE bytes. The rest goes in pieces.
EDGE, PIECE = 1 << 14, 1 << 21
QUICK_FROM = 1 << 20  # below this size, loading Arrow costs more than it saves


def read_delimited(data: bytes, progress: Progress) -> Grid:
    """`data` is UTF-8."""
    separator = _separator(data)
    builder = GridBuilder("", Vocabulary())
    rows = _Rows(data, separator, progress)
    while rows.position < len(data):
        start, stop = rows.position, _end_of_piece(data, rows.position)
        inner = start > 0 and stop < len(data)
        codes = _regular(data[start:stop], separator, builder) if inner else None
        if codes is None:
            builder.add_rows(rows.until(stop))
        else:
            builder.add_codes(rows.line, codes)
            rows.position, rows.line = stop, rows.line + len(codes)
        progress(rows.position / len(data))
    return builder.build()


def _separator(data: bytes) -> str:
    sample = data[: 1 << 16].decode(errors="ignore").replace("\0", "")
    present = [separator for separator in SEPARATORS if separator in sample] or [","]
    if len(present) == 1:
        return present[0]
    import clevercsv  # slow to load, so only where there is a choice to make

    dialect = clevercsv.Sniffer().detect(sample, delimiters=present)
    if dialect is None:
        raise InputError(
            "Cannot tell whether commas, semicolons or tabs separate the cells. "
            "Add a header row, or save the file as .xlsx."
        )
    return dialect.delimiter or present[0]


def _end_of_piece(data: bytes, start: int) -> int:
    if len(data) < QUICK_FROM or start >= len(data) - EDGE:
        return len(data)
    aim = min(start + PIECE, len(data) - EDGE) if start else EDGE
    return data.find(b"\n", aim) + 1 or len(data)


class _Rows:
    """Reads rows of any shape from `position`, which is at the start of `line`."""

    def __init__(self, data: bytes, separator: str, progress: Progress) -> None:
        self.data, self.separator, self.progress = data, separator, progress
        self.position, self.line = 0, 1
        csv.field_size_limit(limits.BYTES.most)

    def until(self, stop: int) -> Iterator[tuple[int, list[str]]]:
        """Goes past `stop` if that is inside a quoted cell."""
        first = self.line
        reader = csv.reader(
            self._lines(), delimiter=self.separator, skipinitialspace=True, strict=True
        )
        try:
            for cells in reader:
                yield self.line, cells
                self.line = first + reader.line_num
                if self.position >= stop:
                    return
                if self.line % 4096 == 0:
                    self.progress(self.position / len(self.data))
        except csv.Error:
            raise InputError(
                "A quotation mark is not closed at the end of its cell. Close it, or remove it.",
                f"Line {self.line}",
            ) from None

    def _lines(self) -> Iterator[str]:
        for match in LINE.finditer(self.data, self.position):
            self.position = match.end()
            yield match[0].decode()


def _regular(piece: bytes, separator: str, builder: GridBuilder) -> Ints | None:
    """The cells, several times faster, if each line is one full row with plain quoting."""
    import pyarrow
    from pyarrow import csv as arrow

    if b'"' in piece and (b' "' in piece or piece.count(b'"') % 2):
        return None
    names = list(map(str, range(builder.width)))
    repeating = pyarrow.dictionary(pyarrow.int32(), pyarrow.string())
    try:
        table = arrow.read_csv(
            pyarrow.BufferReader(piece),
            arrow.ReadOptions(column_names=names, block_size=len(piece) + 1),
            arrow.ParseOptions(delimiter=separator),
            arrow.ConvertOptions(column_types=dict.fromkeys(names, repeating)),
        )
    except pyarrow.ArrowInvalid:
        return None
    if table.num_rows != piece.count(b"\n") or piece.count(b"\r") not in (0, table.num_rows):
        return None
    codes = np.empty((table.num_rows, len(names)), dtype=np.int32, order="F")
    for index, column in enumerate(table.columns):
        cells = column.combine_chunks()
        numbers = np.array(builder.vocabulary.number(cells.dictionary.to_pylist()), dtype=np.int32)
        codes[:, index] = numbers.take(np.from_dlpack(cells.indices).astype(np.intp))
    return codes
