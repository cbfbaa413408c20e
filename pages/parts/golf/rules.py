"""Golf's rule controls, for one card or a season."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Literal

from solvers.questions.golf.rules import CapRules

from ..controls.widgets import Value, cap_box, select, text_box
from ..state.page import PageState
from .cap import AboutCaps

TIES: dict[Literal["worst", "best"], str] = {
    "worst": "The worse place, as 2, 2, 3",
    "best": "The better place, as 1, 1, 3",
}
UNITS = {False: "Strokes on a hole", True: "Strokes over par"}


def choose_division_column(state: PageState[AboutCaps], columns: Iterable[str]) -> None:
    def changed(column: str) -> None:
        state.ask(replace(state.question, by=column or None))

    shown = state.question.by or ""
    if options := {column: f"Within each {column}" for column in [*columns, shown] if column}:
        select("Rank players", f"{state.name}-by", shown, changed, {"": "All together", **options})


def choose_cap_rules(state: PageState[AboutCaps], *, has_par: bool) -> None:
    def change(edit: Callable[[CapRules, Value], CapRules]) -> Callable[[Value], None]:
        return lambda new: state.ask(replace(state.question, rules=edit(state.question.rules, new)))

    def change_unit(over_par: bool) -> None:
        state.ask(state.question.counting_over_par(over_par))

    rules, name = state.question.rules, state.name
    label = "Tied players share"
    select(label, f"{name}-ties", rules.ties, change(lambda r, v: replace(r, ties=v)), TIES)
    select("A cap counts", f"{name}-over-par", rules.over_par, change_unit, UNITS)
    if rules.over_par:
        text_box(
            "Par, for all holes or for each",
            f"{name}-par",
            rules.par,
            change(lambda r, v: replace(r, par=v)),
            placeholder="As on the card" if has_par else "Such as 3, or 3 4 3",
        )
    bound = partial(cap_box, lowest=0 if rules.over_par else 1, placeholder="Any")
    bound("Lowest cap", f"{name}-min", rules.min_cap, change(lambda r, v: replace(r, min_cap=v)))
    bound("Highest cap", f"{name}-max", rules.max_cap, change(lambda r, v: replace(r, max_cap=v)))
