"""Controls for the people and items that a question keeps."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from solvers.questions.names import NameIndex
from solvers.questions.setting import by_column
from solvers.questions.subset import IndexedRoster

from .controls import control
from .pickers import found, pick_many, searchable
from .state import PageState
from .text import code

MOST_GROUPS = 3


def choose_subset(state: PageState[Any], whole: IndexedRoster) -> None:
    st.subheader(f"{whole.people.noun.capitalize()}s", anchor=False)
    chosen = by_column(state.question.subset.groups)
    for column in dict.fromkeys([*list(whole.roster.groups)[:MOST_GROUPS], *chosen]):
        group = whole.roster.groups.get(column) or whole.roster.group(column)[1]
        control(
            st.multiselect,
            f"Only this {code(column)}",
            f"{state.key}-group-{column}",
            chosen.get(column, []),
            partial(_set_group, state, column),
            options=list(dict.fromkeys([*group.labels, *chosen.get(column, [])])),
            format_func=searchable,
            placeholder="All",
        )
    _choose(state, whole.people, "only", "without")
    st.subheader(f"{whole.items.noun.capitalize()}s", anchor=False)
    _choose(state, whole.items, "only_items", "without_items")


def _set_group(state: PageState[Any], column: str, values: list[str]) -> None:
    subset = state.question.subset
    others = [pair for pair in subset.groups if pair[0] != column]
    state.change(subset=replace(subset, groups=(*others, *((column, each) for each in values))))


def _choose(state: PageState[Any], name_index: NameIndex, only: str, without: str) -> None:
    """One list, which is either those kept or those left out."""
    key, label = f"{state.key}-{only}", f"Choose {name_index.noun}s"
    keys, leave_out = _chosen(state, only, without)
    picked = partial(_set_chosen, state, only, without)
    pick_many(label, key, name_index, found(name_index, keys), picked, placeholder="All", wrap=True)
    switched = partial(_set_chosen, state, only, without, None)
    control(st.toggle, "Leave these out instead", f"{key}-out", leave_out, switched)


def _chosen(state: PageState[Any], only: str, without: str) -> tuple[tuple[str, ...], bool]:
    kept, left_out = getattr(state.question.subset, only), getattr(state.question.subset, without)
    return kept or left_out, not kept and (bool(left_out) or state.switches.get(without, False))


def _set_chosen(
    state: PageState[Any], only: str, without: str, keys: list[str] | None, out: bool | None = None
) -> None:
    """None leaves the list, or the switch, as it is."""
    before, was_out = _chosen(state, only, without)
    state.switches[without] = out = was_out if out is None else out
    lists = {only: (), without: (), without if out else only: before if keys is None else (*keys,)}
    state.change(subset=replace(state.question.subset, **lists))
