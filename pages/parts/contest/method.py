"""How the answers are found, from the manual, which is installed with the dashboard."""

import re
from pathlib import Path

import streamlit as st

from solvers.problems import Problem
from solvers.questions.golf.lesson import totals_against_the_cap

from ..results.charts import draw

MANUAL = Path(__file__).parents[3] / "docs" / "methods.md"


def show_method(problem: Problem) -> None:
    sections = re.split(r"^## (.+)$", MANUAL.read_text("utf-8"), flags=re.MULTILINE)
    text = sections[sections.index(problem.name.capitalize()) + 1]
    # The manual's one picture is drawn afresh here, in the page's colours.
    before, *picture = re.split(r"!\[([^]]+)]\([^)]+\)", text)
    with st.container(key="method", width=820):
        st.markdown(before)
        if picture:
            description, after = picture
            draw(totals_against_the_cap(), description)
            st.markdown(after)
