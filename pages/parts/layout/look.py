"""The style sheet and the script that every page shares."""

from pathlib import Path

import streamlit as st

HERE = Path(__file__).parent


def set_look(token: str) -> None:
    st.html(HERE / "style.css")
    with st.container(key="hidden-script"):
        script = (HERE / "script.js").read_text("utf-8")
        st.html(f"<script>{script.replace('TOKEN', token)}</script>", unsafe_allow_javascript=True)
