"""A table with its search, its order, its download and its command."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import streamlit as st

from solvers.arrays import Ints
from solvers.questions.table import DESCENDING, ResultTable, Texts

from .cache import cached
from .controls import control
from .downloads import Outputs
from .state import PageState

MOST_ROWS = 1000
SEARCH_FROM = 10
USUAL_ORDER = ""


def answer_table(
    state: PageState[Any],
    outputs: Outputs,
    name: str,
    on_click: Callable[[str], None] | None = None,
) -> None:
    """One of an answer's tables. `on_click` is given the key of the row's person."""
    answer = outputs.answer
    identity = (outputs.source.digest, answer.question, name)
    table = cached(f"{state.key}-table", identity, lambda: answer.rows(name))
    sort = show_table(
        state, name, table, lambda sort: outputs.button("Table (CSV)", name, sort), on_click
    )
    st.caption("The same on the command line")
    outputs.command(name, sort)


def show_table(
    state: PageState[Any],
    name: str,
    table: ResultTable,
    download: Callable[[str], None],
    on_click: Callable[[str], None] | None = None,
) -> str:
    """Gives the order chosen, which `download` is given too.

    Rows are sorted and searched here, not in the browser, which is sent only some of them.
    """
    key = f"{state.key}-{name}"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        query = _search_box(state, name, table)
        sort = _order_box(state, name, table)
        download(sort)
    table = cached(f"{state.key}-sorted", (table, sort), partial(table.sorted_by, sort))
    rows = _found(table, query)[:MOST_ROWS]
    subject = table.subject
    keys = [subject.name_index.key(at) for at in subject.values[rows]] if subject else []
    grid = f"{key}-rows-{state.view.get('clicks', 0)}"
    st.dataframe(
        table.shown(rows),
        hide_index=True,
        column_config={heading: _title(heading) for heading in table.columns},
        key=grid,
        on_select=_click_handler(state, name, grid, keys, on_click),
        # With columns to select, a click on a heading comes here and sorts nothing in the browser.
        selection_mode=["single-column", "single-cell"] if on_click else "single-column",
        placeholder="and up",  # only the end of a range of caps is ever empty
    )
    notes = ["Click a row to see why."] if on_click and len(rows) else []
    if len(rows) < len(table.order):
        notes.append(f"Showing {len(rows):,} of {len(table.order):,} rows. The download has all.")
    if notes:
        st.caption(" ".join(notes))
    return sort


def _title(heading: str) -> str:
    return heading.replace("_", " ").capitalize()


def _search_box(state: PageState[Any], name: str, table: ResultTable) -> str:
    if table.subject is None or len(table.order) <= SEARCH_FROM:
        return ""
    query: str = control(
        st.text_input,
        f"Find by {table.subject.name_index.noun} name or number",
        f"{state.key}-{name}-find",
        state.view.get(f"{name}-find", ""),
        state.viewer(f"{name}-find"),
        icon=":material/search:",
        width=300,
    )
    return query.strip()


def _order_box(state: PageState[Any], name: str, table: ResultTable) -> str:
    orders = {USUAL_ORDER: "Rank order" if "rank" in table.columns else "As in the file"}
    if table.subject is None:
        orders[USUAL_ORDER] = "Usual order"
    for heading, column in table.columns.items():
        up, down = (
            ("A to Z", "Z to A") if isinstance(column, Texts) else ("low to high", "high to low")
        )
        orders[heading] = f"{_title(heading)}, {up}"
        orders[heading + DESCENDING] = f"{_title(heading)}, {down}"
    sort = state.view.get(f"{name}-sort")
    return str(
        control(
            st.selectbox,
            "Order",
            f"{state.key}-{name}-sort",
            sort if sort in orders else USUAL_ORDER,
            state.viewer(f"{name}-sort"),
            options=list(orders),
            format_func=orders.get,
            width=260,
        )
    )


def _found(table: ResultTable, query: str) -> Ints:
    if not query or table.subject is None:
        return table.order
    matches = table.subject.name_index.search(query, MOST_ROWS)
    return table.order[np.isin(table.subject.values[table.order], matches)]


def _click_handler(
    state: PageState[Any],
    name: str,
    grid: str,
    keys: list[str],
    on_click: Callable[[str], None] | None,
) -> Callable[[], None]:
    def clicked() -> None:
        selection = st.session_state[grid]["selection"]
        state.view["clicks"] = state.view.get("clicks", 0) + 1  # a new grid, with nothing selected
        for heading in selection.get("columns", [])[:1]:
            again = state.view.get(f"{name}-sort") == heading
            state.view[f"{name}-sort"] = heading + DESCENDING * again
        for row, _ in selection.get("cells", [])[:1]:
            if on_click:
                on_click(keys[row])

    return clicked
