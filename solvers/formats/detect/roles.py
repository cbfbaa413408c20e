"""Columns that describe rather than hold values: who, and which ordinance or hole."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from ...errors import InputError, listed, quoted
from ...problems import Problem
from .. import headings
from ..block import other_columns
from ..reading import Layout, Reading
from ..table import Column, Table, repeats
from ..words import DATE

PERSONAL_NAME = re.compile(r"[^\W\d_][\w.'’-]*,?( +[^\W\d_][\w.'’-]*,?){1,3}")
PARTIAL_NAME = headings.GIVEN_NAME | {"team", "username"}


@dataclass(frozen=True)
class Roles:
    """A proposal. With `question`, it is only a suggestion that the user has to settle."""

    layout: Layout
    name: Column | None = None
    item: Column | None = None
    value: Column | None = None
    columns: Sequence[Column] = ()
    question: InputError | None = None


def chosen(table: Table, label: str | None, proposed: Column | None) -> Column | None:
    """The column asked for, if any was, or else the one proposed."""
    if label is None:
        return proposed
    return table.column(label) if label else None


def besides(table: Table, *used: Column | None) -> list[Column]:
    return [column for column in other_columns(table, *used) if column.filled]


def headed(columns: Sequence[Column], role: frozenset[str]) -> Column | None:
    return next((column for column in columns if headings.says(column.heading, role)), None)


def headed_name(columns: Sequence[Column], *, long: bool = False) -> Column | None:
    """Names before numbers, except that a long file needs whatever tells most people apart."""

    def merit(column: Column) -> tuple[int, ...]:
        whole = not headings.mentions(column.heading, PARTIAL_NAME)
        named = not column.numeric and not headings.mentions(column.heading, headings.SERIAL)
        return (whole, column.distinct, named) if long else (whole, named, column.distinct)

    people = [column for column in columns if headings.says(column.heading, headings.PERSON)]
    best = max(people, key=merit, default=None)
    given = [c for c in people if headings.mentions(c.heading, headings.GIVEN_NAME)]
    if best and given and best not in given and not best.numeric:
        both = given[0].joined(best)
        if headings.mentions(best.heading, headings.FAMILY_NAME) or both.distinct > best.distinct:
            return both
    return best


def likely_name(columns: Sequence[Column]) -> Column | None:
    """The column headed as names, or else the first whose cells mostly differ."""
    varied = [
        column
        for column in columns
        if 2 * column.distinct >= len(column.codes)
        and not headings.says(column.heading, headings.GROUP)
        and column.share(DATE.match) < 0.5
    ]
    texts = [column for column in varied if not column.numeric]
    unique = [column for column in texts if column.distinct == len(column.codes)]
    return (
        headed_name(columns)
        or next(iter(unique or texts), None)
        or headed(varied, headings.SERIAL)
        or next((column for column in varied if not column.heading), None)
    )


def crossed_pair(
    columns: Sequence[Column], known: Column | None = None
) -> tuple[Column, Column] | None:
    """Two columns that between them list most combinations once, as in a long file."""
    rows = len(columns[0].codes) if columns else 0
    repeating = [column for column in columns if 2 <= column.distinct <= 0.6 * rows]
    pairs = [
        (repeats(first.codes, second.codes), first.distinct * second.distinct, (first, second))
        for first, second in combinations(repeating[:10], 2)
        if known in (None, first, second)
        and 0.8 * rows <= first.distinct * second.distinct <= 3 * rows
    ]
    best = min(pairs, key=lambda entry: entry[:2], default=None)
    return best[2] if best and best[0] <= 0.2 * rows else None


def long_roles(table: Table, asked: Reading, problem: Problem, hints: Roles) -> Roles:
    """Complete the three columns of a long file, asking about any that is only a guess."""
    given = [chosen(table, label, None) for label in (asked.name, asked.item, asked.value)]
    name, item, value = (
        column or (None if hint in given else hint)
        for column, hint in zip(given, (hints.name, hints.item, hints.value), strict=True)
    )
    unsure = []
    if name is None or item is None:
        pair = crossed_pair(besides(table, value), name or item) or ()
        others = [column for column in pair if column not in (name, item)]
        if len(others) != 1:
            unsure = [flag for flag, found in (("--name", name), ("--item", item)) if not found]
        others.sort(key=lambda column: column.numeric)
        others += besides(table, name, item, value, *others)
        name = name or next(iter(others), None)
        item = item or next((column for column in others if column is not name), None)
    if value is None:
        left = [column for column in besides(table, name, item) if column.distinct > 1]
        value = min(
            left,
            key=lambda c: (headings.mentions(c.heading, headings.ROUND | headings.PAR), c.distinct),
            default=None,
        )
        if len(left) != 1 or unsure:
            unsure.append("--value")
    if name is None or item is None or value is None or len({name, item, value}) < 3:
        raise InputError(
            f"One row for each {problem.value} takes three different columns: the "
            f"{problem.person} (--name), the {problem.item} (--item) and the {problem.value} "
            "(--value).",
            table.place,
        )
    question = None
    if unsure:
        question = InputError(
            f"This looks like one row for each {problem.value}. Is {quoted(name.label)} the "
            f"{problem.person}, {quoted(item.label)} the {problem.item} and "
            f"{quoted(value.label)} the {problem.value}? Say which with {', '.join(unsure)}, "
            "or choose another --layout.",
            table.place,
            flag=unsure[0],
        )
    return Roles("long", name, item, value, question=question)


def unclear_layout(
    table: Table, problem: Problem, columns: Sequence[Column], warnings: list[str]
) -> InputError | None:
    """Nothing says where the people are. Ask if the headings look like people, or else warn."""
    labels = [column.heading for column in columns]
    if not table.header_row or 2 * sum(map(_is_numbered, labels)) > len(labels):
        return None
    if 2 * sum(map(is_personal_name, labels)) > len(labels):
        return layout_question(table, problem, labels)
    warnings.append(
        f"Each row is read as one {problem.person}, and {listed(labels, 3)} as {problem.item}s. "
        f"If those are the {problem.person}s, choose --layout columns."
    )
    return None


def layout_question(table: Table, problem: Problem, labels: Sequence[str]) -> InputError:
    return InputError(
        f"Are {listed(labels, 3)} {problem.person}s (--layout columns) or {problem.item}s "
        "(--layout rows)?",
        table.place,
        flag="--layout",
    )


def is_personal_name(text: str) -> bool:
    return text.istitle() and bool(PERSONAL_NAME.fullmatch(text))


def _is_numbered(heading: str) -> bool:
    return len(heading) == 1 or any(map(str.isdigit, heading))
