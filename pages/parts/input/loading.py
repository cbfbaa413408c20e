"""The top of a page: from an upload, pasted text or an example to a roster."""

from functools import partial
from typing import Any, NamedTuple, NoReturn

import streamlit as st

from solvers import InputError
from solvers.examples import EXAMPLES, template
from solvers.formats import Doubt, Reading, Report, open_file, read_document
from solvers.problems import Problem
from solvers.questions.carrying import carried_over, in_words
from solvers.questions.subset import IndexedRoster

from ..banner import show_dropped
from ..cache import cached
from ..controls import control
from ..progress import cached_work
from ..state import PageState
from ..text import code, show_error
from .inbox import Inbox, Source, inbox
from .notes import show_notes
from .panel import reading_panel


class Loaded(NamedTuple):
    source: Source
    report: Report
    indexed: IndexedRoster


class Read(NamedTuple):
    report: Report
    opened: bool
    """Whether the file has cells, so that another reading of them might work."""


def load(state: PageState[Any], title: str) -> Loaded:
    """Draw the title, the input and how it was read. The page stops here if there is a question."""
    problem, box = state.question.problem, inbox(state.key)
    box.current = box.current or example(problem, next(iter(EXAMPLES[problem])))
    heading = _input_row(problem, box, title)
    with st.container():
        if box.offered is not None:
            _admit(state, box, box.offered)
        source = box.current
        report = _read(problem, source, state.question.reading).report
        _show_refusal(state, box)
        _show_carried(state)
    with heading:
        _show_origin(source)
    reading_panel(report, state.set_reading, f"{state.key}-reading")
    with st.container():
        show_notes(report.notes, state.follow, f"{state.key}-notes")
    if report.roster is None:
        _stop_unread(state, box, report)
    indexed = cached(
        f"{state.key}-indexed", report, lambda: IndexedRoster.of(report.answerable(), problem)
    )
    state.fit_to(indexed)
    return Loaded(source, report, indexed)


def example(problem: Problem, name: str) -> Source:
    return Source(name, EXAMPLES[problem][name](), "example")


def _input_row(problem: Problem, box: Inbox, title: str) -> Any:
    """Gives the place under the title."""
    showing = box.offered or box.current
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        heading = st.container(key="heading", gap=None)
        heading.title(title, anchor=False)
        with st.container(width=320):
            box.uploader("Upload judge input, a table or a workbook")
        box.paste_popover("Judge input, CSV, or cells copied from a spreadsheet")
        st.download_button(
            "Template",
            template(problem),
            f"{problem.name}-template.csv",
            "text/csv",
            on_click="ignore",
            icon=":material/table:",
        )
        control(
            st.selectbox,
            "Example",
            f"{box.key}-example",
            showing.name if showing and showing.origin == "example" else None,
            lambda name: box.offer(example(problem, name) if name else None),
            options=list(EXAMPLES[problem]),
            index=None,
            placeholder="Or pick an example",
            label_visibility="collapsed",
            width=235,
        )
    return heading


def _admit(state: PageState[Any], box: Inbox, source: Source) -> None:
    """A file that can be answered, or that only raises a question, replaces the current one."""
    read = partial(_read, state.question.problem, source)
    reading = carried_over(
        state.question.reading,
        state.indexed.roster if state.indexed else None,
        lambda reading: read(reading).report,
        same_header=box.current is not None and _header(source) == _header(box.current),
    )
    report, opened = read(reading)
    if report.error and not _is_a_question(report.error, opened):
        box.refuse(source, report.error, doubtful=opened)
        state.view["doubtful reading"] = reading
    else:
        _accept(state, box, source, reading)


def _is_a_question(error: InputError, opened: bool) -> bool:
    return isinstance(error, Doubt) or error.flag == "--encoding" or (opened and bool(error.flag))


def _accept(state: PageState[Any], box: Inbox, source: Source, reading: Reading) -> None:
    before = state.view["previous reading"] = state.question.reading
    box.accept(source)
    state.change(reading=reading)
    state.drop(in_words(name for name in before.said() if name not in reading.said()))
    state.view["carried reading"] = reading


def _go_back(state: PageState[Any], box: Inbox, source: Source) -> None:
    _accept(state, box, source, state.view.get("previous reading", Reading()))
    box.empty_uploader()


def _header(source: Source) -> bytes:
    return source.data[: 1 << 16].lstrip().partition(b"\n")[0].strip()


def _read(problem: Problem, source: Source, asked: Reading) -> Read:
    cells = asked.for_cells()

    def read() -> Read:
        try:
            document = cached_work(
                f"{problem.name}-document",
                (source.digest, cells),
                "Reading",
                partial(open_file, source.data, problem, cells),
                keep=2,
            )
        except InputError as error:
            return Read(Report(problem, asked, error=error), opened=False)
        return Read(read_document(document, problem, asked), opened=True)

    with st.spinner("Reading…"):
        return cached(f"{problem.name}-report", (source.digest, asked), read, keep=2)


def _show_refusal(state: PageState[Any], box: Inbox) -> None:
    if box.refusal and box.current:
        kept = f"{code(box.current.name)} is still shown below."
        st.error(f"{box.refusal}\n\n{kept}", icon=":material/error:")
    if box.doubtful:
        arguments = (state, box, box.doubtful, state.view["doubtful reading"])
        st.button("Load it and adjust the reading", on_click=_accept, args=arguments)


def _show_origin(source: Source) -> None:
    st.caption(f"Showing {'the example ' * (source.origin == 'example')}{code(source.name)}")


def _show_carried(state: PageState[Any]) -> None:
    reading = state.question.reading
    if reading.said() and reading == state.view.get("carried reading"):
        st.caption(f"Read with your earlier choices: {'; '.join(in_words(reading.said()))}.")


def _stop_unread(state: PageState[Any], box: Inbox, report: Report) -> NoReturn:
    error = report.error
    if error is not None and not isinstance(error, Doubt):  # a question is among the notes
        show_error(error)
    show_dropped(state)
    if box.previous:
        st.button("Back to the previous input", on_click=_go_back, args=(state, box, box.previous))
    st.stop()
