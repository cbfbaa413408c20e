"""Files and pasted text as they arrive. Kept in the session, since widgets forget on a switch."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

import streamlit as st
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from solvers import InputError, limits

from .text import code, markdown


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes
    is_example: bool = False

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()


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
    uploads: int = 0

    def offer(self, source: Source | None) -> None:
        self.offered, self.refusal, self.doubtful = source, "", None

    def accept(self, source: Source | None) -> None:
        self.previous, self.current = self.current, source
        self.offer(None)

    def refuse(self, source: Source, error: InputError, *, doubtful: bool = False) -> None:
        self.offered, self.doubtful = None, source if doubtful else None
        self.refusal = f"{code(source.name)} was not loaded. {markdown(str(error))}"

    def uploader(self, label: str, *, labelled: bool = True) -> None:
        """An upload box that is empty again after each file, so that it never shows a stale one."""
        key = f"{self.key}-upload-{self.uploads}"
        st.file_uploader(
            label,
            key=key,
            on_change=self._take_upload,
            args=(key,),
            max_upload_size=limits.BYTES.most // 10**6,
            label_visibility="visible" if labelled else "collapsed",
        )

    def paste_box(self, label: str) -> None:
        key = f"{self.key}-paste"
        with st.form(f"{key}-form", border=False):
            st.text_area(label, key=key, persist_state="session")
            st.form_submit_button(
                "Use this text", key=f"{key}-use", on_click=self._take_paste, args=(key,)
            )

    def _take_paste(self, key: str) -> None:
        self.offer(Source("pasted.txt", st.session_state[key].encode(errors="replace")))

    def _take_upload(self, key: str) -> None:
        upload = st.session_state[key]
        if not isinstance(upload, UploadedFile):  # none, or one that was taken and removed before
            return
        self.offer(Source(upload.name, upload.getvalue()))
        self.uploads += 1
        # Streamlit would hold its own copy of every upload until the session ends.
        context = get_script_run_ctx()
        if context and isinstance(context.uploaded_file_mgr, MemoryUploadedFileManager):
            context.uploaded_file_mgr.remove_file(context.session_id, upload.file_id)


def inbox(key: str) -> Inbox:
    return st.session_state.setdefault(f"inbox:{key}", Inbox(key))
