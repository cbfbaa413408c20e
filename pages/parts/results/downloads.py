"""Downloads, and the commands that give the same bytes."""

import secrets
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any

import streamlit as st

from solvers.output.shell import command_line
from solvers.questions.answer import Answer
from solvers.questions.table import ResultTable
from solvers.work import Progress

from ..controls.progress import watching
from ..controls.widgets import button, panel
from ..state.cache import cached
from ..state.page import PageState, View
from ..state.session import session
from ..state.source import Source

REPEAT = "Repeat this with a command"

Build = Callable[[Progress], Iterable[bytes]]

# This clicks the Save button once, and hides it. If the script fails, the button stays in view.
HAND_OVER = """<script>(function press(tries) {
  const box = document.querySelector(".st-key-%(key)s"), button = box?.querySelector("button");
  if (window.handedOver === "%(key)s") return;
  if (button) { window.handedOver = box.dataset.saved = "%(key)s"; button.click(); }
  else if (tries) setTimeout(press, 50, tries - 1);
})(600)</script>"""


def download(label: str, name: str, file_name: str, build: Build, **more: Any) -> None:
    """Draw a button that runs the page first, and only then builds the file and hands it over.

    The click also sends any value typed without Enter. A plain download button would give the file
    of the run before, which had not seen that value.
    """
    name = f"download-{name}"
    button(label, name, partial(_ask_for, name), icon=":material/download:", **more)
    if session().download != name:
        return
    with watching("Preparing", name, partial(_ask_for, None)) as progress:
        data = b"".join(build(progress))
    handover = f"handover-{secrets.token_hex(8)}"
    with st.container(key=handover, gap=None, width="content"):
        kind = "text/csv" if file_name.endswith(".csv") else "application/octet-stream"
        # Streamlit knows a large file by its name, type, length and a few samples, in all sessions.
        kind += f"; v={handover}"
        st.download_button(
            "Save the file", data, file_name, kind, on_click="ignore", type="primary"
        )
        st.html(HAND_OVER % {"key": handover}, unsafe_allow_javascript=True)


def _ask_for(name: str | None) -> None:
    session().download = name


def show_command(arguments: list[str]) -> None:
    line, for_both = command_line(arguments)
    st.code(line, language=None, wrap_lines=True)
    if not for_both:
        st.caption("This line is quoted for a POSIX shell, such as bash, and not for PowerShell.")


class Outputs:
    """The downloads of one run. Each is drawn with its command, which "Repeat this" then shows."""

    def __init__(self, page: str, view: View) -> None:
        self.page, self.view = page, view
        self.commands: dict[str, list[str]] = {}

    def offer(
        self, label: str, file_name: str, build: Build, command: list[str] | None, **more: Any
    ) -> None:
        if command is not None:
            self.commands[label] = command
        download(label, f"{self.page}-{label}", file_name, build, **more)

    def repeat_this(self, offer_inputs: Callable[[], None] | None = None) -> None:
        """`offer_inputs` draws a download of any input that the user has in no file."""
        with (box := panel(REPEAT, f"{self.page}-repeat", self.view, icon=":material/terminal:")):
            if not box.open:
                return
            for label, command in self.commands.items():
                st.caption(f"{label}, on the command line:")
                show_command(command)
            if offer_inputs:
                offer_inputs()


class AnswerOutputs(Outputs):
    """The downloads of an answer. They and their commands follow its question."""

    def __init__(
        self, state: PageState[Any], answer: Answer[Any], files: list[str], *, is_table: bool = True
    ) -> None:
        """`files` are the names that the commands use. `is_table` is False for judge input."""
        super().__init__(state.name, state.view)
        self.answer, self.question = answer, answer.question
        self.stem = state.name if state.name == "season" else files[0].rsplit(".", 1)[0]
        self.command = partial(self.question.command, files, is_table=is_table)

    def rows(self, name: str) -> ResultTable:
        rows = cached(f"{self.page}-tables", self.answer, lambda: cache(self.answer.rows))
        return rows(name)

    def button(self, label: str, output: str, sort: str | None = None) -> None:
        file_name = self.question.file_name(self.stem, output)
        build = partial(self.answer.output, output, sort)
        self.offer(label, file_name, build, self.command(output, sort))


def offer_input(source: Source) -> None:
    if not source.is_file:
        download("This input", "input", source.file_name, lambda _: [source.data])
