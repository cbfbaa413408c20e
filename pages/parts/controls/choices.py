"""The choices in force, the last file's choices as an offer, and those that had to go."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from solvers.errors import capitalised
from solvers.questions.fitting import Whole, as_before, fitted, numbering
from solvers.questions.setting import Setting, Undone
from solvers.reader import Reading

from ..layout.text import markdown
from ..state.cache import cached
from ..state.page import Asked, PageState, phrases_of
from .widgets import button


def fit(state: PageState[Asked], whole: Whole, identity: object) -> None:
    """Drop whatever the question names that is no longer there. `identity` stands for `whole`."""
    now = cached(
        f"{state.name}-numbering", identity, lambda: numbering(whole, state.question.reading)
    )
    fitting = partial(fitted, state.question, whole, renumbered=state.numbering not in (None, now))
    state.question, dropped = cached(f"{state.name}-fit", (identity, state.question), fitting)
    state.numbering = now
    state.dropped = list(dict.fromkeys(state.dropped + dropped))


def show_in_force(state: PageState[Asked]) -> None:
    show_settings(state.question.settings(), state.name, lambda each: state.undo(each.flags))
    if state.dropped:
        st.info(f"No longer in force: {markdown('; '.join(state.dropped))}.")


def show_settings(
    settings: Sequence[Setting[Undone]], name: str, undo: Callable[[Setting[Undone]], object]
) -> None:
    """List some choices, each as the button that undoes it."""
    if not settings:
        return
    with st.container(key="in-force", horizontal=True, gap="xxsmall"):
        st.caption("In force (click one to undo it)", width="stretch")
        for flags, each in {tuple(each.flags): each for each in settings}.items():
            button(
                markdown(capitalised(each.phrase)),
                f"{name}-undo-{hash(flags)}",
                partial(undo, each),
                icon=":material/close:",
                icon_position="right",
                size="small",
                wrap=True,
            )


def offer_as_before(
    state: PageState[Asked],
    question: Asked,
    last: Asked,
    read: Callable[[Reading], Whole | None],
    take: Callable[[Asked], object],
) -> None:
    """Draw one button that adds the last choices to a new input's question, if any of them fit.

    What it offers is no longer named among the choices that went.
    """
    offer = as_before(question, last, read)
    known = phrases_of(question)
    if phrases := [phrase for phrase in phrases_of(offer) if phrase not in known]:
        state.dropped = [phrase for phrase in state.dropped if phrase not in phrases]
        label, name = f"As before: {'; '.join(phrases)}", f"{state.name}-as-before-{hash(offer)}"
        icon = ":material/history:"
        button(markdown(label), name, partial(take, offer), icon=icon, size="small", wrap=True)
