"""Files and pasted text as they arrive. Kept in the session, since widgets forget on a switch."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import streamlit as st

from solvers import InputError, limits
from solvers.questions.question import slug

from ..text import code, markdown

MOST_PASTED = 1_000_000  # characters; the connection closes on a message of 25 MB


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes
    origin: Literal["file", "paste", "example"] = "file"

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    @property
    def is_file(self) -> bool:
        return self.origin == "file"

    @property
    def file_name(self) -> str:
        """The name in a command. An example is downloaded under it."""
        if self.origin != "example":
            return self.name
        return slug(self.name) + (".csv" if b"," in self.data else ".txt")

    @property
    def stem(self) -> str:
        return self.file_name.rsplit(".", 1)[0]


@dataclass
class Inbox:
    """What arrives is `offered`, and replaces `current` only once it has been accepted."""

    key: str
    current: Source | None = None
    previous: Source | None = None
    offered: Source | None = None
    refusal: str = ""
    doubtful: Source | None = None
    """The refused source, if another reading of it might work."""
    uploaders: int = 0

    def offer(self, source: Source | None) -> None:
        self.offered, self.refusal, self.doubtful = source, "", None

    def accept(self, source: Source) -> None:
        self.previous, self.current = self.current, source
        self.offer(None)
        if self.previous is not None and self.previous.is_file and not source.is_file:
            self.empty_uploader()

    def refuse(self, source: Source, error: InputError, *, doubtful: bool = False) -> None:
        self.offered, self.doubtful = None, source if doubtful else None
        self.refusal = f"{code(source.name)} was not loaded. {markdown(str(error))}"

    def empty_uploader(self) -> None:
        """Not done after every file: the server lets go of an upload only when one replaces it."""
        self.uploaders += 1

    def uploader(self, label: str) -> None:
        key = f"{self.key}-upload-{self.uploaders}"
        st.file_uploader(
            label,
            key=key,
            on_change=self._take_upload,
            args=(key,),
            max_upload_size=limits.BYTES.most // 10**6,
            label_visibility="collapsed",
        )

    def paste_box(self, label: str) -> None:
        key = f"{self.key}-paste"
        with st.form(f"{key}-form", border=False):
            st.text_area(label, key=key, max_chars=MOST_PASTED, persist_state="session")
            st.caption(f"The box takes up to {MOST_PASTED:,} characters. Upload anything longer.")
            st.form_submit_button(
                "Use this text", key=f"{key}-use", on_click=self._take_paste, args=(key,)
            )

    def paste_popover(self, label: str) -> None:
        """It closes once its text is taken, so that it covers neither the answer nor an error."""
        key = f"{self.key}-paste-open"
        with st.popover("Paste", icon=":material/content_paste:", key=key, on_change="rerun"):
            self.paste_box(label)

    def _take_paste(self, key: str) -> None:
        self.offer(Source("pasted.txt", st.session_state[key].encode(errors="replace"), "paste"))
        st.session_state[f"{key}-open"] = False

    def _take_upload(self, key: str) -> None:
        if upload := st.session_state[key]:
            self.offer(Source(upload.name, upload.getvalue()))


def inbox(key: str) -> Inbox:
    box: Inbox = st.session_state.setdefault(f"inbox:{key}", Inbox(key))
    return box
