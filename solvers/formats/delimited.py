"""Text with separators to a grid."""

import csv
import io
from collections.abc import Iterator

import clevercsv

from .. import limits
from ..errors import InputError
from ..work import Progress
from .grid import Grid, Vocabulary, build_grid

SEPARATORS = [",", ";", "\t", "|"]


def read_delimited(data: bytes, progress: Progress) -> Grid:
    """`data` is UTF-8."""
    sample = data[: 1 << 16].decode(errors="ignore").replace("\0", "")
    dialect = clevercsv.Sniffer().detect(sample, delimiters=SEPARATORS)
    if dialect is None:
        raise InputError(
            "Cannot tell whether commas, semicolons or tabs separate the cells. "
            "Add a header row, or save the file as .xlsx."
        )
    return build_grid("", _rows(data, dialect.delimiter or ",", progress), Vocabulary())


def _rows(data: bytes, separator: str, progress: Progress) -> Iterator[tuple[int, list[str]]]:
    csv.field_size_limit(limits.BYTES.most)
    source = io.BytesIO(data)
    text = io.TextIOWrapper(source, "utf-8", newline="")
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for count, cells in enumerate(reader):
            yield line, cells
            line = reader.line_num + 1
            if count % 2048 == 0:
                progress(source.tell() / len(data))
    except csv.Error:
        raise InputError(
            "A quotation mark is not closed at the end of its cell. Close it, or remove it.",
            f"Line {line}",
        ) from None
