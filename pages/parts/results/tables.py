"""A table with its download, its search and its order."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import numpy as np
import streamlit as st

from solvers.arrays import Ints
from solvers.questions.answer import FileAnswer
from solvers.questions.table import DESCENDING, ResultTable, Texts, title_of

from ..controls.changes import control
from ..controls.widgets import text_box
from ..layout.text import say
from ..state.cache import cached
from ..state.page import View
from .downloads import AnswerOutputs

MOST_ROWS = 1000
SHORT = 25  # A table of up to this many rows is shown whole, and has no search.
MOST_IN_A_LINE = 30  # answers to judge input
ROW_HEIGHT = 35  # pixels
ROWS_IN_VIEW = 15  # of a table that is too long to show whole
LINK = "link"  # the column of buttons

Row = TypeVar("Row")


def show_table(
    outputs: AnswerOutputs,
    name: str,
    label: str,
    on_click: Callable[[str], None] | None = None,
    *,
    usual_order: str = "",
    beside: Callable[[], None] | None = None,
) -> None:
    """Show one of an answer's tables under its download, unless it has no rows.

    With `on_click`, each row has a button that calls it with the key of the row's person. `beside`
    draws other downloads. Rows are sorted and searched here, and not in the browser, which is sent
    only some of them.
    """
    table, view, box = outputs.rows(name), outputs.view, f"{outputs.page}-{name}"
    sort = view.orders.get(box, usual_order)
    if sort.removesuffix(DESCENDING) not in table.columns:
        sort = ""
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        if len(table.order):
            outputs.button(label, name, sort)
        if beside:
            beside()
        query = _search_box(box, table, view)
    table = cached(f"{box}-sorted", (table, sort), partial(table.sorted_by, sort))
    rows = _found(table, query)[:MOST_ROWS]
    subject = table.subject
    keys = tuple(subject.name_index.key(at) for at in subject.values[rows]) if subject else ()

    def sort_by(heading: str | None) -> None:
        if heading is not None:
            after = {heading: heading + DESCENDING, heading + DESCENDING: ""}
            view.orders = view.orders | {box: after.get(sort, heading)}

    if len(rows):
        link = on_click and row_buttons(f"{box}-link", keys, on_click)
        _draw(table, rows, sort, control(f"{box}-rows", None, sort_by, keys, _column).key, link)
    elif query:
        st.caption("Nothing matches this search.")


def show_judge_answers(answer: FileAnswer[Any]) -> None:
    """Put the answers to a short judge input on one line, to be compared with a sample's."""
    if answer.report.is_table or len(answer.people) > MOST_IN_A_LINE:
        return
    with st.container(key="answers", horizontal=True, vertical_alignment="center", gap="xsmall"):
        say("Answers, in input order:", width="content")
        line = " ".join(map(str, answer.judged()))
        st.code(line, language=None, wrap_lines=True, width="content")


def row_buttons(name: str, rows: tuple[Row, ...], clicked: Callable[[Row], object]) -> Any:
    """Return the configuration of a column of buttons, which stand for these rows in order.

    A selected cell will not do in their place, since the keyboard's focus alone selects one.
    """

    def pressed(click: Any) -> None:
        if click:
            clicked(rows[click["row"]])

    key = control(name, None, pressed, rows).key
    return st.column_config.ButtonColumn("", type="tertiary", key=key)


def _draw(table: ResultTable, rows: Ints, sort: str, key: str, link: Any) -> None:
    frame = table.shown(rows)
    headings = _column_order(table, list(map(str, frame.columns)))
    columns = {heading: _heading(table, heading, sort) for heading in headings}
    if link:
        frame[LINK], columns[LINK] = "See why →", link
    st.dataframe(
        frame,
        width="content",
        height="content" if len(rows) <= SHORT else ROW_HEIGHT * (ROWS_IN_VIEW + 1),
        hide_index=True,
        column_order=list(columns),
        column_config=columns,
        key=key,
        on_select="rerun",
        # With columns to select, a click on a heading goes to the server and sorts nothing itself.
        selection_mode="single-column",
    )
    hint = "Click a heading to sort, or press Ctrl+Space in its column."
    if len(rows) < len(table.order):
        hint += f" Showing {len(rows):,} of {len(table.order):,} rows. The download has them all."
    st.caption(hint)


def _column(reported: Any) -> str | None:
    """Return the heading of the column that a table reports as selected."""
    columns = (reported or {}).get("selection", {}).get("columns")
    return columns[0] if columns and columns[0] != LINK else None


def _column_order(table: ResultTable, headings: list[str]) -> list[str]:
    """Put a title beside its ordinance, and hide the columns of text that are blank throughout."""

    def is_blank(heading: str) -> bool:
        column = table.columns[heading]
        return isinstance(column, Texts) and not any(column.texts)

    shown = [heading for heading in headings if not is_blank(heading)]
    return sorted(shown, key=lambda heading: heading not in (headings[0], "title"))


def _heading(table: ResultTable, heading: str, sort: str) -> Any:
    title = title_of(heading) + {heading: " ↑", heading + DESCENDING: " ↓"}.get(sort, "")
    is_text = isinstance(table.columns[heading], Texts)
    # Text finds its own side. Forced to the left, Arabic or Hebrew runs out of its cell.
    return st.column_config.Column(title, alignment=None if is_text else "right")


def _search_box(name: str, table: ResultTable, view: View) -> str:
    if table.subject is None or len(table.order) <= SHORT:
        return ""
    label, query = f"Find by {table.subject.name_index.noun}", view.searches.get(name, "")
    text_box(
        label,
        f"{name}-find",
        query,
        partial(view.search, name),
        placeholder=label,
        label_visibility="collapsed",
        icon=":material/search:",
        width=260,
    )
    return query.strip()


def _found(table: ResultTable, query: str) -> Ints:
    if not query or table.subject is None:
        return table.order
    matches = table.subject.name_index.search(query, MOST_ROWS)
    return table.order[np.isin(table.subject.values[table.order], matches)]
