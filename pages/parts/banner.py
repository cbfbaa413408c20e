"""What is in force, the way back to the contest's rules, and the choices that had to go."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from solvers.questions.setting import Setting

from .state import PageState
from .text import markdown, say


def banner(state: PageState[Any], in_focus: Sequence[Setting] = ()) -> None:
    """It is always there, so that nothing moves under the pointer when a rule changes."""
    question = state.question
    changed = bool(question.changes())
    phrases = [each.phrase for each in [*question.settings(), *in_focus]]
    with st.container(key="banner", horizontal=True, vertical_alignment="center"):
        say("; ".join(["the contest rules"] * (not changed) + phrases) + ".", lead="In force:")
        st.button(
            "Back to contest rules",
            key=f"{state.key}-back",
            size="small",
            on_click=state.back_to_contest_rules,
            disabled=not changed and not any(state.switches.values()),
        )
    show_dropped(state)


def show_dropped(state: PageState[Any]) -> None:
    with st.container():
        if state.dropped:
            dropped = markdown("; ".join(state.dropped))
            st.info(f"Dropped, as no longer fitting: {dropped}.", icon=":material/info:")
