"""Widgets that show a value kept elsewhere, and report a change to it."""

from collections.abc import Callable
from typing import Any

import streamlit as st


def control(
    widget: Callable[..., Any],
    label: str,
    key: str,
    shown: object,
    changed: Callable[[Any], object],
    **options: Any,
) -> Any:
    """The widget shows `shown`, whatever it showed before, and calls `changed` with a new value."""
    if key not in st.session_state or st.session_state[key] != shown:
        st.session_state[key] = shown
    return widget(label, key=key, on_change=lambda: changed(st.session_state[key]), **options)
