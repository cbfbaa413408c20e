"""Where the players, the holes and the scores are on a scorecard."""

from collections.abc import Sequence
from itertools import compress, pairwise

import numpy as np

from ....arrays import by_first_appearance
from ....errors import capitalised
from ...model.notes import Remedy, ask
from ...model.plan import LABELLED_PAR, Role
from ...model.reading import Layout, Reading
from ...model.roster import pick
from ...model.scope import rows_named
from ...model.slices import Slices, column_slices, row_slices
from ...model.spelling import DATE, ERROR, is_unfinished, number
from ...model.table import Column, Table
from ..draft import Draft
from ..shape import naming
from ..shape.layout import ask_for_the_layout, describes_people_across, doubt_rows
from ..shape.long import Hints, crossed_pair, describing, guess_long
from ..words import headings
from .hole_rules import find_non_holes, longest_series, numbered
from .player_rules import NOT_CARDS, find_non_players


def guess_scorecard(draft: Draft, chosen: list[Column]) -> None:
    """Find the layout and the scores. `chosen` is the columns that the user asked for, if any."""
    table, asked = draft.table, draft.asked
    hints = _long_hints(table, asked)
    draft.layout = asked.layout or _layout(draft, hints)
    if draft.layout == "long":
        guess_long(draft, hints)
        if not (hints.item or asked.layout or asked.value):
            text = "Is this one row for each score, or one row for each card?"
            raise ask(text, place=table.place, about="layout")
    elif draft.layout == "columns":
        _players_as_columns(draft, hints.item, chosen)
    else:
        _players_as_rows(draft, chosen)


def order_holes(draft: Draft) -> None:
    """Number the holes of a long file or of JSON, and those sorted as text: H1, H10, H2."""
    is_long = draft.layout == "long"
    labels = [c.label for c in draft.values if draft.layout == "rows" and draft.table.header_row]
    if item := draft.column(draft.item):
        codes = item.tally[0] if is_long else item.codes[by_first_appearance(item.codes)[0]]
        labels = pick(item.shown, codes)
    is_unordered = draft.table.grid.is_json or labels == sorted(labels)
    if is_long or (is_unordered and len(set(map(headings.family, labels))) == 1):
        draft.hole_numbers = headings.hole_numbers(labels)


def numbered_holes(table: Table) -> list[Column]:
    return list(compress(table.columns, numbered([column.heading for column in table.columns])))


def _long_hints(table: Table, asked: Reading) -> Hints:
    filled = naming.besides(table)
    # Beside a column of holes, a few numbered headings are players' numbers.
    numbers = sum(headings.hole_number(column.heading) is not None for column in table.columns)
    few_numbered = 2 * numbers <= sum(column.numeric for column in filled)
    scores = [c for c in filled if c.numeric and headings.has_word(c.heading, headings.STROKES)]
    return Hints(
        naming.chosen(table, asked.name, naming.headed_name(filled, long=True)),
        naming.chosen(table, asked.item, _hole_column(filled) if few_numbered else None),
        naming.headed(scores, headings.STROKES)
        or naming.headed(scores, headings.STROKES | headings.HOLE),
    )


def _layout(draft: Draft, hints: Hints) -> Layout:
    table, asked = draft.table, draft.asked
    if asked.value:
        return "long"
    if hints.item:
        # `Hole, Woods, Player`: a hole that comes once has no row for each player.
        repeats = hints.item.distinct < hints.item.filled
        named = hints.name and not asked.columns and (repeats or hints.name.distinct == 1)
        lone = hints.value and (repeats or sum(c.numeric for c in table.columns) <= 2)
        unchosen = not (asked.where or asked.each or asked.columns)
        is_long = named or lone or (unchosen and repeats and _has_one_score(table, hints.item))
        return "long" if is_long else "columns"
    if not numbered_holes(table) and not asked.columns and _may_be_long(table):
        return "long"
    return "columns" if describes_people_across(draft) else "rows"


def _has_one_score(table: Table, hole: Column) -> bool:
    """Return True if the holes cross a column of words, and just one number is about both."""
    pair = crossed_pair(naming.besides(table), hole) or ()
    facts = [fact for column in pair for fact in describing(table, column)]
    is_named = any(not fact.numeric for fact in facts if fact is not hole)
    return is_named and sum(c.numeric for c in naming.besides(table, *facts)) == 1


def _hole_column(columns: Sequence[Column]) -> Column | None:
    """Find the column that is headed `Hole`, or that holds `H1`, `H2` and so on."""
    for column in columns:
        labels = column.share(lambda text: headings.hole_number(text) is not None)
        if headings.is_about(column.heading, headings.HOLE - {"h", "holes"}):
            named_holes = not any(headings.hole_number(other.heading) for other in columns)
            if labels > 0.6 or named_holes:
                return column
        elif labels > 0.6 and column.share(lambda text: text[0].isalpha()) > 0.6:
            return column
    return None


def _may_be_long(table: Table) -> bool:
    """Return True if a column of names crosses another, with a few columns of numbers beside."""
    filled = naming.besides(table)
    numeric = sum(column.numeric for column in filled)
    pair = crossed_pair(filled) if 1 <= numeric <= 4 and numeric < len(filled) else None
    return (
        pair is not None
        and sum(column.numeric for column in pair) < min(2, numeric)
        and not any(headings.is_about(column.heading, headings.ROUND) for column in pair)
        and not any(c.distinct == len(table.rows) and not c.numeric for c in filled)
    )


def _holds_no_words(column: Column) -> bool:
    return not column.share(lambda text: not is_unfinished(text) and not ERROR.match(text))


