"""The dashboard's navigation."""

import streamlit as st
from starlette.middleware import Middleware

from pages.parts.layout.navigation import TITLES, script_of
from pages.parts.server.cookie import naming_browsers
from pages.parts.server.hosts import HostCheck, printing_the_address
from pages.parts.server.running import run_page


def main() -> None:
    st.set_page_config(page_icon="⚖️", layout="wide")  # A Material icon would be fetched online.
    pages = [
        st.Page(script_of(page), title=title, default=page == "home")
        for page, title in TITLES.items()
    ]
    run_page(st.navigation(pages, position="top").run)


MIDDLEWARE = [Middleware(HostCheck), Middleware(naming_browsers)]

# As a plain script beside a pages folder, this file would be skipped on a cold visit to a page.
app = st.App(main, middleware=MIDDLEWARE, lifespan=printing_the_address)
