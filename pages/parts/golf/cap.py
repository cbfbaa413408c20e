"""Choosing a cap: a slider that ends at No cap, and a box for any other."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import streamlit as st

from solvers import golf, limits

from ..controls import control
from ..desk import Desk

NO_CAP = "no cap"


def chosen_cap(desk: Desk[Any], suggest: Callable[[], int]) -> int | None:
    """The user's choice, or the suggestion until they make one."""
    cap: int | None = desk.question.cap
    return suggest() if cap is None and not desk.view.get(NO_CAP) else cap


def set_cap(desk: Desk[Any], cap: int | None) -> None:
    desk.view[NO_CAP] = no_cap = cap in (None, golf.ENDLESS)
    desk.change(cap=None if no_cap else cap)


def cap_control(
    desk: Desk[Any],
    cap: int | None,
    stops: Iterable[int],
    changed: Callable[[int | None], None] | None = None,
) -> None:
    over_par, changed = desk.question.rules.over_par, changed or partial(set_cap, desk)
    shown = golf.ENDLESS if cap is None else cap
    with st.container(horizontal=True, gap="medium"):
        control(
            st.select_slider,
            "Cap, in strokes over par" if over_par else "Cap",
            f"{desk.key}-slider",
            shown,
            changed,
            options=sorted({*stops, shown, golf.ENDLESS}),
            format_func=lambda stop: "No cap" if stop == golf.ENDLESS else f"{stop:,}",
        )
        control(
            st.number_input,
            "Exact k" if over_par else "Exact cap",
            f"{desk.key}-exact-{over_par}",
            cap,
            changed,
            min_value=0 if over_par else 1,
            max_value=limits.HIGHEST_SCORE,
            value=None,
            placeholder="None",
            width=118,
        )
