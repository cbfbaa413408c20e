"""Warnings and questions, each with the changes that would settle it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..errors import InputError, listed
from ..problems import COUNCIL, GOLF, Problem
from .reading import FLAGS, Reading, flag_with, repeated

MOST_FLAGS = 20  # Nobody would type a longer remedy, so only a page offers it.
MOST_CASES = 20  # cases that one warning lists

Aspect = Literal["layout", "header", "names", "values"]
FILES = {COUNCIL: "a roll call", GOLF: "a scorecard"}
EXAMPLES = {
    COUNCIL: "Ordinance,Ada,Bo,Cy\nParks,yes,yes,no\nRoads,no,yes,yes",
    GOLF: "Player,Hole 1,Hole 2,Hole 3\nAda,3,4,2\nBo,5,2,3",
}
BEFORE_EXAMPLE = "A table like this one can be read:"


@dataclass(frozen=True)
class Remedy:
    """One way to settle a note: a page shows it as a button, and the command as flags."""

    label: str
    """What it does, such as "Count it as a hole"."""
    changes: Reading = Reading()
    without: tuple[str, ...] = ()
    """People to leave out of the question, by name."""
    choice: tuple[str, str | bool] | None = None
    """Any other keyword of the question, and the value to give it."""
    without_items: tuple[str, ...] = ()
    """Ordinances or holes to leave out of the question, by name."""
    replaces: tuple[str, ...] = ()
    """The flags of the present command in whose place it stands."""
    picks_a_round: bool = False
    """It keeps one round of several, so it is offered though it skips most rows."""

    def flags(self) -> list[str]:
        flags = self.changes.flags() + repeated("--without", self.without)
        flags += repeated("--without-item", self.without_items)
        if self.choice:
            flag, value = f"--{self.choice[0].replace('_', '-')}", self.choice[1]
            flags += flag_with(flag, value) if isinstance(value, str) else [flag]
        return flags

    def keywords(self) -> dict[str, object]:
        """Return the same as `flags`, for Python."""
        found = {FLAGS[name].keyword: value for name, value in self.changes.said().items()}
        left_out = {"without": self.without, "without_item": self.without_items}
        found |= {keyword: names for keyword, names in left_out.items() if names}
        if self.choice:
            found[self.choice[0]] = self.choice[1]
        return {k: list(v) if isinstance(v, tuple) else v for k, v in found.items()}


SEPARATE = Remedy("Count every row separately", Reading(no_join=True))


@dataclass(frozen=True)
class Choice:
    """The options of a question that may be answered by any few of them. A page offers them all."""

    field: Literal["sheets", "where", "yes", "no"]
    options: tuple[str, ...]
    suggested: tuple[str, ...] = ()
    column: str = ""
    """The column whose values the options are, for `where`."""

    def changes(self, chosen: tuple[str, ...]) -> Reading:
        if self.field == "where":
            return Reading(where=tuple((self.column, value) for value in chosen))
        return Reading(**{self.field: chosen})  # type: ignore[arg-type]


@dataclass(frozen=True)
class Note:
    """A warning, or a question that stands in the way of an answer. Its text names no flag."""

    text: str
    remedies: tuple[Remedy, ...] = ()
    place: str = ""
    is_question: bool = False
    is_remark: bool = False
    """It only says what was done, and raises no doubt. A page shows it quietly."""
    example: str = ""
    """For an error with no remedy, three lines of a table that can be read."""
    looks_like: Problem | None = None
    """The other problem, if the file seems to be meant for that."""
    choice: Choice | None = None
    unfinished: Reading = Reading()
    """The change that skips the unfinished cards that it names. The plans count them as data."""
    about: Aspect | None = None
    """The guess that it doubts. The readings that differ in this are tried, and offered."""
    kind: str = ""
    """For a warning made by `listing`, the words before its cases."""
    cases: tuple[str, ...] = ()

    @staticmethod
    def of(error: InputError) -> "Note":
        return Note(str(error).removeprefix(f"{error.place}: "), place=error.place)

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place else self.text

    def with_flags(self, file: str = "") -> str:
        """Return the note as the command gives it. With `file`, remedies touch that file alone."""
        before = flag_with("--for", file) if file else []

        def typed(remedy: Remedy) -> str:
            instead = f" (in place of {' and '.join(remedy.replaces)})" if remedy.replaces else ""
            return f"{instead}: {' '.join(map(_typed, [*before, *remedy.flags()]))}"

        return self._offering(typed, "swingboard ")

    def with_keywords(self, file: str = "") -> str:
        """Return the note as Python gives it."""

        def typed(remedy: Remedy) -> str:
            keywords = {"per_file": {file: remedy.keywords()}} if file else remedy.keywords()
            return ": " + ", ".join(f"{name}={value!r}" for name, value in keywords.items())

        return self._offering(typed, "ask_")

    def _offering(self, typed: Callable[[Remedy], str], caller: str) -> str:
        """`caller` is what stands before a problem's name in its command or its function."""
        text, other = str(self), self.looks_like
        if other:
            text += f" For {FILES[other]}, use {caller}{other.name}."
        short = (way for way in self.remedies if len(way.flags()) <= 2 * MOST_FLAGS)
        if offers := " | ".join(way.label + typed(way) for way in short):
            text += f" [{offers}]"
        return f"{text}\n{BEFORE_EXAMPLE}\n{self.example}" if self.example else text


