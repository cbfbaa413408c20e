"""Finding and choosing people or items, among three or among three million."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np
import streamlit as st

from solvers.arrays import Ints
from solvers.formats.roster import Numbered
from solvers.formats.words import unaccented

MOST_LISTED = 1000  # options that a select box holds without a search in front of it
MOST_FOUND = 50


class Directory:
    """Labels that tell namesakes apart, and a search by name or number."""

    def __init__(self, names: Sequence[str], noun: str) -> None:
        self.names, self.noun = names, noun

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def _shared(self) -> set[str]:
        if isinstance(self.names, Numbered) or len(set(self.names)) == len(self.names):
            return set()
        return {name for name, count in Counter(self.names).items() if count > 1}

    @cached_property
    def _plain(self) -> list[str]:
        return [unaccented(name).casefold() for name in self.names]

    def label(self, index: int) -> str:
        name = self.names[index]
        return f"{name} (#{index + 1})".strip() if name in self._shared or not name else name

    def labels(self, indices: Ints | Sequence[int]) -> list[str]:
        return [self.label(int(index)) for index in indices]

    def search(self, query: str, most: int) -> list[int]:
        """Exact matches first, then names that contain the query, then the row of that number."""
        query = unaccented(query.strip()).casefold()
        digits = query.replace(",", "").removeprefix("#")
        number = int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 10 else 0
        row = [number - 1] if 1 <= number <= len(self) else []
        if isinstance(self.names, Numbered):
            return row
        exact = [self._plain.index(query)] if query in self._plain else []
        partial = islice((at for at, name in enumerate(self._plain) if query in name), most)
        return list(dict.fromkeys([*exact, *partial, *row]))[:most]

    def pick_one(self, label: str, key: str, default: int) -> int:
        chosen = st.session_state.setdefault(key, default)
        options = self._options(label, key, [chosen], single=True)
        return int(st.selectbox(label, options, **self._settings(key, options)))

    def pick_many(self, label: str, key: str, default: Sequence[int] = (), **more: Any) -> Ints:
        chosen = st.session_state.setdefault(key, list(default))
        options = self._options(label, key, chosen, single=False)
        picked = st.multiselect(
            label, options, select_all=False, wrap=True, **self._settings(key, options), **more
        )
        return np.array(picked, dtype=np.intp)

    def _settings(self, key: str, options: list[int]) -> dict[str, Any]:
        labels = dict(zip(options, self.labels(options), strict=True))
        return {"format_func": labels.get, "key": key, "persist_state": "session"}

    def _options(self, label: str, key: str, chosen: list[int], *, single: bool) -> list[int]:
        if len(self) <= MOST_LISTED:
            return list(range(len(self)))

        query = st.text_input(
            f"{label}: search by name or number", key=f"{key}-search", persist_state="session"
        ).strip()
        found = self.search(query, MOST_FOUND) if query else range(MOST_FOUND)
        if single and query and found and st.session_state.get(f"{key}-searched") != query:
            st.session_state[key] = found[0]
        st.session_state[f"{key}-searched"] = query
        if not found:
            st.caption(f"No {self.noun} matches.")
        return list(dict.fromkeys([*found, *chosen]))
