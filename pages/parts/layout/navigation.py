"""The pages: their titles, their scripts, and the way from one to another."""

from pathlib import Path

import streamlit as st

TITLES = {
    "home": "Swingboard",
    "council": "Council",
    "golf": "Miniature golf",
    "season": "Season",
    "contest": "Contest",
}
"""By the name of its script, each page's title. A problem's page has the problem's name."""


def script_of(page: str) -> Path:
    return Path(__file__).resolve().parents[2] / f"{page}.py"


def open_page(page: str) -> None:
    st.switch_page(script_of(page))
