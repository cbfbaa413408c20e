"""The block of values seen as rows, or as columns, so that one rule serves both."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from ...arrays import Bools, Ints
from .roster import pick
from .spelling import GAVE_UP, number
from .table import Column, Table

Floats = NDArray[np.float64]

# A large table is judged by this many slices at each end, and by this many cells of each.
END_SLICES, SAMPLE_CELLS = 300, 200
RARE = 0.002  # the share of a column below which a value makes its row worth a look
# Scores above this are contest data, and their size says nothing.
USUAL_STROKES = 15


@dataclass(frozen=True, eq=False)
class Slices:
    """Some rows of the block of values, or some of its columns."""

    are_rows: bool
    keys: list[int]
    """Each slice's row or column in the grid."""
    labels: list[str]
    codes: Ints
    """It has a row for each slice."""
    words: list[str]
    find_rows: Callable[[int], Ints] | None = None
    """In a long file, it gives all the grid's rows that have the person or item of one row."""

    def places(self, at: int) -> Ints:
        """Return the grid's rows, or the one column, that a slice is made of."""
        return self.find_rows(self.keys[at]) if self.find_rows else np.array([self.keys[at]])

    def __len__(self) -> int:
        return len(self.keys)

    @cached_property
    def _distinct(self) -> tuple[list[str], Ints]:
        present, where = np.unique(self.codes, return_inverse=True)
        return pick(self.words, present), where.reshape(self.codes.shape)

    @cached_property
    def numbers(self) -> Floats:
        """Return the cells as numbers, with NaN for any other."""
        texts, where = self._distinct
        return np.array(list(map(_as_float, texts)), dtype=np.float64)[where]

    def where(self, test: Callable[[str], object]) -> Bools:
        """Mark the cells that pass the test, asking once for each distinct text."""
        texts, where = self._distinct
        return np.array([bool(test(text)) for text in texts], dtype=np.bool_)[where]

    def texts(self, at: int) -> list[str]:
        """Return the slice's cells that are not blank."""
        return list(filter(None, pick(self.words, self.codes[at])))


def _as_float(text: str) -> float:
    if text.isascii() and text.isdigit():
        return float(text[:30])
    value = number(text)
    return np.nan if value is None else float(value)


def spread(count: int) -> Ints:
    return np.linspace(0, count - 1, min(count, SAMPLE_CELLS)).astype(np.intp)


def both_ends(count: int, each: int = END_SLICES) -> Bools:
    """Mark the first few and the last few of so many things."""
    chosen = np.ones(count, dtype=np.bool_)
    chosen[each:-each] = False
    return chosen


def column_slices(table: Table, columns: Sequence[Column]) -> Slices:
    columns = list(compress(columns, both_ends(len(columns))))
    keys = [column.index for column in columns]
    codes = table.grid.codes[
        np.ix_(table.rows[spread(len(table.rows))], np.array(keys, dtype=np.intp))
    ].T
    return Slices(False, keys, [column.heading for column in columns], codes, table.grid.words)


def row_slices(
    table: Table,
    columns: Sequence[Column],
    label: Column | None,
    known: frozenset[str] = frozenset(),
) -> Slices:
    """Return the rows. Of many, take those at the ends, with a rare value or a `known` label."""
    chosen = both_ends(len(table.rows))
    if not chosen.all():
        codes, counts = columns[0].tally
        rare = np.flatnonzero(np.isin(columns[0].codes, codes[counts < RARE * len(chosen)]))
        chosen[rare[:END_SLICES]] = True
        if label and known:
            chosen |= label.among(known)
    labels = pick(label.words, label.codes[chosen]) if label else [""] * int(chosen.sum())
    return slices_of_rows(table, table.rows[chosen], columns, labels)


def slices_of_rows(
    table: Table, rows: Ints, columns: Sequence[Column], labels: list[str]
) -> Slices:
    indices = [columns[at].index for at in spread(len(columns))]
    codes = table.grid.codes[np.ix_(rows, np.array(indices, dtype=np.intp))]
    return Slices(True, rows.tolist(), labels, codes, table.grid.words)


def scores_in(numbers: Floats) -> Floats:
    """Return the numbers that could be strokes, in order of size."""
    return np.sort(numbers[(numbers > 0) & (numbers != GAVE_UP)])


def middle(ordered: Floats) -> float:
    return float(ordered[(len(ordered) - 1) // 2])


@dataclass(frozen=True)
class Scale:
    """The size of the scores on a card."""

    low: float
    typical: float
    high: float

    @classmethod
    def of(cls, numbers: Floats) -> "Scale | None":
        scores = scores_in(numbers)
        if not len(scores):
            return None
        return cls(scores[0], middle(scores), scores[len(scores) * 99 // 100])

    def fits(self, numbers: Floats, *, is_card: bool = False) -> bool:
        """Return True if these could be scores too. A card may be a beginner's, and high."""
        given = numbers[~np.isnan(numbers)]
        scores = scores_in(given[given == np.floor(given)])
        if not len(scores) or len(scores) < 0.7 * len(given):
            return False
        if is_card:
            return middle(scores) <= 3 * self.high + 3
        return self.low - 1 <= middle(scores) <= self.high + 1 or not self.is_far(numbers, 2)

    def holds(self, numbers: Floats) -> bool:
        """Return True if nearly all of these are within a stroke or two of the scores."""
        inside = (numbers >= max(1, self.low - 1)) & (numbers <= self.high + 2)
        return bool(inside.sum() >= 0.8 * len(numbers))

    def is_far(self, numbers: Floats, times: int = 3) -> bool:
        """Return True if these are all far above real strokes, as ages, years and lengths are."""
        scores = scores_in(numbers)
        if not len(scores) or self.typical > USUAL_STROKES:
            return False
        return middle(scores) >= times * (self.typical + 1) and scores[0] > 1.5 * self.typical
