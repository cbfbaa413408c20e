"""What a browser session keeps between runs, and the progress bar for work it has to do.

Streamlit keeps every widget's callback and `format_func` until the session ends, even once the
widget is gone. So those must hold keys and short labels only, never a roster or an answer.
"""

import gc
import time
from collections.abc import Callable, Hashable
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

import streamlit as st

from solvers.work import PATIENCE, Progress

Value = TypeVar("Value")


def remembered(shelf: str, key: Hashable, compute: Callable[[], Value], keep: int = 1) -> Value:
    """`compute()`, unless `key` is among the last `keep` used on this session's shelf.

    Keys hold a digest of the file's bytes. `st.cache_data` would hash only a sample of a large
    array, and one cache for all sessions would let a busy one push out another's answer.
    """
    items: dict[Hashable, Any] = st.session_state.setdefault(f"shelf:{shelf}", {})
    value: Value = items[key] if key in items else compute()
    items.pop(key, None)
    items[key] = value
    for stale in list(items)[:-keep]:
        items.pop(stale, None)
    return value


def worked_out(
    shelf: str, key: Hashable, label: str, work: Callable[[Progress], Value], keep: int = 1
) -> Value:
    """As `remembered`, with a spinner and a progress bar if the work takes a while."""
    bar = st.empty()
    due = time.monotonic() + PATIENCE

    def report(done: float) -> None:
        """Drawing the bar is also where Streamlit stops a run whose input has changed."""
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + 0.1
            bar.progress(min(done, 1.0), f"{done:.0%}")

    def compute() -> Value:
        with st.spinner(f"{label}…"):
            try:
                return work(report)
            finally:
                bar.empty()

    return remembered(shelf, key, compute, keep)


@cache
def settle_memory() -> None:
    """Streamlit collects garbage after every run. Without the libraries, that takes little time."""
    for library in ("altair", "pandas", "pyarrow.csv"):
        import_module(library)
    gc.collect()
    gc.freeze()


def show_as(key: str, value: object) -> None:
    """Make the widget with this key show `value`, whatever it showed before."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value


def choose(key: str, value: object, tabs_key: str, tab: str) -> None:
    """Record a choice, and open the tab that shows it."""
    st.session_state.update({key: value, tabs_key: tab})
