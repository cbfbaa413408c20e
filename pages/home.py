"""Home: each question, with its page's chart of a made-up example."""

from pathlib import Path

import streamlit as st

from pages.parts.charts import draw
from pages.parts.previews import Preview, council_preview, golf_preview, season_preview
from pages.parts.text import say

PAGES = Path(__file__).parent


def card(page: str, name: str, question: str, about: str, preview: Preview) -> None:
    st.subheader(question, anchor=False)
    st.markdown(about)
    draw(preview.figure)
    say(preview.sentence)
    st.space("stretch")
    if st.button(f"Open {name}", type="primary"):
        st.switch_page(PAGES / page)


st.title("Swingboard", anchor=False)
say(
    "Upload a roll call or a golf scorecard, as CSV, Excel or judge format.",
    large=True,
)
say("See approvals per chairperson or rank against cap, exactly, and download the result as CSV.")
left, middle, right = st.container(key="home").columns(3, border=True)

with left:
    card(
        "council.py",
        "Council",
        "What if two members sit out?",
        "A chair picks a deputy, and neither votes. How many ordinances still pass?",
        council_preview(),
    )

with middle:
    card(
        "golf.py",
        "Miniature golf",
        "What if scores were capped?",
        "Every score above the cap counts as the cap. What is each player's best rank?",
        golf_preview(),
    )

with right:
    card(
        "season.py",
        "Season",
        "Which cap should we adopt?",
        "Add a golf league's scorecards, and see what each cap would have changed.",
        season_preview(),
    )

if st.button("Writing a solution? Check an output or make a test", icon=":material/code:"):
    st.switch_page(PAGES / "contest.py")
