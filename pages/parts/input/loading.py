"""The top of a page: from an upload, pasted text or an example to a roster."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import streamlit as st

from solvers import InputError
from solvers.errors import quoted
from solvers.problems import Problem
from solvers.questions.subset import IndexedRoster
from solvers.reader import Reading, Remedy, Report, open_file, read_document

from ..controls.choices import fit, offer_as_before, show_in_force
from ..controls.progress import cached_work
from ..controls.widgets import button
from ..layout.frame import quiet_row, title_row
from ..layout.text import PageStopped, code, markdown, say
from ..state.cache import cached
from ..state.page import Asked, FileState
from ..state.source import Source
from .arrival import show_input_controls
from .elsewhere import offer_its_own_page
from .notes import show_notes, show_ways_out
from .panel import reading_panel, show_reading


class Loaded(NamedTuple):
    """What an answer is made from, in the order in which it takes them."""

    report: Report
    whole: IndexedRoster
    name: str

    @property
    def identity(self) -> tuple[Report, str]:
        return self.report, self.name


def load(state: FileState[Asked], title: str, about: str) -> Loaded:
    """Draw the title, the input and how it was read. The page stops here if there is a question."""
    problem = state.question.problem
    with title_row(title, about):
        show_input_controls(state)
    with st.container(gap="xsmall"):
        if state.offered is not None:
            _admit(state, state.offered)
        report = read(problem, state.source, state.question.reading)
        _show_refusal(state)
    _show_what_was_read(state, report)
    with st.container(gap="xsmall"):
        offer_its_own_page(report, state.source, state.go_back)
        show_notes(report.notes, state.follow, state.source.digest, state.view, report)
        _show_ways_on(state, report)
        if report.roster is None:
            show_in_force(state)
            raise PageStopped
    whole = _indexed(report)
    fit(state, whole, report)
    return Loaded(report, whole, state.source.name)


def read(problem: Problem, source: Source, asked: Reading) -> Report:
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


def _indexed(report: Report) -> IndexedRoster:
    make = partial(IndexedRoster.of, report.answerable(), report.problem)
    return cached(f"{report.problem.name}-indexed", report, make, keep=2)


def _whole(problem: Problem, source: Source, asked: Reading) -> IndexedRoster | None:
    report = read(problem, source, asked)
    return _indexed(report) if report.roster else None


def _admit(state: FileState[Asked], offered: Source) -> None:
    """Let a file that can be answered, or that only raises a question, replace the current one."""
    is_new = offered.digest != state.source.digest
    report = read(state.question.problem, offered, Reading()) if is_new else None
    if report is None or report.roster or report.doubts:
        state.accept(offered)
        return
    state.offer(None)
    state.refusal = f"{quoted(offered.name)} was not loaded. {report.notes[0]}"
    state.refused = offered


def _show_refusal(state: FileState[Asked]) -> None:
    if state.refusal:
        st.error(f"{markdown(state.refusal)}\n\n{code(state.source.name)} is still shown below.")
    if (source := state.refused) is None:
        return
    question = state.question.afresh()
    report = read(question.problem, source, Reading())
    load_with = partial(state.accept, source)
    note = report.notes[0]
    if report.is_table:
        anyway = Remedy("Load it, and change how it is read")
        note = replace(note, remedies=(*note.remedies, anyway))
    offer_its_own_page(report, source, partial(state.offer, None))
    show_ways_out(note, lambda way: load_with(question.following(way)), f"{source.digest}-refused")
    reading = partial(_whole, question.problem, source)
    offer_as_before(state, question, state.question, reading, load_with)


def _show_what_was_read(state: FileState[Asked], report: Report) -> None:
    source = state.source
    with quiet_row():
        say(f"{quoted(source.name)}: {report.who_and_what or 'not read yet'}.", width="content")
        if swap := report.swapped:
            name = f"{state.name}-swap-{source.digest}-{hash(swap)}"
            follow = partial(state.follow, swap)
            button(swap.label, name, follow, type="tertiary", icon=":material/swap_horiz:")
        is_open = reading_panel(report, state.name, state.view)
    with st.container(border=is_open):
        if is_open:
            edit = partial(state.edit_reading, source)
            show_reading(report, edit, f"{state.name}-{source.digest[:12]}", state.view)


def _show_ways_on(state: FileState[Asked], report: Report) -> None:
    """Offer the last file's choices, and that file itself until this one has an answer."""
    if report.roster is not None and not state.source.is_visiting:
        state.way_back = None
    with st.container(horizontal=True, gap="xsmall"):
        if state.last and not state.has_own_choices and not state.refused:
            reading = partial(_whole, report.problem, state.source)
            offer_as_before(state, state.question, state.last, reading, state.ask)
        if back := state.way_back:
            label, name = f"Back to {code(back.source.name)}", f"{state.name}-back"
            button(label, name, state.go_back, icon=":material/arrow_back:", size="small")
