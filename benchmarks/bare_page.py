"""A Streamlit page with one small chart and nothing else, to compare a first visit with."""

import streamlit as st

st.vega_lite_chart(
    {"cap": [1, 2, 3], "rank": [3, 1, 2]},
    {
        "mark": "line",
        "encoding": {name: {"field": field} for name, field in (("x", "cap"), ("y", "rank"))},
    },
)
