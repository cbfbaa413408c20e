"""How the season's choices change as files come and go."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import PurePath

from solvers.errors import quoted
from solvers.examples import example_season
from solvers.reader import Reading, Remedy

from ..state.source import Source
from ..state.work import SeasonState


@cache
def _example() -> tuple[Source, ...]:
    return tuple(Source(name, data, "example") for name, data in example_season().items())


def sources_of(state: SeasonState) -> tuple[Source, ...]:
    return state.files or _example()


def add_files(state: SeasonState, uploads: list[Source]) -> None:
    """Add files after those that are here. One with the name of another gets a new name."""
    if not state.files:
        start_again(state)
    files, news = list(state.files), []
    for source in sorted(uploads, key=lambda each: PurePath(each.name).stem):
        if same := next((each for each in files if each.digest == source.digest), None):
            news.append(f"{quoted(source.name)} is already here as {quoted(same.name)}.")
            continue
        name = _free_name(source.name, {each.name for each in files})
        if name != source.name:
            news.append(f"Another {quoted(source.name)} is added as {quoted(name)}.")
        files.append(
            replace(source, name=name, origin="file" if name == source.name else "renamed")
        )
    state.files, state.news = tuple(files), " ".join(news)


def _free_name(name: str, taken: set[str]) -> str:
    stem, dot, ending = name.rpartition(".") if "." in name else (name, "", "")
    others = (f"{stem}-{number}{dot}{ending}" for number in range(2, len(taken) + 3))
    return next(each for each in [name, *others] if each not in taken)


def remove_file(state: SeasonState, name: str) -> None:
    state.files = tuple(each for each in state.files if each.name != name)
    state.ask(state.question.without_file(name))
    if not state.files:
        start_again(state)
    state.news = f"Removed {quoted(name)}."


def start_again(state: SeasonState) -> None:
    """Remove all the files. Whatever comes next is another season."""
    state.files, state.news, state.has_had_divisions = (), "", False
    state.start_afresh()


def edit_reading(state: SeasonState, source: Source, edit: Callable[[Reading], Reading]) -> None:
    """Change how one file is read. A choice that holds for all the files stays theirs."""
    if source not in sources_of(state):
        return
    question = state.question
    own, shared = edit(question.reading_of(source.name)).said(), question.reading.said()
    own = {field: value for field, value in own.items() if shared.get(field) != value}
    state.ask(question.with_reading_of(source.name, Reading(**own)))


def follow(state: SeasonState, source: Source, remedy: Remedy) -> None:
    """Follow a remedy for one file. Some choices hold for all the files, unless they are made."""
    changes, shared = remedy.changes, state.question.reading
    if (changes.each and not shared.each) or (changes.pickup and not shared.pickup):
        state.follow(remedy)
    else:
        edit_reading(state, source, lambda asked: asked.changed_by(remedy.changes))
