"""Long work on a page: a bar with the time left, and a Stop button."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import streamlit as st

from solvers.work import PATIENCE, Progress, time_left

from .cache import cached

Value = TypeVar("Value")


@contextmanager
def watching(label: str, key: str, on_stop: Callable[[], None] | None = None) -> Iterator[Progress]:
    """Nothing shows for work that is soon done. A click on Stop ends the run, as any click does."""
    spot, start = st.empty(), time.monotonic()
    due = start + PATIENCE
    bar: Any = None

    def report(done: float) -> None:
        """Drawing the bar is also where Streamlit stops a run whose input has changed."""
        nonlocal due, bar
        now = time.monotonic()
        if now < due:
            return
        if bar is None:
            row = spot.container(horizontal=True, vertical_alignment="center")
            bar = row.empty()
            row.button("Stop", key=f"{key}-stop", on_click=on_stop, icon=":material/stop:")
        due, left = now + 0.2, time_left(now - start, done)
        bar.progress(min(done, 1.0), f"{label}: {done:.0%}" + f", {left}" * bool(left))

    try:
        yield report
    finally:
        if bar is not None:
            spot.empty()


def cached_work(
    shelf: str, key: Hashable, label: str, work: Callable[[Progress], Value], keep: int = 1
) -> Value:
    """As `cached`, with progress. Work that was stopped ends the page until it is started again."""
    stopped, spot = f"stopped:{shelf}", st.container()

    def compute() -> Value:
        with spot:
            if st.session_state.get(stopped) == key:
                st.info(f"{label} was stopped. Your file and your choices are kept.")
                st.button("Start again", on_click=st.session_state.pop, args=(stopped, None))
                st.stop()
            st.session_state.pop(stopped, None)
            with watching(label, shelf, _stopper(stopped, key)) as progress:
                return work(progress)

    return cached(shelf, key, compute, keep)


def _stopper(stopped: str, key: Hashable) -> Callable[[], None]:
    return lambda: st.session_state.update({stopped: key})
