"""Warnings and questions, each with its fixes directly under it."""

from collections.abc import Callable, Sequence
from hashlib import sha256

import streamlit as st

from solvers.formats import Note, Remedy
from solvers.formats.notes import Choice

from ..text import markdown

CHOOSING = {"yes": "Counts as yes", "no": "Counts as no", "sheets": "Sheets"}


def show_notes(notes: Sequence[Note], follow: Callable[[Remedy], None], key: str) -> None:
    for at, note in enumerate(notes):
        kind = "question" if note.is_question else "warning"
        with st.container(key=f"note-{kind}-{key}-{at}", gap="xsmall"):
            (st.info if note.is_question else st.warning)(markdown(str(note)))
            with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
                for way, remedy in enumerate(note.remedies):
                    st.button(
                        markdown(remedy.label),
                        key=f"{key}-{at}-{way}",
                        on_click=follow,
                        args=(remedy,),
                        size="small",
                    )
            if note.choice is not None:
                _choose(note.choice, follow, f"{key}-{at}")


def _choose(choice: Choice, follow: Callable[[Remedy], None], key: str) -> None:
    """Any few of the options, where the buttons offer only the likeliest."""
    key = f"{key}-choice-{sha256(repr(choice).encode()).hexdigest()[:12]}"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.multiselect(
            f"Or choose several: {CHOOSING.get(choice.field, 'Rows to keep').lower()}",
            choice.options,
            choice.suggested,
            format_func=lambda option: option or "(blank)",
            key=key,
        )
        st.button(
            "Use these",
            key=f"{key}-use",
            type="primary",
            disabled=not chosen and choice.field != "no",
            on_click=follow,
            args=(Remedy("", choice.changes(tuple(chosen))),),
        )
