"""Which row is the header, if any, and where the data starts."""

from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

import numpy as np

from ....arrays import Ints
from ....errors import InputError
from ....problems import GOLF
from ...model.grid import BLANK, Grid
from ...model.notes import Doubt, Remedy
from ...model.plan import ASKED_FOR, Basis, Role, Use
from ...model.roster import pick
from ...model.spelling import DATE, is_numeric, number, spelling
from ..draft import Draft
from ..words import headings
from ..words.vote_words import is_worded
from .clutter import is_banner
from .row_pattern import SAMPLE_ROWS, Pattern

SEARCHED_ROWS = 50
# So many numbers that count up are headings, and not a card.
SURE_NUMBERING = 5
ROW_LABELS = headings.PERSON | headings.HOLE - {"h"}
LIKE_DATA = "Its numbers look like data. Is it the header?"


def find_header(draft: Draft) -> Pattern:
    """Give the draft its header, and take the header and all above it out of the data."""
    grid, rows = draft.table.grid, draft.table.rows
    top = _top(grid, rows[:SAMPLE_ROWS])
    pattern = Pattern(top, draft.problem)
    line = draft.asked.header_row
    if line is None:
        found, start = _Search(draft, top, pattern).run()
        header, start = (None if found is None else int(rows[found])), int(rows[start])
        use = Use(Role.HEADER, Basis.CELLS, "it names the columns")
    else:
        header, start = _asked_header(grid, rows, line), 0
        use = Use(Role.HEADER, Basis.ASKED, ASKED_FOR)

    if header is None:
        # A name alone may be a member who never voted, unless an empty line sets it apart.
        doubt = draft.problem is not GOLF and grid.lines[start] - grid.lines[start - 1] == 1
        title = Use(Role.LEFT_OUT, Basis.CELLS, "it is taken for a title", bool(doubt))
        draft.use_rows([(rows[rows < start], title)])
        return pattern
    at = int(np.searchsorted(rows, header))
    around = _top(grid, rows[max(0, at - 1) : at + SEARCHED_ROWS])
    texts = _headings(around, min(at, 1), pattern)
    draft.table = replace(draft.table, header_row=int(grid.lines[header]), headings=texts)
    above = Use(Role.LEFT_OUT, use.basis, "it stands above the header")
    draft.use_rows(
        [(rows[:at][~draft.kept[rows[:at]]], above), ([header], use)],
        if_empty="There is a header, but no rows of data under it.",
    )
    return pattern


def _top(grid: Grid, rows: Ints) -> Grid:
    """Return some rows as a grid of their own, with any merged title written once."""
    codes = grid.codes[rows]
    for at in range(len(rows) if grid.sheet else 0):
        if is_banner(grid, int(rows[at])):
            codes[at, np.flatnonzero(codes[at])[1:]] = 0
    return replace(grid, codes=codes, lines=grid.lines[rows], lengths=grid.lengths[rows])


def _asked_header(grid: Grid, rows: Ints, line: int) -> int | None:
    if line == 0:
        return None
    for row in rows[grid.lines[rows] == line].tolist():
        return row
    raise InputError(f"Row {line} cannot be the header: it is empty, skipped, or past the end.")


