"""A sheet as text cells. Each distinct text is held once, and cells hold its number."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count

import numpy as np

from ... import limits
from ...arrays import Ints
from ...errors import quoted

BLANK = 0
INVISIBLE = re.compile("[\0\ufeff\u200b]")
BATCH = 100_000  # cells converted at a time


def _tidy(raw: str) -> str:
    return unicodedata.normalize("NFC", INVISIBLE.sub("", raw).strip())


class Vocabulary(dict[str, int]):
    """Numbers the texts of one file. Outer spaces and the form of accents make no difference."""

    def __init__(self) -> None:
        super().__init__({"": BLANK})
        self.words = [""]

    def __missing__(self, raw: str) -> int:
        word = _tidy(raw)
        code = self[raw] = self.setdefault(word, len(self.words))
        if code == len(self.words):
            self.words.append(word)
        return code

    def number(self, raws: list[str]) -> Sequence[int]:
        """Look each text up. This is quicker where all are new, as names are."""
        words = list(map(str.strip, raws))
        together = "".join(words)
        if not together.isascii() or "\0" in together:
            words = list(map(_tidy, words))
        start = len(self.words)
        if self.keys().isdisjoint(words) and len(set(words)) == len(words):
            self.update(zip(words, count(start)))
            self.words += words
            return range(start, len(self.words))
        return list(map(self.__getitem__, words))


@dataclass(frozen=True, eq=False)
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
    hidden: bool = False
    """Whether the workbook hides this sheet."""
    hidden_rows: tuple[int, ...] = ()
    """The positions of the rows that a spreadsheet would hide or filter out."""
    hidden_columns: tuple[int, ...] = ()
    uncalculated: tuple[tuple[int, int], ...] = ()
    """The line and the column of each formula that has no true value."""
    is_json: bool = False
    """Whether its headings were the keys of JSON, whose order says little."""

    @cached_property
    def filled(self) -> Ints:
        return np.count_nonzero(self.codes, axis=1)

    def texts(self, row: int) -> list[str]:
        return [self.words[code] for code in self.codes[row].tolist()]

    def label(self, row: int) -> str:
        """Return the row's first text that is not blank."""
        return next(filter(None, self.texts(row)))

    def place(self, row: int, column: int | None = None) -> str:
        return place(self.sheet, int(self.lines[row]), column)


@dataclass(frozen=True, eq=False)
class Book:
    """The sheets of a file, and how its bytes were read. A text file has one sheet."""

    grids: list[Grid]
    separator: str = ""
    """Empty for a workbook."""
    encoding: str = ""
    """A name such as Windows-1252. Empty for Unicode text and for a workbook."""


def place(sheet: str, line: int, column: int | None = None) -> str:
    if not sheet:
        return f"Line {line}" if column is None else f"Line {line}, column {column + 1}"
    letters = "" if column is None else column_letters(column)
    return f"Sheet {quoted(sheet)}, " + (f"cell {letters}{line}" if letters else f"row {line}")


def column_letters(column: int) -> str:
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return letters


class GridBuilder:
    """Collects a sheet's rows, and refuses them as soon as they are past a limit."""

    def __init__(self, sheet: str, vocabulary: Vocabulary) -> None:
        self.sheet, self.vocabulary = sheet, vocabulary
        self.width = 0
        self.batches: list[tuple[Ints, Ints, Ints]] = []

    def add_rows(self, rows: Iterable[tuple[int, Sequence[str]]]) -> None:
        """Add rows of any length, each with its line."""
        waiting: list[tuple[int, Sequence[str]]] = []
        last_line = 0
        for line, cells in rows:
            if not cells:
                continue
            if len(cells) > self.width or line > last_line:
                self._check(line, len(cells))
                last_line = min(limits.ROWS.most, limits.CELLS.most // self.width)
            waiting.append((line, cells))
            if len(waiting) * self.width > BATCH:
                self._convert(waiting)
                waiting = []
        self._convert(waiting)

    def add_codes(self, first_line: int, codes: Ints) -> None:
        """Add rows of one length on consecutive lines, already numbered by the vocabulary."""
        rows, width = codes.shape
        self._check(first_line + rows - 1, width)
        self._keep(codes, first_line + np.arange(rows), np.full(rows, width))

    def build(self) -> Grid:
        batches, lines, lengths = zip(*self.batches, strict=True)
        codes = np.zeros((sum(map(len, batches)), self.width), dtype=np.int32, order="F")
        start = 0
        for batch in batches:
            codes[start : start + len(batch), : batch.shape[1]] = batch
            start += len(batch)
        words = self.vocabulary.words
        return Grid(self.sheet, words, codes, np.concatenate(lines), np.concatenate(lengths))

    def _check(self, line: int, length: int) -> None:
        self.width = max(self.width, length)
        limits.check_shape(line, self.width, place(self.sheet, line, length - 1))

    def _convert(self, rows: list[tuple[int, Sequence[str]]]) -> None:
        lengths = np.array([len(cells) for _, cells in rows], dtype=np.int64)
        found = map(self.vocabulary.__getitem__, chain.from_iterable(cells for _, cells in rows))
        codes = np.zeros((len(rows), self.width), dtype=np.int32)
        codes[np.arange(self.width) < lengths[:, np.newaxis]] = np.fromiter(found, np.int32)
        self._keep(codes, np.array([line for line, _ in rows], dtype=np.int64), lengths)

    def _keep(self, codes: Ints, lines: Ints, lengths: Ints) -> None:
        used = codes.any(axis=1)
        self.batches.append((codes if used.all() else codes[used], lines[used], lengths[used]))
