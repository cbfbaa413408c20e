"""The three columns of a file with one row for each vote or score."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ....arrays import by_first_appearance
from ....errors import InputError, listed, quoted
from ....problems import GOLF
from ...model.notes import Remedy, ask
from ...model.plan import LABELLED_PAR
from ...model.reading import Reading
from ...model.roster import pick
from ...model.spelling import DATE
from ...model.table import Column, Table, combined, repeats
from ...model.turning import turned
from ..draft import Draft, FindUses
from ..rules import left_out, left_out_by_label
from ..words import headings
from ..words.vote_words import is_bit, vote
from . import naming
from .layout import is_personal_name

ROLES = ("name", "item", "value")


class Hints(NamedTuple):
    """The columns that their headings or their cells single out."""

    name: Column | None
    item: Column | None
    value: Column | None


def crossed_pair(
    columns: Sequence[Column], known: Column | None = None
) -> tuple[Column, Column] | None:
    """Find two columns that between them list most combinations once, as in a long file."""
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


def guess_long(draft: Draft, hints: Hints) -> None:
    """Complete the three columns, asking about any that is only a guess."""
    table, asked, problem = draft.table, draft.asked, draft.problem
    given = [draft.column(getattr(asked, role)) for role in ROLES]
    known = Hints(
        *(own or (None if hint in given else hint) for own, hint in zip(given, hints, strict=True))
    )
    name, item, pair_is_sure = _person_and_item(table, known)
    value, value_is_sure = (known.value, True) if known.value else _value(draft, name, item)
    if name is None or item is None or value is None or len({name, item, value}) < 3:
        raise InputError(
            f"A table with one row for each {problem.value} needs three different columns: the "
            f"{problem.person}, the {problem.item} and the {problem.value}.",
            table.place,
        )
    draft.name, draft.item, draft.value = name.label, item.label, value.label
    draft.count([value])
    if not (pair_is_sure and value_is_sure):
        raise ask(
            f"This looks like one row for each {problem.value}. Is {name.named} the "
            f"{problem.person}, {item.named} the {problem.item} and "
            f"{value.named} the {problem.value}?",
            place=table.place,
            about="layout",
        )
    _leave_out_summaries(draft, name, item, value)


def _person_and_item(table: Table, known: Hints) -> tuple[Column | None, Column | None, bool]:
    name, item, value = known
    if name and item:
        return name, item, True
    pair = crossed_pair(naming.besides(table, value), name or item) or ()
    others = [column for column in pair if column not in (name, item)]
    sure = len(others) == 1
    if not name:
        others = sorted((_as_named(table, c) for c in others), key=partial(_unlike_people, table))
    others += naming.besides(table, name, item, value, *others)
    name = name or next(iter(others), None)
    return name, item or next((column for column in others if column is not name), None), sure


def describing(table: Table, column: Column) -> list[Column]:
    """Return the columns that are the same on all the rows of each of its texts, and itself."""
    groups = by_first_appearance(column.codes)
    return [c for c in naming.besides(table) if c.distinct > 1 and c.goes_with(*groups)]


def _as_named(table: Table, column: Column) -> Column:
    """Return the names that go with a column of ids, or else the column itself."""
    twins = (c for c in describing(table, column) if c.distinct == column.distinct)
    names = (c for c in twins if not c.numeric and not c.share(DATE.match))
    return next(names, column) if column.numeric else column


def _unlike_people(table: Table, column: Column) -> tuple[bool, ...]:
    """People have groups and no dates, and their names are full names or have no digits."""
    facts = describing(table, column)
    return (
        not any(headings.has_word(fact.heading, headings.OF_PEOPLE) for fact in facts),
        any(fact.share(DATE.match) > 0.8 for fact in facts),
        column.share(lambda text: any(map(str.isdigit, text))) > 0.5,
        column.share(is_personal_name) < 0.8,
    )


def _value(draft: Draft, name: Column | None, item: Column | None) -> tuple[Column | None, bool]:
    left = [column for column in naming.besides(draft.table, name, item) if column.distinct > 1]

    facts = [c for own in (name, item) if own and left[1:] for c in describing(draft.table, own)]

    def unlikeliness(column: Column) -> tuple[bool, bool, bool, int]:
        is_no_score = draft.problem is GOLF and not column.numeric
        is_other = headings.has_word(column.heading, headings.ROUND | headings.PAR)
        return is_no_score, is_other, column in facts, column.distinct

    return min(left, key=unlikeliness, default=None), len(left) == 1


def _leave_out_summaries(draft: Draft, name: Column, item: Column, value: Column) -> None:
    """Take out the rows for Total and Par, which may lack a name, an item or a round."""
    rows = draft.table.rows
    labels = {name, item, draft.table.columns[0]}
    totals = np.any([column.among(headings.PLAIN_TOTAL) for column in labels], axis=0)
    if not item.codes.all():  # A pivot table has `Ada Total` under her rows.
        totals |= (item.codes == 0) & name.matches(lambda t: headings.has_word(t, headings.TOTAL))
    if draft.problem is GOLF:
        totals &= (name.codes == 0) | (item.codes == 0)
        draft.use_rows([(rows[name.among(headings.PAR) & ~totals], LABELLED_PAR)])
    elif totals.any():
        totals &= ~value.matches(lambda text: text and (vote(text) or is_bit(text)))
    why, itemless = "it is labelled as a total", rows[totals & (item.codes == 0)]
    draft.use_rows(
        [(rows[totals], left_out_by_label(why)), (itemless, left_out(why, label_agrees=True))]
    )


def apply_rules_to_turned(draft: Draft, by_person: FindUses, by_item: FindUses) -> None:
    """Run the rules of a wide table over the people and the items, once the rounds are settled."""
    rounds = [column.label for column in filter(None, [draft.each_column])] + draft.rounds
    passes = [(draft.item, draft.name, by_item), (draft.name, draft.item, by_person)]
    for own, other, find_uses in passes:
        slices = turned(draft.table, own, [*rounds, other], draft.value)
        if len(slices) > 1:
            draft.use_slices(slices, find_uses)


def check_ids(draft: Draft) -> None:
    """Ask where an id and the names do not tell the same people apart."""
    table = draft.table
    name, item, value = (table.column(label) for label in (draft.name, draft.item, draft.value))
    others = naming.besides(table, name, item, value)
    if draft.asked.name is not None or not others:
        return
    people = len(np.unique(name.identities))
    for column in others:
        if not people / 2 <= column.distinct <= 2 * people or column.filled < len(table.rows):
            continue
        if clash := _clash(name, column, item):
            raise ask(
                f"{quoted(column.label)} and {quoted(name.label)} do not agree: {clash}. "
                f"Which column tells the {draft.problem.person}s apart?",
                Remedy(f"Go by {column.named}", Reading(name=column.label)),
                Remedy(f"Go by {name.named}", Reading(name=name.label)),
                place=table.place,
            )


def _clash(name: Column, other: Column, item: Column) -> str:
    """Describe an id that has two names, or a name that has two ids, if there is one."""
    if headings.has_word(other.heading, headings.SEAT | headings.GROUP | headings.ROUND):
        return ""
    is_id = headings.has_word(other.heading, headings.SERIAL | headings.PERSON)
    if repeats(other.identities, item.codes) or (name.numeric and not other.numeric):
        return ""
    pairs = np.unique(combined(name.identities, other.identities), return_index=True)[1]
    names, ids = name.identities[pairs], other.identities[pairs]
    if repeats(ids) and not repeats(names):
        key, texts = _shared(other, name, pairs)
        alike = SequenceMatcher(None, texts[0].casefold(), texts[1].casefold()).ratio() > 0.6
        return f"{quoted(key)} has the names {listed(texts)}" if is_id or alike else ""
    is_nearly_one_to_one = not repeats(ids) or len(pairs) <= 1.5 * other.distinct
    if is_id and repeats(names) and is_nearly_one_to_one and repeats(name.identities, item.codes):
        key, texts = _shared(name, other, pairs)
        return f"{quoted(key)} has the ids {listed(texts)}"
    return ""


def _shared(one: Column, many: Column, pairs: np.ndarray) -> tuple[str, list[str]]:
    """Return a text of the one column that goes with several of the other, and those."""
    keys = one.identities[pairs]
    rows = np.sort(pairs[keys == np.bincount(keys).argmax()])
    return one.words[one.codes[rows[0]]], pick(many.words, many.codes[rows])