class _Search:
    """Finds the row with the most distinct headings, above the first full row of data."""

    def __init__(self, draft: Draft, top: Grid, pattern: Pattern) -> None:
        self.draft, self.top, self.pattern = draft, top, pattern
        self.rows = draft.table.rows
        self.candidates: list[int] = []

    def run(self) -> tuple[int | None, int]:
        """Return the header if there is one, and otherwise the first row of data."""
        top = self.top
        if len(top.codes) == 1 and self._row_label(0) is not None:
            return 0, 0
        if len(top.codes) > 1 and self._starts_with_its_size():
            self.draft.use_rows(
                [(self.rows[:1], Use(Role.LEFT_OUT, Basis.BOTH, "it gives the size"))]
            )
            return None, 0
        start = None
        for row in range(min(SEARCHED_ROWS, len(top.codes))):
            fitting, odd = self.pattern.compare(top.codes[row])
            if not self.draft.kept[self.rows[row]] and self._could_head(row, fitting, odd):
                self.candidates.append(row)
            elif fitting or (not odd and top.filled[row] > 1):
                start = row if start is None else start
                if self._is_full_card(row, fitting):
                    break
        if not self.candidates:
            return None, start or 0
        if not self.pattern.columns:
            return max(self.candidates, key=lambda row: top.filled[row]), 0
        header = max(reversed(self.candidates), key=self._worth)
        return self._names_above(header), 0

    def _names_above(self, row: int) -> int:
        """Return the row of names above a row such as `Seat, 1, 2, 3`, or else the row itself."""
        top, columns = self.top, self.pattern.columns
        cells = {at: pick(top.words, top.codes[at, columns]) for at in self.candidates if at <= row}
        above = (at for at in cells if at < row and top.filled[row] <= top.filled[at] + 1)
        names = next((at for at in above if _could_be_names(cells[at])), None)
        if names is None or self._row_label(row) is not None:
            return row
        for at, texts in cells.items():
            words = headings.UNDER_NAMES if at == row else headings.OF_PEOPLE
            is_a_fact = at > names and headings.is_about(top.label(at), words)
            if is_a_fact and (any(map(is_numeric, texts)) or len(set(texts)) < len(texts)):
                return names
        if top.label(row) in cells[row]:  # With no label of its own, it is no fact.
            return row
        self._doubt(row, "Is this the header, or is a row above it?")
        return row

    def _starts_with_its_size(self) -> bool:
        """Return True for judge input with commas. With two columns, the sizes could be a card."""
        draft, width = self.draft, self.top.codes.shape[1]
        sizes = [str(len(self.rows) - 1), str(width)]
        if [text for text in self.top.texts(0) if text] != sizes or draft.kept[self.rows[0]]:
            return False
        if width == 2 and draft.problem is GOLF:
            first = self.rows[:1]
            remedies = (
                Remedy("It gives the size", draft.table.skipping(first)),
                Remedy("It is a card", draft.table.keeping(first)),
            )
            text = "Is this a card, or does it give the size, as in judge format?"
            draft.notes.append(Doubt(text, remedies, self.top.place(0)))
        return width != 2

    def _is_wide(self, row: int) -> bool:
        columns = self.pattern.columns
        covers = 2 * np.count_nonzero(self.top.codes[row, columns]) > len(columns)
        return bool(
            (covers or not columns) and 2 * self.top.filled[row] > self.pattern.usual_filled
        )

    def _is_full_card(self, row: int, fitting: list[str]) -> bool:
        """Return True for a full row of values, but not for par or lengths above the header."""
        if self.draft.problem is GOLF and not self.candidates:
            if headings.has_word(self.top.label(row), headings.COURSE_FACTS):
                return False
            if row < 6 and all(40 <= (number(text) or 0) < 10_000 for text in fitting):
                return False
        return self._is_wide(row) and 2 * len(fitting) > len(self.pattern.columns)

    def _could_head(self, row: int, fitting: list[str], odd: list[str]) -> bool:
        numbering = counting_numbers(self.top.texts(row))
        if numbering and not self.top.codes[row, 0] and self.top.codes[row + 1 : row + 4, 0].any():
            return True  # These are hole numbers, with nothing above the names.
        if numbering and self._continues_the_header(row):
            return True
        if not self._is_wide(row):
            return False
        has_votes = 2 * sum(map(is_worded, fitting)) > max(2, len(odd))
        mostly_odd = len(odd) > len(fitting) and not has_votes and not self._has_codes(row, odd)
        if mostly_odd or not self.pattern.columns:
            return True
        if self._heads_by_its_label(row, fitting, odd):
            return True
        return bool(numbering) and not self.candidates and self._numbers_head(row, fitting, odd)

    def _numbers_head(self, row: int, fitting: list[str], odd: list[str]) -> bool:
        numbering = counting_numbers(self.top.texts(row))
        if odd or len(numbering) >= SURE_NUMBERING:
            if odd and self._has_codes(row, odd):
                self._doubt(row, LIKE_DATA)
            return True
        if len(fitting) >= len(numbering):
            numbers = ", ".join(numbering)
            self._doubt(
                row, f"Its numbers ({numbers}) could be headings or data. Is it the header?"
            )
        return False

    def _has_codes(self, row: int, odd: list[str]) -> bool:
        """Return True if its odd cells are only rare votes, such as 9, that other rows have too."""
        below = {self.top.words[code] for code in np.unique(self.top.codes[row + 1 :]).tolist()}
        return all(text.isdigit() and text in below for text in odd)

    def _row_label(self, row: int) -> int | None:
        """Return where the row has a word such as `Name`, which the rows below do not repeat."""
        for column, text in enumerate(self.top.texts(row)):
            if headings.is_about(text, ROW_LABELS) and text not in self.pattern.codes:
                below = self.top.codes[row + 1 :]
                again = below[below[:, column] == self.top.codes[row, column]]
                # A second header starts alike or with a blank, and a group so named does not.
                if set(again[:, 0]) <= {self.top.codes[row, 0], BLANK}:
                    return column
        return None

    def _heads_by_its_label(self, row: int, fitting: list[str], odd: list[str]) -> bool:
        """Return True for a row such as `Name, 3, 7, 12`, whose other cells could be headings."""
        column = self._row_label(row)
        if column is None or any(map(is_worded, fitting)):
            return False
        if any(self._row_label(other) is not None for other in self.candidates):
            return False
        numbers = [number(text) or 0 for text in fitting if is_numeric(text)]
        if odd or all(a < b for a, b in pairwise(numbers)):
            return True
        leads = self.top.texts(row)[column] == self.top.label(row)
        return leads and not self.candidates and self._heads_though_unordered(row, numbers)

    def _heads_though_unordered(self, row: int, numbers: list[Decimal | int]) -> bool:
        if len(numbers) > 8 and len(set(numbers)) > 8:
            return True  # These are holes in the order of play, or two rounds side by side.
        if len(set(numbers)) < len(numbers) and numbers[:2] != [1, 2]:
            return False
        self._doubt(row, LIKE_DATA)
        return True

    def _doubt(self, row: int, text: str) -> None:
        self.draft.notes.append(Doubt(text, place=self.top.place(row), about="header"))

    def _continues_the_header(self, row: int) -> bool:
        """Return True if it shares a heading with the row above, as when `Name` is merged down."""
        column = self._row_label(row)
        if column is None or row - 1 not in self.candidates:
            return False
        return bool(self.top.codes[row, column] == self.top.codes[row - 1, column])

    def _worth(self, row: int) -> float:
        texts = set(self.top.texts(row)) - {""}
        dated = any(map(DATE.match, texts))
        codes = self.top.codes
        recurs = ((codes == codes[row]) & (codes != 0)).sum(axis=0).max() > 1  # as data does
        return len(texts) + 1.5 * (self._row_label(row) is not None) - 0.25 * dated - 0.1 * recurs


