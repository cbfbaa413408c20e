"""Season: which cap should a league adopt?"""

import streamlit as st

from pages.parts.golf.rules import choose_par, choose_range, choose_ties
from pages.parts.season.files import list_files, load_season, show_open_questions
from pages.parts.season.rules import choose_division, choose_event_column
from pages.parts.season.view import SeasonView, answered
from pages.parts.state import state_for
from solvers.questions.season.question import SeasonQuestion

state = state_for("season", SeasonQuestion())
files = load_season(state)
show_open_questions(state, files)

with st.sidebar:
    st.subheader("Rules", anchor=False)
    choose_division(state, files)
    choose_event_column(state, files)
    choose_ties(state)
    rosters = [roster for file in files for roster in file.events.values()]
    choose_par(state, on_the_card=all(roster.par for roster in rosters))
    choose_range(state)

if answer := answered(state, files):
    view = SeasonView(state, answer)
    view.headline()
    view.chart()
    view.details()
    view.summary()
list_files(state, files)
