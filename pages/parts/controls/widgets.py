"""Widgets that show a value from the page's state, and call `changed` when the user changes it.

Each has a name that is unique on its page. Every widget that holds a value is drawn through here.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.typing import UploadedFile

from solvers import limits

from ..state.page import PageState, View
from ..state.source import Source
from .changes import control, on_press

Value = TypeVar("Value")
Changed = Callable[[Value], object]

MORE = "More rules, and who to leave out"


def as_options(values: Iterable[str]) -> dict[str, str]:
    """Return options that are their own labels."""
    return {value: value or "(blank)" for value in values}


def select(
    label: str,
    name: str,
    shown: Value | None,
    changed: Changed[Value],
    options: Mapping[Value, str],
    **more: Any,
) -> None:
    values = list(options)
    index = None if shown is None else values.index(shown)
    key = control(name, shown, changed, tuple(options.items())).key
    st.selectbox(label, values, index, options.__getitem__, key, **more)


def select_many(
    label: str,
    name: str,
    shown: Sequence[str],
    changed: Changed[tuple[str, ...]],
    options: Mapping[str, str],
    **more: Any,
) -> None:
    key = control(name, tuple(shown), changed, tuple(options.items()), tuple).key
    labeller = options.__getitem__
    st.multiselect(label, list(options), list(shown), labeller, key, select_all=False, **more)


def slider(
    label: str, name: str, shown: int, changed: Changed[int], stops: Mapping[int, str]
) -> None:
    key = control(name, shown, changed, tuple(stops.items())).key
    st.select_slider(label, list(stops), shown, stops.__getitem__, key)


def toggle(label: str, name: str, shown: bool, changed: Changed[bool], **more: Any) -> None:
    st.toggle(label, shown, control(name, shown, changed).key, **more)


def text_box(label: str, name: str, shown: str, changed: Changed[str], **more: Any) -> None:
    key = control(name, shown, changed, more.get("validate")).key
    st.text_input(label, shown, key=key, **more)


def text_area(label: str, name: str, shown: str, changed: Changed[str], **more: Any) -> None:
    st.text_area(label, shown, key=control(name, shown, changed).key, **more)


def number_box(
    label: str,
    name: str,
    shown: int,
    changed: Changed[int],
    bounds: tuple[int, int],
    **more: Any,
) -> None:
    st.number_input(label, *bounds, shown, key=control(name, shown, changed).key, **more)


def cap_box(
    label: str,
    name: str,
    shown: int | None,
    changed: Changed[int | None],
    lowest: int,
    **more: Any,
) -> None:
    """Draw a box for a cap that can be emptied, as a number box with a value cannot be."""
    digits = r"0|[1-9]\d{0,8}" if lowest == 0 else r"[1-9]\d{0,8}"
    pattern = rf"^\s*({digits}|{limits.HIGHEST_SCORE})?\s*$"
    rule = f"Type a whole number from {lowest} to {limits.HIGHEST_SCORE:,}."

    def typed(text: str) -> None:
        if found := re.match(pattern, text):
            changed(int(found[1]) if found[1] else None)

    text = "" if shown is None else str(shown)
    text_box(label, name, text, typed, validate=(pattern, rule), **more)


def button(label: str, name: str, action: Callable[[], object], **more: Any) -> None:
    """The name must change with what the button does, or a late click would do something else."""
    st.button(label, **on_press(name, action), **more)


def panel(title: str, name: str, view: View, *, opens: bool = False, **more: Any) -> Any:
    """Return an expander, whose `open` says whether to fill it. `opens` opens an untouched one."""

    def toggled(is_open: bool) -> None:
        view.panels = view.panels | {title: is_open}

    if opens and title not in view.panels:
        toggled(True)
    drawn = control(name, view.panels.get(title, False), toggled)
    return st.expander(title, drawn.first, key=drawn.key, on_change="rerun", **more)


def more_panel(place: Any, state: PageState[Any], *, opens: bool = False) -> Any:
    """Draw the panel of rarer choices. If it is open, return the grid for its controls."""
    with place:
        box = panel(MORE, f"{state.name}-more", state.view, opens=opens, icon=":material/tune:")
    return box.container(key="grid") if box.open else None


def upload_box(
    label: str, name: str, arrived: Callable[[list[Source]], object], *, several: bool = False
) -> None:
    """Draw a box that is empty again after each upload."""

    def take(uploads: list[UploadedFile]) -> None:
        if not uploads:
            return
        arrived([Source(each.name, each.getvalue()) for each in uploads])
        # Streamlit would keep a copy until the session ends, and has no public way to free it.
        if context := get_script_run_ctx():
            manager: Any = context.uploaded_file_mgr
            for each in uploads:
                manager.remove_file(context.session_id, each.file_id)

    st.file_uploader(
        label,  # The style sheet puts it beside the button.
        accept_multiple_files=several,
        key=control(name, [], take, read=_still_held).key,
        max_upload_size=limits.BYTES.most // 10**6,
        width=320,
    )


def _still_held(reported: object) -> list[UploadedFile]:
    """Return a box's files. One that was taken and freed is reported as a placeholder."""
    uploads = reported if isinstance(reported, list) else [reported]
    return [each for each in uploads if isinstance(each, UploadedFile)]
