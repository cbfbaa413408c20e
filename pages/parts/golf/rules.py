"""Golf's rule controls. They serve any question that has `rules`, `by` and `cap`."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from solvers.errors import quoted
from solvers.questions.golf.rules import CapRules

from ..controls import cap_box, select, text_box, toggle
from ..state import PageState

TIES = {"worst": "The worse place, as 2, 2, 3", "best": "The better place, as 1, 1, 3"}


def choose_division_column(state: PageState[Any], columns: Iterable[str]) -> None:
    shown = state.question.by or ""
    options = {column: f"Within each {column}" for column in [*columns, shown] if column}
    if options:
        select(
            "Rank players",
            f"{state.name}-by",
            shown,
            lambda column: state.change(by=column or None),
            {"": "All together", **options},
        )


def choose_cap_rules(state: PageState[Any], *, has_par: bool) -> None:
    rules: CapRules = state.question.rules
    name = state.name
    select("Tied players share", f"{name}-ties", rules.ties, partial(_set, state, "ties"), TIES)
    toggle("Count the cap over par", f"{name}-over-par", rules.over_par, partial(_set_unit, state))
    if rules.over_par:
        hint = "As on the card" if has_par else "Such as 3, or 3 4 3"
        label = "Par, for all holes or for each"
        text_box(label, f"{name}-par", rules.par, partial(_set, state, "par"), placeholder=hint)
    lowest = 0 if rules.over_par else 1
    with st.container(horizontal=True, gap="xsmall"):
        for field, label in (("min_cap", "Lowest cap"), ("max_cap", "Highest cap")):
            shown, changed = getattr(rules, field), partial(_set_bound, state, field)
            cap_box(label, f"{name}-{field}", shown, changed, lowest, placeholder="Any")


def _set(state: PageState[Any], field: str, value: Any) -> None:
    state.change(rules=replace(state.question.rules, **{field: value}))


def _set_bound(state: PageState[Any], field: str, cap: int | None) -> None:
    """A cap that the page only suggested is suggested anew, within the range."""
    _set(state, field, cap)
    if state.question.cap is not None and not state.question.rules.in_range(state.question.cap):
        state.forget_suggestions("cap")


def _set_unit(state: PageState[Any], over_par: bool) -> None:
    """A cap of 5 is not 5 over par, so every cap and par that was chosen in the other unit goes."""
    before, cap = state.question.rules, state.question.cap
    rules, dropped = before.with_over_par(over_par)
    state.change(rules=rules)
    state.drop([*dropped, f"the typed par {quoted(before.par)}"] if before.par else dropped)
    if cap is not None:
        state.let_go("cap", before.cap_in_words(cap))
