"""Choosing a cap: a slider for the likely ones, and a box where it cannot reach them all."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from solvers import golf

from ..controls import cap_box, slider
from ..state import PageState


def set_cap(state: PageState[Any], cap: int | None) -> None:
    state.change(cap=None if cap == golf.ENDLESS else cap)


def choose_cap(state: PageState[Any], caps: Sequence[int], *, has_gaps: bool) -> None:
    """No cap can be chosen where `golf.ENDLESS` is among the caps."""
    question = state.question
    shown = golf.ENDLESS if question.cap is None else question.cap
    stops = {cap: "No cap" if cap == golf.ENDLESS else f"{cap:,}" for cap in sorted({*caps, shown})}
    if len(stops) > 1:
        label = question.rules.axis_title()
        slider(label, f"{state.name}-cap", shown, partial(set_cap, state), stops)

    def typed(cap: int | None) -> None:
        if cap is not None or golf.ENDLESS in caps:
            set_cap(state, cap)

    if has_gaps:
        lowest = 0 if question.rules.over_par else 1
        cap_box("Exact cap", f"{state.name}-exact", question.cap, typed, lowest)
