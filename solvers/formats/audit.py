"""A second look at a plan, by the cells alone and knowing nothing of how it was guessed.

It asks two things of every row and column. Does anything left out look like the values in use?
Does anything in use look unlike its neighbours?
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..problems import GOLF, Problem
from .notes import Note, Remedy
from .plan import Basis, Plan, Role, Use, Vote
from .slices import END_SLICES, Scale, Slices, column_slices, row_slices, slices_of_rows
from .spelling import is_void, spelling
from .table import named

SETTLED = (Basis.ASKED, Basis.BOTH)
LABELS = (Role.VALUE, Role.NAME, Role.ITEM, Role.HEADER, Role.ROUND)
LIKE_VOTES = 0.75  # the share of a line's cells that must be words in use


class Finding(NamedTuple):
    is_row: bool
    is_counted: bool
    why: str


def audit(plan: Plan, problem: Problem) -> list[Note]:
    found: dict[tuple[bool, int], Finding] = {}
    if plan.layout != "long":
        found |= dict(_unlike_neighbours(plan, problem))
        found |= dict(_empty_columns(plan, problem))
    found |= dict(_in_doubt(plan))
    found |= dict(_left_out_but_alike(plan, problem))

    grouped = defaultdict(list)
    for (_, key), finding in sorted(found.items()):
        if not _is_settled(plan, finding.is_row, key):
            grouped[finding].append(key)
    return [_note(plan, problem, finding, keys) for finding, keys in grouped.items()]


Found = Iterator[tuple[tuple[bool, int], Finding]]


def _is_settled(plan: Plan, is_row: bool, key: int) -> bool:
    return key in plan.confirmed_rows if is_row else plan.columns_were_chosen


def _in_doubt(plan: Plan) -> Found:
    """Where the guess itself found the evidence divided."""
    uses = [(False, [index], use) for index, use in plan.columns.items()]
    uses += [(True, rows.tolist(), use) for rows, use in plan.rows if use.in_doubt]
    for is_row, keys, use in uses:
        for key in keys if use.in_doubt else ():
            yield (is_row, key), _finding(is_row, use.role is Role.VALUE, use.why)


def _left_out_but_alike(plan: Plan, problem: Problem) -> Found:
    table, values = plan.table, plan.columns_for(Role.VALUE)
    likeness = _Likeness(plan, problem, column_slices(table, values))

    def is_open(use: Use) -> bool:
        return use.role not in LABELS and use.basis not in SETTLED

    columns = [column for column in table.columns if is_open(plan.columns[column.index])]
    suspects = []
    if columns and plan.layout != "long":
        slices = column_slices(table, columns)
        suspects.append((slices, [plan.columns[key] for key in slices.keys]))
    for rows, use in plan.rows:
        if is_open(use):
            slices = slices_of_rows(table, rows[:END_SLICES], values, [])
            suspects.append((slices, [use] * len(slices)))
    for slices, uses in suspects:
        for at, use in enumerate(uses):
            if likeness.fits(slices, at):
                why = f"because {use.why}, but its cells look like {problem.value}s"
                yield (slices.are_rows, slices.keys[at]), Finding(slices.are_rows, False, why)


class _Likeness:
    """Whether a row or a column looks like the values in use."""

    def __init__(self, plan: Plan, problem: Problem, in_use: Slices) -> None:
        self.plan, self.problem = plan, problem
        self.scale = Scale.of(in_use.numbers) if problem is GOLF else None

    def fits(self, slices: Slices, at: int) -> bool:
        texts = [text for text in slices.texts(at) if not is_void(text)]
        if self.problem is GOLF:
            is_card = slices.are_rows == (self.plan.layout == "rows")
            full = 2 * np.count_nonzero(slices.numbers[at] > 0) > slices.codes.shape[1]
            return bool(
                full and self.scale and self.scale.fits(slices.numbers[at], is_card=is_card)
            )
        alike = sum(spelling(text) in self.plan.meanings for text in texts)
        return alike >= max(LIKE_VOTES * len(texts), slices.codes.shape[1] / 2)


def _unlike_neighbours(plan: Plan, problem: Problem) -> Found:
    table, values = plan.table, plan.columns_for(Role.VALUE)
    both = [column_slices(table, values), row_slices(table, values, None)]
    for slices in both:
        if problem is GOLF:
            odd = _far_from_the_rest(slices, is_card=slices.are_rows == (plan.layout == "rows"))
            why = "though its numbers are far above the other scores"
        else:
            odd = _in_other_words(slices, plan.meanings)
            why = "though it is written unlike the rest"
        yield from (
            ((slices.are_rows, slices.keys[at]), Finding(slices.are_rows, True, why)) for at in odd
        )


def _far_from_the_rest(slices: Slices, *, is_card: bool) -> list[int]:
    scale = Scale.of(slices.numbers)
    if scale is None or slices.codes.shape[1] < 2 or len(slices) < 3:
        return []
    high = np.flatnonzero(np.nan_to_num(slices.numbers).max(axis=1) >= 3 * scale.typical).tolist()
    return [at for at in high if scale.is_far(slices.numbers[at], 5 if is_card else 3)]


def _in_other_words(slices: Slices, meanings: dict[str, Vote | None]) -> list[int]:
    """`true` among `yea`, or a count among codes."""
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


def _empty_columns(plan: Plan, problem: Problem) -> Found:
    """In a workbook these may be formulas. In a text file, spare holes at the end are usual."""
    values = plan.columns_for(Role.VALUE)
    filled = [column.index for column in values if column.filled] or [0]
    for column in plan.table.columns:
        if column.filled or not column.heading:
            continue
        is_value = plan.columns[column.index].role is Role.VALUE
        if plan.table.grid.sheet and (is_value or column.index == filled[-1] + 1):
            why = "it has no values, as when formulas were never calculated"
        elif problem is GOLF and is_value and column.index < filled[-1]:
            why = "it has no values"
        else:
            continue
        counted = is_value and (problem, plan.layout) != (GOLF, "rows")  # no hole, if unplayed
        yield (False, column.index), _finding(False, counted, why)


def _finding(is_row: bool, is_counted: bool, why: str) -> Finding:
    return Finding(is_row, is_counted, f"{'though' if is_counted else 'because'} {why}")


def _note(plan: Plan, problem: Problem, finding: Finding, keys: list[int]) -> Note:
    table = plan.table
    is_person = finding.is_row == (plan.layout == "rows")
    noun = problem.value if plan.layout == "long" else problem.person if is_person else problem.item
    noun = f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    if finding.is_row:
        rows = np.array(keys)
        which = plan.named_rows(rows)
        counting, leaving = table.keeping(rows), table.skipping(rows)
    else:
        columns = [column for column in table.columns if column.index in keys]
        rest = [column for column in plan.columns_for(Role.VALUE) if column.index not in keys]
        which = named(columns)
        counting, leaving = table.choosing(rest + columns), table.choosing(rest)
    each = "it" if len(keys) == 1 else "each"
    count, leave = Remedy(f"Count {each} as {noun}", counting), Remedy(f"Leave {each} out", leaving)
    if finding.is_counted:
        text, remedies = f"Counted as {noun}, {finding.why}: {which}.", (leave, count)
    else:
        text, remedies = f"Not counted as {noun}, {finding.why}: {which}.", (count, leave)
    return Note(text, tuple(way for way in remedies if way.flags()), table.place)
