"""A sheet as text cells. Each distinct text is held once, and cells hold its number."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from .. import limits
from ..arrays import Ints
from ..errors import quoted

BLANK = 0
BATCH = 100_000  # cells converted at a time


class Vocabulary(dict[str, int]):
    """Numbers the texts of one file. Outer spaces and the form of accents make no difference."""

    def __init__(self) -> None:
        super().__init__({"": BLANK})
        self.words = [""]

    def __missing__(self, raw: str) -> int:
        word = unicodedata.normalize("NFC", raw.strip().strip("\0\ufeff\u200b").strip())
        code = self[raw] = self.setdefault(word, len(self.words))
        if code == len(self.words):
            self.words.append(word)
        return code


@dataclass(frozen=True)
class Grid:
    """The rows of a sheet that are not empty."""

    sheet: str
    """Empty for a text file."""
    words: list[str]
    codes: Ints
    lines: Ints
    """Where each row starts in the file, counted from 1."""
    lengths: Ints
    """How many cells each row was written with."""

    @cached_property
    def filled(self) -> Ints:
        return np.count_nonzero(self.codes, axis=1)

    def texts(self, row: int) -> list[str]:
        return [self.words[code] for code in self.codes[row].tolist()]

    def place(self, row: int, column: int | None = None) -> str:
        return place(self.sheet, int(self.lines[row]), column)


def place(sheet: str, line: int, column: int | None = None) -> str:
    if not sheet:
        return f"Line {line}" if column is None else f"Line {line}, column {column + 1}"
    letters = ""
    while column is not None and column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"Sheet {quoted(sheet)}, " + (f"cell {letters}{line}" if letters else f"row {line}")


def build_grid(
    sheet: str, rows: Iterable[tuple[int, Sequence[str]]], vocabulary: Vocabulary
) -> Grid:
    """A grid from numbered rows, refused as soon as it is past a limit."""
    lines: list[int] = []
    lengths: list[int] = []
    batches: list[Ints] = []
    waiting: list[Sequence[str]] = []
    width = 0

    def convert() -> None:
        sizes = np.array(lengths[len(lengths) - len(waiting) :], dtype=np.int64)
        cells = map(vocabulary.__getitem__, chain.from_iterable(waiting))
        batch = np.zeros((len(waiting), width), dtype=np.int32)
        batch[np.arange(width) < sizes[:, np.newaxis]] = np.fromiter(cells, np.int32, sizes.sum())
        batches.append(batch)
        waiting.clear()

    last_line = 0
    for line, cells in rows:
        if not cells:
            continue
        if len(cells) > width or line > last_line:
            width = max(width, len(cells))
            limits.check_shape(line, width, place(sheet, line, len(cells) - 1))
            last_line = min(limits.ROWS.most, limits.CELLS.most // width)
        lines.append(line)
        lengths.append(len(cells))
        waiting.append(cells)
        if len(waiting) * width > BATCH:
            convert()
    convert()

    used = np.concatenate([batch.any(axis=1) for batch in batches])
    codes = np.zeros((int(used.sum()), width), dtype=np.int32, order="F")
    start = 0
    for batch in batches:
        kept = batch[batch.any(axis=1)]
        codes[start : start + len(kept), : kept.shape[1]] = kept
        start += len(kept)
    return Grid(sheet, vocabulary.words, codes, np.array(lines)[used], np.array(lengths)[used])
