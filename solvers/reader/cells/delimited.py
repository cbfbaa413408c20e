"""Text with separators to a grid."""

import csv
import re
from collections.abc import Iterator

import numpy as np

from ... import limits
from ...arrays import Ints
from ...errors import InputError
from ...work import Progress
from ..model.grid import Grid, GridBuilder, Vocabulary

LINE = re.compile(rb"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
# Titles and footers stand within the first and last EDGE bytes. The rest goes in pieces.
EDGE, PIECE = 1 << 14, 1 << 21
# Below this many bytes, loading Arrow costs more than it saves.
QUICK_FROM = 1 << 20


def read_delimited(data: bytes, separator: str, progress: Progress) -> Grid:
    """`data` is UTF-8."""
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
        reader = csv.reader(
            self._lines(), delimiter=self.separator, skipinitialspace=True, strict=True
        )
        while self.position < stop:
            start, lines_before = self.position, reader.line_num
            try:
                cells = next(reader)
            except csv.Error:
                cells = None
            lines = reader.line_num - lines_before
            if cells is None and lines == 1:
                cells = _as_typed(self.data[start : self.position].decode(), self.separator)
            if cells is None or (lines > 1 and self._swallows_rows(start, len(cells))):
                raise InputError(
                    "A quotation mark is not closed at the end of its cell. "
                    "Close it, or remove it.",
                    f"Line {self.line}",
                )
            yield self.line, cells
            self.line += lines
            if self.line % 4096 == 0:
                self.progress(self.position / len(self.data))

    def _swallows_rows(self, start: int, width: int) -> bool:
        """Return True if a row spans lines that are each a full row, as between ditto marks."""
        mark = self.separator.encode()
        return width > 1 and all(
            line.count(mark) == width - 1 and mark + b" " not in line
            for line in self.data[start : self.position].splitlines()
        )

    def _lines(self) -> Iterator[str]:
        for match in LINE.finditer(self.data, self.position):
            self.position = match.end()
            yield match[0].decode()


def _as_typed(line: str, separator: str) -> list[str] | None:
    """Split a line that `csv` refuses, or return None if a quotation mark is left open.

    >>> _as_typed('"Ace" Jones,"Leeds, UK" ,3', ",")
    ['"Ace" Jones', 'Leeds, UK', '3']
    """
    mark = re.escape(separator)
    enclosed = r'"((?:[^"]|"")*+)" *'
    bare = rf'(?:"[^"{mark}]*"|(?!"))[^{mark}]*'
    cell = re.compile(rf" *+(?:{enclosed}|({bare})){mark}")
    line = line.rstrip("\r\n") + separator
    cells, position = [], 0
    while position < len(line):
        match = cell.match(line, position)
        if match is None:
            return None
        cells.append(match[2] if match[1] is None else match[1].replace('""', '"'))
        position = match.end()
    return cells


def _plainly_quoted(piece: bytes, separator: str) -> bool:
    """Return True if quotation marks only enclose whole cells. Arrow would drop any others."""
    text = np.frombuffer(piece, np.uint8)
    marks = np.flatnonzero(text == ord('"'))
    borders = np.zeros(256, dtype=bool)
    borders[list(f'{separator}"\r\n'.encode())] = True
    # A piece ends with a line break, which also stands in for the one before its start.
    before, after = text[marks[::2] - 1], text[marks[1::2] + 1]
    return len(before) == len(after) and bool(borders[before].all() and borders[after].all())


def _regular(piece: bytes, separator: str, builder: GridBuilder) -> Ints | None:
    """Read the cells several times faster, if each line is one full row with plain quoting."""
    import pyarrow
    from pyarrow import csv as arrow

    if separator == " " or not separator.isascii():
        return None
    if b'"' in piece and not _plainly_quoted(piece, separator):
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
