"""The dashboard for AppTest, which would render nothing from app.py itself."""

from unittest.mock import patch

import streamlit as st

from app import main
from pages.parts.state.session import session

if "containers" not in st.session_state:  # Every AppTest has the same session id.
    session.clear()
    with patch("pages.parts.state.session.this_browser", return_value=st.session_state["browser"]):
        session()
if edit := st.session_state.pop("edit", None):
    edit(session().work)
st.session_state["containers"] = {}
main()
# AppTest does not report open tabs and panels as a browser does, so the test does that from here.
st.session_state["containers"] = {
    control.key: control.value
    for name, control in session().controls.items()
    if name.endswith(("-tabs", "-more", "-reading", "-repeat"))
}
