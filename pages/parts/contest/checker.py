"""Checking a program's output. A verdict is only given on two texts that belong together."""

from functools import partial

import pandas as pd
import streamlit as st

from solvers import InputError, limits
from solvers.contest.check import MOST_SHOWN, Verdict, check, how_read
from solvers.contest.statements import verdicts
from solvers.examples import WRONG_ANSWERS
from solvers.output import spreadsheet
from solvers.problems import Problem
from solvers.questions.setting import reading_settings
from solvers.reader import Reading, Report, as_utf8, open_file, read_document
from solvers.work import Progress

from ..controls.choices import show_settings
from ..controls.progress import cached_work
from ..controls.widgets import button, text_area, upload_box
from ..input.elsewhere import offer_other_problem
from ..input.notes import show_notes
from ..layout.navigation import TITLES
from ..layout.text import code, markdown
from ..results.downloads import download
from ..results.tables import LINK, ROW_HEIGHT, ROWS_IN_VIEW, row_buttons
from ..state.source import MOST_PASTED, TOO_LONG, Source, pasted
from ..state.work import Check, ContestState, Side
from .handover import open_on_its_page

HINTS = {
    "council": ("Such as\n3 3\n1 0 0\n1 1 0\n1 1 1", "Such as\n3\n3\n2"),
    "golf": ("Such as\n3 3\n2 2 2\n4 2 1\n4 4 1", "Such as\n1\n2\n2"),
}


def check_an_output(state: ContestState, problem: Problem) -> None:
    example, name = WRONG_ANSWERS[problem], f"check-{problem.name}"
    pair = state.checks.setdefault(problem.name, Check())
    sides = (pair.input, pair.output)

    def try_the_example() -> None:
        for side, text in zip(sides, example[:2], strict=True):
            side.source, side.refusal = Source("example.txt", text.encode(), "example"), ""
        pair.reading, pair.is_wanted = Reading(), True

    for column, side, hint in zip(st.columns(2), sides, HINTS[problem.name], strict=True):
        with column:
            _take(pair, side, f"{name}-{side.label}", hint)
    with st.container(horizontal=True, vertical_alignment="center"):
        button("Check", f"{name}-check", pair.ask_for_a_verdict, type="primary")
        button("Try a wrong output", f"{name}-example", try_the_example, type="tertiary")
    given, output = pair.input.source, pair.output.source
    if refusal := pair.input.refusal or pair.output.refusal:
        st.error(refusal)
    elif given and output and pair.is_wanted:
        if output.origin == "example":
            st.caption(f"A made-up example: the output of a program that {example.mistake}.")
        _judge(pair, given, output, problem, state)
    elif given and output:
        st.info("Press Check once the output is the one for this input.")
    else:
        st.info("Give an input and the program's output for it, and then press Check.")


def _take(pair: Check, side: Side, name: str, hint: str) -> None:
    def typed(text: str) -> None:
        refusal = TOO_LONG if len(text) > MOST_PASTED else ""
        pair.give(side, pasted(text) if text else None, refusal)

    label, source = side.label, side.source
    shown = source.data.decode() if source and not source.is_file else ""
    if source and source.is_file:
        label, hint = f"{label}: {code(source.name)} is in use", "Paste here to use text instead"
    text_area(label, name, shown, typed, height=180, placeholder=hint)
    label = f"{side.label}, as a file"
    upload_box(label, f"{name}-upload", lambda files: pair.give(side, files[0]))


def _judge(
    pair: Check, given: Source, output: Source, problem: Problem, state: ContestState
) -> None:
    name, reading = f"check-{problem.name}", partial(_read, problem, given.data, pair.reading)
    report = cached_work(f"{name}-read", (given.digest, pair.reading), "Reading", reading)
    offer_other_problem(report, given, "Check it as {}", state.move_check)
    if report.error and not report.doubts:
        st.markdown("The input cannot be read, so nothing was checked.")
    elif report.roster and report.is_table:
        st.info(markdown(how_read(report)))
    show_notes(report.notes, pair.follow, f"{name}-{given.digest}", state.view, report)
    settings = list(reading_settings(pair.reading, problem, lambda other: other))
    show_settings(settings, name, lambda each: pair.read_as(each.undone))
    if report.roster is None:
        return
    checking = partial(_check, report, output.data)
    verdict = cached_work(f"{name}-verdict", (report, output.digest), "Solving", checking)
    (st.success if verdict.accepted else st.error)(verdict.message)
    if verdict.differences:
        _show_differences(given, report, verdict)
    st.caption("  \n".join(verdicts(problem, report.roster.values)))


def _read(problem: Problem, data: bytes, asked: Reading, progress: Progress) -> Report:
    try:
        return read_document(open_file(data, problem, asked, progress), problem, asked)
    except InputError as error:
        return Report(problem, asked, error=error)


def _check(report: Report, output: bytes, progress: Progress) -> Verdict:
    limits.BYTES.check(len(output))
    text = as_utf8(output, report.problem)[0].decode()
    return check(report.problem, report.answerable(), text, progress)


def _show_differences(source: Source, report: Report, verdict: Verdict) -> None:
    problem, names, wrong = report.problem, report.answerable().names, verdict.differences
    frame = pd.DataFrame(
        [(each.row, each.found[:60] or "(nothing)", each.expected, each.proof) for each in wrong],
        columns=["Row", "Found", "Expected", "Why"],
    )
    if report.is_table:
        frame.insert(1, problem.person.capitalize(), [names[row - 1] for row in frame["Row"]])
    columns = [spreadsheet.as_cells(list(map(str, frame[name]))) for name in frame]
    table = partial(spreadsheet.write_csv, [str(name).lower() for name in frame], [columns])
    both = (report, *(each.row for each in wrong))

    def open_row(at: int) -> None:
        open_on_its_page(source, report, wrong[at])

    page = TITLES[problem.name]
    with st.container(horizontal=True):
        label = f"Open row {wrong[0].row:,} on the {page} page"
        button(label, f"check-open-{hash(both)}", partial(open_row, 0))
        file_name = f"{problem.name}-wrong-rows.csv"
        download("Wrong rows (CSV)", "differences", file_name, lambda _: table())
    link = row_buttons(f"check-rows-{hash(both)}", tuple(range(len(wrong))), open_row)
    st.dataframe(
        frame.assign(**{LINK: "Open →"}),
        width="content",
        height="content" if len(frame) <= ROWS_IN_VIEW else ROW_HEIGHT * (ROWS_IN_VIEW + 1),
        hide_index=True,
        column_config={LINK: link},
    )
    if len(frame) == MOST_SHOWN:
        st.caption(f"Only the first {MOST_SHOWN:,} are listed.")
