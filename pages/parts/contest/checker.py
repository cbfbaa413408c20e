"""Checking a program's output. The verdict is always about the two texts that were given last."""

from dataclasses import dataclass, replace
from functools import partial

import pandas as pd
import streamlit as st

from solvers import InputError, limits
from solvers.contest.check import MOST_SHOWN, Verdict, check, how_read
from solvers.contest.statements import verdicts
from solvers.examples import WRONG_ANSWERS
from solvers.formats import Doubt, Reading, Remedy, Report, export, open_file, read_document
from solvers.formats.cells.text import decode
from solvers.problems import Problem
from solvers.work import Progress

from ..downloads import download
from ..input.inbox import MOST_PASTED, Source
from ..input.notes import show_notes
from ..progress import cached_work
from ..text import code, markdown, show_error
from .handover import open_on_its_page

SIDES = {"input": "Input", "output": "Program's output"}


@dataclass
class Pair:
    key: str
    input: Source
    output: Source
    reading: Reading = Reading()
    uploads: int = 0

    def give(self, side: str, source: Source) -> None:
        if side == "input" and source.data != self.input.data:
            self.reading = Reading()
        setattr(self, side, source)

    def follow(self, remedy: Remedy) -> None:
        self.reading = self.reading.changed_by(remedy.changes)


def check_an_output(problem: Problem) -> None:
    key, example = f"check-{problem.name}", WRONG_ANSWERS[problem]
    given, output = (Source("pasted.txt", text.encode(), "example") for text in example[:2])
    pair: Pair = st.session_state.setdefault(key, Pair(key, given, output))
    _take(pair)
    if pair.input.origin == pair.output.origin == "example":
        st.caption(f"A made-up example: the output of a program that {example.mistake}.")
    if not pair.input.data.strip():
        st.info("Give an input, and a program's output for it.")
        return
    report = cached_work(
        f"{key}-input",
        (pair.input.digest, pair.reading),
        "Reading",
        partial(_read, problem, pair.input.data, pair.reading),
    )
    _show_reading(pair, report)
    if report.roster is None:
        return
    if not pair.output.data.strip() and not pair.output.is_file:
        st.info("Now give the program's output for this input.")
        return
    verdict = cached_work(
        f"{key}-verdict",
        (report, pair.output.digest),
        "Solving",
        partial(_check, report, pair.output.data),
    )
    (st.success if verdict.accepted else st.error)(verdict.message)
    if verdict.differences:
        _show_differences(pair, report, verdict)
    st.caption("  \n".join(verdicts(problem, report.roster.values)))


def _take(pair: Pair) -> None:
    for column, (side, label) in zip(st.columns(2), SIDES.items(), strict=True):
        key = f"{pair.key}-{side}-upload-{pair.uploads}"
        column.file_uploader(
            f"{label}, as a file",
            key=key,
            on_change=_take_upload,
            args=(pair, side, key),
            max_upload_size=limits.BYTES.most // 10**6,
        )
    with st.form(f"{pair.key}-form", border=False):
        for column, (side, label) in zip(st.columns(2), SIDES.items(), strict=True):
            source, key = getattr(pair, side), f"{pair.key}-{side}-text"
            st.session_state.setdefault(key, "" if source.is_file else source.data.decode())
            column.text_area(
                f"{label}: {code(source.name)} is in use"
                if source.is_file
                else f"{label}, as text",
                key=key,
                height=160,
                max_chars=MOST_PASTED,
                placeholder="Paste here to use text instead" if source.is_file else "",
            )
        with st.container(horizontal=True, vertical_alignment="center"):
            st.form_submit_button("Check", type="primary", on_click=_take_texts, args=(pair,))
            st.caption(f"Each box takes up to {MOST_PASTED:,} characters. Upload anything longer.")


def _take_upload(pair: Pair, side: str, key: str) -> None:
    if upload := st.session_state[key]:
        pair.give(side, Source(upload.name, upload.getvalue()))
        st.session_state[f"{pair.key}-{side}-text"] = ""
        pair.uploads += 1
        if side == "input" and pair.output.origin == "example":  # it answers another input
            pair.output = Source("pasted.txt", b"", "paste")
            st.session_state[f"{pair.key}-output-text"] = ""


def _take_texts(pair: Pair) -> None:
    for side in SIDES:
        source = getattr(pair, side)
        data = st.session_state[f"{pair.key}-{side}-text"].encode(errors="replace")
        if data != source.data and (data.strip() or not source.is_file):
            pair.give(side, Source("pasted.txt", data, "paste"))


def _read(problem: Problem, data: bytes, asked: Reading, progress: Progress) -> Report:
    try:
        return read_document(open_file(data, problem, asked, progress), problem, asked)
    except InputError as error:
        return Report(problem, asked, error=error)


def _check(report: Report, output: bytes, progress: Progress) -> Verdict:
    limits.BYTES.check(len(output))
    return check(report.problem, report.answerable(), decode(output)[0], progress)


def _show_reading(pair: Pair, report: Report) -> None:
    if report.error and not isinstance(report.error, Doubt):
        show_error(InputError(f"The input cannot be read, so nothing was checked. {report.error}"))
    elif report.roster and report.is_table:
        st.info(markdown(how_read(report)))
    show_notes(report.notes, pair.follow, f"{pair.key}-notes")
    if pair.reading != Reading():
        st.button("Undo my changes", on_click=setattr, args=(pair, "reading", Reading()))


def _show_differences(pair: Pair, report: Report, verdict: Verdict) -> None:
    problem, names = report.problem, report.answerable().names
    frame = pd.DataFrame(
        [(d.row, d.found[:60] or "(nothing)", d.expected, d.proof) for d in verdict.differences],
        columns=["Row", "Found", "Expected", "Why"],
    )
    if report.is_table:
        frame.insert(1, problem.person.capitalize(), [names[row - 1] for row in frame["Row"]])
    grid = st.dataframe(frame, hide_index=True, on_select="rerun", selection_mode="single-cell")
    page = problem.name.capitalize()
    more = f" Only the first {MOST_SHOWN:,} are listed." * (len(frame) == MOST_SHOWN)
    st.caption(f"Click a row to open it on the {page} page.{more}")
    columns = [export.as_cells(list(map(str, frame[name]))) for name in frame]
    table = partial(export.write_csv, [str(name).lower() for name in frame], [columns])
    clicked = [at for at, _ in grid.selection.get("cells", [])]
    first = verdict.differences[0].row
    with st.container(horizontal=True):
        pressed = st.button(f"Open row {first:,} on the {page} page", icon=":material/login:")
        download("Table (CSV)", "differences", f"{problem.name}-wrong-rows.csv", lambda _: table())
    if pressed or clicked:
        row = verdict.differences[clicked[0]].row if clicked else first
        source = pair.input if pair.input.is_file else replace(pair.input, origin="paste")
        open_on_its_page(source, report, row - 1)
