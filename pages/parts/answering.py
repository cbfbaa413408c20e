"""From a page's question to its answer, with the banner that says what was asked."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import streamlit as st

from solvers import InputError
from solvers.errors import listed, quoted
from solvers.formats import Doubt
from solvers.questions.answer import Answer
from solvers.questions.setting import Setting

from .banner import banner
from .cache import cached
from .input.loading import Loaded
from .input.notes import show_notes
from .progress import cached_work
from .state import PageState
from .text import show_error, stopping_on_bad_input

Answered = TypeVar("Answered", bound=Answer[Any])


def answered(
    state: PageState[Any],
    loaded: Loaded,
    kind: type[Answered],
    in_focus: Callable[[Answered], Sequence[Setting]] = lambda _: (),
) -> Answered:
    """The solved answer, with nothing in focus. The page stops here if there is none."""
    question = state.question.unfocused()
    key = (loaded.source.digest, question)
    try:
        answer = cached(
            f"{state.key}-answer",
            key,
            lambda: kind(question, loaded.report, loaded.indexed),
            keep=3,
        )
    except InputError as error:
        banner(state)
        if isinstance(error, Doubt):
            show_notes([error.note], state.follow, f"{state.key}-doubt")
        else:
            show_error(error)
        st.stop()
    with st.container():
        show_notes(answer.warnings, state.follow, f"{state.key}-warnings")
    _keep_focus(state, answer)
    banner(state, in_focus(answer))
    with stopping_on_bad_input():
        return cached_work(f"{state.key}-solved", (key, id(answer)), "Solving", answer.solve)


def _keep_focus(state: PageState[Any], answer: Answer[Any]) -> None:
    """People in focus may have been left out, or be missing from a new file."""
    for role in state.question.people_in_focus:
        key = getattr(state.question, role)
        if key is not None and answer.people.find(key) is None:
            state.drop([f"{role} {quoted(key)}"], **{role: None})
    for doing, keys in list(state.lists.items()):
        if gone := [key for key in keys if answer.people.find(key) is None]:
            state.drop([f"{doing} {listed(gone)}"])
            state.lists[doing] = [key for key in keys if key not in gone]
            if not state.lists[doing]:
                del state.lists[doing]
