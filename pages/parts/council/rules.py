"""The Council page's rule controls."""

from functools import partial

import streamlit as st

from solvers import limits
from solvers.errors import quoted
from solvers.formats import Roster
from solvers.questions.council.question import CouncilQuestion

from ..controls import control
from ..state import PageState

CONTEST, NUMBER, MAJORITY = "Half, rounded down (contest)", "A number", "More yes than no"
SHARES = {"Three fifths": "3/5", "Two thirds": "2/3", "Three quarters": "3/4"}
COLOUR_BY = "colour by"


def choose_rules(state: PageState[CouncilQuestion], members: int) -> None:
    st.subheader("Rules", anchor=False)
    rule = _rule(state.question)
    control(
        st.radio,
        "Yes votes needed",
        "council-rule",
        rule,
        partial(_set_rule, state, members),
        options=[CONTEST, *SHARES, NUMBER, MAJORITY],
        help="Shares are of all members, the chair and deputy included. "
        "“More yes than no” counts only those who vote yes or no.",
    )
    if rule == NUMBER:
        control(
            st.number_input,
            "Number of yes votes",
            "council-number",
            int(state.question.needed or 1),
            lambda number: state.change(needed=str(number)),
            min_value=1,
            max_value=limits.ROWS.most,
        )


def choose_colours(state: PageState[CouncilQuestion], roster: Roster) -> str:
    """The group to colour by; empty for none."""
    options = [*roster.groups, ""]
    if state.view.get(COLOUR_BY, "") not in options:
        state.drop([f"colouring by {quoted(state.view.pop(COLOUR_BY))}"])
    shown = state.view.get(COLOUR_BY, options[0])
    if roster.groups:
        control(
            st.selectbox,
            "Colour by",
            "council-colour",
            shown,
            state.viewer(COLOUR_BY),
            options=options,
            format_func=lambda title: title or "(nothing)",
        )
    return str(shown)


def _rule(question: CouncilQuestion) -> str:
    if question.needed is None:
        return MAJORITY if question.majority_of_voting else CONTEST
    return next((name for name, share in SHARES.items() if share == question.needed), NUMBER)


def _set_rule(state: PageState[CouncilQuestion], members: int, rule: str) -> None:
    needed = str(members // 2 + 1) if rule == NUMBER else SHARES.get(rule)
    state.change(needed=needed, majority_of_voting=rule == MAJORITY)
