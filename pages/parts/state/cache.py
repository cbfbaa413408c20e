"""Results that a session keeps between runs."""

import gc
from collections.abc import Callable, Hashable
from functools import cache
from importlib import import_module
from typing import TypeVar

from .session import session

Value = TypeVar("Value")


def cached(name: str, key: Hashable, compute: Callable[[], Value], keep: int = 1) -> Value:
    """Return `compute()`, unless `key` is among the last `keep` that were used under this name.

    Keys hold a digest of the file's bytes. Streamlit's own caches will not do: they hash only a
    sample of a large array, and allow no Stop button within the work.
    """
    items = session().caches.setdefault(name, {})
    value: Value = items[key] if key in items else compute()
    items.pop(key, None)
    items[key] = value
    for stale in list(items)[:-keep]:
        del items[stale]
    return value


@cache
def settle_memory() -> None:
    """Streamlit collects garbage after every run, which is quick if it can skip the libraries."""
    for library in ("pandas", "pyarrow.csv"):
        import_module(library)
    gc.collect()
    gc.freeze()
