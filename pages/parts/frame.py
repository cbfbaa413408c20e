"""The places of a page that answers a question. They are laid out before anything is solved."""

from typing import Any

import streamlit as st

from .controls import button
from .state import PageState
from .text import markdown, say

FULL_HEIGHT, LEAST_HEIGHT, NOTE_HEIGHT = 450, 300, 80  # pixels of a chart, on a screen 900 high


def title_row(title: str, about: str) -> Any:
    """Draw the title and the line under it, and return the row that they start."""
    row = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
    with row, st.container(key="heading", gap=None):
        st.title(title, anchor=False)
        st.markdown(about)
    return row


class Frame:
    """Each place stays where it is from run to run, so nothing moves under the user's hand."""

    def __init__(self) -> None:
        self.notices = st.container(key="notices")
        self.headline = st.container(key="headline", gap="xxsmall")
        left, self.chart = st.columns([1, 3], gap="medium")
        self.rule, self.focus, self.more = (left.container() for _ in range(3))
        self.banner = self.chart.container()


def chart_height(notes: int) -> int:
    """Return the height of the main chart, which gives way to any warnings above it."""
    return max(LEAST_HEIGHT, FULL_HEIGHT - NOTE_HEIGHT * notes)


def show_in_force(state: PageState[Any]) -> None:
    """Say what differs from the standard rules, if anything does."""
    changes = state.question.changes()
    if not changes:
        return
    with st.container(key="banner", horizontal=True, vertical_alignment="center"):
        say("; ".join(each.phrase for each in changes) + ".", lead="In force:")
        name = f"{state.name}-standard"
        button("Back to the standard rules", name, state.back_to_standard_rules, size="small")


def show_dropped(state: PageState[Any]) -> None:
    if state.dropped:
        choices = (
            "This choice no longer applies"
            if len(state.dropped) == 1
            else "These choices no longer apply"
        )
        st.info(f"{choices}: {markdown('; '.join(state.dropped))}.")
