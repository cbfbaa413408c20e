"""Contest: check a program's output, make tests, or read the method."""

from functools import partial

import streamlit as st

from pages.parts.contest.checker import check_an_output
from pages.parts.contest.making import make_a_set, make_a_test
from pages.parts.contest.method import show_method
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
tools = {
    "Check an output": check_an_output,
    "Make a test": make_a_test,
    "Make a whole set": make_a_set,
    "The method": show_method,
}
open_tab("contest", {title: partial(tool, PROBLEMS[name]) for title, tool in tools.items()})
