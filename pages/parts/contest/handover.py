"""From a wrong row to the page that explains it."""

from pathlib import Path
from typing import Any

import streamlit as st

from solvers.formats import Report
from solvers.problems import COUNCIL
from solvers.questions.council.question import CouncilQuestion
from solvers.questions.golf.question import GolfQuestion
from solvers.questions.names import Directory

from ..desk import Desk, desk_for
from ..golf.view import ONE_PLAYER
from ..input.inbox import Source, inbox
from ..tabs import switch_tab

PAGES = Path(__file__).parents[2]


def open_on_its_page(source: Source, report: Report, row: int) -> None:
    """The page takes this input, this person and the contest's rules, and says what it let go."""
    problem = report.problem
    key = Directory(report.answerable().names, problem.person).key(row)
    question = (
        CouncilQuestion(report.asked, chair=key)
        if problem is COUNCIL
        else GolfQuestion(report.asked, player=key)
    )
    desk: Desk[Any] = desk_for(problem.name, question)
    desk.view["previous reading"] = desk.question.reading
    desk.dropped = [each.phrase for each in desk.question.changes()]
    desk.question, desk.cast = question, None
    desk.switches.clear()
    inbox(desk.key).accept(source)
    if problem is not COUNCIL:
        switch_tab(desk.key, ONE_PLAYER)
    st.switch_page(PAGES / f"{problem.name}.py")
