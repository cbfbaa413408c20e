"""Where the players, the holes and the scores are on a scorecard."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from ...errors import InputError, listed, quoted
from ...problems import GOLF
from .. import headings
from ..reading import Reading
from ..table import Column, Table
from ..words import DATE, is_unfinished, number
from . import roles
from .roles import Roles


def scorecard_roles(table: Table, asked: Reading, warnings: list[str]) -> Roles:
    numbered = numbered_holes(table)
    filled = roles.besides(table)
    # Beside a column of holes, a few numbered headings are players' numbers.
    few_numbered = 2 * len(numbered) <= sum(column.numeric for column in filled)
    hole = roles.chosen(table, asked.item, _hole_column(filled) if few_numbered else None)
    name = roles.chosen(table, asked.name, roles.headed_name(filled, long=True))
    scores = [c for c in filled if c.numeric and headings.mentions(c.heading, headings.STROKES)]
    strokes = roles.headed(scores, headings.STROKES) or roles.headed(
        scores, headings.STROKES | headings.HOLE
    )

    layout, question = asked.layout, None
    if layout is None:
        if asked.value or (hole and name and not asked.columns):
            layout = "long"
        elif hole:
            layout = "long" if strokes else "columns"
        elif not numbered and not asked.columns and _may_be_long(table):
            layout = "long"
        else:
            layout = "rows"

    if layout == "long":
        found = roles.long_roles(table, asked, GOLF, Roles("long", name, hole, strokes))
        if hole or asked.layout or asked.value or found.question:
            return found
        question = InputError(
            "Is this one row for each score (--layout long) or for each card (--layout rows)?",
            table.place,
            flag="--layout",
        )
        return Roles("long", found.name, found.item, found.value, question=question)

    if layout == "columns":
        if asked.item is None:
            hole = hole or next((c for c in filled[:1] if _counts_up(c) or not c.numeric), None)
        return Roles(
            "columns", item=hole, columns=table.spans(asked.columns) or _players(table, hole)
        )

    named = roles.chosen(table, asked.name, roles.headed_name(filled))
    holes = table.spans(asked.columns) or [column for column in numbered if column is not named]
    if not holes:
        holes, question = _unnumbered_holes(table, asked, named, warnings)
    if not asked.columns:
        _warn_of_gaps(table, holes, named, warnings)
    others = roles.besides(table, *holes)
    name = roles.chosen(table, asked.name, roles.likely_name(others) or _any_name(others))
    return Roles("rows", name, columns=holes, question=question)


def numbered_holes(table: Table) -> list[Column]:
    return [column for column in table.columns if headings.hole_number(column.heading) is not None]


def _hole_column(columns: Sequence[Column]) -> Column | None:
    """Headed `Hole`, or holding `H1`, `H2` and so on. A column `Holes` that says 18 is neither."""
    for column in columns:
        labels = column.share(lambda text: headings.hole_number(text) is not None)
        if headings.says(column.heading, headings.HOLE - {"h", "holes"}):
            named_holes = not any(headings.hole_number(other.heading) for other in columns)
            if labels > 0.6 or named_holes:
                return column
        elif labels > 0.6 and column.share(lambda text: text[0].isalpha()) > 0.6:
            return column
    return None


def _may_be_long(table: Table) -> bool:
    """Names and numbers that cross, with few other numbers beside them."""
    filled = roles.besides(table)
    numeric = sum(column.numeric for column in filled)
    pair = roles.crossed_pair(filled) if 2 <= numeric <= 4 and numeric < len(filled) else None
    return (
        pair is not None
        and pair[0].numeric != pair[1].numeric
        and not any(headings.says(column.heading, headings.ROUND) for column in pair)
        and not any(c.distinct == len(table.rows) and not c.numeric for c in filled)
    )


def _players(table: Table, hole: Column | None) -> list[Column]:
    facts = headings.COURSE_FACTS | headings.TOTAL | headings.ROUND | headings.SERIAL
    return [
        column
        for column in table.columns
        if column is not hole
        and (
            column.numeric or (column.heading and not column.share(lambda t: not is_unfinished(t)))
        )
        and not headings.says(column.heading, facts | headings.BESIDE_VOTES)
    ]


def _unnumbered_holes(
    table: Table, asked: Reading, name: Column | None, warnings: list[str]
) -> tuple[list[Column], InputError | None]:
    """Holes with no headings, with names of their own, or numbered in an unknown language."""
    filtered = {table.column(label) for label, _ in asked.where}
    holes = [
        column
        for column in roles.besides(table, name, *filtered)
        if column.numeric and not _describes(column.heading)
    ]
    series: defaultdict[str, list[Column]] = defaultdict(list)
    for column in holes:
        if re.search(r"\d", column.heading):
            series[re.sub(r"\d+", "#", column.heading.casefold())].append(column)
    longest = max(series.values(), key=len, default=[])
    if len(longest) > 1:
        return longest, None

    question = None
    if len(holes) > 1 and _counts_up(holes[0]):
        question = InputError(
            f"The column {quoted(holes[0].label)} counts up in ones. Does it number the "
            "holes (--layout columns) or the players (--name), or is it a hole (--columns)?",
            table.place,
            flag="--layout",
        )
    elif not table.header_row and any(
        holes[0].index < column.index < holes[-1].index
        for column in (roles.besides(table, *holes) if holes else ())
    ):
        question = InputError(
            "There is no header, and there are numbers on both sides of a column of text. Which "
            "columns are the holes? Choose them with --columns.",
            table.place,
            flag="--columns",
        )
    if len(holes) > 2 and _sums_the_rest(table, holes):
        warnings.append(
            f"The column {quoted(holes.pop().label)} is the sum of the others, so it is not "
            "counted as a hole. --columns can add it."
        )
    if table.header_row and holes and not question:
        if asked.layout or name:
            labels = listed([column.label for column in holes], 20)
            warnings.append(f"Counted as holes, though not numbered: {labels}. See --columns.")
        else:
            question = roles.unclear_layout(table, GOLF, holes, warnings)
    return holes, question


def _describes(heading: str) -> bool:
    plain = not any(map(str.isdigit, heading))
    return (
        headings.is_subtotal(heading)
        or (bool(heading) and not headings.tokens(heading))  # +/- or #
        or headings.mentions(heading, headings.STANDING)
        or (plain and headings.mentions(heading, headings.BESIDE_HOLES))
        or headings.says(heading, headings.STROKES)
    )


def _counts_up(column: Column) -> bool:
    numbers = [number(column.words[code]) or 0 for code in column.codes[:9].tolist()]
    least = 3 if column.heading and numbers[0] == 1 else 5
    return len(numbers) >= least and all(b == a + 1 for a, b in pairwise(numbers))


def _sums_the_rest(table: Table, columns: Sequence[Column]) -> bool:
    rows = [
        [number(column.words[column.codes[row]]) or 0 for column in columns]
        for row in range(min(len(table.rows), 30))
    ]
    sums = sum(row[-1] == sum(row[:-1]) for row in rows)
    return sums * (len(columns) - 1) >= 8 and sums >= 0.7 * len(rows)


def _warn_of_gaps(
    table: Table, holes: Sequence[Column], name: Column | None, warnings: list[str]
) -> None:
    """A mistyped heading, or text among the scores, must not drop a hole unnoticed."""
    if not holes:
        return
    numbers = sorted({headings.hole_number(column.heading) or 0 for column in holes})
    complete = numbers == list(range(1, len(numbers) + 1))
    inside = range(holes[0].index, holes[-1].index)
    missed = [
        column.label
        for column in roles.besides(table, name, *holes)
        if column.share(lambda text: number(text) is not None)
        and not _describes(column.heading)
        and not headings.mentions(column.heading, headings.BESIDE_HOLES)
        and (_nearly_a_hole(column.heading) or (not complete and column.index in inside))
    ]
    if missed:
        warnings.append(f"Not counted as holes: {listed(missed)}. --columns can add them.")


def _nearly_a_hole(heading: str) -> bool:
    """Such as `Hole 9a` and `H9 (dogleg)`."""
    return headings.hole_number(" ".join(headings.tokens(heading)[:2])) is not None


def _any_name(columns: Sequence[Column]) -> Column | None:
    """Names that repeat, under an unknown heading: the file may hold several rounds."""
    for column in columns:
        known = headings.mentions(column.heading, headings.BESIDE_HOLES)
        text = not column.numeric and column.share(DATE.match) < 0.5
        if column.heading and text and column.distinct > 1 and not known:
            return column
    return None
