"""Choosing people or items by name, among three or among three million."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import streamlit as st

from solvers.questions.names import NameIndex, plain

from .controls import control

MOST_LISTED = 1000  # options that a select box holds without a search in front of it
MOST_FOUND = 50


def pick_one(
    label: str, key: str, name_index: NameIndex, chosen: int, changed: Callable[[str], object]
) -> None:
    """`changed` is given a key. Among many, a search chooses the first that it finds."""
    options = _options(name_index, [*_offered(label, key, name_index), chosen])
    shown = name_index.key(chosen)
    control(st.selectbox, label, key, shown, changed, options=options, format_func=options.get)


def searched_for(key: str, name_index: NameIndex) -> str | None:
    """The first match of a search just typed in front of the picker with this key."""
    query = st.session_state.get(f"{key}-search", "").strip()
    is_new, st.session_state[f"{key}-seen"] = query != st.session_state.get(f"{key}-seen"), query
    found = name_index.search(query, 1) if query and is_new else []
    return name_index.key(found[0]) if found else None


def pick_many(
    label: str,
    key: str,
    name_index: NameIndex,
    chosen: Sequence[int],
    changed: Callable[[list[str]], object],
    **more: Any,
) -> None:
    options = _options(name_index, [*_offered(label, key, name_index), *chosen])
    shown = list(dict.fromkeys(map(name_index.key, chosen)))
    settings = {"options": options, "format_func": options.get, "select_all": False}
    control(st.multiselect, label, key, shown, changed, **settings, **more)


def found(name_index: NameIndex, keys: Iterable[str]) -> list[int]:
    return [index for index in map(name_index.find, keys) if index is not None]


def searchable(label: str) -> str:
    """A select box's own search minds accents, so a name that has them is spelled both ways."""
    spelled = plain(label)
    is_latin = spelled.isascii() and not label.isascii()
    return f"{label} · {spelled}" if is_latin else label


def _options(name_index: NameIndex, indices: Iterable[int]) -> dict[str, str]:
    return {name_index.key(index): searchable(name_index.label(index)) for index in indices}


def _offered(label: str, key: str, name_index: NameIndex) -> Sequence[int]:
    if len(name_index) <= MOST_LISTED:
        return range(len(name_index))
    query = st.text_input(
        f"{label}: search by name or number", key=f"{key}-search", persist_state="session"
    ).strip()
    matches = name_index.search(query, MOST_FOUND) if query else range(MOST_FOUND)
    if not matches:
        st.caption(f"No {name_index.noun} matches.")
    return matches
