"""From a wrong row to the page that explains it."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import streamlit as st

from solvers.contest.check import Difference
from solvers.formats import Report
from solvers.problems import COUNCIL
from solvers.questions.names import NameIndex

from ..council.view import PAIR
from ..golf.view import ONE_PLAYER
from ..session import session
from ..source import Input, Source
from ..state import FileState

PAGES = Path(__file__).parents[2]


def open_on_its_page(source: Source, report: Report, wrong: Difference) -> None:
    """Open the input under the standard rules, at the deputy or the cap that proves the answer."""
    problem, work = report.problem, session().work
    key = NameIndex(report.answerable().names, problem.person).key(wrong.row - 1)
    state: FileState[Any] = work.council if problem is COUNCIL else work.golf
    dropped = [each.phrase for each in state.question.changes()]
    given = Input(source if source.is_file else replace(source, origin="paste"), report.asked)
    state.back_to_standard_rules()
    state.accept(given)
    state.answered, state.picked = given, None
    if problem is COUNCIL:
        state.change(chair=key, deputy=None, no_deputy=False)
    else:
        state.change(player=key, cap=wrong.cap)
    state.drop(dropped)
    state.view.open_tab(PAIR if problem is COUNCIL else ONE_PLAYER)
    st.switch_page(PAGES / f"{problem.name}.py")
