"""A figure on a page."""

from typing import Any

import streamlit as st

from solvers.questions.figure import Figure


def draw(figure: Figure, *findings: str, **options: Any) -> None:
    """Draw a chart. The button over its corner saves it as an image, with its title and rules.

    `findings` tell someone who cannot see the chart what it shows. The first line of the text
    alternative also names the saved image.
    """
    spec = {**figure.spec(), "datasets": dict(figure.data)}
    about = " ".join(f"{figure.title}. {figure.subtitle}".split())
    if figure.marked:
        about += f" Marked: {figure.marked}."
    st.vega_lite_chart(spec=spec, alt="\n".join([about, figure.key, *findings]), **options)
