"""How the season's choices change as files come and go."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import PurePath

from solvers.errors import listed, quoted
from solvers.examples import example_season
from solvers.formats import Reading, Remedy
from solvers.questions.season.events import Season

from ..source import Source
from ..work import SeasonState


@cache
def _example() -> tuple[Source, ...]:
    return tuple(Source(name, data, "example") for name, data in example_season().items())


def sources_of(state: SeasonState) -> tuple[Source, ...]:
    return state.files or _example()


def add_files(state: SeasonState, uploads: list[Source]) -> None:
    """Add files after those that are here. One with the name of another gets a new name."""
    if not state.files:
        _start_afresh(state)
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
    state.news = f"Removed {quoted(name)}."
    state.question = state.question.with_reading_of(name, Reading()).with_par_of(name, "")
    if not state.files:
        _start_afresh(state)


def remove_all(state: SeasonState) -> None:
    state.files, state.news = (), ""
    _start_afresh(state)


def _start_afresh(state: SeasonState) -> None:
    """Forget how the last season's files were read. `fit_to` sees to the other choices."""
    question = state.question
    dropped = (
        ["how the last files were read"] if question.per_file or question.reading.said() else []
    )
    state.dropped = []
    state.drop(dropped, reading=Reading(), per_file=())
    state.forget_suggestions()
    state.view.forget_the_file()


def edit_reading(state: SeasonState, source: Source, edit: Callable[[Reading], Reading]) -> None:
    """Change how one file is read. The column of events may be a choice for all the files."""
    if source not in sources_of(state):
        return
    question = state.question
    own = edit(question.reading_of(source.name))
    if own.each == question.reading.each:
        own = replace(own, each=None)
    state.change(per_file=question.with_reading_of(source.name, own).per_file)


def follow(state: SeasonState, source: Source, remedy: Remedy) -> None:
    """Follow a remedy for one file. The first column of events is chosen for all of them."""
    if remedy.changes.each and not state.question.reading.each:
        state.change(reading=remedy.changes)
    else:
        edit_reading(state, source, lambda asked: asked.changed_by(remedy.changes))


def fit_to(state: SeasonState, season: Season, identity: int) -> None:
    """Drop the choices that name something which the season no longer has."""
    if state.fitted_to == identity or not season.events:
        return
    state.fitted_to = identity
    state.forget_suggestions("cap")
    _fit_events(state, season)
    _fit_subset(state, season)
    if (by := state.question.by) and not season.has_group(by):
        state.let_go("by", f"ranking within each {quoted(by)}")


def _fit_events(state: SeasonState, season: Season) -> None:
    question, files = state.question, [file.name for file in season.files]
    for field, doing in (("without_events", "leaving out"), ("keep_events", "counting")):
        found = {name: season.find(name) for name in getattr(question, field)}
        gone = [name for name, event in found.items() if event is None]
        names = tuple(event.name for event in found.values() if event)
        state.drop([f"{doing} {listed(gone)}"] if gone else [], **{field: names})
    pars = tuple((name, par) for name, par in question.pars if name in files or season.find(name))
    state.drop(
        [f"the par of {quoted(each[0])}" for each in question.pars if each not in pars], pars=pars
    )


def _fit_subset(state: SeasonState, season: Season) -> None:
    """A key such as `Bo (#3)` is only a position, so it does not outlast a change of files."""
    subset = state.question.subset
    lists = [
        ("only", "keeping", season.people),
        ("without", "leaving out", season.people),
        ("only_items", "keeping", season.holes),
        ("without_items", "leaving out", season.holes),
    ]
    for field, doing, names in lists:
        found = {key: names.find(key) for key in getattr(subset, field)}
        kept = {
            key: names.key(at)
            for key, at in found.items()
            if at is not None and names.names[at] not in names.namesakes
        }
        subset = replace(subset, **{field: tuple(kept.values())})  # type: ignore[arg-type]
        if gone := [key for key in found if key not in kept]:
            state.drop([f"{doing} {listed(gone)}"])
    groups = tuple(pair for pair in subset.groups if pair[1] in season.group_labels(pair[0]))
    gone = [
        f"{quoted(c)} is {quoted(value)}" for c, value in subset.groups if (c, value) not in groups
    ]
    state.drop(gone, subset=replace(subset, groups=groups))
