"""Season: which cap should a league adopt?"""

import streamlit as st

from pages.parts.desk import desk_for
from pages.parts.golf.rules import choose_par, choose_range, choose_ties
from pages.parts.season.files import list_files, load_season, show_open_questions
from pages.parts.season.rules import choose_division, choose_event_column
from pages.parts.season.view import SeasonView, answered
from solvers.questions.season.question import SeasonQuestion

desk = desk_for("season", SeasonQuestion())
files = load_season(desk)
show_open_questions(desk, files)

with st.sidebar:
    st.subheader("Rules", anchor=False)
    choose_division(desk, files)
    choose_event_column(desk, files)
    choose_ties(desk)
    rosters = [roster for file in files for roster in file.events.values()]
    choose_par(desk, on_the_card=all(roster.par for roster in rosters))
    choose_range(desk)

if answer := answered(desk, files):
    view = SeasonView(desk, answer)
    view.headline()
    view.chart()
    view.details()
    view.summary()
list_files(desk, files)
