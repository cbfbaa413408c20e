"""A sheet as it was read: each row and column tinted and labelled by its role."""

from html import escape
from pathlib import Path

import numpy as np
import streamlit as st

from solvers.errors import capitalised
from solvers.problems import Problem
from solvers.reader import UNUSED, Basis, Plan, Report, Role, Use, column_letters, in_question

FIRST_ROWS, LAST_ROWS = 8, 2
MOST_GUESSED, MOST_ASKED = 300, 5  # rows that are not data, for each reason
FIRST_VALUES, LAST_VALUES, MOST_COLUMNS = 36, 4, 150
LONGEST_CELL = 28
GAP = -1
# Beside a question stand so many rows and columns in question, and so many others.
IN_QUESTION, AROUND = 6, 4
LABELS = (Role.NAME, Role.ITEM, Role.ROUND, Role.TOTAL)


def show_picture(plan: Plan, problem: Problem) -> None:
    uses = _row_uses(plan)
    rows, columns = _with_gaps(_rows(plan, uses)), _with_gaps(_columns(plan), plan)
    head = "".join(_role_cell(plan, problem, column) for column in columns)
    body = "".join(_row(plan, problem, row, uses.get(row), columns) for row in rows)
    _show_sheet(plan, f"<th>Read as</th>{head}", body, "The sheet as it was read")


def show_excerpt(report: Report) -> None:
    """Show the rows or columns that the questions are about, among a few of their neighbours."""
    about = [(plan, *in_question(plan, report)) for plan in report.plans]
    plan, rows, columns = next((each for each in about if each[1] or each[2]), about[0])
    grid, shown = plan.table.grid, _with_gaps(_columns_around(plan, columns), plan)
    header = int(np.searchsorted(grid.lines, plan.table.header_row))
    top = range(header, min(header + AROUND + 1, len(grid.codes)))
    body = []
    for row in _with_gaps(sorted({*top, *rows[:IN_QUESTION], len(grid.codes) - 1})):
        classes = ["asked" if row in rows or at in columns else "" for at in shown]
        body.append(_line(plan, row, "", shown, classes))
    places = {at: column_letters(at) if grid.sheet else at + 1 for at in shown if at != GAP}
    head = "".join(f"<th>{places.get(at, '…')}</th>" for at in shown)
    _show_sheet(plan, head, "".join(body), "The cells in question")


def _columns_around(plan: Plan, asked_about: list[int]) -> list[int]:
    if len(plan.columns) <= IN_QUESTION + AROUND:
        return [*plan.columns]
    known = plan.columns_for(*LABELS) + plan.columns_for(Role.VALUE)[:AROUND]
    return sorted({*(column.index for column in known), *asked_about[:IN_QUESTION]})


def _show_sheet(plan: Plan, head: str, body: str, label: str) -> None:
    corner = "Row" if plan.table.grid.sheet else "Line"
    st.html(Path(__file__).with_name("picture.css"))
    st.html(
        f'<div class="sheet" tabindex="0" role="region" aria-label="{label}">'
        f"<table><thead><tr><th>{corner}</th>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _row_uses(plan: Plan) -> dict[int, Use]:
    return {
        row: use
        for rows, use in plan.rows
        for row in rows[
            : MOST_ASKED if _is_many_by_choice(rows.size, use) else MOST_GUESSED
        ].tolist()
    }


def _is_many_by_choice(count: int, use: Use) -> bool:
    return use.basis is Basis.ASKED and count > 6 * MOST_ASKED


def _rows(plan: Plan, uses: dict[int, Use]) -> list[int]:
    data = plan.table.rows
    return sorted({*data[:FIRST_ROWS].tolist(), *data[-LAST_ROWS:].tolist(), *uses})


def _columns(plan: Plan) -> list[int]:
    plain = [at for at, use in plan.columns.items() if use.role is Role.VALUE and not use.in_doubt]
    hidden = set(plain[FIRST_VALUES:-LAST_VALUES])
    return [at for at in plan.columns if at not in hidden][:MOST_COLUMNS]


def _with_gaps(shown: list[int], plan: Plan | None = None) -> list[int]:
    """Put `GAP` where rows are skipped, or with `plan`, where columns that hold anything are."""
    places = shown if plan is None else np.searchsorted(list(plan.columns), shown).tolist()
    marked = []
    for before, place, at in zip([-1, *places], places, shown, strict=False):
        marked += [GAP, at] if place > before + 1 else [at]
    return marked


def _role_name(use: Use, problem: Problem, of_values: str) -> str:
    names = {
        Role.NAME: f"{problem.person} name",
        Role.ITEM: f"{problem.item} name",
        Role.VALUE: of_values,
        Role.TOTAL: "total, left out",
    }
    return names.get(use.role, use.role.value).capitalize()


def _label(use: Use, name: str) -> str:
    """Return the cell that names a role, with the reason for anything left out or in doubt."""
    why = ""
    if use.role in UNUSED or use.in_doubt:
        why = f"<small>{escape(capitalised(use.why))}</small>"
    basis = "" if use.basis is Basis.ASKED else f" (by {use.basis.value})"
    classes = f"{_tint(use)} doubt" if use.in_doubt else _tint(use)
    title = escape(f"Because {use.why}{basis}")
    return f'<th class="{classes}" title="{title}">{escape(name)}{why}</th>'


def _tint(use: Use) -> str:
    return "out" if use.role in UNUSED else use.role.value.replace(" ", "-")


def _role_cell(plan: Plan, problem: Problem, column: int) -> str:
    if column == GAP:
        return "<th>…</th>"
    nouns = {"rows": problem.item, "columns": problem.person}
    use = plan.columns[column]
    name = _role_name(use, problem, nouns.get(plan.layout or "", problem.value))
    return _label(use, name)


def _row(plan: Plan, problem: Problem, row: int, use: Use | None, columns: list[int]) -> str:
    nouns = {"rows": problem.person, "columns": problem.item}
    noun = nouns.get(plan.layout or "", problem.value)
    label = _label(use, _role_name(use, problem, noun)) if use else f"<th>{noun.capitalize()}</th>"
    return _line(plan, row, label, columns, [_cell_tint(use, plan.columns.get(c)) for c in columns])


def _line(plan: Plan, row: int, label: str, columns: list[int], classes: list[str]) -> str:
    if row == GAP:
        return f'<tr><th>⋮</th><td colspan="{len(columns) + bool(label)}"></td></tr>'
    grid, cells = plan.table.grid, []
    for column, tint in zip(columns, classes, strict=True):
        text = "" if column == GAP else grid.words[grid.codes[row, column]]
        shown = text if len(text) <= LONGEST_CELL else text[: LONGEST_CELL - 1] + "…"
        cells.append(f'<td class="{tint}">{escape(shown)}</td>')
    kind = ' class="heading"' if grid.lines[row] == plan.table.header_row else ""
    return f"<tr{kind}><th>{grid.lines[row]}</th>{label}{''.join(cells)}</tr>"


def _cell_tint(row: Use | None, column: Use | None) -> str:
    if column is None:
        return ""
    if row is None or row.role in (Role.VALUE, Role.HEADER) or column.role in UNUSED:
        return _tint(column)
    return _tint(row)
