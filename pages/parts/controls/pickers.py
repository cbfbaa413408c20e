"""Choosing people or items by name, among three or among three million."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import streamlit as st

from solvers.questions.names import NameIndex, plain

from ..state.page import View
from .widgets import select, select_many, text_box

MOST_LISTED = 1000  # options that a select box holds without a search in front of it
MOST_FOUND = 50
# A box shows its chosen name as it is written. This option lets a search without accents find it.
CHOSEN = "\0chosen"


class Picker:
    """A select box for the names of an index. It reports their keys."""

    def __init__(self, label: str, name: str, names: NameIndex, view: View) -> None:
        self.label, self.name, self.names, self.view = label, name, names, view

    def one(
        self,
        chosen: str,
        changed: Callable[[str], object],
        others: Mapping[str, str] | None = None,
        but: int | None = None,
    ) -> None:
        """Choose one of the `others`, or any name `but` one. A search takes its first match."""
        options = {**(others or {}), **self._options([chosen], changed, but)}
        if (spelled := _searchable(options[chosen])) != options[chosen]:
            options[CHOSEN] = spelled

        def picked(key: str) -> None:
            changed(chosen if key == CHOSEN else key)

        select(self.label, self.name, chosen, picked, options, filter_mode="contains")

    def many(
        self, chosen: Sequence[str], changed: Callable[[tuple[str, ...]], object], **more: Any
    ) -> None:
        options = self._options(chosen)
        select_many(self.label, self.name, chosen, changed, options, filter_mode="contains", **more)

    def _options(
        self,
        chosen: Iterable[str],
        take_first: Callable[[str], object] | None = None,
        but: int | None = None,
    ) -> dict[str, str]:
        names, indices = self.names, found(self.names, chosen)
        is_short = len(names) <= MOST_LISTED
        offered = range(len(names)) if is_short else self._searched(indices, take_first, but)
        options = {names.key(at): _searchable(names.label(at)) for at in offered if at != but}
        return options | {names.key(at): names.label(at) for at in indices}

    def _searched(
        self, chosen: list[int], take_first: Callable[[str], object] | None, but: int | None
    ) -> Sequence[int]:
        """Draw a search box, and return what it finds."""

        def matching(query: str) -> list[int]:
            matches = self.names.search(query, MOST_FOUND) if query.strip() else range(MOST_FOUND)
            return [at for at in matches if at != but]

        def searched(query: str) -> None:
            self.view.search(self.name, query)
            if take_first and query.strip() and (matches := matching(query)):
                take_first(self.names.key(matches[0]))

        query = self.view.searches.get(self.name, "")
        matches = matching(query)
        if take_first and query and matches and set(chosen).isdisjoint(matches):
            query, matches = "", matching("")  # Someone else was chosen in another way.
            self.view.search(self.name, query)
        text_box(f"{self.label}: search by name or number", f"{self.name}-search", query, searched)
        if not matches:
            st.caption(f"No {self.names.noun} matches.")
        return matches


def _searchable(label: str) -> str:
    """Add the spelling without accents to an option, since a box's own search minds them."""
    return f"{label} ({plain(label)})" if not label.isascii() and plain(label).isascii() else label


def found(names: NameIndex, keys: Iterable[str]) -> list[int]:
    return [index for index in map(names.find, keys) if index is not None]
