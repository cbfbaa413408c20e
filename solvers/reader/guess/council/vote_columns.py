"""The columns of a roll call whose cells could be votes. The rules then look at each one."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ...model.reading import Reading
from ...model.roster import pick
from ...model.slices import column_slices
from ...model.spelling import is_void, number, spelling
from ...model.table import Column, Table
from ..rules import EDGE
from ..shape import naming
from ..shape.layout import is_personal_name
from ..shape.row_pattern import MOST_CODES
from ..words import headings
from ..words.vote_words import is_bit, is_worded, vote

FULL_NAME = "a full name"
LONGEST_WORD = 24  # letters in a vote; more is a remark


def vote_columns(table: Table, asked: Reading, named: Sequence[Column | None]) -> list[Column]:
    voting = _without_foreign_ends(table)
    taken = {column.index for column in named if column}
    candidates = [column for column in voting.columns if column.index not in taken]
    found = {column.index for column in _Search(candidates, asked).run()}
    return [column for column in table.columns if column.index in found]


def _without_foreign_ends(table: Table) -> Table:
    """Return the table without its rows of dates and tallies, which hide what columns hold."""
    if len(table.rows) > 4 * EDGE:
        return table
    slices = column_slices(table, table.columns)
    worded = slices.where(is_worded)
    columns = worded.sum(axis=1) >= 2
    filled = ~slices.where(is_void)
    foreign = ~worded[columns].any(axis=0) & (2 * filled[columns].sum(axis=0) > columns.sum())
    if 2 * columns.sum() < len(columns) - 2 or (~foreign).sum() < 2:
        return table
    return table.keep(~foreign)


def has_descriptive_heading(column: Column) -> bool:
    """Return True if the heading is that of a name, a group or another fact."""
    heading = column.heading
    lone_vote = headings.is_about(heading, headings.VOTE) and len(headings.tokens(heading)) == 1
    numbers_ordinances = column.numeric and headings.is_about(heading, headings.ORDINANCE)
    known = headings.is_about(heading, headings.PERSON | headings.BESIDE_VOTES)
    return known or (numbers_ordinances and not lone_vote)


class _Search:
    """Finds columns of known votes, and then those that share their codes or stand among them."""

    def __init__(self, columns: list[Column], asked: Reading) -> None:
        self.columns = columns
        self.given = {spelling(value) for value in (*(asked.yes or ()), *(asked.no or ()))}
        self.codes = {c: {spelling(t) for t in c.common if not is_void(t)} for c in columns}
        self.few = {column for column in columns if self._has_few_codes(column)}
        self.plain = {column for column in self.few if not has_descriptive_heading(column)}

    def run(self) -> set[Column]:
        found = {column for column in self.columns if self._holds_known_votes(column)}
        vocabulary = self._vocabulary(found)
        for column in self.few:
            needed = 0.75 if column.numeric and has_descriptive_heading(column) else 0.5
            if self._share(column, vocabulary) >= needed:
                found.add(column)
        found = found or {column for column in self.plain if column.distinct < column.filled}
        self._add_neighbours(found, vocabulary)
        return found | self._among(found)

    def _is_known(self, text: str) -> bool:
        return is_worded(text) or is_bit(text) or spelling(text) in self.given

    def _share(self, column: Column, words: set[str]) -> float:
        """Return the share of these words among the cells that say anything."""
        telling = 1 - column.share(is_void)
        return column.share(lambda text: spelling(text) in words) / telling if telling else 0

    def _has_few_codes(self, column: Column) -> bool:
        codes = self.codes[column]
        known = all(map(self._is_known, codes))
        return 0 < len(codes) <= MOST_CODES and (known or not _is_serial(column))

    def _holds_known_votes(self, column: Column) -> bool:
        codes = self.codes[column]
        if column.numeric and column not in self.few:
            return False
        share = self._share(column, set(filter(self._is_known, codes)))
        if has_descriptive_heading(column):
            return share >= 0.75
        return share >= 0.5 or (
            not column.numeric and column in self.few and bool(codes & self.given)
        )

    def _vocabulary(self, found: set[Column]) -> set[str]:
        """Return the words of the worded votes, or else the codes that several columns use."""
        if worded := [column for column in found if not column.numeric]:
            return self._words_of(worded)
        plain = [column for column in found if not has_descriptive_heading(column)]
        alike = [column for column in self.plain if column.numeric or not plain]
        uses = Counter(word for column in alike for word in self.codes[column])
        return {word for word, count in uses.items() if count > 1} | self._words_of(plain)

    def _words_of(self, columns: list[Column]) -> set[str]:
        return {word for column in columns for word in self.codes[column]}

    def _add_neighbours(self, found: set[Column], vocabulary: set[str]) -> None:
        """A neighbour belongs too if it shares a code, or has one inside a longer text."""
        for direction in (self.columns, self.columns[::-1]):
            for before, column in pairwise(direction):
                if (
                    before in found
                    and column in self.plain
                    and _echoes(self.codes[column], vocabulary)
                ):
                    found.add(column)

    def _among(self, found: set[Column]) -> set[Column]:
        """Find empty columns between the votes, and others that stand or are headed as votes."""
        kinds, worded = _kinds(found), not all(column.numeric for column in found)
        # A column such as `passed` can look like votes, and stand far from them.
        plain_votes = [c.index for c in found if not has_descriptive_heading(c)]
        inside = range(min(plain_votes, default=0), max(plain_votes, default=0))
        name = naming.likely_name([c for c in self.columns if c.filled and c not in found])

        def belongs(column: Column) -> bool:
            in_series, between = _kind(column.heading) in kinds, column.index in inside
            if not self.codes[column]:
                return bool(
                    (between and column.heading) or ((between or in_series) and column.filled)
                )
            between = between and worded and not (column.numeric or has_descriptive_heading(column))
            return (in_series or between) and is_coded(column)

        plain = (c for c in self.columns if not headings.has_word(c.heading, headings.BESIDE_VOTES))
        return set(filter(belongs, plain)) - {name}


def _kinds(votes: set[Column]) -> set[str]:
    """Return how the votes are headed. Full names count only where most headings are such."""
    kinds = Counter(_kind(column.heading) for column in votes)
    return set(kinds) - {"", FULL_NAME if 2 * kinds[FULL_NAME] <= len(votes) else ""}


def _kind(heading: str) -> str:
    return FULL_NAME if is_personal_name(heading) else headings.family(heading)


def is_coded(column: Column) -> bool:
    """Return True if the column has one of a few short words on most rows."""
    short = all(len(text) <= LONGEST_WORD for text in column.common)
    return short and column.distinct <= MOST_CODES and 2 * column.filled > len(column.codes)


def _echoes(codes: set[str], vocabulary: set[str]) -> bool:
    """Return True if the codes are those of the votes, or start so, as `Yes (proxy)` does."""
    firsts = (headings.tokens(code) for code in codes if len(code) <= LONGEST_WORD)
    inside = [
        len(words) in (2, 3) and vote(words[0]) and words[0] in vocabulary for words in firsts
    ]
    return bool(codes & vocabulary) or 2 * sum(map(bool, inside)) >= len(codes)


def _is_serial(column: Column) -> bool:
    """Return True if every row differs, as names and row numbers do."""
    if not column.distinct == len(column.codes) > 2:
        return False
    if not column.numeric:
        return len(set(map(spelling, column.common))) == len(column.common)
    numbers = [number(text) or 0 for text in pick(column.words, column.codes[:20])]
    return column.index == 0 and (numbers == sorted(numbers) or max(numbers) > 9)
