"""A grid with a header: columns that can be named, summarised and filtered."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count, pairwise

import numpy as np

from ...arrays import Bools, Ints, by_first_appearance, run_starts
from ...errors import InputError, listed, plural, quoted
from .grid import BLANK, Grid
from .reading import Reading
from .roster import pick
from .scope import Scope
from .spelling import ERROR, PADDED, Labels, identities, is_numeric, is_unfinished

FLOAT_ID = re.compile(r"\d+\.0")


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    heading: str
    """As written; empty where there is none."""
    label: str
    """What flags and controls call it: never empty, and unlike every other."""
    codes: Ints
    words: list[str]
    parts: tuple["Column", ...] = ()
    """The two columns that it joins, if it is not one of the sheet's own."""

    @cached_property
    def tally(self) -> tuple[Ints, Ints]:
        """Return the codes of the texts that are not blank, and how often each occurs."""
        codes, counts = np.unique(self.codes, return_counts=True)
        return codes[codes != BLANK], counts[codes != BLANK]

    @property
    def distinct(self) -> int:
        return len(self.tally[0])

    @cached_property
    def filled(self) -> int:
        return int(self.tally[1].sum())

    @cached_property
    def common(self) -> dict[str, int]:
        """Return the commonest texts, which are enough to tell what the column holds."""
        codes, counts = self.tally
        top = np.argsort(-counts, kind="stable")[:40]
        return {self.words[codes[at]]: int(counts[at]) for at in top}

    def share(self, test: Callable[[str], object]) -> float:
        passing = sum(cells for text, cells in self.common.items() if test(text))
        return passing / max(1, sum(self.common.values()))

    @cached_property
    def numeric(self) -> bool:
        """Mostly numbers, leaving aside marks such as DNF. One `007` makes them all names."""
        if self.share(PADDED.fullmatch):
            return False
        numbers = self.share(is_numeric)
        return numbers > 0 and 2 * numbers >= 1 - self.share(is_unfinished) - self.share(
            ERROR.match
        )

    def texts(self) -> list[str]:
        """Return the distinct texts that are not blank."""
        return pick(self.words, self.tally[0])

    def matches(self, test: Callable[[str], object]) -> Bools:
        """Mark the cells that pass the test, asking once for each distinct text."""
        passing = [code for code in [BLANK, *self.tally[0].tolist()] if test(self.words[code])]
        return np.isin(self.codes, passing)

    def among(self, words: frozenset[str]) -> Bools:
        """Which cells are one of these lower-case words. Far quicker than `matches`."""
        forms = {form(word) for word in words for form in (str.lower, str.upper, str.title)}
        codes = [self.words.index(text) for text in forms.intersection(self.words)]
        return np.isin(self.codes, codes)

    @cached_property
    def shown(self) -> list[str]:
        """`words`, with ids that were saved as 41701.0 written as 41701."""
        if not self.filled or not FLOAT_ID.fullmatch(self.words[self.tally[0][0]]):
            return self.words
        if not all(map(FLOAT_ID.fullmatch, self.texts())):
            return self.words
        return [word.removesuffix(".0") for word in self.words]

    @property
    def named(self) -> str:
        """Return what a message calls this column."""
        return f"column {quoted(self.label) if self.heading else self.index + 1}"

    def goes_with(self, first_rows: Ints, person: Ints) -> bool:
        """In a long file, whether it is much the same on all of each person's rows."""
        return bool(np.mean(self.codes[first_rows][person] == self.codes) > 0.9)

    def keys(self, forms: Iterable[str]) -> Ints:
        """Number the cells, alike where their texts have the same form. A blank is 0."""
        numbers: dict[str, int] = {}
        key = np.zeros(len(self.words), dtype=np.int32)
        key[self.tally[0]] = list(map(numbers.setdefault, forms, count(1)))
        return key[self.codes]

    @cached_property
    def identities(self) -> Ints:
        forms = identities(self.texts())
        return self.codes if len(set(forms)) == len(forms) else self.keys(forms)

    def joined(self, other: "Column") -> "Column":
        """Both columns' texts side by side, as for a first and a last name."""
        first, codes = by_first_appearance(combined(self.codes, other.codes))
        pairs = zip(
            pick(self.words, self.codes[first]), pick(other.words, other.codes[first]), strict=True
        )
        words = ["", *(" ".join(pair).strip() for pair in pairs)]
        codes = np.where(self.codes | other.codes, codes + 1, BLANK)
        label = f"{self.label} + {other.label}"
        return Column(self.index, other.heading, label, codes, words, (self, other))


