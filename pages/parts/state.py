"""A page's state: its question, and the few choices that only change the view."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

import streamlit as st

from solvers.formats import Reading, Remedy
from solvers.questions.question import Question
from solvers.questions.subset import IndexedRoster

Asked = TypeVar("Asked", bound=Question)


@dataclass
class PageState(Generic[Asked]):
    """Widgets show what is here, and change it through callbacks. They keep nothing themselves."""

    key: str
    question: Asked
    view: dict[str, Any] = field(default_factory=dict)
    """The open tab, the order of each table, and the like."""
    lists: dict[str, list[str]] = field(default_factory=dict)
    """People whom the view picks out, under a word for what it does with them."""
    switches: dict[str, bool] = field(default_factory=dict)
    """Controls that are set but have no effect yet. They go with the rules."""
    dropped: list[str] = field(default_factory=list)
    """Choices that had to go. They are shown until the user changes something."""
    indexed: IndexedRoster | None = None
    """What the question was last fitted to."""

    def change(self, **fields: Any) -> None:
        self.question, self.dropped = replace(self.question, **fields), []

    def viewer(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.view.update({name: value})

    def lister(self, name: str) -> Callable[[list[str]], None]:
        return lambda keys: self.lists.update({name: keys})

    def drop(self, phrases: Iterable[str], **fields: Any) -> None:
        self.question = replace(self.question, **fields)
        self.dropped = list(dict.fromkeys([*self.dropped, *phrases]))

    def set_reading(self, reading: Reading) -> None:
        self.change(reading=reading)

    def follow(self, remedy: Remedy) -> None:
        subset = self.question.subset
        self.change(
            reading=self.question.reading.changed_by(remedy.changes),
            subset=subset.leaving_out(remedy.without) if remedy.without else subset,
        )

    def fit_to(self, indexed: IndexedRoster) -> None:
        if indexed is not self.indexed:
            self.question, dropped = self.question.fitted(indexed, self.indexed)
            self.drop(dropped)
            self.indexed = indexed

    def back_to_contest_rules(self) -> None:
        self.question, self.dropped = self.question.under_standard_rules(), []
        self.switches.clear()


def state_for(key: str, first: Asked) -> PageState[Asked]:
    state: PageState[Asked] = st.session_state.setdefault(f"state:{key}", PageState(key, first))
    return state
