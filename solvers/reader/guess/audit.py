"""A second look at a plan, by the cells alone and knowing nothing of how it was guessed.

It asks two things of every row and column. Does anything left out look like the values in use?
Does anything in use look unlike its neighbours?
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

import numpy as np

from ...arrays import Ints
from ...errors import listed
from ...problems import GOLF, Problem
from ..model.grid import column_letters
from ..model.notes import Doubt, Note, Remedy
from ..model.plan import Basis, Plan, Role, Use, Vote
from ..model.slices import (
    END_SLICES,
    Scale,
    Slices,
    column_slices,
    middle,
    row_slices,
    scores_in,
    slices_of_rows,
)
from ..model.spelling import is_void, spelling
from ..model.table import Column
from ..model.turning import turned
from .doubting import Finding, notes_on
from .words import headings

SETTLED = (Basis.ASKED, Basis.BOTH)
LABELS = (Role.VALUE, Role.NAME, Role.ITEM, Role.HEADER, Role.ROUND)
LIKE_VOTES = 0.75  # the share of a slice's cells that must be words in use
MANY_VOTES = 5  # In a file of this many, a name that is in only one vote is suspect.
HIDDEN = "it is hidden in the workbook"


Found = Iterator[tuple[Iterable[int], Finding]]
"""Each finding, with the grid's rows or columns that it is about."""


def audit(plan: Plan, problem: Problem) -> list[Note]:
    """Return the notes on a plan. Of several findings on one row or column, the last wins."""
    block = _block(plan)
    checks = [
        _short_rows(plan, problem),
        _hidden(plan),
        _unlike_neighbours(block, plan, problem),
        _seen_once(plan, problem),
        _left_out_but_alike(plan, problem),
        _in_doubt(plan),
    ]
    found = {(each.is_row, int(key)): each for keys, each in chain(*checks) for key in keys}
    confirmed = set(plan.confirmed_rows.tolist()) if found else set()
    grouped = defaultdict(list)
    for (is_row, key), finding in sorted(found.items()):
        if not (key in confirmed if is_row else plan.columns_were_chosen):
            grouped[finding].append(key)
    return _uncalculated(plan) + notes_on(grouped, plan, problem)


def _block(plan: Plan) -> tuple[Slices, Slices]:
    """Return the values in use twice: first by person, and then by item."""
    table, values = plan.table, plan.columns_for(Role.VALUE)
    if plan.layout == "long":
        rounds = list(filter(None, [plan.each, *plan.rounds]))
        return (
            turned(table, plan.name, [*rounds, plan.item], plan.value),
            turned(table, plan.item, [*rounds, plan.name], plan.value),
        )
    rows, columns = row_slices(table, values, None), column_slices(table, values)
    return (rows, columns) if plan.layout == "rows" else (columns, rows)


def _short_rows(plan: Plan, problem: Problem) -> Found:
    """In a text file, a missing cell may have shifted the rest of its row.

    A card that then lacks a hole is unfinished, wherever the cell is missing.
    """
    table, grid = plan.table, plan.table.grid
    if grid.sheet:
        return
    lengths = grid.lengths[table.rows]
    needed = max(column.index for column in table.columns if column.filled) + 1
    is_short = lengths < needed
    if (problem, plan.layout) == (GOLF, "rows"):
        is_short &= lengths > max(
            (c.index for c in plan.columns_for(Role.VALUE) if c.filled), default=0
        )
    why = f"it has fewer than {needed:,} cells, and counts only if the last ones are those missing"
    yield table.rows[is_short], Finding(True, True, why)


def _hidden(plan: Plan) -> Found:
    grid = plan.table.grid
    if grid.hidden_rows:
        yield np.intersect1d(grid.hidden_rows, plan.table.rows), Finding(True, True, HIDDEN)
    if grid.hidden_columns and plan.layout != "long":
        counted = [column.index for column in plan.columns_for(Role.VALUE) if column.filled]
        yield np.intersect1d(grid.hidden_columns, counted), Finding(False, True, HIDDEN)


def _uncalculated(plan: Plan) -> list[Note]:
    table, grid = plan.table, plan.table.grid
    if not grid.uncalculated:
        return []
    known = headings.BESIDE_HOLES | headings.BESIDE_VOTES
    empty = [c for c in table.columns if c.heading and not c.filled]
    unknown = [
        c
        for c in empty
        if not (headings.has_word(c.heading, known) or headings.is_subtotal(c.heading))
    ]
    counted = {
        c.index
        for c in plan.columns_for(Role.VALUE) + ([] if plan.columns_were_chosen else unknown)
    }
    lines = set(grid.lines[np.setdiff1d(table.rows, plan.confirmed_rows)].tolist())
    cells = [(line, at) for line, at in grid.uncalculated if line in lines and at in counted]
    if not cells:
        return []
    names = listed([f"{column_letters(at)}{line}" for line, at in cells], quote=False)
    text = (
        f"These formulas have no stored value: {names}. Open the workbook in a spreadsheet and "
        "save it again, or say what counts."
    )
    rows = np.searchsorted(grid.lines, [line for line, _ in cells])
    columns = [at for _, at in cells]
    rest = [column for column in plan.columns_for(Role.VALUE) if column.index not in columns]
    remedies = [Remedy("Leave out their rows", table.skipping(rows))]
    if rest:
        remedies.append(Remedy("Leave out their columns", table.choosing(rest)))
    if not grid.codes[rows, columns].any():
        remedies.append(Remedy("They give blanks", table.keeping(rows)))
    return [Doubt(text, tuple(remedies), table.place)]


