"""Choosing a cap: a slider for the likely ones, and a box for any other."""

from collections.abc import Callable, Iterable
from typing import Any

import streamlit as st

from solvers import golf, limits

from ..controls import control
from ..state import PageState

NO_CAP = "no cap"


def chosen_cap(state: PageState[Any], suggest: Callable[[], int]) -> int | None:
    """The user's choice, or the suggestion until they make one."""
    cap: int | None = state.question.cap
    return suggest() if cap is None and not state.view.get(NO_CAP) else cap


def set_cap(state: PageState[Any], cap: int | None) -> None:
    state.view[NO_CAP] = no_cap = cap in (None, golf.ENDLESS)
    state.change(cap=None if no_cap else cap)


def cap_control(
    state: PageState[Any],
    cap: int | None,
    stops: Iterable[int],
    changed: Callable[[int | None], None],
) -> None:
    """No cap can be chosen where `golf.ENDLESS` is among the stops."""
    over_par = state.question.rules.over_par
    shown = golf.ENDLESS if cap is None else cap
    options = sorted({*stops, shown})
    may_be_empty = {"value": None, "placeholder": "None"} if golf.ENDLESS in options else {}
    with st.container(horizontal=True, gap="medium"):
        if len(options) > 1:
            control(
                st.select_slider,
                "Cap, in strokes over par" if over_par else "Cap",
                f"{state.key}-slider",
                shown,
                changed,
                options=options,
                format_func=lambda stop: "No cap" if stop == golf.ENDLESS else f"{stop:,}",
            )
        control(
            st.number_input,
            "Exact k" if over_par else "Exact cap",
            f"{state.key}-exact-{over_par}",
            cap,
            changed,
            min_value=0 if over_par else 1,
            max_value=limits.HIGHEST_SCORE,
            width=118,
            **may_be_empty,
        )
