"""Tells what the user changed from what the browser merely reports.

With every run the browser reports the value of every widget, touched or not, and Streamlit can
interrupt a run, or a callback, at any call. So each widget is remembered with the value that it was
last known to show, and only another value is a change. A widget is never set from the server: when
it must show something else, a new one with a new key takes its place.
"""

import secrets
from collections.abc import Callable, Hashable
from typing import Any

import streamlit as st

from ..state.session import Control, session


def _as_it_is(value: Any) -> Any:
    return value


def control(
    name: str,
    shown: object,
    changed: Callable[[Any], object],
    looks: Hashable = (),
    read: Callable[[Any], Any] = _as_it_is,
) -> Control:
    """Return the control to draw, which calls `changed` when the user sets it to another value.

    `looks` holds whatever the browser's reports depend on, such as the labels of the options.
    """
    current = session()
    current.drawn.add(name)
    known = current.controls.get(name)
    if known and known.value == shown and known.looks == hash(looks):
        known.changed = changed
        return known
    if known:
        current.replaced.append(known)
    key = f"{name}-{secrets.token_hex(4)}"
    current.controls[name] = Control(key, shown, shown, hash(looks), changed, read)
    return current.controls[name]


def on_press(name: str, action: Callable[[], object]) -> dict[str, Any]:
    """Return a button's arguments. Streamlit keeps them for good, so they hold only a name."""
    current = session()
    current.drawn.add(name)
    current.buttons[name] = action
    return {"key": name, "on_click": _note_press, "args": (name,)}


def _note_press(name: str) -> None:
    session().pressed.append(name)


def apply_changes() -> None:
    """Apply what the user did since the last run. If this is interrupted, the next run goes on.

    Values come before buttons, since a click on a button also sends a value typed without Enter.
    """
    current = session()
    current.drawn.clear()
    for each in [*current.replaced, *current.controls.values()]:
        if each.key not in st.session_state:
            continue
        value = each.read(st.session_state[each.key])
        if value != each.value:
            each.value = value
            current.keep_work()
            each.changed(value)
    while current.pressed:
        if action := current.buttons.get(current.pressed.popleft()):
            current.keep_work()
            action()


def forget_undrawn() -> None:
    """At the end of a run, let go of the controls that are no longer on screen."""
    current = session()
    current.replaced.clear()
    current.download = None
    for known in (current.controls, current.buttons):
        for name in known.keys() - current.drawn:
            del known[name]
