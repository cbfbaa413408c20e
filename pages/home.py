"""Home: each question, with its page's chart of a made-up example."""

from dataclasses import replace
from pathlib import Path

import streamlit as st

from pages.parts.cache import cached
from pages.parts.charts import draw
from pages.parts.text import say
from solvers import ask_council, ask_golf, ask_season
from solvers.examples import example_season, first_example
from solvers.problems import COUNCIL, GOLF
from solvers.questions.council import words as council_words
from solvers.questions.figure import Figure
from solvers.questions.golf import words as golf_words
from solvers.questions.season import words as season_words

PAGES = Path(__file__).parent


def card(page: str, name: str, question: str, about: str, example: str, figure: Figure) -> None:
    st.subheader(question, anchor=False)
    st.markdown(about)
    draw(replace(figure, height=380, subtitle="A made-up example.", key=""))
    say(example)
    st.space("stretch")
    if st.button(f"Open {name}", type="primary", icon=":material/arrow_forward:"):
        st.switch_page(PAGES / page)


st.title("Swingboard", anchor=False)
st.markdown("Exact answers to what-if questions. Bring a judge file, a CSV or a workbook.")
left, middle, right = st.columns(3, border=True)

with left:
    council = cached("home-council", None, lambda: ask_council(first_example(COUNCIL)))
    card(
        "council.py",
        "Council",
        "What if two members sit out?",
        "A chair picks a deputy, and neither votes. Which ordinances still pass, and which turn?",
        council_words.headline(council),
        council.figure(),
    )

with middle:
    golf = cached("home-golf", None, lambda: ask_golf(first_example(GOLF), cap=5))
    card(
        "golf.py",
        "Miniature golf",
        "What if scores were capped?",
        "Every score above the cap counts as the cap. Who moves, and what is each player's best?",
        f"{golf_words.at_the_cap(golf)} {golf_words.over_all_caps(golf)}",
        golf.figure(),
    )

with right:
    season = cached("home-season", None, lambda: ask_season(example_season(), by="Division"))
    card(
        "season.py",
        "Season",
        "Which cap should we adopt?",
        "Bring your league's scorecards for a season, and see what each cap would have changed.",
        season_words.headline(season),
        season.figure(),
    )

if st.button("Writing a solution? Check an output or make a test", icon=":material/code:"):
    st.switch_page(PAGES / "contest.py")
