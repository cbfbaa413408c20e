"""Downloads, and the command that gives the same bytes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

import streamlit as st

from solvers.questions.answer import Answer
from solvers.questions.shell import command_line
from solvers.work import Progress

from .input.inbox import Source
from .progress import watching

# Clicks the hidden button once, as soon as the browser has drawn it.
HAND_OVER = """<script>(function press(tries) {
  const button = document.querySelector(".st-key-%(key)s button");
  if (window.handedOver === "%(key)s") return;
  if (button) { window.handedOver = "%(key)s"; button.click(); }
  else if (tries) setTimeout(press, 50, tries - 1);
})(600)</script>"""


def download(
    label: str, key: str, file_name: str, build: Callable[[Progress], Iterable[bytes]]
) -> None:
    """A button that runs the page first, and only then builds the file and hands it over.

    The click also sends any value typed without Enter. A plain download button would give the file
    of the run before, which had not seen that value.
    """
    if not st.button(label, key=f"download-{key}", icon=":material/download:"):
        return
    with watching("Preparing", f"download-{key}") as progress:
        data = b"".join(build(progress))
    handover = f"hidden-download-{uuid4().hex}"
    with st.container(key=handover):
        kind = "text/csv" if file_name.endswith(".csv") else "application/octet-stream"
        st.download_button("Save", data, file_name, kind, on_click="ignore")
        st.html(HAND_OVER % {"key": handover}, unsafe_allow_javascript=True)


def show_command(arguments: list[str]) -> None:
    line, for_both = command_line(arguments)
    st.code(line, language=None, wrap_lines=True)
    if not for_both:
        st.caption(
            "This line is quoted for a POSIX shell, such as bash or zsh, not for PowerShell."
        )


@dataclass(frozen=True)
class Outputs:
    """An answer's downloads and commands. Both come from its question, so they agree."""

    answer: Answer[Any]
    source: Source

    def button(self, label: str, output: str, sort: str | None = None) -> None:
        question = self.answer.question
        download(
            label,
            f"{question.problem.name}-{output}",
            question.file_name(self.source.stem, output),
            lambda progress: self.answer.output(output, sort, progress),
        )

    def command(self, output: str, sort: str | None = None) -> None:
        question, file = self.answer.question, self.source.file_name
        flags = question.arguments(output, sort, is_table=self.answer.report.is_table)
        show_command([question.problem.name, "./" * file.startswith("-") + file, *flags])

    def others(self, labels: dict[str, str]) -> None:
        """The outputs that are no table on the page, and an input that is in no file yet."""
        source, name = self.source, self.answer.question.problem.name
        with st.container(horizontal=True):
            for output, label in labels.items():
                self.button(label, output)
            if not source.is_file:
                download("This input", f"{name}-input", source.file_name, lambda _: [source.data])
        with st.expander("These downloads on the command line"):
            for output, label in labels.items():
                st.caption(f"{label}:")
                self.command(output)
