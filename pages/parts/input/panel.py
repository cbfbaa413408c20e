"""“How your file was read”: the summary, a picture of each sheet, and controls for every guess."""

from collections.abc import Callable

import streamlit as st

from solvers.errors import counted
from solvers.formats import Doubt, Reading, Report
from solvers.formats.plan import UNUSED

from ..text import code, markdown
from .picture import show_picture
from .reading_controls import ReadingControls


def reading_panel(report: Report, set_reading: Callable[[Reading], None], key: str) -> None:
    """Nothing inside is drawn until it is opened."""
    wants_encoding = report.error is not None and report.error.flag == "--encoding"
    widget, is_open = f"{key}-panel", f"{key}-open"
    # Set on every run: with a new label, Streamlit takes the panel for a new widget.
    st.session_state[widget] = st.session_state.get(is_open, False) or wants_encoding
    panel = st.expander(
        f"**How your file was read:** {_status(report)}",
        key=widget,
        on_change=lambda: st.session_state.update({is_open: st.session_state[widget]}),
    )
    if panel.open:
        with panel:
            show_reading(report, set_reading, key)


def show_reading(report: Report, set_reading: Callable[[Reading], None], key: str) -> None:
    controls = ReadingControls(report, set_reading, key)
    if report.is_table:
        st.markdown(markdown(report.summary))
        for plan in report.plans:
            if len(report.plans) > 1:
                st.markdown(f"Sheet {code(plan.table.grid.sheet)}")
            show_picture(report.as_counted(plan), report.problem)
        controls.for_table()
    elif report.error is not None and report.error.flag == "--encoding":
        controls.encoding()
    else:
        st.markdown("Judge format: the two sizes, then the rows. People count from 1.")
        st.button(
            "Read these numbers as a table",
            key=f"{key}-as-table",
            on_click=set_reading,
            args=(report.asked.changed_by(Reading(layout="rows")),),
        )
    if report.asked != Reading():
        st.button("Undo my changes", key=f"{key}-undo", on_click=set_reading, args=(Reading(),))


def _status(report: Report) -> str:
    if report.error is not None:
        is_question = isinstance(report.error, Doubt)
        return "one question first" if is_question else "something needs changing"
    parts = [report.amounts]
    if sheets := [plan.table.grid.sheet for plan in report.plans if plan.table.grid.sheet]:
        parts.append(", ".join(map(code, sheets[:3])))
    columns = sum(len(plan.columns_for(*UNUSED)) for plan in report.plans)
    rows = sum(len(plan.rows_for(*UNUSED)) for plan in report.plans)
    unused = [counted(count, noun) for count, noun in ((columns, "column"), (rows, "row")) if count]
    if unused:
        parts.append(f"{' and '.join(unused)} not used")
    if report.book is not None and report.book.encoding:
        parts.append(report.book.encoding)
    return " · ".join(parts)
