"""Files that hold several rounds, games or years."""

import re

from ...arrays import Ints, by_first_appearance, run_starts
from ...errors import InputError, listed, quoted
from ...problems import GOLF, Problem
from .. import headings
from ..reading import Reading
from ..roster import pick
from ..table import Column, Table, repeats
from ..words import DATE, number, spelling

RESULTS = headings.STANDING | headings.STROKES | headings.TOTAL
RELATIVE = re.compile(r"E|[-+]\d+")  # a round's result against par, not its name


class RoundQuestion(InputError):
    """Which values of `column` to keep."""

    column = ""


def round_columns(table: Table, reading: Reading, problem: Problem) -> list[Column]:
    """The filtered columns whose values are rounds of the same people, not different people."""
    keys = _keys(table, reading, problem)
    found: list[Column] = []
    filtered = dict.fromkeys(table.column(label) for label, _ in reading.where)
    for column in sorted(filtered, key=lambda column: not _is_event(column, problem)):
        if keys and _separates(column, keys, problem):
            found.append(column)
            keys.append(column.identities)
    return found


def check_rounds(table: Table, reading: Reading, problem: Problem, warnings: list[str]) -> None:
    """Ask which to take where the rows that pass the filter are not all one event."""
    if reading.no_join and reading.layout == "rows":
        return
    filtered = [table.column(label) for label, _ in reading.where]
    used = {*filtered, *table.spans(reading.columns)}
    used.update(
        table.column(label) for label in (reading.name, reading.item, reading.value) if label
    )
    spare = [column for column in table.columns if column not in used and _varies(column)]
    if not spare:
        return

    keys = _keys(table, reading, problem)
    keys += [column.identities for column in round_columns(table, reading, problem)]
    if keys and repeats(*keys):
        for column in sorted(
            (column for column in spare[:40] if _separates(column, keys, problem)),
            key=lambda c: (not _is_event(c, problem), repeats(*keys, c.codes), c.distinct),
        ):
            raise _question(table, column, reading, problem)

    events = [
        column
        for column in spare
        if 2 * column.distinct <= len(table.rows)
        and (
            _is_event(column, problem)
            if problem is GOLF
            else headings.says(column.heading, headings.CHAMBER)
        )
    ]
    if not events or reading.layout == "columns":
        return
    blocks = [column for column in events if run_starts(column.codes).sum() == column.distinct]
    column = max(blocks or events, key=lambda column: column.distinct)
    if blocks and not any(_is_event(other, problem) for other in filtered):
        raise _question(table, column, reading, problem)
    warnings.append(
        f"The column {quoted(column.label)} holds {listed(column.texts(), 4)}, and all are read "
        "together. --where keeps some of them."
    )


def _varies(column: Column) -> bool:
    """`Senate` and `SENATE` are one value."""
    return len(set(map(spelling, column.common))) > 1


def _keys(table: Table, reading: Reading, problem: Problem) -> list[Ints]:
    """What no two rows of one round share."""
    labels = {
        "rows": [reading.name],
        "long": [reading.name, reading.item],
        "columns": [reading.item] if problem is GOLF else [],
    }[reading.layout or "rows"]
    return [table.column(label).identities for label in labels if label]


def _separates(column: Column, keys: list[Ints], problem: Problem) -> bool:
    """Whether rows that otherwise repeat differ in this column as rounds would."""
    before = repeats(*keys)
    settled = before - repeats(*keys, column.identities) if before else 0
    if _is_event(column, problem):
        return settled > 0
    rows = len(column.codes)
    return (
        not headings.mentions(column.heading, RESULTS | headings.PERSON)
        and settled >= max(2, rows / 4, 0.8 * before)
        and 2 * column.distinct <= rows
    )


def _is_event(column: Column, problem: Problem) -> bool:
    heading = column.heading
    if headings.mentions(heading, RESULTS):
        return False
    if column.share(RELATIVE.fullmatch) > 0.2:
        return False
    if column.share(DATE.match) > 0.8:
        return True
    if set(headings.tokens(heading)) <= {"year", "jahr", "annee", "ano"} and heading:
        return column.share(lambda text: (number(text) or 0) > 1800) > 0.8  # not a year at school
    return headings.mentions(heading, headings.ROUND if problem is GOLF else headings.SITTING)


def _question(table: Table, column: Column, reading: Reading, problem: Problem) -> InputError:
    values = pick(column.words, column.codes[by_first_appearance(column.codes)[0]])
    question = RoundQuestion(
        f"The file holds {len(values):,} {'rounds or events' if problem is GOLF else 'sittings'}, "
        f"by the column {quoted(column.label)}: {listed(values, 6)}. Which do you want? Choose "
        f"with --where {quoted(f'{column.label}={values[0]}')}; several are joined by name."
        + (" --no-join takes every row as it is." if reading.layout == "rows" else ""),
        table.place,
        flag="--where",
    )
    question.column = column.label
    return question
