"""Making one test, or a whole set."""

import streamlit as st

from solvers import limits
from solvers.arrays import Ints
from solvers.contest.generate import HIGHEST_SEED, KINDS, generate
from solvers.contest.sets import answer_file, set_zip
from solvers.contest.statements import verdicts
from solvers.formats import judge
from solvers.problems import Problem
from solvers.work import Progress

from ..downloads import download, show_command
from ..progress import cached_work
from ..text import markdown

PREVIEW_ROWS, PREVIEW_COLUMNS = 12, 50


def _number(key: str, label: str, lowest: int, highest: int, value: int) -> int:
    return st.number_input(
        label, lowest, highest, value, key=f"{key}-{label}", persist_state="session", width=170
    )


def make_a_set(problem: Problem) -> None:
    st.markdown(
        "Tests with their answers, from the smallest input up to the contest's limits, laid out as "
        "in an ICPC problem package. They are built to fail the mistakes that people really make, "
        "and a text file among them says what each is for."
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        seed = _number(f"set-{problem.name}", "Seed", 0, HIGHEST_SEED, 1)
        name = f"{problem.name}-set-seed-{seed}"
        download("Whole set (zip)", "set", f"{name}.zip", lambda bar: [set_zip(problem, seed, bar)])
    st.caption("The same files on the command line")
    show_command(["generate", problem.name, "--set", name, "--seed", str(seed)])


def make_a_test(problem: Problem) -> None:
    kinds, key = KINDS[problem], f"make-{problem.name}"
    people, items = f"{problem.person}s", f"{problem.item}s"
    with st.container(horizontal=True):
        kind = st.selectbox(
            "Kind",
            kinds,
            format_func=lambda name: kinds[name].about,
            key=f"{key}-kind",
            persist_state="session",
            width=400,
        )
        rows = _number(key, people.capitalize(), problem.fewest, limits.ROWS.most, 10)
        columns = _number(key, items.capitalize(), 1, limits.COLUMNS.most, 5)
        seed = _number(key, "Seed", 0, HIGHEST_SEED, 1)

    def make(progress: Progress) -> tuple[Ints, bytes]:
        values = generate(problem, kind, rows, columns, seed)
        return values, answer_file(problem, values, progress)

    values, answer = cached_work("make", (problem, kind, rows, columns, seed), "Solving", make)
    stem = f"{problem.name}-{kind}-{rows}x{columns}-seed-{seed}"
    st.caption("  \n".join(map(markdown, verdicts(problem, values))))
    with st.container(horizontal=True):
        download("Input", "test-input", f"{stem}.in", lambda _: [judge.write_input(values)])
        download("Answer", "test-answer", f"{stem}.ans", lambda _: [answer])
    _preview(values, answer)
    st.caption("The same on the command line, which writes the input to standard output")
    sizes = [f"--{people}", str(rows), f"--{items}", str(columns)]
    show_command(
        [
            "generate",
            problem.name,
            "--kind",
            kind,
            *sizes,
            "--seed",
            str(seed),
            "--answer",
            f"{stem}.ans",
        ]
    )


def _preview(values: Ints, answer: bytes) -> None:
    rows, columns = values.shape
    is_cut = rows > PREVIEW_ROWS or columns > PREVIEW_COLUMNS
    shown = judge.write_rows(values[:PREVIEW_ROWS, :PREVIEW_COLUMNS]).decode()
    answers = "\n".join(answer[:200].decode().split()[:PREVIEW_ROWS])
    left, right = st.columns([4, 1])
    left.caption("The start of the input" if is_cut else "The input")
    left.code(f"{rows} {columns}\n{shown}{'…' * is_cut}", language=None)
    right.caption("The start of the answer" if rows > PREVIEW_ROWS else "The right answer")
    right.code(answers + "\n…" * (rows > PREVIEW_ROWS), language=None)
