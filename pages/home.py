"""Home: the two questions, each with a tiny worked example."""

from pathlib import Path

import numpy as np
import pandas as pd
import streamlit as st

from solvers import council, golf

PAGES = Path(__file__).parent
LETTERS = np.array(["A", "B", "C"])

st.title("Swingboard", anchor=False)
st.markdown("Exact answers to two what-if questions. Bring a judge file, a CSV or a workbook.")
left, right = st.columns(2, border=True)

with left:
    st.header("Who should chair?", anchor=False)
    st.markdown(
        "A chairperson picks a deputy, and both sit out the votes. An ordinance needs yes from "
        "half of the council, rounded down. For each possible chair, how many can pass?"
    )
    votes = np.array([[1, 0, 0], [1, 1, 0], [1, 1, 1]])
    chairs = council.solve(votes)
    table = pd.DataFrame(np.where(votes, "yes", "no"), LETTERS, ["Parks", "Roads", "Pool"])
    st.table(table.assign(**{"Pass if chair": chairs.approved, "Deputy": LETTERS[chairs.deputy]}))
    st.markdown(
        "In this made-up council, chair A picks B. That leaves C, who votes for all three. "
        "If C chairs, nobody is left to vote for the pool."
    )
    st.page_link(PAGES / "council.py", label="**Open Council**", icon=":material/arrow_forward:")

with right:
    st.header("Which cap suits whom?", anchor=False)
    st.markdown(
        "A cap turns every score above it into the cap. The lowest total wins, and tied players "
        "share the worse place. For each player, what is the best rank that any cap gives?"
    )
    scores = np.array([[3, 3, 3], [1, 1, 9], [2, 4, 4]])
    players = golf.solve(scores)
    table = pd.DataFrame(scores, LETTERS, ["Hole 1", "Hole 2", "Hole 3"])
    st.table(table.assign(**{"Best rank": players.best_rank, "From cap": players.best_cap}))
    st.markdown(
        "On this made-up card, B is last with 11 strokes. Cap each hole at 5, and B's total of 7 "
        "beats A's 9."
    )
    st.page_link(
        PAGES / "golf.py", label="**Open Miniature golf**", icon=":material/arrow_forward:"
    )

st.page_link(
    PAGES / "contest.py",
    label="Writing a solution? Check an output or make a test",
    icon=":material/arrow_forward:",
)
