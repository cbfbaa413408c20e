"""Choosing a cap: a slider for the likely ones, and a box where it cannot reach them all."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from solvers import golf
from solvers.questions.golf.question import CapQuestion

from ..controls.widgets import cap_box, slider
from ..state.cache import cached
from ..state.page import PageState

AboutCaps = TypeVar("AboutCaps", bound=CapQuestion)


def set_cap(state: PageState[AboutCaps], cap: int | None) -> None:
    """In a page's state, `golf.ENDLESS` is no cap, and None leaves the choice to the page."""
    state.ask(replace(state.question, cap=cap))


def choose_cap(
    state: PageState[AboutCaps], shown: int, caps: Sequence[int], *, exact: bool
) -> None:
    """With `exact`, draw the box too."""
    rules, changed = state.question.rules, partial(set_cap, state)
    # A cap between the usual ones stays a stop, or its slider would be replaced as it moves on.
    stops: set[int] = cached(f"{state.name}-stops", (rules, *caps), lambda: set(caps))
    stops.add(shown)
    labels = {cap: "No cap" if cap == golf.ENDLESS else f"{cap:,}" for cap in sorted(stops)}
    if len(labels) > 1:
        slider(rules.axis_title(), f"{state.name}-cap", shown, changed, labels)
    if exact:
        typed = None if shown == golf.ENDLESS else shown
        cap_box("Exact cap", f"{state.name}-exact", typed, changed, 0 if rules.over_par else 1)
