"""The card of questions, faults and remarks, each with its remedies directly under it."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from solvers.errors import counted
from solvers.reader import (
    BEFORE_EXAMPLE,
    Choice,
    Doubt,
    Fault,
    Note,
    Reading,
    Remark,
    Remedy,
    Report,
)

from ..controls.widgets import as_options, button, cap_box, select_many
from ..layout.text import markdown, say
from ..state.page import View
from .picture import show_excerpt

CHOOSING = {
    "yes": "the values that count as yes",
    "no": "the values that count as no",
    "sheets": "several sheets",
    "where": "the rows to keep",
    "columns": "which of them count",
    "skip_rows": "the lines to leave out",
}
PICKUP = "Strokes for a picked-up hole"

Follow = Callable[[Remedy], object]


def show_notes(
    notes: Sequence[Note], follow: Follow, about: str, view: View, report: Report | None = None
) -> None:
    """`about` tells these notes from those on any other file. A `report` supplies the cells."""
    doubts = [note for note in notes if isinstance(note, Doubt)]
    if doubts:
        _show_card(doubts, follow, about, view, report)
    for note in (note for note in notes if not isinstance(note, Doubt)):
        is_remark = isinstance(note, Remark)
        with st.container(horizontal=is_remark, vertical_alignment="center", gap="xsmall"):
            if is_remark:
                say(str(note), width="content")
            else:
                st.error(markdown(str(note)))
            show_ways_out(note, follow, f"{about}-{hash(note)}")


def _show_card(
    doubts: list[Doubt], follow: Follow, about: str, view: View, report: Report | None
) -> None:
    questions = card = st.container(border=True)
    card.subheader(f"{counted(len(doubts), 'question')} before the answer", anchor=False)
    if report and report.plans:
        questions, cells = card.columns([3, 2], gap="medium")
        with cells:
            show_excerpt(report)
    for doubt in doubts:
        name = f"{about}-{hash(doubt)}"
        with questions.container(gap="xxsmall"):
            say(str(doubt))
            show_ways_out(doubt, follow, name)
            if doubt.choice:
                _choose(doubt.choice, follow, name, view)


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
                label, take = markdown(remedy.label), partial(follow, remedy)
                button(label, f"{name}-{at}", take, size="small", wrap=True)


def _choose(choice: Choice, follow: Follow, name: str, view: View) -> None:
    """Offer any few of the options, where the buttons offer only the likeliest."""

    def chosen() -> tuple[str, ...]:
        return view.options.get(name, choice.suggested)

    def use() -> None:
        if chosen() or choice.certain or choice.field in ("no", "skip_rows"):
            follow(Remedy("", choice.changes(chosen())))

    with st.container(horizontal=True, vertical_alignment="bottom"):
        label, options = f"Or choose {CHOOSING[choice.field]}", as_options(choice.options)
        select_many(label, f"{name}-options", chosen(), partial(view.pick_options, name), options)
        button("Use these", f"{name}-use", use)
