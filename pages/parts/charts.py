"""A figure on a page."""

from typing import Any

import streamlit as st

from solvers.questions.figure import Figure


def draw(figure: Figure, **options: Any) -> None:
    """Draw a chart. The button over its corner saves it as an image, with its title and rules."""
    spec = {**figure.spec(), "datasets": dict(figure.data)}
    about = f"{figure.title}. {figure.subtitle}"
    if figure.marked:
        about += f" Marked: {figure.marked}."
    st.vega_lite_chart(spec=spec, alt=about, **options)
