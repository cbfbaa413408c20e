"""Contest: check a program's output, or make a test."""

from functools import partial

import streamlit as st

from pages.parts.contest.view import check_an_output, make_a_test
from pages.parts.tabs import open_tab
from solvers.problems import PROBLEMS

st.title("Contest", anchor=False)
st.markdown("For people who write or teach solutions. The contest's rules apply here.")
name = st.radio(
    "Problem",
    PROBLEMS,
    format_func=str.capitalize,
    horizontal=True,
    key="contest-problem",
    persist_state="session",
)
problem = PROBLEMS[name]
tools = {"Check an output": check_an_output, "Make a test": make_a_test}
open_tab("contest", {title: partial(tool, problem) for title, tool in tools.items()})
