"""How the answers are found, from the manual, which is installed with the dashboard."""

import re
from pathlib import Path

import streamlit as st

from solvers.problems import Problem

MANUAL = Path(__file__).parents[3] / "docs" / "methods.md"


def show_method(problem: Problem) -> None:
    sections = re.split(r"^## (.+)$", MANUAL.read_text("utf-8"), flags=re.MULTILINE)
    text = sections[sections.index(problem.name.capitalize()) + 1]
    with st.container(key="method", width=820):
        st.markdown(re.sub(r"\[([^]]+)]\([^)]+\)", r"\1", text))  # Its links lead to other files.
