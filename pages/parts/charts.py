"""A figure on a page."""

from dataclasses import replace
from typing import Any

import streamlit as st

from solvers.questions.answer import Answer
from solvers.questions.figure import Figure

FULL_HEIGHT, LEAST_HEIGHT, NOTE_HEIGHT = 470, 290, 70  # pixels, on a screen 900 high


def draw(figure: Figure, **options: Any) -> None:
    """The button over its corner saves it as an image, title and rules included."""
    spec = {**figure.spec(), "datasets": dict(figure.data)}
    spec["title"]["limit"] = {"expr": "containerSize()[0] - 20"}  # or it would crush a narrow plot
    marked = f" Marked: {figure.marked}." * bool(figure.marked)
    st.vega_lite_chart(spec=spec, alt=f"{figure.title}. {figure.subtitle}{marked}", **options)


def first_screen(figure: Figure, answer: Answer[Any]) -> Figure:
    """The main chart gives up height to any warnings above it, so that it stays in view."""
    notes = len(answer.report.notes) + len(answer.warnings)
    height = max(LEAST_HEIGHT, FULL_HEIGHT - NOTE_HEIGHT * notes)
    return replace(figure, height=min(figure.height, height))
