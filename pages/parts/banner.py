"""What is in force, the way back to the contest's rules, and the choices that had to go."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from solvers.questions.setting import Setting

from .desk import Desk
from .text import markdown, say


def banner(desk: Desk[Any], in_focus: Sequence[Setting] = ()) -> None:
    """It is always there, so that nothing moves under the pointer when a rule changes."""
    question = desk.question
    changed = bool(question.changes())
    phrases = [each.phrase for each in [*question.settings(), *in_focus]]
    with st.container(key="banner", horizontal=True, vertical_alignment="center"):
        say("; ".join(["the contest rules"] * (not changed) + phrases) + ".", lead="In force:")
        st.button(
            "Back to contest rules",
            key=f"{desk.key}-back",
            size="small",
            on_click=desk.back_to_contest_rules,
            disabled=not changed and not any(desk.switches.values()),
        )
    show_dropped(desk)


def show_dropped(desk: Desk[Any]) -> None:
    with st.container():
        if desk.dropped:
            dropped = markdown("; ".join(desk.dropped))
            st.info(f"Dropped, as no longer fitting: {dropped}.", icon=":material/info:")
