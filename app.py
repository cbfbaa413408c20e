"""The dashboard's navigation."""

from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware

from pages.parts.hosts import HostCheck
from pages.parts.running import run_page

PAGES = Path(__file__).resolve().parent / "pages"


def main() -> None:
    st.set_page_config(page_icon="⚖️", layout="wide")  # A Material icon would be fetched online.
    pages = [
        st.Page(PAGES / "home.py", title="Swingboard", default=True),
        st.Page(PAGES / "council.py", title="Council"),
        st.Page(PAGES / "golf.py", title="Miniature golf"),
        st.Page(PAGES / "season.py", title="Season"),
        st.Page(PAGES / "contest.py", title="Contest"),
    ]
    run_page(st.navigation(pages, position="top").run)


# As a plain script beside a pages folder, this file would be skipped on a cold visit to a page.
app = st.App(main, middleware=[Middleware(HostCheck)])
