"""Result tables that stay searchable however many rows there are."""

from collections.abc import Callable

import numpy as np
import pandas as pd
import streamlit as st

from solvers.arrays import Ints
from solvers.errors import counted

from .people import Directory

MOST_ROWS = 1000
SEARCH_FROM = 20


def searchable_table(
    directory: Directory,
    build: Callable[[Ints], pd.DataFrame],
    key: str,
    *,
    order: Ints | None = None,
    on_click: Callable[[int], None] | None = None,
) -> None:
    """`build` makes the rows for some indices; only those on show are ever made or sent."""
    query = ""
    if len(directory) > SEARCH_FROM:
        query = st.text_input(
            f"Find by {directory.noun} name or number",
            key=f"{key}-find",
            persist_state="session",
            icon=":material/search:",
            width=380,
        ).strip()
    if query:
        rows: Ints = np.array(directory.search(query, MOST_ROWS), dtype=np.intp)
    else:
        rows = np.arange(min(MOST_ROWS, len(directory))) if order is None else order[:MOST_ROWS]

    def clicked() -> None:
        for row in st.session_state[f"{key}-{query}-rows"]["selection"]["cells"][:1]:
            assert on_click is not None
            on_click(int(rows[row[0]]))

    st.dataframe(
        build(rows),
        hide_index=True,
        key=f"{key}-{query}-rows",
        on_select=clicked if on_click else "ignore",
        selection_mode="single-cell",
        placeholder="",
    )
    notes = ["Click a row to see why."] if on_click and len(rows) else []
    if len(rows) < len(directory):
        notes.append(f"Showing {len(rows):,} of {counted(len(directory), directory.noun)}.")
    st.caption(" ".join(notes))
