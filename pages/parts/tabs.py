"""Tabs that draw only the open one, and that remember it across a page switch."""

from collections.abc import Callable, Mapping

import streamlit as st

from .memory import show_as


def open_tab(key: str, sections: Mapping[str, Callable[[], None]]) -> None:
    """Callbacks elsewhere can open a tab by setting `st.session_state[key]` to its title."""
    widget = f"{key}-widget"
    show_as(widget, st.session_state.setdefault(key, next(iter(sections))))
    tabs = st.tabs(
        list(sections),
        key=widget,
        on_change=lambda: st.session_state.update({key: st.session_state[widget]}),
    )
    for tab, draw in zip(tabs, sections.values(), strict=True):
        if tab.open:
            with tab:
                draw()
