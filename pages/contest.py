"""Contest: check a program's output, make tests, or read the method."""

from functools import partial

from pages.parts.contest.checker import check_an_output
from pages.parts.contest.making import make_tests
from pages.parts.contest.method import show_method
from pages.parts.controls.tabs import show_tabs
from pages.parts.controls.widgets import select
from pages.parts.layout.frame import title_row
from pages.parts.layout.navigation import TITLES
from pages.parts.state.session import session
from solvers.problems import PROBLEMS

state = session().work.contest
about = "Both questions come from programming contests. Is your solution to either one right?"
with title_row(TITLES["contest"], about):
    titles = {name: TITLES[name] for name in PROBLEMS}
    select("Problem", "contest-problem", state.problem, state.choose_problem, titles, width=220)

problem = PROBLEMS[state.problem]
sections = {
    "Check an output": partial(check_an_output, state, problem),
    "Make tests": partial(make_tests, state, problem),
    "The method": partial(show_method, problem),
}
show_tabs("contest", state.view, sections)
