"""Warnings and questions, each with its remedies directly under it."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from solvers.formats import Doubt, Fault, Note, Reading, Remark, Remedy
from solvers.formats.notes import BEFORE_EXAMPLE, Choice

from ..controls import as_options, button, cap_box, select_many
from ..state import View
from ..text import markdown, say

CHOOSING = {
    "yes": "the values that count as yes",
    "no": "the values that count as no",
    "sheets": "several sheets",
    "where": "the rows to keep",
}
PICKUP = "Strokes for a picked-up hole"

Follow = Callable[[Remedy], object]


def show_notes(notes: Sequence[Note], follow: Follow, about: str, view: View) -> None:
    """`about` tells these notes from those on any other file."""
    for note in notes:
        name, is_remark = f"{about}-{hash(note)}", isinstance(note, Remark)
        with st.container(horizontal=is_remark, vertical_alignment="center", gap="xsmall"):
            if is_remark:
                say(str(note), width="content")
            else:
                (st.info if isinstance(note, Doubt) else st.error)(markdown(str(note)))
            show_ways_out(note, follow, name)
            if isinstance(note, Doubt) and note.choice:
                _choose(note.choice, follow, name, view)


def show_ways_out(note: Note, follow: Follow, name: str) -> None:
    """Draw a note's remedies, or else a table that can be read."""

    def picked_up(strokes: int | None) -> None:
        follow(Remedy("", Reading(pickup=strokes)))

    if isinstance(note, Fault) and note.example:
        st.markdown(BEFORE_EXAMPLE)
        st.code(note.example, language=None, width="content")
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        for at, remedy in enumerate(note.remedies):
            if remedy.changes.pickup is not None:
                looks = {"placeholder": PICKUP, "label_visibility": "collapsed", "width": 230}
                cap_box(PICKUP, f"{name}-{at}", None, picked_up, 1, **looks)
            else:
                label = markdown(remedy.label)
                button(label, f"{name}-{at}", partial(follow, remedy), size="small", wrap=True)


def _choose(choice: Choice, follow: Follow, name: str, view: View) -> None:
    """Offer any few of the options, where the buttons offer only the likeliest."""

    def chosen() -> tuple[str, ...]:
        return view.options.get(name, choice.suggested)

    def use() -> None:
        if chosen() or choice.field == "no":
            follow(Remedy("", choice.changes(chosen())))

    with st.container(horizontal=True, vertical_alignment="bottom"):
        label, options = f"Or choose {CHOOSING[choice.field]}", as_options(choice.options)
        select_many(label, f"{name}-options", chosen(), partial(view.pick_options, name), options)
        button("Use these", f"{name}-use", use, type="primary")
