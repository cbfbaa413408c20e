"""Home's upload box, which takes any files and opens the page that they are for."""

from functools import partial

import streamlit as st

from solvers.problems import COUNCIL, GOLF, PROBLEMS
from solvers.reader import Reading

from ..controls.widgets import button, upload_box
from ..layout.navigation import open_page
from ..layout.text import code, markdown
from ..season.changes import add_files
from ..state.source import Source
from ..state.work import Work
from .elsewhere import meant_for, send
from .loading import read


def take_files(work: Work) -> None:
    """Draw the box. The page ends here if it is clear where its files go, and otherwise it asks."""
    with st.container(key="front-door"):
        label = "Drop files here: CSV, Excel or judge format. Several scorecards make a season."
        upload_box(label, "home-upload", work.receive, several=True)
    files = work.unplaced
    if len(files) == 1:
        if problem := meant_for(files[0]):
            send(files[0], work.receive, problem)
        _ask_which_problem(work, files[0])
    elif files:
        if GOLF in map(meant_for, files):
            _send_to_season(work)
        _ask_which_file(work)


def _send_to_season(work: Work) -> None:
    add_files(work.season, list(work.unplaced))
    work.receive()
    open_page("season")


def _ask_which_problem(work: Work, source: Source) -> None:
    reports = [read(problem, source, Reading()) for problem in PROBLEMS.values()]
    if any(report.roster or report.doubts for report in reports):
        st.info(f"Is {code(source.name)} a roll call or a scorecard? Its cells do not say.")
    else:
        faults = {str(report.notes[0]) for report in reports}
        fault = faults.pop() if len(faults) == 1 else "Say what it is, to see where reading stops."
        st.error(f"{code(source.name)} cannot be read as it stands. {markdown(fault)}")
    with st.container(horizontal=True):
        for problem, label in ((COUNCIL, "It is a roll call"), (GOLF, "It is a scorecard")):
            name = f"home-{problem.name}-{source.digest}"
            button(label, name, partial(send, source, work.receive, problem))


def _ask_which_file(work: Work) -> None:
    """None of several files is known to be a scorecard."""
    st.info("Roll calls are answered one at a time. Which one do you want?")
    with st.container(horizontal=True):
        for at, source in enumerate(work.unplaced):
            opening = partial(send, source, work.receive, COUNCIL)
            button(code(source.name), f"home-{at}-{source.digest}", opening)
        if None in map(meant_for, work.unplaced):
            label = "They are the scorecards of a season"
            button(label, "home-season", partial(_send_to_season, work))
