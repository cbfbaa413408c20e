"""Golf's rule controls. They serve any question that has `rules`, `by` and `cap`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from solvers import limits
from solvers.questions.golf.rules import CapRules

from ..controls import control
from ..desk import Desk

ONE_FIELD = ""


def choose_ties(desk: Desk[Any]) -> None:
    control(
        st.toggle,
        "Ties share the better place (T1)",
        f"{desk.key}-ties",
        desk.question.rules.ties == "best",
        lambda better: _set(desk, "ties", "best" if better else "worst"),
    )


def choose_division_column(desk: Desk[Any], columns: list[str]) -> None:
    if columns or desk.question.by:
        division_box(desk, columns, lambda column: desk.change(by=column or None))


def division_box(desk: Desk[Any], columns: list[str], changed: Callable[[str], None]) -> None:
    shown = desk.question.by or ONE_FIELD
    control(
        st.selectbox,
        "Rank within each",
        f"{desk.key}-by",
        shown,
        changed,
        options=list(dict.fromkeys([ONE_FIELD, *columns, shown])),
        format_func=lambda column: column or "(one field)",
    )


def choose_par(desk: Desk[Any], *, on_the_card: bool) -> None:
    rules: CapRules = desk.question.rules
    key = f"{desk.key}-par"
    control(st.toggle, "Cap at par plus k", f"{key}-on", rules.over_par, partial(_set_unit, desk))
    if rules.over_par:
        control(
            st.text_input,
            "Par: one for all holes, or one for each",
            key,
            rules.par,
            partial(_set, desk, "par"),
            placeholder="As on the card" if on_the_card else "Such as 3, or 3 4 3",
        )


def choose_range(desk: Desk[Any]) -> None:
    rules: CapRules = desk.question.rules
    bounds = {"min_cap": "Lowest", "max_cap": "Highest"}
    for column, (name, title) in zip(st.columns(2), bounds.items(), strict=True):
        control(
            column.number_input,
            f"{title} {'k' if rules.over_par else 'cap'}",
            f"{desk.key}-{name}",
            getattr(rules, name),
            partial(_set, desk, name),
            min_value=0,
            max_value=limits.HIGHEST_SCORE,
            value=None,
            placeholder="Any",
        )


def _set(desk: Desk[Any], name: str, value: object) -> None:
    desk.change(rules=replace(desk.question.rules, **{name: value}))


def _set_unit(desk: Desk[Any], over_par: bool) -> None:
    """A cap of 5 is not par plus 5, so every cap chosen in the other unit goes."""
    before, cap = desk.question.rules, desk.question.cap
    rules, dropped = before.with_over_par(over_par)
    desk.change(rules=rules, cap=None)
    desk.drop(dropped + [before.cap_in_words(cap)] * (cap is not None))