class Doubt(InputError):
    """A question, or a fault, that has remedies. Its message ends with their flags."""

    def __init__(self, note: Note) -> None:
        flags = [flag for way in note.remedies for flag in way.flags() if flag.startswith("--")]
        super().__init__(note.with_flags(), flag=flags[0].partition("=")[0] if flags else "")
        self.note, self.place = note, note.place


def ask(
    text: str,
    *remedies: Remedy,
    place: str = "",
    choice: Choice | None = None,
    about: Aspect | None = None,
) -> Doubt:
    """Return a question to raise. Other readings that work are added to its remedies later."""
    return Doubt(Note(text, remedies, place, is_question=True, choice=choice, about=about))


def listing(
    kind: str, cases: Sequence[str], *remedies: Remedy, place: str = "", is_remark: bool = False
) -> Note:
    """Return the warning "KIND: CASE, CASE." Any user's text in a case is already quoted."""
    text = f"{kind}: {listed(cases, MOST_CASES, quote=False)}."
    return Note(text, remedies, place, is_remark=is_remark, kind=kind, cases=tuple(cases))


def one_of_each_kind(notes: Iterable[Note]) -> tuple[Note, ...]:
    """Join the warnings that say the same of different rounds, events or sheets."""
    kinds: dict[str, list[Note]] = {}
    for note in dict.fromkeys(notes):
        kinds.setdefault(note.kind or note.text, []).append(note)
    return tuple(alike[0] if len(alike) == 1 else _joined(alike) for alike in kinds.values())


def _joined(notes: list[Note]) -> Note:
    """Return one warning for several. Their remedies of one label are joined too."""
    first = notes[0]
    remedies = []
    for label in dict.fromkeys(remedy.label for note in notes for remedy in note.remedies):
        alike = [remedy for note in notes for remedy in note.remedies if remedy.label == label]
        remedies.append(Remedy(label, Reading.together(remedy.changes for remedy in alike)))
    if first.kind:
        cases = [_placed(case, note.place) for note in notes for case in note.cases]
        joined = listing(first.kind, cases, *remedies, is_remark=first.is_remark)
    else:
        places = list(dict.fromkeys(note.place for note in notes if note.place))
        joined = replace(first, remedies=tuple(remedies), place=listed(places, quote=False))
    return replace(joined, unfinished=Reading.together(note.unfinished for note in notes))


def _placed(case: str, place: str) -> str:
    return f"{case} in {place[0].lower()}{place[1:]}" if place else case


def _typed(argument: str) -> str:
    # Judge input has no remedies, and starts sooner without this import.
    from shlex import quote

    return quote("".join(letter if letter.isprintable() else " " for letter in argument))
