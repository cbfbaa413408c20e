"""One line that says what was read, what was counted, and what was left out."""

import numpy as np

from ..errors import counted, listed, quoted
from ..problems import GOLF
from .plan import UNUSED, Basis, Plan, Role, Vote
from .report import Report
from .table import Column, Table, named

BESIDE_VALUES = {
    Role.NAME: "names",
    Role.ROUND: "rounds",
    Role.PAR: "par",
    Role.GROUP: "groups",
    Role.TITLE: "titles",
    Role.DATE: "dates",
}
MOST_NAMED = 12


def summarise(report: Report, amounts: str) -> str:
    sheets = [_sheet(plan, report) for plan in report.plans[:3]]
    return ". ".join([amounts, *sheets, *_unread(report)]) + "."


def counts(report: Report, rounds: int) -> str:
    roster = report.answerable()
    parts = [report.problem.size(*roster.values.shape)]
    if rounds > 1 and not report.asked.no_join:
        parts.append(f"{rounds} rounds joined by name")
    if roster.unfinished:
        parts.append(f"{counted(len(roster.unfinished), 'unfinished card')} left out")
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
        if found := _lines(plan, role):
            parts.append(f"{what} in {found}")
    if found := _lines(plan, *UNUSED):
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


def _lines(plan: Plan, *roles: Role) -> str:
    """The columns and rows that have one of the roles."""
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
    assert report.book is not None
    read = [plan.table.grid for plan in report.plans]
    grids = [grid for grid in report.book.grids if len(grid.codes) and grid not in read]
    names = [quoted(grid.sheet) + " (hidden)" * grid.hidden for grid in grids]
    sentences = [f"Also read: {listed([grid.sheet for grid in read[3:]])}"] if read[3:] else []
    sentences += [f"Sheets not read: {listed(names, quote=False)}"] if names else []
    if report.book.encoding:
        sentences.append(f"The text is not Unicode, and was read as {report.book.encoding}")
    return sentences
