"""“How the file was read”: the summary, a picture of each sheet, and controls for every guess."""

import streamlit as st

from solvers.reader import Reading, Report

from ..controls.widgets import button, panel
from ..layout.text import code, markdown
from ..state.page import View
from .picture import show_picture
from .reading_controls import Edit, ReadingControls

TITLE = "How the file was read"


def reading_panel(report: Report, name: str, view: View) -> bool:
    """Draw the switch for the panel, and say if it is on. It opens itself if only it can help."""
    is_stuck = report.error is not None and not any(note.remedies for note in report.notes)
    box = panel(TITLE, f"{name}-reading", view, opens=is_stuck, type="compact", width=190)
    return bool(box.open)


def show_reading(report: Report, edit: Edit, name: str, view: View) -> None:
    controls = ReadingControls(report, edit, name, view)
    if report.is_table:
        st.markdown(markdown(report.summary))
        for plan in report.plans:
            if len(report.plans) > 1:
                st.markdown(f"Sheet {code(plan.table.grid.sheet)}")
            show_picture(report.as_counted(plan), report.problem)
        controls.for_table()
    elif report.error is not None:
        controls.encoding()
    else:
        st.markdown("This is judge format: two sizes, and then the rows, which count from 1.")
        as_table = Reading(layout="rows")
        label = "Read these numbers as a table"
        button(label, f"{name}-as-table", lambda: edit(lambda asked: asked.changed_by(as_table)))