def _seen_once(plan: Plan, problem: Problem) -> Found:
    """Find the names, such as `Page 2 of 9`, that are in a single vote of a long roll call."""
    if plan.layout != "long" or problem is GOLF:
        return
    names = plan.table.column(plan.name)
    if names.filled and np.median(names.tally[1]) >= MANY_VOTES and names.tally[1].min() == 1:
        once = np.bincount(names.identities)[names.identities] == 1
        yield plan.table.rows[once], Finding(True, True, "it is in only one vote", True)


def _in_doubt(plan: Plan) -> Found:
    """Pass on the rows and columns on which the guess itself has a doubt or a remark."""
    for index, use in plan.columns.items():
        if use.in_doubt or use.is_remarked:
            yield [index], Finding(False, use.role is Role.VALUE, use.why, is_plain=use.is_remarked)
    for rows, use in plan.rows:
        if use.in_doubt or use.is_remarked:
            yield rows, Finding(True, use.role is Role.VALUE, use.why, is_plain=use.is_remarked)


def _left_out_but_alike(plan: Plan, problem: Problem) -> Found:
    table, values = plan.table, plan.columns_for(Role.VALUE)

    def is_open(use: Use) -> bool:
        return use.role not in LABELS and use.basis not in SETTLED

    columns = [column for column in table.columns if is_open(plan.columns[column.index])]
    suspects = []
    if columns and plan.layout != "long":
        slices = column_slices(table, columns)
        suspects.append((slices, [plan.columns[key] for key in slices.keys]))
    for rows, use in plan.rows:
        if is_open(use):
            slices = _left_out_rows(plan, rows, values)
            suspects.append((slices, [use] * len(slices)))
    if not suspects:
        return
    is_alike = partial(_like_votes, plan)
    if problem is GOLF:
        is_alike = partial(_like_scores, plan, Scale.of(column_slices(table, values).numbers))
    for slices, uses in suspects:
        for at, use in enumerate(uses):
            if is_alike(slices, at):
                is_item = slices.are_rows == (plan.layout == "columns")
                if plan.layout == "long":
                    is_item = plan.shared_by(slices.places(at)) == plan.item
                is_plain = use.basis is Basis.HEADING and is_item and _items_are_numbered(plan)
                why = (
                    use.why if is_plain else f"{use.why}, but its cells look like {problem.value}s"
                )
                yield slices.places(at), Finding(slices.are_rows, False, why, is_plain=is_plain)


def _items_are_numbered(plan: Plan) -> bool:
    """Return True if every item has a number, so that a known heading such as `Hcp` is none."""
    item = plan.table.find(plan.item) if plan.item else None
    labels = item.common if item else [column.heading for column in plan.columns_for(Role.VALUE)]
    return all(any(map(str.isdigit, label)) for label in labels)


def _left_out_rows(plan: Plan, rows: Ints, values: list[Column]) -> Slices:
    if plan.layout != "long":
        return slices_of_rows(plan.table, rows[:END_SLICES], values, [])
    own = plan.shared_by(rows)
    other = plan.item if own == plan.name else plan.name
    return turned(replace(plan.table, rows=rows), own, [other], plan.value)


def _like_scores(plan: Plan, scale: Scale | None, slices: Slices, at: int) -> bool:
    numbers, is_card = slices.numbers[at], slices.are_rows == (plan.layout != "columns")
    full = 2 * np.count_nonzero(numbers > 0) > len(numbers)
    if not full or scale is None or not scale.fits(numbers, is_card=is_card):
        return False
    return is_card or middle(scores_in(numbers)) <= 2 * scale.high


def _like_votes(plan: Plan, slices: Slices, at: int) -> bool:
    texts = [text for text in slices.texts(at) if not is_void(text)]
    alike = sum(spelling(text) in plan.meanings for text in texts)
    return alike >= max(LIKE_VOTES * len(texts), slices.codes.shape[1] / 2)


def _unlike_neighbours(block: tuple[Slices, Slices], plan: Plan, problem: Problem) -> Found:
    for slices in block:
        if problem is GOLF:
            odd = _far_from_the_rest(slices, is_card=slices is block[0])
            why = "its numbers are far above the other scores"
        else:
            odd = _in_other_words(slices, plan.meanings)
            why = "its votes are written unlike the rest"
        for at in odd:
            yield slices.places(at), Finding(slices.are_rows, True, why)


def _far_from_the_rest(slices: Slices, *, is_card: bool) -> list[int]:
    scale = Scale.of(slices.numbers)
    if scale is None or slices.codes.shape[1] < 2 or len(slices) < 3:
        return []
    high = np.flatnonzero(np.nan_to_num(slices.numbers).max(axis=1) >= 3 * scale.typical).tolist()
    return [at for at in high if scale.is_far(slices.numbers[at], 5 if is_card else 3)]


def _in_other_words(slices: Slices, meanings: dict[str, Vote | None]) -> list[int]:
    """Find the slices that say yes in words of their own, as `true` does among `yea`."""
    if len(np.unique(slices.codes)) < 4:
        return []
    spelled = [
        {spelling(t) for t in slices.texts(at) if not is_void(t)} for at in range(len(slices))
    ]
    uses = Counter(word for words in spelled for word in words)
    usual = {word for word, count in uses.items() if 2 * count > len(slices)}

    def is_odd(words: set[str]) -> bool:
        counts_something = sum(word.isdigit() and uses[word] == 1 for word in words) > 1
        has_yes = any(meanings.get(word) is Vote.YES for word in words)
        return has_yes and (usual.isdisjoint(words) or counts_something)

    has_usual_yes = any(meanings.get(word) is Vote.YES for word in usual)
    return [
        at for at, words in enumerate(spelled) if len(usual) > 1 and has_usual_yes and is_odd(words)
    ]
