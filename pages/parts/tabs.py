"""Tabs that draw only the open one, and that remember it across a page switch."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import streamlit as st

from .controls import control
from .text import stopping_on_bad_input


def open_tab(key: str, sections: Mapping[str, Callable[[], None]]) -> None:
    def tabs(_: str, **options: Any) -> Any:
        return st.tabs(list(sections), **options)

    shown = current_tab(key) or next(iter(sections))
    drawn = control(tabs, "", f"{key}-tabs", shown, partial(switch_tab, key))
    for tab, draw in zip(drawn, sections.values(), strict=True):
        if tab.open:
            with tab, stopping_on_bad_input():
                draw()


def current_tab(key: str) -> str | None:
    return st.session_state.get(f"{key}-tab")


def switch_tab(key: str, title: str) -> None:
    st.session_state[f"{key}-tab"] = title
