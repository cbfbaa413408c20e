"""From Home, or from the wrong page, to the page that a file is for."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from solvers.problems import COUNCIL, Problem
from solvers.reader import Report, mistaken_for, problem_of

from ..controls.widgets import button
from ..layout.navigation import TITLES, open_page
from ..layout.text import code
from ..state.cache import cached
from ..state.session import session
from ..state.source import Source


def meant_for(source: Source) -> Problem | None:
    return cached("meant-for", source.digest, partial(problem_of, source.data), keep=8)


def send(source: Source, leave: Callable[[], object], problem: Problem) -> None:
    """Open a file on a problem's page. `leave` takes it off the present one."""
    work = session().work
    (work.council if problem is COUNCIL else work.golf).offer(source)
    leave()
    open_page(problem.name)


def offer_its_own_page(report: Report, source: Source, leave: Callable[[], object]) -> None:
    offer_other_problem(report, source, "Open it on the {} page", partial(send, source, leave))


def offer_other_problem(
    report: Report, source: Source, label: str, take: Callable[[Problem], object]
) -> None:
    """Draw a button if a file has no answer, and is for the other problem. `{}` is its title."""
    if report.error and (meant := meant_for(source)) and meant is not report.problem:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(mistaken_for(report.problem, meant, code(source.name)), width="content")
            label, name = label.format(TITLES[meant.name]), f"elsewhere-{source.digest}"
            button(label, name, partial(take, meant), type="primary", size="small")
