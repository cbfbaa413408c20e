"""Council: what can pass when a chair and their deputy both sit out?"""

import streamlit as st

from pages.parts.answering import answered
from pages.parts.council.rules import choose_colours, choose_rules
from pages.parts.council.view import CouncilView
from pages.parts.input.loading import load
from pages.parts.state import state_for
from pages.parts.subsets import choose_subset
from solvers.questions.council.answer import CouncilAnswer
from solvers.questions.council.question import CouncilQuestion

state = state_for("council", CouncilQuestion())
loaded = load(state, "Council")

with st.sidebar:
    choose_rules(state, len(loaded.indexed.people))
    choose_subset(state, loaded.indexed)
    colour_by = choose_colours(state, loaded.indexed.roster)

view = CouncilView(state, answered(state, loaded, CouncilAnswer), loaded.source, colour_by)
view.headline()
left, right = st.columns([1, 2], gap="medium")
with left:
    view.pair()
with right:
    view.chart()
view.details()
view.downloads()