def _players_as_columns(draft: Draft, hole: Column | None, chosen: list[Column]) -> None:
    table = draft.table
    if draft.asked.item is None and hole is None:
        hole = next(
            (c for c in naming.besides(table)[:1] if _counts_up(c, table) or not c.numeric), None
        )
    draft.item = hole.label if hole else ""
    taken = {hole, *naming.filtered_parts(draft)}
    draft.count(
        column
        for column in table.columns
        if column not in taken and (column.numeric or (column.heading and _holds_no_words(column)))
    )
    if cards := chosen or draft.values:
        draft.use_slices(row_slices(table, cards, hole, NOT_CARDS), find_non_holes)
    if draft.values:
        draft.use_slices(column_slices(draft.table, draft.values), find_non_players)
    draft.settle_columns(chosen)


def _players_as_rows(draft: Draft, chosen: list[Column]) -> None:
    table, asked = draft.table, draft.asked
    series = set(numbered_holes(table))
    named = naming.chosen(table, asked.name, _headed_name(table, series))
    taken = {named, *naming.filtered_parts(draft)}
    draft.count(c for c in table.columns if c is not named and c in series)
    draft.count(c for c in table.columns if c not in taken and c.numeric)
    if draft.values:
        draft.use_slices(column_slices(table, draft.values), find_non_holes)
    draft.settle_columns(chosen)

    holes = draft.values
    others = naming.besides(table, draft.each_column, *draft.columns_for(Role.VALUE, Role.TOTAL))
    name = naming.chosen(table, asked.name, naming.likely_name(others) or _any_name(others))
    draft.name = name.label if name else ""
    if not holes:
        return
    if not chosen and not series:
        _doubt_unnumbered(draft, holes, named)
    draft.use_slices(_labelled_rows(table, holes, name), find_non_players)
    _par_above_the_header(draft)


def _headed_name(table: Table, series: set[Column]) -> Column | None:
    """Return the column headed as names, unless it holds numbers beside a column of words."""
    filled = naming.besides(table, *series)
    found = naming.headed_name(filled)
    worded = any(not column.numeric and column.distinct == len(table.rows) for column in filled)
    return None if found and found.numeric and worded and not series else found


def _labelled_rows(table: Table, holes: list[Column], name: Column | None) -> Slices:
    """Label the rows by their names, and by a word such as `Par` in the first column."""
    slices = row_slices(table, holes, name, NOT_CARDS)
    first = table.columns[0]
    if first is not name and first not in holes and not first.numeric:
        for at, row in enumerate(slices.keys):
            text = table.grid.words[table.grid.codes[row, first.index]]
            is_par = headings.is_about(text, headings.PAR) and first.common.get(text, 0) == 1
            if is_par or (not slices.labels[at] and headings.is_roughly_about(text, NOT_CARDS)):
                slices.labels[at] = " ".join(filter(None, [slices.labels[at], text]))
    return slices


def _par_above_the_header(draft: Draft) -> None:
    grid = draft.table.grid
    header = int(np.searchsorted(grid.lines, draft.table.header_row))
    skipped = rows_named(grid, draft.asked.skip_rows)
    rows = [
        row
        for row in range(max(0, header - 5), header)
        if not skipped[row]
        and any(headings.is_roughly_about(t, headings.PAR) for t in grid.texts(row))
    ]
    draft.use_rows([(rows, LABELLED_PAR)])


def _doubt_unnumbered(draft: Draft, holes: list[Column], name: Column | None) -> None:
    """Doubt the layout where the holes have no headings, or have names of their own."""
    table = draft.table
    if longest_series([hole.heading for hole in holes]).any():
        return
    if len(holes) > 1 and _counts_up(holes[0], table) and draft.asked.name is None:
        raise ask(
            f"{capitalised(holes[0].named)} counts up in ones. Does it number the holes or "
            "the players, or is it a hole?",
            Remedy("It numbers the holes", Reading(layout="columns")),
            Remedy("It numbers the players", Reading(name=holes[0].label)),
            Remedy("It is a hole", table.choosing(holes)),
            place=table.place,
        )
    if not table.header_row:
        _ask_which_side(table, holes)
    elif not (draft.asked.layout or draft.asked.name):
        if not name and any(headings.has_word(c.heading, headings.PAR) for c in table.columns):
            ask_for_the_layout(draft, holes)
        else:
            doubt_rows(draft, holes, is_headed=bool(name))


def _ask_which_side(table: Table, holes: list[Column]) -> None:
    between = [
        c for c in naming.besides(table, *holes) if holes[0].index < c.index < holes[-1].index
    ]
    words = [column for column in between if not column.numeric]
    if words:
        after = [hole for hole in holes if hole.index > words[-1].index]
        before = [hole for hole in holes if hole.index < words[0].index]
        raise ask(
            "There is no header, and there are numbers on both sides of a column of text. Which "
            "columns are the holes?",
            Remedy("Those after the text", table.choosing(after)),
            Remedy("Those before the text", table.choosing(before)),
            Remedy("All of them", table.choosing(holes)),
            place=table.place,
        )


def _counts_up(column: Column, table: Table) -> bool:
    numbers = [number(column.words[code]) for code in column.codes[:9].tolist()]
    given = [value for value in numbers if value is not None]
    least = 3 if table.header_row and given[:1] == [1] else 5
    return len(given) >= least and all(b == a + 1 for a, b in pairwise(given))


def _any_name(columns: Sequence[Column]) -> Column | None:
    """Find names that repeat under an unknown heading, as in a file of several rounds."""
    for column in columns:
        known = headings.has_word(column.heading, headings.BESIDE_HOLES)
        text = not column.numeric and column.share(DATE.match) < 0.5
        if column.heading and text and column.distinct > 1 and not known:
            return column
    return None
