"""Long work on a page: a bar with the time left, and a Stop button."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import streamlit as st

from solvers.work import PATIENCE, Progress, time_left

from ..layout.text import PageStopped
from ..state.cache import cached
from ..state.session import session
from .widgets import button

Value = TypeVar("Value")


@contextmanager
def watching(label: str, name: str, stop: Callable[[], None]) -> Iterator[Progress]:
    """Show progress, unless the work is soon done. Stop ends the run, and then calls `stop`."""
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
            with spot.container():
                bar = _draw_bar(label, name, stop)
        due = now + 0.2
        parts = [f"{label}: {done:.0%}", time_left(now - start, done)]
        bar.progress(min(done, 1.0), ", ".join(filter(None, parts)))

    try:
        yield report
    finally:
        if bar is not None:
            spot.empty()


def _draw_bar(label: str, name: str, stop: Callable[[], None]) -> Any:
    """Nothing can be drawn after the Stop in Streamlit's header, so its notice is drawn ahead.

    The style sheet shows the bar while the page runs, and the notice once it does not.
    """
    with st.container(key=f"while-running-{name}", horizontal=True, vertical_alignment="center"):
        bar = st.empty()
        button("Stop", f"{name}-stop", stop, icon=":material/stop:")
    with st.container(key=f"once-stopped-{name}"):
        _show_stopped(label, name)
    return bar


def _show_stopped(label: str, name: str) -> None:
    st.info(f"{label} was stopped. Your file and your choices are kept.")
    button("Start again", f"{name}-again", lambda: _set_stopped(None))


def _set_stopped(work_id: int | None) -> None:
    session().stopped_work = work_id


def cached_work(
    name: str, key: Hashable, label: str, work: Callable[[Progress], Value], keep: int = 1
) -> Value:
    """Cache work that shows progress. If it was stopped, the page ends until it is restarted."""
    spot, work_id = st.container(), hash((name, key))

    def compute() -> Value:
        with spot:
            if session().stopped_work == work_id:
                _show_stopped(label, name)
                raise PageStopped
            with watching(label, f"{name}-{work_id}", lambda: _set_stopped(work_id)) as progress:
                return work(progress)

    return cached(name, key, compute, keep)
