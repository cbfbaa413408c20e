"""Tabs that draw only the open one, and that remember it across a page switch."""

from collections.abc import Callable, Mapping

import streamlit as st

from .memory import show_as
from .text import stopping_on_bad_input


@st.fragment
def open_tab(key: str, sections: Mapping[str, Callable[[], None]]) -> None:
    """Controls inside redraw only the tabs. Setting `st.session_state[key]` to a title opens it."""
    widget = f"{key}-widget"
    show_as(widget, st.session_state.setdefault(key, next(iter(sections))))
    tabs = st.tabs(
        list(sections),
        key=widget,
        on_change=lambda: st.session_state.update({key: st.session_state[widget]}),
    )
    for tab, draw in zip(tabs, sections.values(), strict=True):
        if tab.open:
            with tab, stopping_on_bad_input():
                draw()
