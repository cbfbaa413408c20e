"""Blocks from tables with a row for each vote or score."""

from dataclasses import replace

import numpy as np

from ... import limits
from ...arrays import Ints, by_first_appearance, run_starts
from ...errors import counted, listed, quoted
from ...problems import Problem
from ..model.grid import BLANK
from ..model.notes import MOST_FLAGS, Doubt, Note, Remark, Remedy, ask
from ..model.plan import Plan, Role, Vote
from ..model.reading import Reading
from ..model.roster import pick
from ..model.spelling import loosely, spelling
from ..model.table import Column, Table, combined, repeats
from .block import Block, Total
from .par import par_rows
from .wide import DETAILS, group_labels, unmarked

MOST_LEFT_OUT = 3  # Where more people are listed twice, the fault is not theirs.
FIRST = Remedy("The first row counts", Reading(on_conflict="first"))
LAST = Remedy("The last row counts", Reading(on_conflict="last"))


def one_row_each(
    plan: Plan, table: Table, problem: Problem, on_conflict: str | None, notes: list[Note]
) -> Block:
    name, item, value = _three_columns(plan, table)
    refuse_blanks(table, name, problem.person)
    refuse_blanks(table, item, problem.item)
    person_keys, item_keys = name.identities, _item_keys(name, item)
    if on_conflict == "two-people":
        person_keys = combined(person_keys, _occurrence(combined(person_keys, item_keys)))
    elif on_conflict == "two-items":
        item_keys = combined(item_keys, _occurrence(combined(person_keys, item_keys)))
    first_of_person, person = by_first_appearance(person_keys)
    first_of_item, which = by_first_appearance(item_keys)
    limits.check_shape(len(first_of_person), len(first_of_item), table.place)

    kept: Ints = np.arange(len(table.rows))
    if repeats(person, which):
        kept = _settle_repeats(plan, table, problem, (person, which), on_conflict, notes)
    cells = np.zeros((len(first_of_person), len(first_of_item)), dtype=np.int32)
    cells[person[kept], which[kept]] = value.codes[kept]

    def place(who: int, at: int) -> str:
        rows = table.rows[kept[(person[kept] == who) & (which[kept] == at)]]
        return table.grid.place(rows[0], value.index) if len(rows) else table.place

    items = pick(item.shown, item.codes[first_of_item])
    traits = {
        column.label: column.codes[first_of_person]
        for column in table.columns
        if plan.columns[column.index].role not in (Role.NAME, Role.ITEM, Role.VALUE)
        and column.goes_with(first_of_person, person)
    }
    totals = [c.label for c in plan.columns_for(Role.TOTAL, within=table) if c.label in traits]
    pars = [column.codes[first_of_item] for column in plan.columns_for(Role.PAR, within=table)]
    details = {
        DETAILS[role]: column.codes[first_of_item]
        for role in DETAILS
        for column in plan.columns_for(role, within=table)
    }
    if (results := _for_each_item(plan, plan.rows_for(Role.RESULT), items)) is not None:
        details[DETAILS[Role.RESULT]] = results
    block = Block(
        plan,
        table.rows,
        table.rows[first_of_person],
        pick(name.shown, name.codes[first_of_person]),
        items,
        cells,
        place,
        lambda people: table.skipping(table.rows[np.isin(person, people)]),
        lambda gone: table.skipping(table.rows[np.isin(which, gone)]),
        traits,
        [label for label in group_labels(plan) if label in traits],
        details,
        [Total(label, traits[label], np.arange(len(items))) for label in totals],
        pars[0] if pars else _for_each_item(plan, par_rows(plan, table), items),
    )
    if against := plan.columns_for(Role.AGAINST, within=table):
        block.not_no = np.zeros(cells.shape, dtype=np.bool_)
        block.not_no[person[kept], which[kept]] = unmarked(against[0])[kept]
    return block


def _item_keys(name: Column, item: Column) -> Ints:
    """Number the items. `7` and `7.0`, or `Cafe` and `Café`, are one if nobody has both."""
    exact, forms = item.identities, list(map(loosely, item.texts()))
    if len(set(forms)) == len(forms):
        return exact
    loose = item.keys(forms)
    return exact if repeats(name.identities, loose) > repeats(name.identities, exact) else loose


def _three_columns(plan: Plan, table: Table) -> list[Column]:
    return [table.column(label) for label in (plan.name, plan.item, plan.value)]


