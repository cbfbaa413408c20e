"""From a wrong row to the page that explains it."""

from pathlib import Path
from typing import Any

import streamlit as st

from solvers.formats import Report
from solvers.problems import COUNCIL
from solvers.questions.council.question import CouncilQuestion
from solvers.questions.golf.question import GolfQuestion
from solvers.questions.names import NameIndex

from ..golf.view import ONE_PLAYER
from ..input.inbox import Source, inbox
from ..state import PageState, state_for
from ..tabs import switch_tab

PAGES = Path(__file__).parents[2]


def open_on_its_page(source: Source, report: Report, row: int) -> None:
    """The page takes this input, this person and the contest's rules, and says what it let go."""
    problem = report.problem
    key = NameIndex(report.answerable().names, problem.person).key(row)
    question = (
        CouncilQuestion(report.asked, chair=key)
        if problem is COUNCIL
        else GolfQuestion(report.asked, player=key)
    )
    state: PageState[Any] = state_for(problem.name, question)
    state.view["previous reading"] = state.question.reading
    state.dropped = [each.phrase for each in state.question.changes()]
    state.question, state.indexed = question, None
    state.switches.clear()
    inbox(state.key).accept(source)
    if problem is not COUNCIL:
        switch_tab(state.key, ONE_PLAYER)
    st.switch_page(PAGES / f"{problem.name}.py")
