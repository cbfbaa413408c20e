"""Fits a page's choices to a new file or reading. Each follows its person, or is dropped."""

from dataclasses import replace
from typing import Any

from solvers.errors import listed, quoted
from solvers.questions.matching import Matching
from solvers.questions.subset import IndexedRoster

from ..source import Input
from ..state import FileState


def fit_choices(
    state: FileState[Any], given: Input, indexed: IndexedRoster, before: IndexedRoster | None
) -> None:
    """`before` is the roster of the input that was last answered."""
    is_same_file = (
        state.answered is not None and state.answered.source.digest == given.source.digest
    )
    state.question, dropped = state.question.fitted(indexed, before)
    state.drop(dropped)
    if before is not None and not (is_same_file and _has_the_same_names(before, indexed)):
        _follow_people(state, Matching(before, indexed))
    if not is_same_file:
        state.forget_suggestions("cap")
    state.answered = given


def _has_the_same_names(before: IndexedRoster, after: IndexedRoster) -> bool:
    pairs = ((before.people, after.people), (before.items, after.items))
    return all(
        len(old) == len(new) and ((old.numbered and new.numbered) or old.names == new.names)
        for old, new in pairs
    )


def _follow_people(state: FileState[Any], matching: Matching) -> None:
    subset, dropped = matching.subset(state.question.subset)
    state.drop(dropped, subset=subset)
    for role in state.question.people_in_focus:
        if (key := getattr(state.question, role)) is None:
            continue
        if (new := matching.person(key)) is None:
            state.let_go(role, f"{role} {quoted(key)}")
        else:
            state.question = replace(state.question, **{role: new})
    if state.picked:
        found = {key: matching.person(key) for key in state.picked}
        state.picked = tuple(filter(None, found.values())) or None
        if gone := [key for key, new in found.items() if new is None]:
            state.drop([f"colouring {listed(gone)}"])
