"""Choosing people or items by name, among three or among three million."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import streamlit as st

from solvers.questions.names import NameIndex

from .controls import select, select_many, text_box
from .state import View

MOST_LISTED = 1000  # options that a select box holds without a search in front of it
MOST_FOUND = 50


class Picker:
    """A select box for the names of an index. It reports their keys."""

    def __init__(self, label: str, name: str, names: NameIndex, view: View) -> None:
        self.label, self.name, self.names, self.view = label, name, names, view

    def one(
        self, chosen: str, changed: Callable[[str], object], others: Mapping[str, str] | None = None
    ) -> None:
        """Choose one name or one of the `others`. Among many, a search takes its first match."""
        options = {**(others or {}), **self._options([chosen], changed)}

        def picked(value: str) -> None:
            if (key := self._key(value, options)) is not None:
                changed(key)

        typing = self._takes_typing(options)
        select(self.label, self.name, chosen, picked, options, accept_new_options=typing)

    def many(
        self, chosen: Sequence[str], changed: Callable[[tuple[str, ...]], object], **more: Any
    ) -> None:
        options = self._options(chosen, None)

        def picked(values: tuple[str, ...]) -> None:
            keys = (self._key(value, options) for value in values)
            changed(tuple(dict.fromkeys(key for key in keys if key is not None)))

        typing = self._takes_typing(options)
        select_many(
            self.label, self.name, chosen, picked, options, accept_new_options=typing, **more
        )

    def _takes_typing(self, options: Mapping[str, str]) -> bool:
        """The box's own search minds accents, so `soren` and Enter is looked up here instead."""
        return not "".join(options.values()).isascii()

    def _key(self, value: str, options: Mapping[str, str]) -> str | None:
        if value in options:
            return value
        matches = self.names.search(value, 1)
        return self.names.key(matches[0]) if matches else None

    def _options(
        self, chosen: Iterable[str], take_first: Callable[[str], object] | None
    ) -> dict[str, str]:
        indices = found(self.names, chosen)
        indices = [*self._offered(indices, take_first), *indices]
        return {self.names.key(index): self.names.label(index) for index in indices}

    def _offered(
        self, chosen: list[int], take_first: Callable[[str], object] | None
    ) -> Sequence[int]:
        if len(self.names) <= MOST_LISTED:
            return range(len(self.names))

        def searched(query: str) -> None:
            self.view.search(self.name, query)
            if take_first and query.strip() and (key := self._key(query, {})) is not None:
                take_first(key)

        query = self.view.searches.get(self.name, "")
        matches = self.names.search(query, MOST_FOUND) if query.strip() else range(MOST_FOUND)
        if take_first and query and matches and set(chosen).isdisjoint(matches):
            query, matches = "", range(MOST_FOUND)  # Someone else was chosen in another way.
            self.view.search(self.name, query)
        text_box(f"{self.label}: search by name or number", f"{self.name}-search", query, searched)
        if not matches:
            st.caption(f"No {self.names.noun} matches.")
        return matches


def found(names: NameIndex, keys: Iterable[str]) -> list[int]:
    return [index for index in map(names.find, keys) if index is not None]
