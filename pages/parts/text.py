"""Users' text on a page. Streamlit reads most strings as Markdown, but not inside a code span."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from solvers.errors import InputError

QUOTED_OR_FLAG = re.compile(r'"([^"]*)"|--[a-z][a-z-]*')


def enlarge_code_spans() -> None:
    """They hold people's names here, so they should be as legible as the text around them."""
    st.html("<style>[data-testid=stMarkdownContainer] code { font-size: 0.9em }</style>")


def code(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {' '.join(text.split()) or '(blank)'} {fence}"


def markdown(message: str) -> str:
    """A message from `solvers`, with its quoted texts and its flags as code spans."""
    return QUOTED_OR_FLAG.sub(lambda m: code(m[0] if m[1] is None else m[1]), message)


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
