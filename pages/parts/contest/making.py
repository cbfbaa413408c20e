"""Making one test, or a whole set."""

from collections.abc import Callable
from dataclasses import astuple, replace

import streamlit as st

from solvers import limits
from solvers.arrays import Ints
from solvers.contest.generate import HIGHEST_SEED, KINDS, generate
from solvers.contest.sets import answer_file, set_zip
from solvers.contest.statements import verdicts
from solvers.output import judge_text
from solvers.problems import Problem
from solvers.work import Progress

from ..controls.progress import cached_work
from ..controls.widgets import Value, number_box, select
from ..layout.text import markdown, stopping_on_bad_input
from ..results.downloads import Outputs, download
from ..state.work import ContestState, Recipe

PREVIEW_ROWS, PREVIEW_COLUMNS = 12, 50


def make_tests(state: ContestState, problem: Problem) -> None:
    recipe = state.recipes.setdefault(problem.name, Recipe(next(iter(KINDS[problem]))))
    outputs = Outputs("contest", state.view)
    _choose(state, problem)
    one_test, whole_set = st.container(), st.container()
    with whole_set:
        _offer_a_set(problem, recipe.seed, outputs)
    with one_test, stopping_on_bad_input():
        _offer_a_test(problem, recipe, outputs)
    outputs.repeat_this()


def _choose(state: ContestState, problem: Problem) -> None:
    def on(edit: Callable[[Recipe, Value], Recipe]) -> Callable[[Value], None]:
        recipes = state.recipes
        return lambda value: recipes.update({problem.name: edit(recipes[problem.name], value)})

    def number(
        label: str, shown: int, bounds: tuple[int, int], edit: Callable[[Recipe, int], Recipe]
    ) -> None:
        number_box(label, f"{name}-{label}", shown, on(edit), bounds, width=170)

    name, kinds = f"make-{problem.name}", {key: kind.about for key, kind in KINDS[problem].items()}
    kind, rows, columns, seed = astuple(state.recipes[problem.name])
    people, items = f"{problem.person}s".capitalize(), f"{problem.item}s".capitalize()
    with st.container(horizontal=True):
        select("Kind", f"{name}-kind", kind, on(lambda r, v: replace(r, kind=v)), kinds, width=400)
        number(people, rows, (problem.fewest, limits.ROWS.most), lambda r, v: replace(r, rows=v))
        number(items, columns, (1, limits.COLUMNS.most), lambda r, v: replace(r, columns=v))
        number("Seed", seed, (0, HIGHEST_SEED), lambda r, v: replace(r, seed=v))


def _offer_a_set(problem: Problem, seed: int, outputs: Outputs) -> None:
    st.subheader("A whole set", anchor=False)
    st.markdown(
        "A problem package with tests and their answers, from the smallest input up to the "
        "statement's limits. It depends on the seed alone. The tests are built to fail the "
        "mistakes that people really make, and a text file among them says what each is for."
    )
    name = f"{problem.name}seed{seed}"  # A package's name has only letters and digits.
    command = ["generate", problem.name, "--set", name, "--seed", str(seed)]
    outputs.offer(
        "Whole set (zip)", f"{name}.zip", lambda bar: [set_zip(problem, seed, bar)], command
    )


def _offer_a_test(problem: Problem, recipe: Recipe, outputs: Outputs) -> None:
    kind, rows, columns, seed = astuple(recipe)

    def make(progress: Progress) -> tuple[Ints, bytes]:
        values = generate(problem, kind, rows, columns, seed)
        return values, answer_file(problem, values, progress)

    values, answer = cached_work("make", (problem, kind, rows, columns, seed), "Solving", make)
    stem = f"{problem.name}-{kind}-{rows}x{columns}-seed-{seed}"
    command = ["generate", problem.name, "--kind", kind, "--seed", str(seed)]
    command += [f"--{problem.person}s", str(rows), f"--{problem.item}s", str(columns)]
    with st.container(horizontal=True):
        command += ["--answer", f"{stem}.ans"]
        outputs.offer("Input", f"{stem}.in", lambda _: [judge_text.write_input(values)], command)
        download("Answer", "test-answer", f"{stem}.ans", lambda _: [answer])
    _preview(values, answer)
    st.caption("  \n".join(map(markdown, verdicts(problem, values))))


def _preview(values: Ints, answer: bytes) -> None:
    rows, columns = values.shape
    is_cut = rows > PREVIEW_ROWS or columns > PREVIEW_COLUMNS
    shown = judge_text.write_rows(values[:PREVIEW_ROWS, :PREVIEW_COLUMNS]).decode()
    answers = "\n".join(answer[:200].decode().split()[:PREVIEW_ROWS])
    left, right = st.columns([4, 1])
    left.caption("The start of the input" if is_cut else "The input")
    left.code(f"{rows} {columns}\n{shown}{'…' if is_cut else ''}", language=None)
    right.caption("The start of the answer" if rows > PREVIEW_ROWS else "The right answer")
    right.code(f"{answers}\n…" if rows > PREVIEW_ROWS else answers, language=None)
