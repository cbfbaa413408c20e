"""Tabs that draw only the open one."""

from collections.abc import Callable, Mapping

import streamlit as st

from ..layout.text import stopping_on_bad_input
from ..state.page import View
from .changes import control


def show_tabs(name: str, view: View, sections: Mapping[str, Callable[[], None]]) -> None:
    titles = tuple(sections)
    shown = view.tab if view.tab in titles else titles[0]
    drawn = control(f"{name}-tabs", shown, view.open_tab, titles)
    tabs = st.tabs(titles, default=drawn.first, key=drawn.key, on_change="rerun")
    with tabs[titles.index(shown)], stopping_on_bad_input():
        sections[shown]()
