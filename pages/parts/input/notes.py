"""Warnings and questions, each with its fixes under it."""

from collections.abc import Callable, Sequence

import streamlit as st

from solvers.formats import Note, Remedy

from ..text import markdown


def show_notes(notes: Sequence[Note], follow: Callable[[Remedy], None], key: str) -> None:
    for at, note in enumerate(notes):
        with st.container(horizontal=True, vertical_alignment="center"):
            (st.info if note.is_question else st.warning)(markdown(str(note)))
            for way, remedy in enumerate(note.remedies):
                label = markdown(remedy.label)
                st.button(label, key=f"{key}-{at}-{way}", on_click=follow, args=(remedy,))
