"""The input panel: from an upload, pasted text or an example to a roster."""

import hashlib
import shlex
from dataclasses import dataclass
from typing import Any

import streamlit as st

from solvers import InputError
from solvers.examples import EXAMPLES, template
from solvers.formats.account import Account
from solvers.formats.document import Document, open_document
from solvers.formats.read import read
from solvers.formats.reading import Reading
from solvers.formats.roster import Roster
from solvers.problems import Problem

from .inbox import Inbox, Source, inbox
from .memory import show_as, worked_out
from .reading_controls import Request
from .reading_panel import ReadingPanel
from .text import markdown


@dataclass(frozen=True)
class Loaded:
    problem: Problem
    source: Source
    asked: Reading
    roster: Roster
    command_spot: Any

    @property
    def token(self) -> str:
        """Changes with the bytes or the reading. Caches, and choices of people, go by it."""
        identity = f"{self.problem.name} {self.source.digest} {self.asked}"
        return hashlib.sha256(identity.encode()).hexdigest()[:20]

    def show_command(self, rule_flags: list[str]) -> None:
        if self.command_spot is not None:
            _show_command(self.command_spot, self.problem, self.source, self.asked, rule_flags)


def load(problem: Problem, *, with_noes: bool = False) -> Loaded:
    """Draw the input and how it was read. The page stops here while there is a question."""
    box = inbox(problem.name)
    if box.current is None:
        box.current = _example(problem, next(iter(EXAMPLES[problem])))
    _input_row(problem, box)
    with st.container():
        if box.offered is not None:
            _admit(problem, box, box.offered)
        source = box.current
        document, account = _read(problem, source)
        if box.refusal:
            st.error(
                f"{box.refusal}\n\nWhat you had is still shown below.", icon=":material/error:"
            )
        if box.doubtful:
            st.button("Load it and adjust the reading", on_click=box.accept, args=(box.doubtful,))

    panel = ReadingPanel(problem, source, document, account)
    spot = panel.draw(with_noes)
    if account.roster is None:
        if spot is not None:
            _show_command(spot, problem, source, panel.asked, [])
        if box.previous:
            st.button("Back to the previous input", on_click=box.accept, args=(box.previous,))
        st.stop()
    with st.container():
        if account.warnings:
            st.warning("\n\n".join(map(markdown, account.warnings)), icon=":material/warning:")
    return Loaded(problem, source, panel.asked, account.roster, spot)


def _example(problem: Problem, name: str) -> Source:
    return Source(name, EXAMPLES[problem][name](), is_example=True)


def _input_row(problem: Problem, box: Inbox) -> None:
    key = f"{problem.name}-example"

    def take_example() -> None:
        if st.session_state[key]:
            box.offer(_example(problem, st.session_state[key]))

    showing = box.offered or box.current
    show_as(key, showing.name if showing and showing.is_example else None)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        with st.container(width=370):
            box.uploader("Upload judge input, CSV or .xlsx", labelled=False)
        with st.popover("Paste", icon=":material/content_paste:"):
            box.paste_box("Judge input, CSV, or cells copied from a spreadsheet")
        st.download_button(
            "Template",
            template(problem),
            f"{problem.name}-template.csv",
            "text/csv",
            on_click="ignore",
            icon=":material/table:",
        )
        st.selectbox(
            "Example",
            EXAMPLES[problem],
            index=None,
            key=key,
            on_change=take_example,
            placeholder="Or pick an example",
            label_visibility="collapsed",
            width=225,
        )


def _admit(problem: Problem, box: Inbox, source: Source) -> None:
    """A file that can be answered, or that only raises a question, replaces the current one."""
    try:
        _, account = _read(problem, source)
    except InputError as error:
        box.refuse(source, error)
        return
    if account.error and not account.error.flag:
        box.refuse(source, account.error, doubtful=True)
    else:
        box.accept(source)


def _read(problem: Problem, source: Source) -> tuple[Document, Account]:
    document = worked_out(
        f"{problem.name}-document",
        source.digest,
        "Reading",
        lambda progress: open_document(source.data, problem, progress),
        keep=2,
    )
    asked = Request.of(problem, source).asked
    account = worked_out(
        f"{problem.name}-account",
        (source.digest, asked),
        "Reading",
        lambda _: read(document, problem, asked),
        keep=2,
    )
    return document, account


def _show_command(
    spot: Any, problem: Problem, source: Source, asked: Reading, rule_flags: list[str]
) -> None:
    file = "FILE" if source.is_example else source.name
    command = shlex.join(["swingboard", problem.name, file, *asked.flags(), *rule_flags])
    spot.code(command, language="bash", wrap_lines=True)
