"""The two tools on the Contest page."""

from collections.abc import Callable
from typing import TypeVar

import pandas as pd
import streamlit as st

from solvers import InputError, limits
from solvers.contest.check import MOST_SHOWN, check, right_answers
from solvers.contest.generate import KINDS, generate
from solvers.contest.statements import verdicts
from solvers.formats import Reading, Roster, judge, open_file, read_document
from solvers.formats.cells.text import decode
from solvers.formats.roster import numbered
from solvers.problems import Problem
from solvers.work import Progress

from ..downloads import download
from ..input.inbox import Source, inbox
from ..progress import cached_work
from ..text import code, markdown

Value = TypeVar("Value")
PREVIEW_ROWS, PREVIEW_COLUMNS = 12, 50


def check_an_output(problem: Problem) -> None:
    def read_input(data: bytes, progress: Progress) -> Roster:
        document = open_file(data, problem, Reading(), progress)
        return read_document(document, problem, Reading()).answerable()

    def read_output(data: bytes, progress: Progress) -> str:
        limits.BYTES.check(len(data))
        return decode(data)[0]

    left, right = st.columns(2, border=True)
    with left:
        given = _take(f"check-{problem.name}-input", "Input", read_input)
        if given:
            st.caption("  \n".join(verdicts(problem, given[1].values)))
    with right:
        output = _take(f"check-{problem.name}-output", "Program's output", read_output)
    if not given or not output:
        st.info("Give an input and a program's output for it.")
        return

    verdict = cached_work(
        "check",
        (problem, given[0].digest, output[0].digest),
        "Solving",
        lambda progress: check(problem, given[1], output[1], progress),
    )
    (st.success if verdict.accepted else st.error)(verdict.message)
    if verdict.differences:
        rows = [
            (d.row, d.found[:60] or "(nothing)", d.expected, d.proof) for d in verdict.differences
        ]
        st.dataframe(
            pd.DataFrame(rows, columns=["Row", "Found", "Expected", "Why"]), hide_index=True
        )
        if len(rows) == MOST_SHOWN:
            st.caption(f"Only the first {MOST_SHOWN:,} are listed.")


def _take(
    key: str, label: str, parse: Callable[[bytes, Progress], Value]
) -> tuple[Source, Value] | None:
    """The last upload or pasted text that could be read, with what `parse` made of it."""
    box = inbox(key)

    def parsed(source: Source) -> Value:
        return cached_work(key, source.digest, "Reading", lambda bar: parse(source.data, bar))

    box.uploader(label)
    box.paste_box(f"Or paste the {label.lower()}")
    if offered := box.offered:
        try:
            parsed(offered)
            box.accept(offered)
        except InputError as error:
            box.refuse(offered, error)
    if box.refusal:
        st.error(box.refusal)
    if box.current is None:
        return None
    st.markdown(f"Using {code(box.current.name)}.")
    return box.current, parsed(box.current)


def make_a_test(problem: Problem) -> None:
    kinds, key = KINDS[problem], f"make-{problem.name}"

    def number(label: str, lowest: int, highest: int, value: int) -> int:
        return st.number_input(
            label, lowest, highest, value, key=f"{key}-{label}", persist_state="session", width=170
        )

    with st.container(horizontal=True):
        kind = st.selectbox(
            "Kind",
            kinds,
            format_func=lambda name: kinds[name].about,
            key=f"{key}-kind",
            persist_state="session",
            width=360,
        )
        rows = number(f"{problem.person.capitalize()}s", problem.fewest, limits.ROWS.most, 10)
        columns = number(f"{problem.item.capitalize()}s", 1, limits.COLUMNS.most, 5)
        seed = number("Seed", 0, 2**32 - 1, 1)

    def make(progress: Progress) -> tuple[Roster, bytes]:
        roster = numbered(generate(problem, kind, rows, columns, seed))
        return roster, judge.write_answers(right_answers(problem, roster, progress)[0])

    roster, answer = cached_work("make", (problem, kind, rows, columns, seed), "Solving", make)
    stem = f"{problem.name}-{kind}-{rows}x{columns}-seed-{seed}"
    st.caption("  \n".join(map(markdown, verdicts(problem, roster.values))))
    with st.container(horizontal=True):
        download("Input", "test-input", f"{stem}.in", lambda _: [judge.write_input(roster.values)])
        download("Answer", "test-answer", f"{stem}.ans", lambda _: [answer])
    left, right = st.columns([4, 1])
    shown = judge.write_rows(roster.values[:PREVIEW_ROWS, :PREVIEW_COLUMNS]).decode()
    more = "…" * (rows > PREVIEW_ROWS or columns > PREVIEW_COLUMNS)
    left.code(f"{rows} {columns}\n{shown}{more}", language=None)
    right.code("\n".join(answer[:200].decode().split()[:PREVIEW_ROWS]) + f"\n{more}", language=None)
    st.caption("The same in a POSIX shell, such as bash or zsh")
    st.code(
        f"swingboard generate {problem.name} --kind {kind} --{problem.person}s {rows} "
        f"--{problem.item}s {columns} --seed {seed} --answer test.ans > test.in",
        language="bash",
        wrap_lines=True,
    )
