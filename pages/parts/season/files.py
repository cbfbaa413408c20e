"""The season's files: taking them in, and showing how each one was read."""

from dataclasses import replace
from functools import partial
from io import BytesIO
from zipfile import ZipFile

import streamlit as st

from solvers import limits
from solvers.errors import counted, listed, quoted
from solvers.examples import example_season
from solvers.formats import Doubt, Reading, Remedy
from solvers.questions.season.files import SeasonFile, copy_of, read_file
from solvers.questions.season.question import SeasonQuestion
from solvers.work import Progress

from ..controls import control
from ..downloads import download
from ..input.inbox import Source
from ..input.notes import show_notes
from ..input.panel import show_reading
from ..progress import cached_work
from ..state import PageState
from ..text import code, markdown, show_error

SeasonState = PageState[SeasonQuestion]
SOURCES, UPLOADS, NEWS, OPEN_FILE = "sources", "uploads", "news", "open file"
DIVISION_CHOSEN = "division chosen"
MOST_QUESTIONS = 5  # shown at the top at once
MOST_WARNED = 8  # files, and warnings on each; the rest are seen by choosing the file


def load_season(state: SeasonState) -> list[SeasonFile]:
    """Draw the title and the input. The page opens on a made-up season."""
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        heading = st.container(key="heading", gap=None)
        heading.title("Season", anchor=False)
        key = f"season-upload-{state.view.get(UPLOADS, 0)}"
        st.file_uploader(
            "Add the season's scorecards",
            accept_multiple_files=True,
            key=key,
            on_change=_add,
            args=(state, key),
            max_upload_size=limits.BYTES.most // 10**6,
            label_visibility="collapsed",
            width=420,
        )
        own = bool(state.view.get(SOURCES))
        st.button("Remove all files", on_click=_remove_all, args=(state,), disabled=not own)
    sources = _sources(state)
    showing = counted(len(sources), "file") if own else "a made-up season"
    heading.caption(f"Showing {showing}. Each file or sheet is one event.")
    if news := state.view.get(NEWS):
        st.caption(markdown(news))
    wanted = tuple((s.name, s.digest, state.question.reading_of(s.name)) for s in sources)
    return cached_work("season-files", wanted, "Reading", partial(_read, state, sources))


def _sources(state: SeasonState) -> list[Source]:
    if own := state.view.get(SOURCES):
        return [own[name] for name in sorted(own)]
    if "example" not in state.view:
        state.view["example"] = [Source(*each, "example") for each in example_season().items()]
    return list(state.view["example"])


def _read(state: SeasonState, sources: list[Source], progress: Progress) -> list[SeasonFile]:
    """Only a file that is new, or whose reading has changed, is read again."""
    known, kept = state.view.get("read", {}), {}
    firsts: dict[str, SeasonFile] = {}
    files = []
    for source in sources:
        if source.digest in firsts:
            files.append(copy_of(source.name, firsts[source.digest]))
            continue
        key = (source.name, source.digest, state.question.reading_of(source.name))
        known[key] = kept[key] = known.get(key) or read_file(source.name, source.data, key[2])
        files.append(firsts.setdefault(source.digest, kept[key]))
        progress(len(files) / len(sources))
    state.view["read"] = kept
    return files


def _add(state: SeasonState, key: str) -> None:
    """A file that was uploaded before under the same name is replaced, as after mending it."""
    before: dict[str, Source] = state.view.get(SOURCES) or {}
    added: dict[str, Source] = {}
    again = []
    for upload in st.session_state[key]:
        source = Source(upload.name, upload.getvalue())
        if source in (added.get(upload.name), before.get(upload.name)):
            again.append(upload.name)
            continue
        name = upload.name if upload.name not in added else f"{len(added)}-{upload.name}"
        added[name] = replace(source, name=name)
    replaced = [name for name in added if name in before]
    news = [f"Already here, and counted once: {listed(again)}."] * bool(again)
    news += [f"Replaced by the new upload: {listed(replaced)}."] * bool(replaced)
    state.view |= {SOURCES: before | added, NEWS: " ".join(news)}
    state.view[UPLOADS] = state.view.get(UPLOADS, 0) + 1  # an empty box, ready for more
    if not before:
        _start_afresh(state)
    for name in replaced:
        _forget_lines(state, name)


def _forget_lines(state: SeasonState, name: str) -> None:
    """In a mended file, the same line may be another player's."""
    own = dict(state.question.per_file).get(name, Reading())
    if own.keep_rows or own.skip_rows:
        _set_reading(state, name, replace(own, keep_rows=(), skip_rows=()))
        state.drop([f"the lines kept or left out of {listed([name])}"])


