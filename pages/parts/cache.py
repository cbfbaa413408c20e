"""What a browser session keeps between runs.

Streamlit keeps every widget's callback and `format_func` until the session ends, even once the
widget is gone. So those must hold keys and short labels only, never a roster or an answer.
"""

import gc
from collections.abc import Callable, Hashable
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

import streamlit as st

Value = TypeVar("Value")


def cached(shelf: str, key: Hashable, compute: Callable[[], Value], keep: int = 1) -> Value:
    """`compute()`, unless `key` is among the last `keep` used on this session's shelf.

    Keys hold a digest of the file's bytes. `st.cache_resource(scope="session")` will not do: it
    allows no Stop button within the work, and is emptied as soon as the connection drops.
    """
    items: dict[Hashable, Any] = st.session_state.setdefault(f"shelf:{shelf}", {})
    value: Value = items[key] if key in items else compute()
    items.pop(key, None)
    items[key] = value
    for stale in list(items)[:-keep]:
        items.pop(stale, None)
    return value


@cache
def settle_memory() -> None:
    """Streamlit collects garbage after every run. Without the libraries, that takes little time."""
    for library in ("pandas", "pyarrow.csv"):
        import_module(library)
    gc.collect()
    gc.freeze()
