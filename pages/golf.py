"""Miniature golf: for each player, what is the best rank that any cap gives?"""

import streamlit as st

from pages.parts.choices import Changes, choose_subset
from pages.parts.downloads import file_stem
from pages.parts.golf_frames import GolfFrames
from pages.parts.golf_rules import choose_rules
from pages.parts.golf_view import GolfView
from pages.parts.loading import load
from pages.parts.memory import worked_out
from pages.parts.text import stopping_on_bad_input
from solvers.answers import answer_golf
from solvers.problems import GOLF

st.title("Miniature golf", anchor=False)
st.markdown("Scores on a hole are capped. What is the best rank that any cap gives each player?")
loaded = load(GOLF)

changes = Changes()
with st.sidebar:
    subset = choose_subset(loaded, changes, with_items=False)

with stopping_on_bad_input():
    try:
        rules = choose_rules(subset.roster, changes)
    finally:  # rules that cannot be used need the way back most of all
        changes.announce()
        loaded.show_command(changes.flags)
    frames = worked_out(
        "golf-answer",
        (subset.token, rules),
        "Solving",
        lambda progress: GolfFrames(answer_golf(subset.roster, rules, progress), subset.people),
        keep=3,
    )

view = GolfView(frames, subset)
view.headline()
view.chart()
view.details()
view.downloads(file_stem(loaded.source, ["golf", *changes.tags]))
