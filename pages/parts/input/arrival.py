"""The controls by which an input arrives: an upload, pasted text or an example."""

from functools import partial
from typing import Any

import streamlit as st

from solvers.examples import EXAMPLES, template
from solvers.reader import SMALL_TABLES

from ..controls.changes import on_press
from ..controls.widgets import button, upload_box
from ..state.page import FileState
from ..state.source import MOST_PASTED, TOO_LONG, example, pasted


def show_input_controls(state: FileState[Any]) -> None:
    upload_box(
        "CSV, Excel or judge format",
        f"{state.name}-upload",
        lambda sources: state.offer(sources[0]),
    )
    _paste_box(state)
    _examples(state)


def _paste_box(state: FileState[Any]) -> None:
    """The keys change with each arrival, which closes the box."""
    key = f"{state.name}-paste-{state.arrivals}"
    before = state.last_paste.data.decode() if state.last_paste else ""
    with st.popover("Paste", key=key), st.form(f"{key}-form", border=False, width=420):
        label = "Cells copied from a spreadsheet, CSV, or judge format"
        hint = SMALL_TABLES[state.question.problem]
        st.text_area(label, before, key=f"{key}-text", height=200, placeholder=hint)
        take = partial(_take_paste, state, f"{key}-text")
        st.form_submit_button("Use this text", type="primary", **on_press(f"{key}-use", take))


def _take_paste(state: FileState[Any], key: str) -> None:
    text = st.session_state.get(key, "")
    if len(text) > MOST_PASTED:
        state.offer(None)
        state.refusal = TOO_LONG
        return
    state.pastes += 1
    name = "pasted.txt" if state.pastes == 1 else f"pasted-{state.pastes}.txt"
    state.last_paste = pasted(text, name)
    state.offer(state.last_paste)


def _examples(state: FileState[Any]) -> None:
    problem = state.question.problem

    def offer(name: str) -> None:
        state.offer(example(problem, name))

    with st.popover("Examples", key=f"{state.name}-examples-{state.arrivals}"):
        for name in EXAMPLES[problem]:
            button(name, f"{state.name}-example-{name}", partial(offer, name), type="tertiary")
        offer_template(template(problem), state.name)


def offer_template(data: bytes, name: str) -> None:
    st.download_button(
        "Template to fill in (CSV)",
        data,
        f"{name}-template.csv",
        "text/csv",
        on_click="ignore",
        icon=":material/download:",
    )
