"""One line that says what was read, what was counted, and what was left out."""

from dataclasses import replace

import numpy as np

from ...errors import counted, listed, quoted
from ...problems import GOLF
from ..model.plan import UNUSED, Basis, Plan, Role, Vote
from ..model.report import NAMES_SHOWN, Report
from ..model.roster import Numbered
from ..model.table import Column, Table, named

BESIDE_VALUES = {
    Role.NAME: "names",
    Role.ROUND: "rounds",
    Role.PAR: "par",
    Role.GROUP: "groups",
    Role.TITLE: "titles",
    Role.DATE: "dates",
    Role.RESULT: "results",
    Role.AGAINST: "no votes",
}
MOST_NAMED = 12  # columns that are listed for one role
MOST_SHEETS = 3  # sheets that are described in full


def summarised(report: Report) -> Report:
    """Return a report that holds a roster, with its amounts and its summary filled in."""
    amounts = _amounts(report)
    sheets = [_sheet(plan, report) for plan in report.plans[:MOST_SHEETS]]
    sentences = [amounts, *_names(report), *sheets, *_unread(report)]
    return replace(report, amounts=amounts, summary=". ".join(sentences) + ".")


def _names(report: Report) -> list[str]:
    roster, problem = report.answerable(), report.problem
    sides = ((problem.person, roster.names), (problem.item, roster.items))
    return [
        f"{noun.capitalize()}s: {listed(names, NAMES_SHOWN)}"
        for noun, names in sides
        if not isinstance(names, Numbered)
    ]


def _amounts(report: Report) -> str:
    """Return the numbers of people and items, and of the cards and votes that were set aside."""
    roster = report.answerable()
    parts = [report.problem.size(*roster.values.shape)]
    rosters = list(report.events.values()) or [roster]
    if len(rosters) > 1:
        cards = sum(len(each.names) for each in rosters)
        parts = [f"{counted(len(rosters), 'event')}, {counted(cards, 'card')}"]
    if report.rounds > 1 and not report.asked.no_join:
        parts.append(f"{report.rounds} rounds joined by name")
    if report.asked.pickup is not None:
        parts.append(f"each picked-up hole counts as {report.asked.pickup:,}")
    if unfinished := sum(len(each.unfinished) for each in rosters):
        parts.append(f"{counted(unfinished, 'unfinished card')} left out")
    return "; ".join(parts + _not_yes(report))


def _not_yes(report: Report) -> list[str]:
    neither = sum(word.count for word in report.vote_words if word.meaning is Vote.NEITHER)
    other = sum(word.count for word in report.vote_words if word.meaning is None)
    kinds = [f"{neither:,} absent, abstaining or blank"] if neither else []
    kinds += [counted(other, "other value")] if other else []
    return [f"{' and '.join(kinds)} counted as not yes"] if kinds else []


def _sheet(plan: Plan, report: Report) -> str:
    problem, table = report.problem, plan.table
    values = plan.columns_for(Role.VALUE)
    has_spare_holes = problem is GOLF and plan.layout == "rows"
    unplayed = [column for column in values if has_spare_holes and not column.filled]
    noun = {"rows": problem.item, "columns": problem.person, "long": problem.value}
    played = _spans(table, [column for column in values if column not in unplayed])
    parts = [f"{noun[plan.layout or 'rows']}s in {played}"]
    for role, what in ({Role.ITEM: f"{problem.item}s"} | BESIDE_VALUES).items():
        if found := _columns_and_rows(plan, role):
            parts.append(f"{what} in {found}")
    if found := _columns_and_rows(plan, *UNUSED):
        parts.append(f"left out: {found}")
    if unplayed:
        parts.append(f"empty: {named(unplayed, MOST_NAMED)}")
    text = "; ".join(parts)
    return f"{table.place}: {text}" if table.place else text[0].upper() + text[1:]


def _spans(table: Table, columns: list[Column]) -> str:
    spans = [
        " to ".join(end.named.removeprefix("column ") for end in _ends(table, span))
        for span in table.shorthand(columns)
    ]
    amount = f"the {len(columns):,} columns" if len(columns) > 2 else "columns"
    return f"{amount if len(columns) > 1 else 'column'} {listed(spans, quote=False)}"


def _ends(table: Table, span: str) -> list[Column]:
    columns = table.spans([span])
    return list(dict.fromkeys([columns[0], columns[-1]]))


def _columns_and_rows(plan: Plan, *roles: Role) -> str:
    """Return a phrase that names the columns and rows that have one of the roles."""
    columns = plan.columns_for(*roles)
    parts = [named(columns, MOST_NAMED)] if columns else []
    guessed = [r for r, use in plan.rows if use.role in roles and use.basis is not Basis.ASKED]
    rows = np.sort(np.concatenate([plan.table.rows[:0], *guessed]))
    if len(rows):
        parts.append(plan.named_rows(rows))
    if by_choice := len(plan.rows_for(*roles)) - len(rows):
        parts.append(f"{counted(by_choice, 'row')} by your choice")
    return " and ".join(parts)


def _unread(report: Report) -> list[str]:
    """Return the sentences about the sheets that are not described."""
    assert report.book is not None
    read = [plan.table.grid for plan in report.plans]
    unread = [
        f"{quoted(grid.sheet)} (hidden)" if grid.hidden else quoted(grid.sheet)
        for grid in report.book.grids
        if len(grid.codes) and grid not in read
    ]
    sentences = []
    if len(read) > MOST_SHEETS:
        sentences.append(f"Also read: {listed([grid.sheet for grid in read[MOST_SHEETS:]])}")
    if unread:
        sentences.append(f"Sheets not read: {listed(unread, quote=False)}")
    return sentences