def _could_be_names(texts: list[str]) -> bool:
    words = {text for text in texts if text and not is_numeric(text) and not DATE.match(text)}
    return len(words) > max(2, 0.7 * len(texts))


def counting_numbers(texts: list[str]) -> list[str]:
    """Return the row's numbers, if they count 1, 2, 3 or 10 to 18 as headings do."""
    numbers = [spelling(text) for text in texts if is_numeric(text)]
    if len(numbers) < 2 or not numbers[0].isdigit():
        return []
    first = int(numbers[0])
    counting = [str(first + step) for step in range(len(numbers))]
    if numbers[:9] != counting[:9] or (first > 1 and (first != 10 or len(numbers) < 9)):
        return []
    return numbers


def _headings(grid: Grid, header: int, pattern: Pattern) -> list[str]:
    texts = grid.texts(header)
    body = grid.lengths[header + 1 :]
    # R writes no heading above its row names, so every other heading stands one too far left.
    one_short = not grid.sheet and len(body) and (body == grid.lengths[header] + 1).all()
    if one_short and 0 not in pattern.columns and grid.codes[header + 1 :, body[0] - 1].any():
        return texts if headings.is_about(texts[0], ROW_LABELS) else ["", *texts[:-1]]
    # Under a row of group names, headings that span both rows stand in the upper one.
    if header and grid.filled[0] > 1 and grid.lines[0] + 1 == grid.lines[header]:
        return [text or upper for text, upper in zip(texts, grid.texts(0), strict=True)]
    return texts
