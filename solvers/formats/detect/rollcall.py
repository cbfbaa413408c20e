"""Where the members, the ordinances and the votes are in a roll call."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ...errors import listed
from ...problems import COUNCIL
from .. import headings
from ..reading import Reading
from ..roster import pick
from ..table import Column, Table
from ..words import NO_VALUE, Vote, number, spelling, vote
from . import roles
from .roles import Roles

MOST_CODES = 12  # distinct values in a column of votes


def rollcall_roles(table: Table, asked: Reading, warnings: list[str]) -> Roles:
    doubts: list[str] = []
    named = [roles.chosen(table, label, None) for label in (asked.name, asked.item)]
    votes = table.spans(asked.columns) or _vote_columns(table, asked, named, doubts)
    hints = _long_hints(table, votes)
    if asked.layout == "long" or (asked.layout is None and _is_long(table, asked, votes, hints)):
        return roles.long_roles(table, asked, COUNCIL, hints)

    warnings += doubts
    others = roles.besides(table, *votes)
    name = roles.chosen(table, asked.name, roles.likely_name(others))
    layout, question = asked.layout, None
    if layout is None:
        layout = "rows"
        if not (asked.name or roles.headed_name(others)):
            if _rows_are_ordinances(others, votes):
                layout = "columns"
            elif votes and not any(headings.mentions(c.heading, headings.GROUP) for c in others):
                question = roles.unclear_layout(table, COUNCIL, votes, warnings)
    if layout == "rows":
        if not votes and hints.value:
            votes = [hints.value]
        return Roles("rows", name, columns=votes, question=question)

    if votes and not asked.columns:
        warnings += _doubtful_members(table, votes)
    item = roles.chosen(table, asked.item, _ordinance_column(others) or name)
    return Roles("columns", item=item, columns=votes)


def _doubtful_members(table: Table, votes: Sequence[Column]) -> list[str]:
    """With members as columns, one column more or less moves the threshold."""
    empty = [c.label for c in table.columns if not c.filled and c.index > votes[-1].index]
    one_word = [column.label for column in votes if " " not in column.heading]
    full_names = sum(roles.is_personal_name(column.heading) for column in votes)
    doubts = []
    if empty:
        doubts.append(f"Not counted as members, having no votes: {listed(empty)}. See --columns.")
    if one_word and full_names >= 3 * len(one_word):
        doubts.append(f"Counted as members, with no full name: {listed(one_word)}. See --columns.")
    return doubts


def _vote_columns(
    table: Table, asked: Reading, named: Sequence[Column | None], doubts: list[str]
) -> list[Column]:
    """Columns of known votes, and columns that share their codes with those or with each other."""
    given = {spelling(value) for value in (*(asked.yes or ()), *(asked.no or ()))}

    def known(text: str) -> bool:
        word = spelling(text)
        return word not in NO_VALUE and (vote(text) is not None or word in given | {"0", "1"})

    described = [column for column in table.columns if _describes(column)]
    candidates = roles.besides(table, *named, *described)
    codes = {column: set(map(spelling, column.common)) - NO_VALUE for column in candidates}
    few = {
        column
        for column in candidates
        if 0 < len(codes[column]) <= MOST_CODES
        and (not _is_serial(column) or all(map(known, codes[column])))
    }
    found = {
        column
        for column in candidates
        if (column in few or not column.numeric)
        and 0 < 2 * column.share(known) >= 1 - column.share(lambda t: spelling(t) in NO_VALUE)
    }
    found |= {column for column in few if not column.numeric and codes[column] & given}
    vocabulary = {word for column in found for word in codes[column]}
    if all(column.numeric for column in found):
        alike = [column for column in few if column.numeric or not found]
        uses = Counter(word for column in alike for word in codes[column])
        vocabulary |= {word for word, count in uses.items() if count > 1}
    found |= {column for column in few if column.share(lambda t: spelling(t) in vocabulary) >= 0.5}

    found = found or {column for column in few if column.distinct < column.filled}

    # A neighbour belongs too if it shares a code. So does an empty column between two that do.
    for direction in (table.columns, table.columns[::-1]):
        for before, column in pairwise(direction):
            if before in found and column in few and codes[column] & vocabulary:
                found.add(column)
    indices = [column.index for column in found]
    inside = range(min(indices, default=0), max(indices, default=0))
    skipped = {*named, *described}
    found |= {
        column
        for column in table.columns
        if column.index in inside
        and column not in skipped
        and not codes.get(column)
        and (column.heading or column.filled)
    }

    missed = [
        column.label
        for column in roles.besides(table, *named, *found)
        if 1 < column.distinct <= MOST_CODES
        and not _is_serial(column)
        and (any(vote(text) is Vote.YES for text in column.common) or _is_binary(column))
    ]
    if missed:
        doubts.append(f"Not counted as votes: {listed(missed)}. --columns can add them.")
    votes = [column for column in table.columns if column in found]
    doubts += _odd_ones_out(votes, codes)
    return votes


def _odd_ones_out(votes: Sequence[Column], codes: dict[Column, set[str]]) -> list[str]:
    """A few columns of true and false among many of yea and nay are often not votes."""
    uses = Counter(word for column in votes for word in codes.get(column, ()))
    usual = {word for word, count in uses.items() if 2 * count > len(votes)}
    odd = []
    for column in votes if len(usual) > 1 else ():
        own = codes.get(column, set())
        has_yes = any(word == "1" or vote(word) is Vote.YES for word in own)
        counts_something = column.numeric and sum(uses[word] == 1 for word in own) > 1
        if has_yes and (usual.isdisjoint(own) or counts_something):
            odd.append(column.label)
    if not odd:
        return []
    return [f"Counted as votes, though written unlike the rest: {listed(odd)}. See --columns."]


def _describes(column: Column) -> bool:
    """By its heading, unless it plainly holds votes: an ordinance may be called Age or Pool."""
    heading = column.heading
    if headings.says(heading, headings.FACTS):
        return True
    worded = column.share(lambda text: vote(text) in (Vote.YES, Vote.NO)) >= 0.5
    if worded or _is_binary(column) or (vote(heading) is not None and column.distinct == 1):
        return False
    numbers_ordinances = (
        column.numeric
        and headings.says(heading, headings.ORDINANCE)
        and not (headings.says(heading, headings.VOTE) and len(headings.tokens(heading)) == 1)
    )
    return numbers_ordinances or headings.says(heading, headings.PERSON | headings.BESIDE_VOTES)


def _is_binary(column: Column) -> bool:
    return set(map(spelling, column.common)) == {"0", "1"}


def _is_serial(column: Column) -> bool:
    """Different on every row, like names or row numbers. In a tiny table, codes can be too."""
    if not column.distinct == len(column.codes) > 2:
        return False
    if not column.numeric:
        return len(set(map(spelling, column.common))) == len(column.common)
    numbers = [number(text) or 0 for text in pick(column.words, column.codes[:20])]
    return column.index == 0 and (numbers == sorted(numbers) or max(numbers) > 9)


def _ordinance_column(columns: Sequence[Column]) -> Column | None:
    titled = [column for column in columns if headings.says(column.heading, headings.ORDINANCE)]
    titled = titled or [c for c in columns if headings.mentions(c.heading, headings.ORDINANCE)]
    return max(titled, key=lambda column: column.distinct, default=None)


def _long_hints(table: Table, votes: Sequence[Column]) -> Roles:
    """The columns that their headings or their votes single out, were this a long file."""
    headed = [
        column
        for column in roles.besides(table)
        if headings.says(column.heading, headings.VOTE)
        and not headings.mentions(column.heading, headings.SERIAL)
        and column.distinct <= 2 * MOST_CODES
    ]
    worded = [column for column in votes if column.share(vote) >= 0.5]
    best = [column for column in headed if column in votes] or headed or worded or votes
    value = best[0] if len(best) == 1 else None
    others = roles.besides(table, value, *worded)
    return Roles("long", roles.headed_name(others, long=True), _ordinance_column(others), value)


def _is_long(table: Table, asked: Reading, votes: Sequence[Column], hints: Roles) -> bool:
    if asked.value or (asked.name and asked.item):
        return True
    if asked.columns or len(votes) > 4:
        return False
    name = roles.chosen(table, asked.name, hints.name)
    if hints.item and hints.value and (name or 1 < hints.item.distinct <= len(table.rows) / 3):
        return True
    # Headings that are unknown or missing: two columns that cross, and little else.
    if name and name.distinct > 0.6 * len(table.rows):
        return False
    if sum(column.share(vote) >= 0.5 or "0" in column.common for column in votes) > 1:
        return False
    return len(table.columns) > 2 and bool(roles.crossed_pair(roles.besides(table, hints.value)))


def _rows_are_ordinances(others: Sequence[Column], votes: Sequence[Column]) -> bool:
    if not votes or not all(column.heading for column in votes):
        return False
    about = [headings.mentions(column.heading, headings.ORDINANCE) for column in votes]
    return 2 * sum(about) < len(about) and any(
        headings.says(column.heading, headings.ORDINANCE)
        or column.share(lambda text: headings.mentions(text, headings.ORDINANCE)) > 0.8
        for column in others
        if column.distinct > 1 or len(column.codes) == 1
    )