@dataclass(frozen=True)
class Table:
    grid: Grid
    header_row: int
    """The header's line in the file; 0 for none."""
    headings: list[str]
    rows: Ints
    """The grid's rows that hold data."""
    scope: Scope
    carried: dict[int, Ints] = field(default_factory=dict)
    """The grid's columns in which a label holds for the rows below it, with those filled in."""

    @cached_property
    def columns(self) -> list[Column]:
        """Return the columns that have a heading or any text."""
        rows = as_slice(self.rows)
        taken: set[str] = set()
        copies: Counter[str] = Counter()
        columns = []
        for index in np.flatnonzero(self.grid.codes.any(axis=0)).tolist():
            heading = self.headings[index]
            label = stem = heading or f"{'column ' if self.header_row else ''}{index + 1}"
            while label in taken:
                copies[stem] += 1
                label = f"{stem} ({copies[stem] + 1})"
            taken.add(label)
            codes = self.carried.get(index, self.grid.codes[:, index])[rows]
            columns.append(Column(index, heading, label, codes, self.grid.words))
        return columns

    @cached_property
    def _by_label(self) -> dict[str, Column]:
        return {column.label: column for column in self.columns}

    @cached_property
    def _labels(self) -> Labels:
        return Labels(column.label for column in self.columns)

    @cached_property
    def _by_position(self) -> dict[str, Column]:
        return {str(column.index + 1): column for column in self.columns}

    def find(self, label: str) -> Column | None:
        """Find a column by its label, or else by its position. `A + B` joins two columns."""
        found = (
            self._by_label.get(label)
            or self._by_label.get(self._labels.find(label) or "")
            or self._by_position.get(label.strip().lstrip("0"))
        )
        if found is None and " + " in label:
            first, second = (self.find(part) for part in label.split(" + ", 1))
            if first and second:
                found = self._by_label[label] = first.joined(second)
        return found

    def column(self, label: str) -> Column:
        found = self.find(label)
        if found is None:
            labels = listed([column.label for column in self.columns], 30)
            raise InputError(
                f"There is no column {quoted(label)}. The columns are {labels}.", self.place
            )
        return found

    def spans(self, labels: Iterable[str]) -> list[Column]:
        """Return the columns that are named one by one or as FIRST..LAST, in the file's order."""
        chosen: set[int] = set()
        for label in labels:
            ends = [label] if self.find(label) else label.split("..", 1)
            indices = [self.column(end).index for end in ends]
            chosen.update(range(min(indices), max(indices) + 1))
        return [column for column in self.columns if column.index in chosen]

    def shorthand(self, columns: Sequence[Column]) -> tuple[str, ...]:
        """Return labels that `spans` reads as these columns, with neighbours as FIRST..LAST."""
        labels: list[str] = []
        for run in unbroken_runs(columns):
            span = f"{run[0].label}..{run[-1].label}"
            plain = len(run) > 2 and ".." not in run[0].label + "." and not self.find(span)
            labels += [span] if plain else [column.label for column in run]
        return tuple(labels)

    def choosing(self, columns: Iterable[Column]) -> Reading:
        """Return the change to a reading that makes these the columns of values."""
        labels = self.shorthand(sorted(columns, key=lambda column: column.index))
        return Reading(columns=self.scope.columns(labels))

    def skipping(self, rows: Ints) -> Reading:
        return Reading(skip_rows=self._row_spans(rows))

    def keeping(self, rows: Ints) -> Reading:
        return Reading(keep_rows=self._row_spans(rows))

    def each_line(self, rows: Ints) -> tuple[str, ...]:
        return tuple(f"{self.scope.prefix}{line}" for line in self.grid.lines[rows].tolist())

    def _row_spans(self, rows: Ints) -> tuple[str, ...]:
        rows = np.unique(rows)
        starts = run_starts(rows - np.arange(len(rows)))
        lines = self.grid.lines
        spans = zip(lines[rows[starts]], lines[rows[np.roll(starts, -1)]], strict=True)
        return tuple(self.scope.prefix + (f"{a}" if a == b else f"{a}..{b}") for a, b in spans)

    def keep(self, rows: Bools) -> "Table":
        return self if rows.all() else replace(self, rows=self.rows[rows])

    @property
    def place(self) -> str:
        return f"Sheet {quoted(self.grid.sheet)}" if self.grid.sheet else ""

    def lines(self, rows: Ints) -> str:
        """Where some of the grid's rows are, for a message."""
        noun = plural("row" if self.grid.sheet else "line", len(rows))
        first = list(map(str, self.grid.lines[rows[:8]].tolist()))
        return f"{noun} {listed(first, quote=False, total=len(rows))}"


def as_slice(rows: Ints) -> Ints | slice:
    """Ascending rows as a slice if they have no gap, since a slice copies nothing."""
    unbroken = len(rows) and rows[-1] - rows[0] + 1 == len(rows)
    return slice(int(rows[0]), int(rows[-1]) + 1) if unbroken else rows


def unbroken_runs(columns: Sequence[Column]) -> list[Sequence[Column]]:
    """Split some columns wherever one is not the neighbour of the one before."""
    starts = [at for at, c in enumerate(columns) if not at or c.index != columns[at - 1].index + 1]
    return [columns[start:stop] for start, stop in pairwise([*starts, len(columns)])]


def named(columns: Sequence[Column], most: int = 8) -> str:
    """Some columns, for a message."""
    if len(columns) == 1:
        return columns[0].named
    labels = [column.named.removeprefix("column ") for column in columns]
    return f"columns {listed(labels, most, quote=False)}"


def combined(*keys: Ints) -> Ints:
    """Return one key for each row, which is equal where all of the given keys are."""
    key = keys[0].astype(np.int64)
    for other in keys[1:]:
        if key.max(initial=0) >= 2**31:
            key = np.unique(key, return_inverse=True)[1]
        key = key * (int(other.max(initial=0)) + 1) + other
    return key


def repeats(*keys: Ints) -> int:
    """How many rows have the same keys as an earlier row."""
    return int(np.count_nonzero(np.diff(np.sort(combined(*keys))) == 0))
