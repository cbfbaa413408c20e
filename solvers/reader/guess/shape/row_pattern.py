"""What a row of data looks like in one grid, so that headers and footers stand out from it."""

from collections import Counter

import numpy as np

from ....arrays import Ints
from ....problems import COUNCIL, Problem
from ...model.grid import Grid
from ...model.spelling import ERROR, is_numeric, is_unfinished
from ..words.vote_words import is_bit, is_worded, vote

SAMPLE_ROWS, SAMPLE_COLUMNS = 120, 300
MOST_CODES = 12  # distinct values in a column of votes


class Pattern:
    """The columns of numbers and, in a roll call, the columns of a few recurring codes."""

    def __init__(self, top: Grid, problem: Problem) -> None:
        """`top` is the first SAMPLE_ROWS rows."""
        self.words = top.words
        self.usual_filled = int(np.sort(top.filled)[len(top.filled) // 2])
        full = top.codes[top.filled >= min(2, top.filled.max())]
        typical = self._voting(full) if problem is COUNCIL else full
        # The lower half of the rows is sure to be below any header.
        lower = typical[len(typical) // 2 :]

        self.numeric: set[int] = set()
        self.coded: set[int] = set()
        self.codes: set[str] = set()
        self.voted: set[int] = set()
        rows_with = Counter(code for row in full[:, :SAMPLE_COLUMNS].tolist() for code in set(row))
        for index in np.flatnonzero(lower.any(axis=0))[:SAMPLE_COLUMNS].tolist():
            cells = [code for code in lower[:, index].tolist() if _tells(self.words[code])]
            if cells and 2 * sum(is_numeric(self.words[code]) for code in cells) >= len(cells):
                self.numeric.add(index)
            if cells and problem is COUNCIL:
                self._look_for_codes(index, cells, rows_with)
        self.columns = sorted(self.numeric | self.coded)

    def _voting(self, rows: Ints) -> Ints:
        """Where votes are words, the rows that have some: tallies and dates say nothing."""
        cells = rows[:, 1:SAMPLE_COLUMNS]
        worded = [code for code in np.unique(cells).tolist() if is_worded(self.words[code])]
        voting = np.isin(cells, worded).any(axis=1)
        return rows[voting] if voting.sum() >= max(3, len(rows) / 4) else rows

    def _look_for_codes(self, index: int, cells: list[int], rows_with: Counter[int]) -> None:
        words = self.words
        known = [words[code] for code in cells if rows_with[code] > 1 or _is_vote(words[code])]
        if len(set(known)) <= MOST_CODES and 2 * len(known) >= len(cells):
            self.coded.add(index)
            self.codes.update(known)
            if all(map(_is_vote, known)):
                self.voted.add(index)

    def compare(self, row: Ints) -> tuple[list[str], list[str]]:
        """Split the row's cells in those columns into those that fit and those that do not."""
        fitting: list[str] = []
        odd: list[str] = []
        for index, code in zip(self.columns, row[self.columns].tolist(), strict=True):
            text = self.words[code]
            if _tells(text):
                fits = is_numeric(text) == (index in self.numeric)
                if index in self.coded:
                    recurs = text in self.codes and index not in self.voted
                    fits = fits and (recurs or _is_vote(text))
                (fitting if fits else odd).append(text)
        return fitting, odd


def _tells(text: str) -> bool:
    return not is_unfinished(text) and not ERROR.fullmatch(text)


def _is_vote(text: str) -> bool:
    return vote(text) is not None or is_bit(text)
