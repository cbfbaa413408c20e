"""A Streamlit page with one small chart and one small table, to compare a first visit with."""

import streamlit as st

RANKS = {"cap": [1, 2, 3], "rank": [3, 1, 2]}

st.vega_lite_chart(
    RANKS,
    {
        "mark": "line",
        "encoding": {name: {"field": field} for name, field in (("x", "cap"), ("y", "rank"))},
    },
)
st.dataframe(RANKS)
