"""A table with its download, its search and its order."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import streamlit as st

from solvers.arrays import Ints
from solvers.questions.table import DESCENDING, ResultTable, Texts, title_of

from .cache import cached
from .changes import control
from .controls import text_box
from .downloads import FileOutputs
from .session import session
from .state import View

MOST_ROWS = 1000
SEARCH_FROM = 25  # rows
CHART_HEAD_START = 1.0  # seconds


def answer_table(
    outputs: FileOutputs,
    name: str,
    label: str,
    on_click: Callable[[str], None] | None = None,
    *,
    sort: str = "",
    beside: Callable[[], None] | None = None,
) -> None:
    """Show one of an answer's tables. `beside` draws other downloads in the row of its own."""
    answer = outputs.answer
    identity = (outputs.source.digest, answer.question)
    table = cached(f"{outputs.page}-table-{name}", identity, lambda: answer.rows(name))

    def downloads(order: str) -> None:
        outputs.button(label, name, order)
        if beside:
            beside()

    show_table(f"{outputs.page}-{name}", table, outputs.view, downloads, on_click, sort)


def show_table(
    name: str,
    table: ResultTable,
    view: View,
    downloads: Callable[[str], None],
    on_click: Callable[[str], None] | None = None,
    usual_order: str = "",
) -> None:
    """`downloads` is given the order on screen, and `on_click` the key of a row's person.

    Rows are sorted and searched here, not in the browser, which is sent only some of them.
    """
    sort = view.orders.get(name, usual_order)
    if sort.removesuffix(DESCENDING) not in table.columns:
        sort = usual_order
    with st.container(horizontal=True, vertical_alignment="center"):
        downloads(sort)
        query = _search_box(name, table, view)
    table = cached(f"{name}-sorted", (table, sort), partial(table.sorted_by, sort))
    rows = _found(table, query)[:MOST_ROWS]
    subject = table.subject
    keys = tuple(subject.name_index.key(at) for at in subject.values[rows]) if subject else ()

    def clicked(selection: tuple[Any, ...]) -> None:
        heading, row = selection
        if heading is not None:
            view.orders = view.orders | {name: heading + DESCENDING if sort == heading else heading}
        elif row is not None and on_click:
            on_click(keys[row])

    frame = table.shown(rows)
    headings = list(map(str, frame.columns))
    # With columns to select, a click on a heading comes here and sorts nothing in the browser.
    modes: Any = ["single-column", "single-cell"] if on_click else "single-column"
    _let_the_chart_load_first()
    st.dataframe(
        frame,
        hide_index=True,
        column_order=_column_order(table, headings),
        column_config={heading: _title(heading, sort) for heading in headings},
        key=control(f"{name}-rows", (None, None), clicked, keys, _selection).key,
        on_select="rerun",
        selection_mode=modes,
        placeholder="and up",  # Only the end of a range of caps is ever empty.
    )
    hint = (
        "Click a heading to sort, or a row to see why." if on_click else "Click a heading to sort."
    )
    if len(rows) < len(table.order):
        hint += f" Showing {len(rows):,} of {len(table.order):,} rows. The download has them all."
    st.caption(hint)


def _let_the_chart_load_first() -> None:
    """Hold back a tab's first table, which is below the first screen, for a moment.

    The browser fetches a table's large scripts as soon as it gets one, ahead of the chart's.
    """
    if not session().has_drawn_a_table:
        session().has_drawn_a_table = True
        time.sleep(CHART_HEAD_START)


def _selection(reported: Any) -> tuple[str | None, int | None]:
    """Return the heading and the row that are selected."""
    columns = (reported or {}).get("selection", {}).get("columns")
    return columns[0] if columns else None, clicked_row(reported)


def clicked_row(reported: Any) -> int | None:
    """Return the row of the cell that a table reports as selected."""
    cells = (reported or {}).get("selection", {}).get("cells")
    return cells[0][0] if cells else None


def _column_order(table: ResultTable, headings: list[str]) -> list[str]:
    """Put a title beside its ordinance, and hide the columns of text that are blank throughout."""

    def is_blank(heading: str) -> bool:
        column = table.columns[heading]
        return isinstance(column, Texts) and len(table.order) > 0 and not any(column.texts)

    shown = [heading for heading in headings if not is_blank(heading)]
    return sorted(shown, key=lambda heading: heading not in (headings[0], "title"))


def _title(heading: str, sort: str) -> str:
    arrows = {heading: " ↑", heading + DESCENDING: " ↓"}
    return title_of(heading) + arrows.get(sort, "")


def _search_box(name: str, table: ResultTable, view: View) -> str:
    if table.subject is None or len(table.order) <= SEARCH_FROM:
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
