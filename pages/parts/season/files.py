"""The season's files: taking them in, and showing how each one was read."""

from dataclasses import replace
from functools import partial
from io import BytesIO
from zipfile import ZipFile

import streamlit as st

from solvers.errors import counted, quoted
from solvers.examples import season_template
from solvers.questions.season.events import Season
from solvers.questions.season.files import SeasonFile, read_file, read_files
from solvers.questions.season.remarks import remarks_on_files, shortened
from solvers.reader import Reading
from solvers.work import Progress

from ..controls.choices import fit, offer_as_before
from ..controls.progress import cached_work
from ..controls.widgets import as_options, button, select, upload_box
from ..input.arrival import offer_template
from ..input.elsewhere import offer_its_own_page
from ..input.notes import show_notes
from ..input.panel import show_reading
from ..layout.frame import quiet_row, title_row
from ..layout.text import code, markdown, say
from ..results.downloads import download
from ..state.cache import cached
from ..state.source import Source
from ..state.work import SeasonState
from .changes import add_files, edit_reading, follow, remove_file, sources_of, start_again
from .rules import choose_own_par

OPEN_FILE = "season-open-file"


def load_season(state: SeasonState, title: str, about: str) -> Season:
    """Draw the title and the input. The page opens on a made-up season."""
    with title_row(title, about):
        label = "CSV or Excel, one file or many"
        upload_box(label, "season-upload", partial(add_files, state), several=True)
        offer_template(season_template(), "season")
    sources = sources_of(state)
    identity = tuple((s.name, s.digest, state.question.reading_of(s.name)) for s in sources)
    season = cached_work("season", identity, "Reading", partial(_read, state, sources))
    if season.events:
        _drop_stray_pars(state, season)
        fit(state, season, season)
        _look_for_divisions(state, season)
    with quiet_row():
        say(" ".join(filter(None, [_contents(state, season), state.news])), width="content")
        if state.files:
            remove, icon = partial(start_again, state), ":material/delete:"
            button("Remove all files", "season-remove-all", remove, type="tertiary", icon=icon)
    with st.container(gap="xsmall"):
        if state.last and state.files and not state.has_own_choices:
            offer_as_before(state, state.question, state.last, lambda _: season, state.ask)
    return season


def _drop_stray_pars(state: SeasonState, season: Season) -> None:
    """One choice may give a par to several events. It stays for those that are still there."""
    gone = [name for name, _ in state.question.pars if season.par_takers.find(name) is None]
    state.question = state.question.with_par_of(gone, "")


def _look_for_divisions(state: SeasonState, season: Season) -> None:
    """Rank within the likely column at first. That is listed, and undone, like any choice."""
    if not state.has_had_divisions:
        state.question = replace(state.question, by=state.question.by or season.likely_division())
        state.has_had_divisions = state.question.by is not None


def _read(state: SeasonState, sources: tuple[Source, ...], progress: Progress) -> Season:
    """Only a file that is new, or whose reading has changed, is read again."""
    digests = {source.name: source.digest for source in sources}

    def read(name: str, data: bytes, asked: Reading) -> SeasonFile:
        key, anew = (name, digests[name], asked), partial(read_file, name, data, asked)
        return cached("season-file", key, anew, keep=len(sources) + 1)

    loaders = {source.name: partial(_load, source) for source in sources}
    return Season(read_files(loaders, state.question, progress, read))


def _load(source: Source, asked: Reading) -> tuple[bytes, Reading]:
    return source.data, asked


def _contents(state: SeasonState, season: Season) -> str:
    what = counted(len(state.files), "file") if state.files else "A made-up season"
    if season.unread or not season.events:
        return f"{what}."
    people = season.people
    names = ", ".join(map(quoted, people.labels(range(min(2, len(people))))))
    events = counted(len(season.wanted_by(state.question)), "event")
    more = ", …" if len(people) > 2 else ""
    return f"{what}: {events} and {counted(len(people), 'player')} ({names}{more})."


def _source(state: SeasonState, file: SeasonFile) -> Source:
    return next(source for source in sources_of(state) if source.name == file.name)


def show_open_question(state: SeasonState, file: SeasonFile) -> None:
    with st.container(gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f"{code(file.name)} cannot be counted yet.")
            _remove_button(state, file, "open")
            leave = partial(remove_file, state, file.name)
            offer_its_own_page(file.report, _source(state, file), leave)
        _show_notes(state, file, "open")


def _remove_button(state: SeasonState, file: SeasonFile, place: str) -> None:
    if state.files:
        name = f"season-remove-{place}-{_source(state, file).digest}"
        button("Remove this file", name, partial(remove_file, state, file.name), size="small")


def _show_notes(state: SeasonState, file: SeasonFile, place: str) -> None:
    source = _source(state, file)
    about = f"season-{place}-{source.digest}"
    notes = list(map(shortened, file.report.notes))
    show_notes(notes, partial(follow, state, source), about, state.view, file.report)


def show_files(state: SeasonState, season: Season) -> None:
    by_name = {file.name: file for file in season.files}
    shown = state.view.selected.get(OPEN_FILE)
    shown = shown if shown in by_name else None
    select(
        "How a file was read",
        OPEN_FILE,
        shown,
        partial(state.view.select, OPEN_FILE),
        as_options(by_name),
        placeholder="Choose a file to change how it is read, to type its par, or to remove it",
    )
    with st.container():
        if shown:
            _show_file(state, by_name[shown], season.passed_over.get(by_name[shown]))
    if remarks := remarks_on_files([file for file in season.files if file.name != shown]):
        say(*map(str, remarks))


def _show_file(state: SeasonState, file: SeasonFile, passed_over: str | None) -> None:
    source = _source(state, file)
    with st.container(border=True):
        _remove_button(state, file, "chosen")
        if passed_over:
            st.markdown(markdown(f"It is passed over: {passed_over}."))
            return
        _show_notes(state, file, "chosen")
        if file.events and state.question.rules.over_par:
            choose_own_par(state, file.name)
        edit = partial(edit_reading, state, source)
        show_reading(file.report, edit, f"season-{source.digest[:12]}", state.view)


def offer_files(state: SeasonState) -> None:
    """Offer the files under the names that the commands use, unless the user has them so."""
    sources = sources_of(state)

    def pack(_: Progress) -> list[bytes]:
        packed = BytesIO()
        with ZipFile(packed, "w") as archive:
            for source in sources:
                archive.writestr(source.name, source.data)
        return [packed.getvalue()]

    if not all(source.is_file for source in sources):
        download("The files under these names (zip)", "season-files", "season-files.zip", pack)
