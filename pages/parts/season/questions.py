"""The questions that stand in the way of a season's answer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from solvers.errors import counted
from solvers.questions.season.events import Season
from solvers.questions.season.pars import Night, ParDoubt
from solvers.questions.season.remedies import giving_par
from solvers.questions.season.selection import doubts_about

from ..controls.choices import show_in_force
from ..controls.widgets import select
from ..input.notes import show_notes
from ..layout.frame import Frame
from ..layout.text import markdown
from ..state.cache import cached
from ..state.work import SeasonState
from .files import show_open_question

MOST_FILES, MOST_NIGHTS = 6, 12  # that are asked about at once


def show_questions(state: SeasonState, season: Season, frame: Frame) -> bool:
    """Draw all that must be settled first, and return True if there is anything."""
    question = state.question.unfocused()
    doubts = cached("season-doubts", (season, question), partial(doubts_about, question, season))
    if not (doubts or season.unread):
        return False
    with frame.choices:
        show_in_force(state)
    with frame.notices:
        for file in season.unread[:MOST_FILES]:
            show_open_question(state, file)
        _say_how_many_wait(len(season.unread) - MOST_FILES, "more file")
        # Each night has a box of its own for its par, so that question needs no buttons.
        pars = [doubt for doubt in doubts if isinstance(doubt, ParDoubt)]
        shown = [replace(doubt, remedies=()) if doubt in pars else doubt for doubt in doubts]
        show_notes(shown, state.follow, "season-doubts", state.view)
        for doubt in pars:
            _ask_for_par(state, doubt.nights)
    return True


def _say_how_many_wait(count: int, noun: str) -> None:
    if count > 0:
        st.caption(f"After these: {counted(count, noun)}.")


def _ask_for_par(state: SeasonState, nights: Sequence[Night]) -> None:
    with st.container(horizontal=True):
        if len(nights) > 1:
            _par_box(state, f"Par on all {len(nights)} of them", nights)
        for night in nights[:MOST_NIGHTS]:
            _par_box(state, f"Par on {night.described}", [night])
    _say_how_many_wait(len(nights) - MOST_NIGHTS, "more event")


def _par_box(state: SeasonState, label: str, nights: Sequence[Night]) -> None:
    """The par goes to these nights alone, and never to one that is added later."""
    names = tuple(night.name for night in nights)
    fitting = [each for each in nights[0].known if all(each in night.known for night in nights)]
    options = {par: f"{par}, as in {source}" for par, source in fitting}
    select(
        markdown(label),
        f"season-par-of-{hash(names)}",
        None,
        lambda par: state.follow(giving_par(par or "", names)),
        options | {"3": "3 on every hole"},
        accept_new_options=True,
        placeholder="Choose, or type such as 3 4 3",
        width=380,
    )