def refuse_blanks(table: Table, column: Column, noun: str, where: str = "") -> None:
    rows = table.rows[column.codes == BLANK]
    if len(rows):
        raise ask(
            f"Every row needs the {noun}{where}, but it is blank in {counted(len(rows), 'row')}.",
            Remedy(f"Leave out the rows with no {noun}", table.skipping(rows)),
            place=table.grid.place(rows[0], column.index),
        )


def _occurrence(keys: Ints) -> Ints:
    """Return for each key how often it has come before."""
    order, positions = np.argsort(keys, kind="stable"), np.arange(len(keys))
    earlier = np.empty_like(positions)
    earlier[order] = positions - np.maximum.accumulate(positions * run_starts(keys[order]))
    return earlier


def _for_each_item(plan: Plan, rows: Ints, items: list[str]) -> Ints | None:
    """Return the cells of par or results that are listed like a person, unless they disagree."""
    if not len(rows):
        return None
    _, item, value = _three_columns(plan, replace(plan.table, rows=rows))
    pairs = set(zip(map(loosely, pick(item.shown, item.codes)), value.codes.tolist(), strict=True))
    cells = dict(pairs)
    if len(cells) < len(pairs):
        return None
    return np.array([cells.get(loosely(item), BLANK) for item in items])


def _settle_repeats(
    plan: Plan,
    table: Table,
    problem: Problem,
    keys: tuple[Ints, Ints],
    on_conflict: str | None,
    notes: list[Note],
) -> Ints:
    """Return one row for each cell. `keys` holds the person and the item of each row."""
    name, item, value = _three_columns(plan, table)
    cell = combined(*keys)
    order = np.argsort(cell, kind="stable")
    starts = run_starts(cell[order])

    def meaning(text: str) -> str:
        said = plan.meanings.get(spelling(text))
        return said.value if said in (Vote.YES, Vote.NO) else spelling(text)

    def describe(at: int) -> str:
        pair = order[at - 1 : at + 1]
        who, what = (quoted(column.shown[column.codes[pair[0]]]) for column in (name, item))
        return f"{who} for {problem.item} {what} ({table.lines(table.rows[pair])})"

    def line(at: int) -> int:
        return int(table.grid.lines[table.rows[order[at]]])

    again = np.flatnonzero(~starts)
    conflicts = np.flatnonzero(~starts & run_starts(value.keys(map(meaning, value.texts()))[order]))
    keeping_both = _keeping_both(problem, *keys, order[again])
    if not on_conflict and (len(conflicts) or keeping_both):
        at = int(conflicts[0] if len(conflicts) else again[0])
        texts = listed(pick(value.words, value.codes[order[at - 1 : at + 1]]))
        text = f"Listed twice: {describe(at)}, as {texts}. Which row counts in such a case?"
        keeping_one = [FIRST, LAST] if len(conflicts) else [replace(FIRST, label="It counts once")]
        ways = (*keeping_both, *keeping_one, *_keeping_neither(table, name, order[again]))
        notes.append(Doubt(text, ways, table.place, lines=(line(at - 1), line(at))))
    elif not on_conflict:
        cases = listed([describe(again[0])], quote=False, total=len(again))
        notes.append(Remark.listing("Listed twice, counted once: {}.", [cases], place=table.place))
    return order[np.roll(starts, -1) if on_conflict == "last" else starts]


def _keeping_neither(table: Table, name: Column, again: Ints) -> list[Remedy]:
    """Offer to leave out those who are listed twice: by their lines, unless those are too many."""
    names = tuple(dict.fromkeys(pick(name.shown, name.codes[again])))
    if len(names) > MOST_LEFT_OUT:
        return []
    label = f"Leave out {listed(names)}"
    skipping = table.skipping(table.rows[np.isin(name.identities, name.identities[again])])
    if len(skipping.skip_rows) > MOST_FLAGS:
        return [Remedy(label, FIRST.changes, without=names)]
    return [Remedy(label, skipping)]


def _keeping_both(problem: Problem, person: Ints, item: Ints, again: Ints) -> list[Remedy]:
    """Offer to keep both rows, where a name, or an item, is repeated on most of its rows."""

    def is_doubled(keys: Ints) -> bool:
        repeated = np.bincount(keys[again], minlength=int(keys.max()) + 1)
        return bool(((repeated > 1) & (3 * repeated >= np.bincount(keys))).any())

    remedies = []
    if is_doubled(person):
        label = f"Keep both, as two {problem.person}s of one name"
        remedies.append(Remedy(label, Reading(on_conflict="two-people")))
    if is_doubled(item):
        label = f"Keep both, as two {problem.item}s of one name"
        remedies.append(Remedy(label, Reading(on_conflict="two-items")))
    return remedies
