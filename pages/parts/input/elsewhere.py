"""From the wrong page to the right one."""

from collections.abc import Callable
from pathlib import Path

import streamlit as st

from solvers.formats import Report
from solvers.problems import COUNCIL

from ..controls import button
from ..frame import TITLES
from ..session import session
from ..source import Source

PAGES = Path(__file__).parents[2]


def offer_its_own_page(report: Report, source: Source, leave: Callable[[], object]) -> None:
    """Draw a button if a file looks meant for the other problem. `leave` takes it off this page."""
    if (problem := getattr(report, "looks_like", None)) is None:
        return

    def send() -> None:
        work = session().work
        (work.council if problem is COUNCIL else work.golf).offer(source)
        leave()
        st.switch_page(PAGES / f"{problem.name}.py")

    label = f"Open it on the {TITLES[problem.name]} page"
    button(label, f"elsewhere-{source.digest}", send, type="primary", size="small")
