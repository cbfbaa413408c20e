"""The two columns that cut a season into contests: the division and the event."""

from dataclasses import replace
from functools import partial

import streamlit as st

from solvers.errors import quoted
from solvers.formats import Roster
from solvers.formats.plan import Role
from solvers.questions.season.answer import has_column, likely_division
from solvers.questions.season.files import SeasonFile

from ..controls import control
from ..golf.rules import ONE_FIELD, division_box
from ..text import code
from .files import DIVISION_CHOSEN, SeasonState


def choose_division(state: SeasonState, files: list[SeasonFile]) -> None:
    """Until the user chooses, the likeliest column is used."""
    rosters = [roster for file in files for roster in file.events.values()]
    if not state.view.get(DIVISION_CHOSEN):
        state.drop([], by=likely_division(files))
    else:
        _drop_if_gone(state, rosters)
    by = state.question.by
    likely = (label for roster in rosters for label in roster.groups)
    others = (label for roster in rosters for label in roster.traits)
    division_box(state, [by or ONE_FIELD, *likely, *others], partial(_set_division, state))
    if by and not state.view.get(DIVISION_CHOSEN):
        st.caption(f"The column {code(by)} looks like the divisions, so it is used.")


def _drop_if_gone(state: SeasonState, rosters: list[Roster]) -> None:
    by = state.question.by
    if by and rosters and not any(has_column(roster, by) for roster in rosters):
        state.drop([f"ranking within each {quoted(by)}"], by=None)


def _set_division(state: SeasonState, column: str) -> None:
    state.view[DIVISION_CHOSEN] = True
    state.change(by=column or None)


def choose_event_column(state: SeasonState, files: list[SeasonFile]) -> None:
    roles = [role for role in Role if role not in (Role.VALUE, Role.NAME, Role.ITEM, Role.TOTAL)]
    plans = [plan for file in files for plan in file.report.plans]
    labels = (column.label for plan in plans for column in plan.columns_for(*roles))
    each = state.question.reading.each or ""
    control(
        st.selectbox,
        "One event for each",
        "season-each",
        each,
        lambda column: state.change(reading=replace(state.question.reading, each=column or None)),
        options=list(dict.fromkeys(["", each, *labels])),
        format_func=lambda column: column or "(file or sheet)",
    )
