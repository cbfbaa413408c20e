"""What a row of data looks like in one grid, so that headers and footers stand out from it."""

from collections import Counter

import numpy as np

from ...problems import COUNCIL, Problem
from ..cells.grid import Grid
from ..words import is_numeric, is_unfinished, spelling, vote

SAMPLE_ROWS, SAMPLE_COLUMNS = 120, 300


class Pattern:
    """The columns of numbers and, in a roll call, the columns of a few recurring codes."""

    def __init__(self, grid: Grid, problem: Problem) -> None:
        self.grid = grid
        sample = grid.codes[:SAMPLE_ROWS]
        filled = grid.filled[:SAMPLE_ROWS]
        self.usual_filled = int(np.sort(filled)[len(filled) // 2])
        full = sample[filled >= min(2, filled.max())]
        lower = full[len(full) // 2 :]  # below any header

        self.numeric: set[int] = set()
        self.coded: set[int] = set()
        self.codes: set[str] = set()
        self.voted: set[int] = set()
        rows_with = Counter(code for row in full[:, :SAMPLE_COLUMNS].tolist() for code in set(row))
        for index in np.flatnonzero(lower.any(axis=0))[:SAMPLE_COLUMNS].tolist():
            cells = [(grid.words[code], code) for code in lower[:, index].tolist()]
            cells = [(text, code) for text, code in cells if not is_unfinished(text)]
            if cells and 2 * sum(is_numeric(text) for text, _ in cells) >= len(cells):
                self.numeric.add(index)
            if problem is COUNCIL:
                known = [text for text, code in cells if rows_with[code] > 1 or _is_vote(text)]
                few = len(set(known)) <= 12
                if cells and few and 2 * len(known) >= len(cells):
                    self.coded.add(index)
                    self.codes.update(known)
                    if all(map(_is_vote, known)):
                        self.voted.add(index)
        self.columns = sorted(self.numeric | self.coded)

    def compare(self, row: int) -> tuple[list[str], list[str]]:
        """The row's cells in those columns: the ones that fit, and the ones that do not."""
        fitting: list[str] = []
        odd: list[str] = []
        for index, code in zip(self.columns, self.grid.codes[row, self.columns], strict=True):
            text = self.grid.words[code]
            if not is_unfinished(text):
                fits = is_numeric(text) == (index in self.numeric)
                if index in self.coded:
                    recurs = text in self.codes and index not in self.voted
                    fits = fits and (recurs or _is_vote(text))
                (fitting if fits else odd).append(text)
        return fitting, odd


def _is_vote(text: str) -> bool:
    return vote(text) is not None or spelling(text) in ("0", "1")
