"""Council: for each possible chair, how many ordinances can pass?"""

import streamlit as st

from pages.parts.choices import Changes, choose_subset
from pages.parts.council_rules import choose_rules, counts_noes
from pages.parts.council_view import CouncilView, choose_colours
from pages.parts.downloads import file_stem
from pages.parts.loading import load
from pages.parts.memory import worked_out
from pages.parts.text import stopping_on_bad_input
from solvers.answers import answer_council
from solvers.problems import COUNCIL

st.title("Council", anchor=False)
st.markdown("A chair and the deputy they pick both sit out. How many ordinances can pass?")
loaded = load(COUNCIL, with_noes=counts_noes())

changes = Changes()
with st.sidebar:
    rules_spot = st.container()
    subset = choose_subset(loaded, changes, with_items=True)
    group = choose_colours(loaded.roster, loaded.token)
with rules_spot:
    rules = choose_rules(len(subset.people), changes)
changes.announce()
loaded.show_command(changes.flags)

with stopping_on_bad_input():
    answer = worked_out(
        "council-answer",
        (subset.token, rules),
        "Solving",
        lambda progress: answer_council(subset.roster, rules, progress),
        keep=3,
    )

view = CouncilView(answer, subset, subset.roster.groups.get(group))
view.headline()
with st.container():
    view.chart()
view.details()
view.downloads(file_stem(loaded.source, ["council", *changes.tags]))
