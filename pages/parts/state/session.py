"""One browser tab's connection: its work, the controls on its screen, and its cached results.

All of it is let go when the connection ends. The work alone goes on in the store, and a tab that
comes back with its token in the address, in the same browser, starts again from a copy.
"""

import ctypes
import hashlib
import secrets
import sys
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from ..server.cookie import this_browser
from .store import STORE
from .work import Work

PARAMETER = "work"
GONE = (
    "The files and choices behind this link are no longer here: the server was restarted, or it "
    "needed the room. Each page starts again from its example."
)


@dataclass
class Control:
    """One widget in the browser, from when it is first drawn until it is replaced."""

    key: str
    first: Any
    value: Any
    """What it showed at first, or else what the user last set it to."""
    looks: int
    """A hash of its options and labels."""
    changed: Callable[[Any], object]
    read: Callable[[Any], Any]
    """Turns what Streamlit reports into a value."""


@dataclass
class Session:
    work: Work
    browser: str
    """The secret in the browser's cookie. Without one, the work is not kept."""
    token: str = ""
    """It names the tab in its address, and is empty until there is something to keep."""
    work_is_gone: bool = False
    controls: dict[str, Control] = field(default_factory=dict)
    replaced: list[Control] = field(default_factory=list)
    """These may still be on screen, until a run has come to its end."""
    buttons: dict[str, Callable[[], object]] = field(default_factory=dict)
    pressed: deque[str] = field(default_factory=deque)
    drawn: set[str] = field(default_factory=set)
    """The controls and buttons of this run, by name."""
    caches: dict[str, dict[Hashable, Any]] = field(default_factory=dict)
    has_run: bool = False
    stopped_work: int | None = None
    """A hash of the long work that the user stopped."""
    download: str | None = None
    """The name of the download that was asked for, until it is handed over."""

    def keep_work(self) -> None:
        """From now on, a reload comes back to this work."""
        self.work_is_gone = False
        if self.browser and not self.token:
            self.token = _mark_of(self.browser) + secrets.token_urlsafe(12)
            STORE.open((self.browser, self.token), self.work)


def _mark_of(browser: str) -> str:
    """Return the start of a browser's tokens. It tells lost work from somebody else's address."""
    return hashlib.sha256(browser.encode()).hexdigest()[:8]


def _close(ended: Session) -> None:
    STORE.close((ended.browser, ended.token))
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        # This allocator keeps the holes between large files, so the server would seem to grow.
        libc.malloc_trim(0)


@st.cache_resource(scope="session", on_release=_close, show_spinner=False)
def session() -> Session:
    """Return this tab's session. Streamlit releases it as soon as the connection drops."""
    browser, token = this_browser(), st.query_params.get(PARAMETER, "")
    work = STORE.copy_of((browser, token))
    if work is None:
        return Session(Work(), browser, work_is_gone=token.startswith(_mark_of(browser)))
    resumed = Session(work, browser)
    resumed.keep_work()
    return resumed


def show_address() -> None:
    """Put the token in the address, which Streamlit clears on every change of page.

    Streamlit would add to the browser's history for that, which script.js prevents. In a session's
    first run that script is not set up yet, so it puts the token there itself.
    """
    current = session()
    if current.has_run and current.token and st.query_params.get(PARAMETER) != current.token:
        st.query_params[PARAMETER] = current.token
    current.has_run = True
    with st.container():
        if current.work_is_gone:
            st.warning(GONE)
