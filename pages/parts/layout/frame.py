"""The places of a page that answers a question. They are laid out before anything is solved."""

from typing import Any

import streamlit as st


def title_row(title: str, about: str) -> Any:
    """Draw the title and the line under it, and return the row that they start."""
    row = st.container(key="title-row", horizontal=True, vertical_alignment="center", gap="xsmall")
    with row, st.container(key="heading", gap=None):
        st.title(title, anchor=False)
        st.markdown(about)
    return row


def quiet_row() -> Any:
    """Return the row for what was read, which must not compete with the answer."""
    return st.container(key="quiet-row", horizontal=True, vertical_alignment="center", gap="small")


class Frame:
    """Each place stays where it is from run to run, so nothing moves under the user's hand."""

    def __init__(self) -> None:
        self.notices = st.container(key="notices", gap="xsmall")
        self.headline = st.container(key="headline", gap="xxsmall")
        left, self.chart = st.container(key="board").columns([1, 3], gap="medium")
        self.rule, self.focus, self.choices = (left.container(gap="xsmall") for _ in range(3))
        self.more = st.container(key="more")
