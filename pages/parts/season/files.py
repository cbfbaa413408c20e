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
from ..desk import Desk
from ..downloads import download
from ..input.inbox import Source
from ..input.notes import show_notes
from ..input.panel import show_reading
from ..progress import cached_work
from ..text import code, markdown, show_error

SeasonDesk = Desk[SeasonQuestion]
SOURCES, UPLOADS, NEWS, OPEN_FILE = "sources", "uploads", "news", "open file"
DIVISION_CHOSEN = "division chosen"
MOST_QUESTIONS = 5  # shown at the top at once
MOST_WARNED = 8  # files, and warnings on each; the rest are seen by choosing the file


def load_season(desk: SeasonDesk) -> list[SeasonFile]:
    """Draw the title and the input. The page opens on a made-up season."""
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        heading = st.container(key="heading", gap=None)
        heading.title("Season", anchor=False)
        key = f"season-upload-{desk.view.get(UPLOADS, 0)}"
        st.file_uploader(
            "Add the season's scorecards",
            accept_multiple_files=True,
            key=key,
            on_change=_add,
            args=(desk, key),
            max_upload_size=limits.BYTES.most // 10**6,
            label_visibility="collapsed",
            width=420,
        )
        own = bool(desk.view.get(SOURCES))
        st.button("Remove all files", on_click=_remove_all, args=(desk,), disabled=not own)
    sources = _sources(desk)
    showing = counted(len(sources), "file") if own else "a made-up season"
    heading.caption(f"Showing {showing}. Each file or sheet is one event.")
    if news := desk.view.get(NEWS):
        st.caption(markdown(news))
    wanted = tuple((s.name, s.digest, desk.question.reading_of(s.name)) for s in sources)
    return cached_work("season-files", wanted, "Reading", partial(_read, desk, sources))


def _sources(desk: SeasonDesk) -> list[Source]:
    if own := desk.view.get(SOURCES):
        return [own[name] for name in sorted(own)]
    if "example" not in desk.view:
        desk.view["example"] = [Source(*each, "example") for each in example_season().items()]
    return list(desk.view["example"])


def _read(desk: SeasonDesk, sources: list[Source], progress: Progress) -> list[SeasonFile]:
    """Only a file that is new, or whose reading has changed, is read again."""
    known, kept = desk.view.get("read", {}), {}
    firsts: dict[str, SeasonFile] = {}
    files = []
    for source in sources:
        if source.digest in firsts:
            files.append(copy_of(source.name, firsts[source.digest]))
            continue
        key = (source.name, source.digest, desk.question.reading_of(source.name))
        known[key] = kept[key] = known.get(key) or read_file(source.name, source.data, key[2])
        files.append(firsts.setdefault(source.digest, kept[key]))
        progress(len(files) / len(sources))
    desk.view["read"] = kept
    return files


def _add(desk: SeasonDesk, key: str) -> None:
    """A file that was uploaded before under the same name is replaced, as after mending it."""
    before: dict[str, Source] = desk.view.get(SOURCES) or {}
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
    desk.view |= {SOURCES: before | added, NEWS: " ".join(news)}
    desk.view[UPLOADS] = desk.view.get(UPLOADS, 0) + 1  # an empty box, ready for more
    if not before:
        _start_afresh(desk)
    for name in replaced:
        _forget_lines(desk, name)


def _forget_lines(desk: SeasonDesk, name: str) -> None:
    """In a mended file, the same line may be another player's."""
    own = dict(desk.question.per_file).get(name, Reading())
    if own.keep_rows or own.skip_rows:
        _set_reading(desk, name, replace(own, keep_rows=(), skip_rows=()))
        desk.drop([f"the lines kept or left out of {listed([name])}"])


def _start_afresh(desk: SeasonDesk) -> None:
    """Another season keeps the rules, but not what was chosen about the last one's files."""
    cap, rules = desk.question.cap, desk.question.rules
    desk.question, desk.dropped = SeasonQuestion(rules=rules), []
    desk.drop([rules.cap_in_words(cap)] * (cap is not None))
    desk.view.pop(DIVISION_CHOSEN, None)


def _remove_all(desk: SeasonDesk) -> None:
    desk.view |= {SOURCES: {}, NEWS: ""}
    _start_afresh(desk)


def _remove(desk: SeasonDesk, name: str) -> None:
    del desk.view[SOURCES][name]
    desk.view[NEWS] = f"Removed: {listed([name])}."
    _set_reading(desk, name, Reading())
    if not desk.view[SOURCES]:
        _start_afresh(desk)


def _set_reading(desk: SeasonDesk, name: str, reading: Reading) -> None:
    """The panel shows the column of events too, but that may be a choice for all the files."""
    if reading.each == desk.question.reading.each:
        reading = replace(reading, each=None)
    desk.change(per_file=desk.question.with_reading_of(name, reading).per_file)


def _follow(desk: SeasonDesk, name: str, remedy: Remedy) -> None:
    """A column of events is chosen for all the files at once, if they all have it."""
    each = remedy.changes.each
    plans = (plan for file in desk.view["read"].values() for plan in file.report.plans)
    if each and not desk.question.reading.each and all(plan.table.find(each) for plan in plans):
        desk.change(reading=remedy.changes)
    else:
        _set_reading(desk, name, desk.question.reading_of(name).changed_by(remedy.changes))


def show_open_questions(desk: SeasonDesk, files: list[SeasonFile]) -> None:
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
                    args=(desk, file.name),
                    size="small",
                )
            _show_trouble(desk, file, "season-open")


def _show_trouble(desk: SeasonDesk, file: SeasonFile, key: str) -> None:
    error = file.report.error
    if error is not None and not isinstance(error, Doubt):
        show_error(error)
    show_notes(file.report.notes, partial(_follow, desk, file.name), f"{key}-{file.name}")


def list_files(desk: SeasonDesk, files: list[SeasonFile]) -> None:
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
    shown = desk.view.get(OPEN_FILE)
    warned = [file for file in files if file.events and file.report.notes and file.name != shown]
    for file in warned[:MOST_WARNED]:
        notes = [
            replace(n, place=", ".join(filter(None, [quoted(file.name), n.place])))
            for n in file.report.notes
        ]
        show_notes(
            notes[:MOST_WARNED], partial(_follow, desk, file.name), f"season-all-{file.name}"
        )
    name = control(
        st.selectbox,
        "How a file was read",
        "season-file",
        shown if shown in by_name else None,
        desk.viewer(OPEN_FILE),
        options=list(by_name),
        index=None,
        placeholder="Choose a file to see its warnings, and to change its reading",
    )
    if name:
        _show_file(desk, by_name[name])
    if not desk.view.get(SOURCES):
        download("This made-up season (zip)", "season-example", "made-up-season.zip", _example_zip)


def _show_file(desk: SeasonDesk, file: SeasonFile) -> None:
    with st.container(border=True):
        _show_trouble(desk, file, "season-file")
        if file.same_as:
            st.markdown(markdown(file.report.summary))
        else:
            show_reading(file.report, partial(_set_reading, desk, file.name), f"season-{file.name}")
        if desk.view.get(SOURCES):
            st.button("Remove this file", on_click=_remove, args=(desk, file.name))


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
