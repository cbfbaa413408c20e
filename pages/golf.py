"""Miniature golf: what does a cap on scores do to the ranks?"""

from functools import partial

import streamlit as st

from pages.parts.answering import answered
from pages.parts.desk import desk_for
from pages.parts.golf.rules import choose_division_column, choose_par, choose_range, choose_ties
from pages.parts.golf.view import GolfView, cap_in_force
from pages.parts.input.loading import load
from pages.parts.subsets import choose_subset
from solvers.questions.golf.answer import GolfAnswer
from solvers.questions.golf.question import GolfQuestion

desk = desk_for("golf", GolfQuestion())
loaded = load(desk, "Miniature golf")

with st.sidebar:
    st.subheader("Rules", anchor=False)
    choose_ties(desk)
    choose_par(desk, on_the_card=loaded.cast.roster.par is not None)
    choose_range(desk)
    choose_division_column(desk, list(loaded.cast.roster.groups))
    choose_subset(desk, loaded.cast)

solved = answered(desk, loaded, GolfAnswer, partial(cap_in_force, desk))
view = GolfView(desk, solved, loaded.source)
view.headline()
view.chart()
view.details()
view.downloads()
