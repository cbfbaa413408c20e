"""Controls for the people and items that a question keeps."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from solvers.questions.names import Directory
from solvers.questions.setting import by_column
from solvers.questions.subset import Cast

from .controls import control
from .desk import Desk
from .pickers import found, pick_many, searchable
from .text import code

MOST_GROUPS = 3


def choose_subset(desk: Desk[Any], whole: Cast) -> None:
    st.subheader(f"{whole.people.noun.capitalize()}s", anchor=False)
    chosen = by_column(desk.question.subset.groups)
    for column in dict.fromkeys([*list(whole.roster.groups)[:MOST_GROUPS], *chosen]):
        group = whole.roster.groups.get(column) or whole.roster.group(column)[1]
        control(
            st.multiselect,
            f"Only this {code(column)}",
            f"{desk.key}-group-{column}",
            chosen.get(column, []),
            partial(_set_group, desk, column),
            options=list(dict.fromkeys([*group.labels, *chosen.get(column, [])])),
            format_func=searchable,
            placeholder="All",
        )
    _choose(desk, whole.people, "only", "without")
    st.subheader(f"{whole.items.noun.capitalize()}s", anchor=False)
    _choose(desk, whole.items, "only_items", "without_items")


def _set_group(desk: Desk[Any], column: str, values: list[str]) -> None:
    subset = desk.question.subset
    others = [pair for pair in subset.groups if pair[0] != column]
    desk.change(subset=replace(subset, groups=(*others, *((column, each) for each in values))))


def _choose(desk: Desk[Any], directory: Directory, only: str, without: str) -> None:
    """One list, which is either those kept or those left out."""
    key, label = f"{desk.key}-{only}", f"Choose {directory.noun}s"
    keys, leave_out = _chosen(desk, only, without)
    picked = partial(_set_chosen, desk, only, without)
    pick_many(label, key, directory, found(directory, keys), picked, placeholder="All", wrap=True)
    switched = partial(_set_chosen, desk, only, without, None)
    control(st.toggle, "Leave these out instead", f"{key}-out", leave_out, switched)


def _chosen(desk: Desk[Any], only: str, without: str) -> tuple[tuple[str, ...], bool]:
    kept, left_out = getattr(desk.question.subset, only), getattr(desk.question.subset, without)
    return kept or left_out, not kept and (bool(left_out) or desk.switches.get(without, False))


def _set_chosen(
    desk: Desk[Any], only: str, without: str, keys: list[str] | None, out: bool | None = None
) -> None:
    """None leaves the list, or the switch, as it is."""
    before, was_out = _chosen(desk, only, without)
    desk.switches[without] = out = was_out if out is None else out
    lists = {only: (), without: (), without if out else only: before if keys is None else (*keys,)}
    desk.change(subset=replace(desk.question.subset, **lists))
