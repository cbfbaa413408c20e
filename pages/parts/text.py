"""Users' text on a page. Streamlit reads most strings as Markdown, but not inside a code span."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

import streamlit as st

from solvers.errors import InputError

QUOTED = re.compile(r'"([^"]*)"')


def say(*sentences: str, lead: str = "", large: bool = False) -> None:
    """Sentences from `solvers`, a line each, with their quoted texts in bold."""
    lines = [QUOTED.sub(r"<strong>\1</strong>", escape(each, quote=False)) for each in sentences]
    opening = f"<strong>{escape(lead)}</strong> " * bool(lead)
    st.html(f'<p class="said{" large" * large}">{opening}{"<br>".join(lines)}</p>')


def code(text: str) -> str:
    """Users' text within Markdown. The style sheet shows such a span as bold text."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {' '.join(text.split()) or '(blank)'} {fence}"


def markdown(message: str) -> str:
    """A message from `solvers`, with its quoted texts made safe."""
    return QUOTED.sub(lambda found: code(found[1]), message)


def show_error(error: InputError) -> None:
    """A question calmly, and a fault in red."""
    (st.info if error.flag else st.error)(markdown(str(error)))


@contextmanager
def stopping_on_bad_input() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        show_error(error)
        st.stop()
