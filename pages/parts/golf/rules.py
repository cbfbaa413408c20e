"""Golf's rule controls. They serve any question that has `rules`, `by` and `cap`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from solvers import limits
from solvers.questions.golf.rules import CapRules

from ..controls import control
from ..state import PageState

ONE_FIELD = ""


def choose_ties(state: PageState[Any]) -> None:
    control(
        st.toggle,
        "Ties share the better place (T1)",
        f"{state.key}-ties",
        state.question.rules.ties == "best",
        lambda better: _set(state, "ties", "best" if better else "worst"),
    )


def choose_division_column(state: PageState[Any], columns: list[str]) -> None:
    if columns or state.question.by:
        division_box(state, columns, lambda column: state.change(by=column or None))


def division_box(state: PageState[Any], columns: list[str], changed: Callable[[str], None]) -> None:
    shown = state.question.by or ONE_FIELD
    control(
        st.selectbox,
        "Rank within each",
        f"{state.key}-by",
        shown,
        changed,
        options=list(dict.fromkeys([ONE_FIELD, *columns, shown])),
        format_func=lambda column: column or "(one field)",
    )


def choose_par(state: PageState[Any], *, on_the_card: bool) -> None:
    rules: CapRules = state.question.rules
    key = f"{state.key}-par"
    control(st.toggle, "Cap at par plus k", f"{key}-on", rules.over_par, partial(_set_unit, state))
    if rules.over_par:
        control(
            st.text_input,
            "Par: one for all holes, or one for each",
            key,
            rules.par,
            partial(_set, state, "par"),
            placeholder="As on the card" if on_the_card else "Such as 3, or 3 4 3",
        )


def choose_range(state: PageState[Any]) -> None:
    rules: CapRules = state.question.rules
    bounds = {"min_cap": "Lowest", "max_cap": "Highest"}
    for column, (name, title) in zip(st.columns(2), bounds.items(), strict=True):
        control(
            column.number_input,
            f"{title} {'k' if rules.over_par else 'cap'}",
            f"{state.key}-{name}",
            getattr(rules, name),
            partial(_set, state, name),
            min_value=0,
            max_value=limits.HIGHEST_SCORE,
            value=None,
            placeholder="Any",
        )


def _set(state: PageState[Any], name: str, value: object) -> None:
    state.change(rules=replace(state.question.rules, **{name: value}))


def _set_unit(state: PageState[Any], over_par: bool) -> None:
    """A cap of 5 is not par plus 5, so every cap chosen in the other unit goes."""
    before, cap = state.question.rules, state.question.cap
    rules, dropped = before.with_over_par(over_par)
    state.change(rules=rules, cap=None)
    state.drop(dropped + [before.cap_in_words(cap)] * (cap is not None))
