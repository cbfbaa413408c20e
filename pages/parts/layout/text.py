"""Users' text on a page. Streamlit reads most strings as Markdown, but not inside a code span."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from typing import Any

import streamlit as st

from solvers.errors import InputError

QUOTED = re.compile(r'"([^"]*)"')


class PageStopped(Exception):
    """Nothing more can be drawn. Unlike `st.stop`, it lets the run come to its usual end."""


def say(*sentences: str, large: bool = False, width: Any = "stretch") -> None:
    """Show sentences from `solvers`, a line each, with their quoted texts in bold."""
    lines = [QUOTED.sub(r"<strong>\1</strong>", escape(each, quote=False)) for each in sentences]
    tag, classes = ("h2", "said large") if large else ("p", "said")
    st.html(f'<{tag} class="{classes}">{"<br>".join(lines)}</{tag}>', width=width)


def code(text: str) -> str:
    """Return users' text as a code span for Markdown, which the style sheet shows in bold."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {' '.join(text.split()) or '(blank)'} {fence}"


def markdown(message: str) -> str:
    """Return a message from `solvers`, with its quoted texts made safe."""
    return QUOTED.sub(lambda found: code(found[1]), message)


def show_error(error: InputError) -> None:
    st.error(markdown(str(error)))


@contextmanager
def stopping_on_bad_input() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        show_error(error)
        raise PageStopped from None
