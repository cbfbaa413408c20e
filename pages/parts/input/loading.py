"""The top of a page: from an upload, pasted text or an example to a roster."""

from functools import partial
from typing import Any, NamedTuple, NoReturn

import streamlit as st

from solvers import InputError
from solvers.errors import quoted
from solvers.examples import EXAMPLES
from solvers.formats import Doubt, Reading, Remedy, Report, open_file, read_document
from solvers.problems import Problem
from solvers.questions.carrying import Carried, carried_over
from solvers.questions.subset import IndexedRoster

from ..cache import cached
from ..controls import button
from ..frame import show_dropped, title_row
from ..progress import cached_work
from ..source import Input, Source
from ..state import FileState
from ..text import PageStopped, code, markdown, say, show_error
from .arrival import example, show_input_controls
from .fitting import fit_choices
from .notes import show_notes, show_remedies
from .panel import reading_panel


class Loaded(NamedTuple):
    source: Source
    report: Report
    indexed: IndexedRoster


def load(state: FileState[Any], title: str, about: str) -> Loaded:
    """Draw the title, the input and how it was read. The page stops here if there is a question."""
    problem = state.question.problem
    state.source = state.source or example(problem, next(iter(EXAMPLES[problem])))
    with title_row(title, about):
        show_input_controls(state)
    with st.container():
        if state.offered is not None:
            _admit(state, state.source, state.offered)
        given = Input(state.source, state.question.reading)
        report = read(problem, given)
        _show_refusal(state, given.source)
    _show_names(state, given.source, report)
    reading_panel(report, given.source, partial(state.edit_reading, given.source), state)
    with st.container():
        show_notes(report.notes, state.follow, given.source.digest, state.view)
        if report.roster is None:
            _stop_unread(state, report)
        indexed = _indexed(problem, report)
        if state.answered != given:
            before = state.answered and _indexed(problem, read(problem, state.answered))
            fit_choices(state, given, indexed, before)
    return Loaded(given.source, report, indexed)


def read(problem: Problem, given: Input) -> Report:
    source, asked = given
    cells = asked.for_cells()

    def read_anew() -> Report:
        opening = partial(open_file, source.data, problem, cells)
        try:
            key = (source.digest, cells)
            document = cached_work(f"{problem.name}-document", key, "Reading", opening, keep=2)
        except InputError as error:
            return Report(problem, asked, error=error)
        with st.spinner("Reading…"):
            return read_document(document, problem, asked)

    return cached(f"{problem.name}-report", (source.digest, asked), read_anew, keep=3)


def _indexed(problem: Problem, report: Report) -> IndexedRoster:
    make = partial(IndexedRoster.of, report.answerable(), problem)
    return cached(f"{problem.name}-indexed", report, make, keep=2)


def _admit(state: FileState[Any], current: Source, offered: Source) -> None:
    """Let a file that can be answered, or that only raises a question, replace the current one."""
    problem, asked = state.question.problem, state.question.reading
    carried = Carried(asked, [], [])
    if asked != Reading() and offered.digest != current.digest:
        carried = carried_over(
            read(problem, Input(current, asked)),
            lambda reading: read(problem, Input(offered, reading)),
            same_header=_header(offered) == _header(current),
        )
    given = Input(offered, carried.reading)
    report = read(problem, given)
    if report.error is None or _is_a_question(report.error):
        state.accept(given)
        state.carried = carried.kept
        state.drop(carried.dropped)
        return
    fault = report.error.note if isinstance(report.error, Doubt) else report.error
    state.offer(None)
    state.refusal = f"{quoted(offered.name)} was not loaded. {fault}"
    state.doubtful = given if report.is_table else None


def _is_a_question(error: InputError) -> bool:
    return error.note.is_question if isinstance(error, Doubt) else bool(error.flag)


def _header(source: Source) -> bytes:
    return source.data[: 1 << 16].lstrip().partition(b"\n")[0].strip()


def _show_refusal(state: FileState[Any], current: Source) -> None:
    if not state.refusal:
        return
    st.error(f"{markdown(state.refusal)}\n\n{code(current.name)} is still shown below.")
    if (given := state.doubtful) is None:
        return

    def load_with(remedy: Remedy) -> None:
        had_choices = state.question.reading not in (Reading(), given.reading)
        state.accept(Input(given.source, given.reading.changed_by(remedy.changes)))
        state.drop([f"how {quoted(current.name)} was read"] if had_choices else [])

    error = read(state.question.problem, given).error
    remedies = error.note.remedies if isinstance(error, Doubt) else ()
    anyway = Remedy("Load it, and change how it is read")
    show_remedies([*remedies, anyway], load_with, f"{given.source.digest}-refused")


def _show_names(state: FileState[Any], source: Source, report: Report) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        what = report.who_and_what or "not read yet"
        kept = [f"Kept from the last file: {'; '.join(state.carried)}."] if state.carried else []
        say(f"{quoted(source.name)}: {what}.", *kept, width="content")
        if swap := report.swapped:
            name = f"{state.name}-swap-{source.digest}-{hash(swap)}"
            button(swap.label, name, partial(state.follow, swap), size="small")


def _stop_unread(state: FileState[Any], report: Report) -> NoReturn:
    if report.error is not None and not isinstance(report.error, Doubt):  # That is among the notes.
        show_error(report.error)
    show_dropped(state)
    if (before := state.answered) is not None:
        same = state.source == before.source
        label = "Undo that change" if same else f"Back to {code(before.source.name)}"
        button(label, f"{state.name}-back-{hash(before.reading)}", partial(state.accept, before))
    raise PageStopped
