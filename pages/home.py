"""Home: a box for any file, and each question, with its page's chart of a made-up example."""

import streamlit as st

from pages.parts.input.front_door import take_files
from pages.parts.layout.navigation import TITLES, open_page
from pages.parts.layout.text import say
from pages.parts.results.charts import draw
from pages.parts.results.previews import Preview, council_preview, golf_preview, season_preview
from pages.parts.state.session import session


def card(page: str, question: str, about: str, preview: Preview) -> None:
    st.subheader(question, anchor=False)
    st.markdown(about)
    draw(preview.figure)
    say(preview.sentence)
    st.space("stretch")
    if st.button(f"Open {TITLES[page]}"):
        open_page(page)


st.title(TITLES["home"], anchor=False)
say("Upload a roll call or a golf scorecard.", large=True)
say("See approvals per chairperson or rank against cap, exactly, and download the result as CSV.")
take_files(session().work)
left, middle, right = st.container(key="home").columns(3, border=True)

with left:
    card(
        "council",
        "What if two members sit out?",
        "A chair picks a deputy, and neither votes. How many ordinances can pass?",
        council_preview(),
    )

with middle:
    card(
        "golf",
        "What if scores were capped?",
        "Every score above the cap counts as the cap. What is each player's best rank?",
        golf_preview(),
    )

with right:
    card(
        "season",
        "Which cap should we adopt?",
        "Add a golf league's scorecards, and see what each cap would have changed.",
        season_preview(),
    )

if st.button("Writing a solution? Check an output or make a test", icon=":material/code:"):
    open_page("contest")
