"""Departures from the contest's question: choosing a subset, and saying what has changed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import streamlit as st

from solvers.arrays import Ints
from solvers.formats.roster import Roster

from .loading import Loaded
from .memory import remembered
from .people import Directory
from .text import code


@dataclass
class Changes:
    """What differs from the contest's rules on the whole file."""

    phrases: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    defaults: dict[str, Any] = field(default_factory=dict)

    def add(self, phrase: str, flags: list[str], undo: Mapping[str, Any], tag: str = "") -> None:
        self.phrases.append(phrase)
        self.flags += flags
        self.tags.append(tag or "-".join(flags))
        self.defaults.update(undo)

    def announce(self) -> None:
        with st.container(horizontal=True, vertical_alignment="center"):
            if self.phrases:
                st.info(f"**Changed:** {'; '.join(self.phrases)}.", icon=":material/tune:")
                st.button(
                    "Back to contest rules", on_click=st.session_state.update, args=(self.defaults,)
                )


@dataclass(frozen=True)
class Subset:
    roster: Roster
    people: Directory
    items: Directory
    token: str
    """Changes with the roster."""
    people_token: str
    """Changes only with who is in it, so that a chosen person outlasts a change of items."""


def choose_subset(loaded: Loaded, changes: Changes, *, with_items: bool) -> Subset:
    problem, whole, key = loaded.problem, loaded.roster, loaded.token
    everyone, all_items = remembered(
        f"{problem.name}-directories",
        key,
        lambda: (Directory(whole.names, problem.person), Directory(whole.items, problem.item)),
    )
    st.subheader(f"{problem.person.capitalize()}s")
    kept, people_choice = _choose(everyone, f"{key}-people")
    undo: dict[str, Any] = {f"{key}-people": []}
    for index, (title, group) in enumerate(list(whole.groups.items())[:3]):
        undo[f"{key}-group-{index}"] = []
        picked = st.multiselect(
            f"Only this {code(title)}",
            range(len(group.labels)),
            format_func=group.labels.__getitem__,
            key=f"{key}-group-{index}",
            persist_state="session",
            placeholder="All",
        )
        if picked:
            members = np.flatnonzero(np.isin(group.member_of, picked))
            kept = members if kept is None else np.intersect1d(kept, members, assume_unique=True)
            people_choice += f" {index}:{sorted(picked)}"
    if kept is not None:
        count = f"{len(kept):,} of {len(everyone):,} {problem.person}s"
        changes.add(f"only {count}", [], undo, count.replace(",", ""))

    items, items_choice = None, ""
    if with_items:
        st.subheader(f"{problem.item.capitalize()}s")
        items, items_choice = _choose(all_items, f"{key}-items")
        if items is not None:
            count = f"{len(items):,} of {len(all_items):,} {problem.item}s"
            changes.add(f"only {count}", [], {f"{key}-items": []}, count.replace(",", ""))

    def build() -> Subset:
        roster = whole.subset(kept, items)
        return Subset(
            roster,
            everyone if kept is None else Directory(roster.names, problem.person),
            all_items if items is None else Directory(roster.items, problem.item),
            f"{key}-{hash((people_choice, items_choice))}",
            f"{key}-{hash(people_choice)}",
        )

    return remembered(f"{problem.name}-subset", (key, people_choice, items_choice), build)


def _choose(directory: Directory, key: str) -> tuple[Ints | None, str]:
    """The indices to keep (None for all), and a short text that stands for the choice."""
    picked = np.sort(directory.pick_many(f"Choose {directory.noun}s", key, placeholder="All"))
    leave_out = st.toggle("Leave these out instead", key=f"{key}-out", persist_state="session")
    if not len(picked):
        return None, ""
    kept = np.delete(np.arange(len(directory)), picked) if leave_out else picked
    return kept, f"{leave_out} {picked.tolist()}"
