"""Checking a program's output. A verdict is only given on two texts that belong together."""

from functools import partial

import pandas as pd
import streamlit as st

from solvers import InputError, limits
from solvers.contest.check import MOST_SHOWN, Verdict, check, how_read
from solvers.contest.statements import verdicts
from solvers.examples import WRONG_ANSWERS
from solvers.formats import Doubt, Reading, Report, export, open_file, read_document
from solvers.formats.cells.text import decode
from solvers.problems import Problem
from solvers.work import Progress

from ..changes import control
from ..controls import button, text_area, upload_box
from ..downloads import download
from ..input.notes import show_notes
from ..progress import cached_work
from ..source import MOST_PASTED, TOO_LONG, Source, pasted
from ..state import View
from ..tables import clicked_row
from ..text import code, markdown, show_error
from ..work import Check, ContestState
from .handover import open_on_its_page

SIDES = {"input": "Input", "output": "Program's output"}


def check_an_output(state: ContestState, problem: Problem) -> None:
    example, name = WRONG_ANSWERS[problem], f"check-{problem.name}"
    sides = (Source("pasted.txt", text.encode(), "example") for text in example[:2])
    pair = state.checks.setdefault(problem.name, Check(next(sides), next(sides)))
    for column, side in zip(st.columns(2), SIDES, strict=True):
        with column:
            _take(pair, side, f"{name}-{side}")
    with st.container(horizontal=True, vertical_alignment="center"):
        button("Check", f"{name}-check", partial(setattr, pair, "is_wanted", True), type="primary")
        if pair.input.origin == pair.output.origin == "example":
            st.caption(f"A made-up example: the output of a program that {example.mistake}.")
    if pair.refusal:
        st.error(pair.refusal)
    elif not pair.is_wanted:
        st.info("Give an input and the program's output for it, and then press Check.")
    else:
        _judge(pair, problem, name, state.view)


def _take(pair: Check, side: str, name: str) -> None:
    source: Source = getattr(pair, side)

    def typed(text: str) -> None:
        if len(text) > MOST_PASTED:
            pair.refusal = TOO_LONG
        else:
            pair.give(side, pasted(text))

    label, shown = SIDES[side], "" if source.is_file else source.data.decode()
    if source.is_file:
        label += f": {code(source.name)} is in use"
    hint = "Paste here to use text instead" if source.is_file else "Paste here, or upload a file"
    text_area(label, name, shown, typed, height=150, placeholder=hint)
    upload_box(
        f"{SIDES[side]}, as a file", f"{name}-upload", lambda files: pair.give(side, files[0])
    )


def _judge(pair: Check, problem: Problem, name: str, view: View) -> None:
    reading = partial(_read, problem, pair.input.data, pair.reading)
    report = cached_work(f"{name}-read", (pair.input.digest, pair.reading), "Reading", reading)
    if report.error and not isinstance(report.error, Doubt):
        show_error(InputError(f"The input cannot be read, so nothing was checked. {report.error}"))
    elif report.roster and report.is_table:
        st.info(markdown(how_read(report)))
    show_notes(report.notes, pair.follow, f"{name}-{pair.input.digest}", view)
    if pair.reading != Reading():
        button("Undo my changes", f"{name}-undo", partial(setattr, pair, "reading", Reading()))
    if report.roster is None:
        return
    checking = partial(_check, report, pair.output.data)
    verdict = cached_work(f"{name}-verdict", (report, pair.output.digest), "Solving", checking)
    (st.success if verdict.accepted else st.error)(verdict.message)
    if verdict.differences:
        _show_differences(pair, report, verdict)
    st.caption("  \n".join(verdicts(problem, report.roster.values)))


def _read(problem: Problem, data: bytes, asked: Reading, progress: Progress) -> Report:
    try:
        return read_document(open_file(data, problem, asked, progress), problem, asked)
    except InputError as error:
        return Report(problem, asked, error=error)


def _check(report: Report, output: bytes, progress: Progress) -> Verdict:
    limits.BYTES.check(len(output))
    return check(report.problem, report.answerable(), decode(output)[0], progress)


def _show_differences(pair: Check, report: Report, verdict: Verdict) -> None:
    problem, names, wrong = report.problem, report.answerable().names, verdict.differences
    frame = pd.DataFrame(
        [(each.row, each.found[:60] or "(nothing)", each.expected, each.proof) for each in wrong],
        columns=["Row", "Found", "Expected", "Why"],
    )
    if report.is_table:
        frame.insert(1, problem.person.capitalize(), [names[row - 1] for row in frame["Row"]])
    columns = [export.as_cells(list(map(str, frame[name]))) for name in frame]
    table = partial(export.write_csv, [str(name).lower() for name in frame], [columns])
    source, both = pair.input, (pair.input.digest, pair.output.digest, pair.reading)

    def open_row(at: int | None) -> None:
        if at is not None:
            open_on_its_page(source, report, wrong[at])

    page = problem.name.capitalize()
    with st.container(horizontal=True):
        label = f"Open row {wrong[0].row:,} on the {page} page"
        button(label, f"check-open-{hash(both)}", partial(open_row, 0))
        file_name = f"{problem.name}-wrong-rows.csv"
        download("Wrong rows (CSV)", "differences", file_name, lambda _: table())
    key = control("check-rows", None, open_row, both, clicked_row).key
    st.dataframe(frame, hide_index=True, key=key, on_select="rerun", selection_mode="single-cell")
    more = f" Only the first {MOST_SHOWN:,} are listed." if len(frame) == MOST_SHOWN else ""
    st.caption(f"Click a row to open it on the {page} page.{more}")
