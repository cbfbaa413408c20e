"""Download buttons. A file is built only when its button is clicked."""

import re
from collections.abc import Callable, Iterable, Sequence

import streamlit as st

from .inbox import Source


def file_stem(source: Source, tags: Sequence[str]) -> str:
    """The input's name, followed by each changed rule."""
    name = source.name if source.is_example else source.name.rsplit(".", 1)[0]
    return re.sub(r"[^\w]+", "-", "-".join([name[:60], *tags])).strip("-")


def download(label: str, file_name: str, build: Callable[[], Iterable[bytes]]) -> None:
    """`build` runs on another thread, so it must not read the session's state."""
    st.download_button(
        label,
        lambda: b"".join(build()),
        file_name,
        "text/csv" if file_name.endswith(".csv") else "text/plain",
        on_click="ignore",
        icon=":material/download:",
    )
