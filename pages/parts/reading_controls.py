"""What the user has asked of a file's reading, and widgets that edit it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self

import streamlit as st

from solvers.formats.account import VoteValue
from solvers.formats.reading import Reading
from solvers.formats.words import Vote, spelling
from solvers.problems import Problem

from .inbox import Source
from .memory import show_as
from .text import code


@dataclass(frozen=True)
class Request:
    """Controls show the reading in force. A change is recorded as asked for, like a flag."""

    key: str

    @classmethod
    def of(cls, problem: Problem, source: Source) -> Self:
        return cls(f"reading-{problem.name}-{source.digest[:20]}")

    @property
    def asked(self) -> Reading:
        return st.session_state.get(self.key, Reading())

    def ask(self, **changes: Any) -> None:
        st.session_state[self.key] = replace(self.asked, **changes)

    def control(
        self,
        widget: Callable[..., Any],
        label: str,
        name: str,
        shown: object,
        changes: Callable[[Any], dict[str, Any]],
        **options: Any,
    ) -> None:
        key = f"{self.key}-{name}"
        show_as(key, shown)
        widget(
            label, key=key, on_change=lambda: self.ask(**changes(st.session_state[key])), **options
        )

    def ticks(self, meaning: Vote, found: list[VoteValue]) -> None:
        role = meaning.value
        values = [v for v in found if meaning is Vote.YES or v.meaning is not Vote.YES]
        ticked = tuple(value.text for value in values if value.meaning is meaning)
        unsettled = getattr(self.asked, role) is None and any(v.meaning is None for v in values)
        st.markdown(f"Counts as {role} (`--{role}`)")
        with st.container(horizontal=True, vertical_alignment="center"):
            for value in values:
                others = tuple(text for text in ticked if text != value.text)
                self.control(
                    st.checkbox,
                    f"{code(value.text)} × {value.count:,}",
                    f"{role}-{spelling(value.text)}",
                    value.meaning is meaning,
                    lambda tick, others=others, text=value.text: {  # type: ignore[misc]
                        role: (*others, text) if tick else others
                    },
                )
            if unsettled and ticked:
                st.button(
                    "These ticks are right",
                    key=f"{self.key}-{role}-confirm",
                    on_click=self.ask,
                    kwargs={role: ticked},
                    type="primary",
                )
