"""Words what the audit finds: a question for each kind of row, and one for all the columns."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...arrays import Ints
from ...errors import capitalised
from ...problems import Problem
from ..model.notes import Choice, Doubt, Note, Remark, Remedy
from ..model.plan import Plan, Role
from ..model.report import Report
from ..model.scope import for_sheet, rows_named
from ..model.table import Column, Table, named

MOST_SINGLED = 3  # So many cases of one question each have an answer of their own.


class Finding(NamedTuple):
    is_row: bool
    is_counted: bool
    """Whether the guess, which is the likeliest answer, counts it."""
    why: str
    is_person: bool = False
    """In a long file, True if the rows are known to be those of people, and not of items."""
    is_plain: bool = False
    """True if anybody would leave it out, so that a remark will do."""


def notes_on(found: Mapping[Finding, list[int]], plan: Plan, problem: Problem) -> list[Note]:
    """`found` gives the grid's rows or columns that each finding is about."""
    table, notes, in_doubt = plan.table, list[Note](), {}
    for finding, keys in found.items():
        if finding.is_row:
            notes.append(_about_rows(plan, problem, finding, np.array(keys)))
            continue
        columns = [column for column in table.columns if column.index in keys]
        if finding.is_plain:
            notes.append(_left_out(finding, named(columns), table))
        else:
            in_doubt[finding] = columns
    return [_about_columns(plan, problem, in_doubt), *notes] if in_doubt else notes


def _left_out(finding: Finding, which: str, table: Table) -> Remark:
    return Remark.listing(f"Left out, since {finding.why}: {{}}.", [which], place=table.place)


def _question(which: str, places: int, cases: int, noun: str, why: str) -> str:
    """`which` names so many rows or columns, which would be so many people or items."""
    if cases > 1:
        return f"Do {which} count as {noun}s? In each case {why}."
    verb, article = "Do" if places > 1 else "Does", "an" if noun[0] in "aeiou" else "a"
    return f"{verb} {which} count as {article} {noun}? {capitalised(why)}."


def _about_rows(plan: Plan, problem: Problem, finding: Finding, rows: Ints) -> Note:
    table, is_person = plan.table, plan.layout == "rows"
    if plan.layout == "long":
        is_person = finding.is_person or plan.shared_by(rows) == plan.name
    by = plan.name if is_person else plan.item
    which = plan.named_rows(rows, by)
    if finding.is_plain:
        return _left_out(finding, which, table)
    count, leave = Remedy("Count", table.keeping(rows)), Remedy("Leave out", table.skipping(rows))
    remedies = [count, leave] if finding.is_counted else [leave, count]
    # In a long file, all the rows of one person or item are one case.
    label = replace(table, rows=rows).find(by) if by and plan.layout == "long" else None
    case_of_row = label.codes if label else rows
    cases = np.unique(case_of_row)
    if 1 < len(cases) <= MOST_SINGLED:
        singly = (rows[case_of_row == case] for case in cases)
        remedies += [Remedy(f"Leave out {table.lines(own)}", table.skipping(own)) for own in singly]
    noun = problem.person if is_person else problem.item
    kind = _question("{}", len(rows), len(cases), noun, finding.why)
    doubt = Doubt.listing(kind, [which], *remedies, place=table.place)
    choice = Choice.of_lines(table.each_line(rows)) if len(cases) > MOST_SINGLED else None
    return replace(doubt, choice=choice)


def _about_columns(plan: Plan, problem: Problem, found: Mapping[Finding, list[Column]]) -> Doubt:
    """Ask once for all, since any choice of columns settles them all."""
    table, guessed = plan.table, set(plan.columns_for(Role.VALUE))
    columns = [column for each in found.values() for column in each]
    likely = {column for finding in found if finding.is_counted for column in found[finding]}
    rest = guessed.difference(columns)
    cases = [[column] for column in columns] if len(columns) <= MOST_SINGLED else [*found.values()]
    answers = [likely, *(likely.symmetric_difference(case) for case in [*cases, columns])]
    remedies = [
        Remedy(_counting(columns, counted), table.choosing(rest | counted))
        for counted in answers
        if rest | counted
    ]
    if len(likely) >= len(rest) > 1:
        remedies.append(Remedy("Count them in place of the others", table.choosing(likely)))
    noun = problem.item if plan.layout == "rows" else problem.person
    texts = (_question(named(own), len(own), len(own), noun, f.why) for f, own in found.items())
    choice = column_choice(table, columns, [c for c in columns if c in likely], [*rest])
    return Doubt(" ".join(texts), tuple(remedies), table.place, choice=choice)


def _counting(columns: list[Column], counted: set[Column]) -> str:
    if len(counted) in (0, len(columns)):
        return "Count" if counted else "Leave out"
    return f"Count only {named([column for column in columns if column in counted], 3)}"


def in_question(plan: Plan, report: Report) -> tuple[list[int], list[int]]:
    """Return the rows and the columns of a plan's grid that a report's questions are about."""
    table, grids = plan.table, [each.table.grid for each in report.plans]
    lines = [str(line) for doubt in report.doubts for line in doubt.lines]
    columns: set[Column] = set()
    for remedy in (remedy for doubt in report.doubts for remedy in doubt.remedies):
        changes = for_sheet(remedy.changes, table.grid, grids)[0]
        lines += changes.keep_rows + changes.skip_rows
        if changes.columns and not changes.header_row:
            columns |= {*table.spans(changes.columns)} ^ {*plan.columns_for(Role.VALUE)}
    return np.flatnonzero(rows_named(table.grid, lines)).tolist(), sorted(c.index for c in columns)


def column_choice(
    table: Table, options: Sequence[Column], suggested: Sequence[Column], rest: Sequence[Column]
) -> Choice:
    """Return the choice of which of some columns count, besides the `rest`."""
    labels = (tuple(table.scope.prefix + c.label for c in each) for each in (options, suggested))
    return Choice("columns", next(labels), next(labels), certain=table.choosing(rest).columns)
