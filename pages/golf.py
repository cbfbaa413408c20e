"""Miniature golf: what does a cap on scores do to the ranks?"""

from functools import partial

import streamlit as st

from pages.parts.answering import answered
from pages.parts.golf.rules import choose_division_column, choose_par, choose_range, choose_ties
from pages.parts.golf.view import GolfView, cap_in_force
from pages.parts.input.loading import load
from pages.parts.state import state_for
from pages.parts.subsets import choose_subset
from solvers.questions.golf.answer import GolfAnswer
from solvers.questions.golf.question import GolfQuestion

state = state_for("golf", GolfQuestion())
loaded = load(state, "Miniature golf")

with st.sidebar:
    st.subheader("Rules", anchor=False)
    choose_ties(state)
    choose_par(state, on_the_card=loaded.indexed.roster.par is not None)
    choose_range(state)
    choose_division_column(state, list(loaded.indexed.roster.groups))
    choose_subset(state, loaded.indexed)

solved = answered(state, loaded, GolfAnswer, partial(cap_in_force, state))
view = GolfView(state, solved, loaded.source)
view.headline()
view.chart()
view.details()
view.downloads()
