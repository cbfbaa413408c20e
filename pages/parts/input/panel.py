"""“How your file was read”."""

from collections.abc import Callable

import streamlit as st

from solvers.formats import Reading, Report

from ..text import markdown


def reading_panel(report: Report, set_reading: Callable[[Reading], None], key: str) -> None:
    status = markdown(report.summary) if report.roster else "something needs changing"
    with st.expander(f"**How your file was read:** {status}"):
        st.button(
            "Undo my changes",
            key=f"{key}-undo",
            on_click=set_reading,
            args=(Reading(),),
            disabled=report.asked == Reading(),
        )