def _start_afresh(state: SeasonState) -> None:
    """Another season keeps the rules, but not what was chosen about the last one's files."""
    cap, rules = state.question.cap, state.question.rules
    state.question, state.dropped = SeasonQuestion(rules=rules), []
    state.drop([rules.cap_in_words(cap)] * (cap is not None))
    state.view.pop(DIVISION_CHOSEN, None)


def _remove_all(state: SeasonState) -> None:
    state.view |= {SOURCES: {}, NEWS: ""}
    _start_afresh(state)


def _remove(state: SeasonState, name: str) -> None:
    del state.view[SOURCES][name]
    state.view[NEWS] = f"Removed: {listed([name])}."
    _set_reading(state, name, Reading())
    if not state.view[SOURCES]:
        _start_afresh(state)


def _set_reading(state: SeasonState, name: str, reading: Reading) -> None:
    """The panel shows the column of events too, but that may be a choice for all the files."""
    if reading.each == state.question.reading.each:
        reading = replace(reading, each=None)
    state.change(per_file=state.question.with_reading_of(name, reading).per_file)


def _follow(state: SeasonState, name: str, remedy: Remedy) -> None:
    """A column of events is chosen for all the files at once, if they all have it."""
    each = remedy.changes.each
    plans = (plan for file in state.view["read"].values() for plan in file.report.plans)
    if each and not state.question.reading.each and all(plan.table.find(each) for plan in plans):
        state.change(reading=remedy.changes)
    else:
        _set_reading(state, name, state.question.reading_of(name).changed_by(remedy.changes))


def show_open_questions(state: SeasonState, files: list[SeasonFile]) -> None:
    """A file that cannot be counted yet stands above the answer, with its question or its fault."""
    stuck = [file for file in files if file.report.error]
    for file in stuck[:MOST_QUESTIONS]:
        with st.container(border=True, gap="xsmall"):
            with st.container(horizontal=True, vertical_alignment="center"):
                st.markdown(f"{code(file.name)} is not counted yet.")
                st.button(
                    "Remove it",
                    key=f"season-drop-{file.name}",
                    on_click=_remove,
                    args=(state, file.name),
                    size="small",
                )
            _show_trouble(state, file, "season-open")


def _show_trouble(state: SeasonState, file: SeasonFile, key: str) -> None:
    error = file.report.error
    if error is not None and not isinstance(error, Doubt):
        show_error(error)
    show_notes(file.report.notes, partial(_follow, state, file.name), f"{key}-{file.name}")


def list_files(state: SeasonState, files: list[SeasonFile]) -> None:
    st.subheader("Files", anchor=False)
    rows = [
        {
            "File": file.name,
            "Read as": _status(file),
            "Cards left out": _left_out(file),
            "Warnings": len(file.report.notes),
        }
        for file in files
    ]
    st.dataframe(rows, hide_index=True)
    by_name = {file.name: file for file in files}
    shown = state.view.get(OPEN_FILE)
    warned = [file for file in files if file.events and file.report.notes and file.name != shown]
    for file in warned[:MOST_WARNED]:
        notes = [
            replace(n, place=", ".join(filter(None, [quoted(file.name), n.place])))
            for n in file.report.notes
        ]
        show_notes(
            notes[:MOST_WARNED], partial(_follow, state, file.name), f"season-all-{file.name}"
        )
    name = control(
        st.selectbox,
        "How a file was read",
        "season-file",
        shown if shown in by_name else None,
        state.viewer(OPEN_FILE),
        options=list(by_name),
        index=None,
        placeholder="Choose a file to see its warnings, and to change its reading",
    )
    if name:
        _show_file(state, by_name[name])
    if not state.view.get(SOURCES):
        download("This made-up season (zip)", "season-example", "made-up-season.zip", _example_zip)


def _show_file(state: SeasonState, file: SeasonFile) -> None:
    with st.container(border=True):
        _show_trouble(state, file, "season-file")
        if file.same_as:
            st.markdown(markdown(file.report.summary))
        else:
            show_reading(
                file.report, partial(_set_reading, state, file.name), f"season-{file.name}"
            )
        if state.view.get(SOURCES):
            st.button("Remove this file", on_click=_remove, args=(state, file.name))


def _status(file: SeasonFile) -> str:
    error = file.report.error
    if error is None:
        return file.report.amounts.partition("; ")[0]
    return "Not counted: " + ("it has a question" if isinstance(error, Doubt) else str(error))


def _left_out(file: SeasonFile) -> str:
    return ", ".join(name for roster in file.events.values() for name in roster.unfinished)


def _example_zip(_: Progress) -> list[bytes]:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in example_season().items():
            archive.writestr(name, data)
    return [packed.getvalue()]
