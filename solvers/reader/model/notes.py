"""What a reading has to say: questions, remarks or a fault, each with the changes it offers.

There is no warning. A reading ends in an answer with remarks, in questions, or in a fault.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from ...errors import InputError, listed
from ...problems import COUNCIL, GOLF
from .reading import FLAGS, Reading, flag_with, repeated

MOST_FLAGS = 100  # Nobody would paste a longer remedy, so only a page offers it.
MOST_LINES = 500  # lines that a page offers to choose among
MOST_CASES = 8  # cases that one note lists

Aspect = Literal["layout", "header", "names", "values"]
FILES = {COUNCIL: "a roll call", GOLF: "a scorecard"}
SMALL_TABLES = {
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
    may_skip_most: bool = False
    """It is offered though it skips most rows, as one that keeps one round of several does."""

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

    field: Literal["sheets", "where", "yes", "no", "columns", "skip_rows"]
    options: tuple[str, ...]
    suggested: tuple[str, ...] = ()
    column: str = ""
    """The column whose values the options are, for `where`."""
    certain: tuple[str, ...] = ()
    """The values that the field gets whatever is chosen."""

    @staticmethod
    def of_lines(lines: tuple[str, ...]) -> "Choice | None":
        """Return the choice of which lines to leave out, if buttons cannot cover every case."""
        return Choice("skip_rows", lines) if 2 < len(lines) < MOST_LINES else None

    def changes(self, chosen: tuple[str, ...]) -> Reading:
        if self.field == "where":
            return Reading(where=tuple((self.column, value) for value in chosen))
        if self.field == "skip_rows":
            rest = tuple(option for option in self.options if option not in chosen)
            return Reading(skip_rows=chosen, keep_rows=rest)
        return Reading(**{self.field: self.certain + chosen})  # type: ignore[arg-type]


@dataclass(frozen=True)
class Note:
    """What a question, a remark and a fault share. Its text names no flag."""

    text: str
    remedies: tuple[Remedy, ...] = ()
    place: str = ""
    kind: str = ""
    """For a note made by `listing`, its text with `{}` in place of its cases."""
    cases: tuple[str, ...] = ()

    @classmethod
    def listing(cls, kind: str, cases: Sequence[str], *remedies: Remedy, place: str = "") -> Self:
        """Return one note for many like cases. Any user's text in a case is already quoted."""
        text = listed(cases, MOST_CASES, quote=False).join(kind.rsplit("{}", 1))
        return cls(text, remedies, place, kind, tuple(cases))

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place else self.text

    def with_flags(self, file: str = "") -> str:
        """Return the note as the command gives it. With `file`, remedies touch that file alone."""
        before = flag_with("--for", file) if file else []

        def typed(remedy: Remedy) -> str:
            instead = f" (in place of {' and '.join(remedy.replaces)})" if remedy.replaces else ""
            return f"{instead}: {' '.join(map(_typed, [*before, *remedy.flags()]))}"

        return self._offering(typed)

    def with_keywords(self, file: str = "") -> str:
        """Return the note as Python gives it."""

        def typed(remedy: Remedy) -> str:
            keywords = {"per_file": {file: remedy.keywords()}} if file else remedy.keywords()
            return ": " + ", ".join(f"{name}={value!r}" for name, value in keywords.items())

        return self._offering(typed)

    def _offering(self, typed: Callable[[Remedy], str]) -> str:
        short = (way for way in self.remedies if len(way.flags()) <= 2 * MOST_FLAGS)
        offers = " | ".join(way.label + typed(way) for way in short)
        return f"{self} [{offers}]" if offers else str(self)


@dataclass(frozen=True)
class Doubt(Note):
    """A question that stands in the way of an answer. The likeliest remedy comes first."""

    choice: Choice | None = None
    about: Aspect | None = None
    """The guess that it doubts. The readings that differ in this are tried, and offered."""
    lines: tuple[int, ...] = ()
    """The lines that it is about, besides those that its remedies keep or skip."""


@dataclass(frozen=True)
class Remark(Note):
    """What was done, such as that a card is unfinished. It comes with the answer."""

    unfinished: Reading = Reading()
    """The change that skips the unfinished cards that it names. The plans count them as data."""


@dataclass(frozen=True)
class Fault(Note):
    """An error, with any ways to read the file in spite of it."""

    example: str = ""
    """Where it has no remedy, three lines of a table that can be read."""

    @classmethod
    def of(cls, error: InputError) -> Self:
        return cls(str(error).removeprefix(f"{error.place}: "), place=error.place)

    def _offering(self, typed: Callable[[Remedy], str]) -> str:
        text = super()._offering(typed)
        return f"{text}\n{BEFORE_EXAMPLE}\n{self.example}" if self.example else text


class Unanswered(InputError):
    """Some questions, or one fault. Its message has a line for each, ending with their flags."""

    def __init__(self, *notes: Note) -> None:
        super().__init__("\n".join(note.with_flags() for note in notes))
        self.notes, self.place = notes, notes[0].place


def notes_of(error: InputError) -> tuple[Note, ...]:
    return error.notes if isinstance(error, Unanswered) else (Fault.of(error),)


def ask(
    text: str,
    *remedies: Remedy,
    place: str = "",
    choice: Choice | None = None,
    about: Aspect | None = None,
) -> Unanswered:
    """Return a question to raise, where nothing more can be done until it is answered."""
    return Unanswered(Doubt(text, remedies, place, choice=choice, about=about))


def one_of_each_kind(notes: Iterable[Note]) -> tuple[Note, ...]:
    """Join the notes that say the same of different rounds, events or sheets."""
    kinds: dict[str, list[Note]] = {}
    for note in dict.fromkeys(notes):
        kinds.setdefault(note.kind or note.text, []).append(note)
    return tuple(alike[0] if len(alike) == 1 else _joined(alike) for alike in kinds.values())


def _joined(notes: list[Note]) -> Note:
    """Return one note for several. Their remedies of one label are joined too."""
    first, by_label = notes[0], dict[str, list[Remedy]]()
    for remedy in (remedy for note in notes for remedy in note.remedies):
        by_label.setdefault(remedy.label, []).append(remedy)
    remedies = [
        replace(alike[0], changes=Reading.together(remedy.changes for remedy in alike))
        for alike in by_label.values()
    ]
    if first.kind:
        cases = [_placed(case, note.place) for note in notes for case in note.cases]
        joined = first.listing(first.kind, cases, *remedies)
    else:
        places = list(dict.fromkeys(note.place for note in notes if note.place))
        joined = replace(first, remedies=tuple(remedies), place=listed(places, quote=False))
    if isinstance(joined, Remark):
        skips = (note.unfinished for note in notes if isinstance(note, Remark))
        return replace(joined, unfinished=Reading.together(skips))
    return joined


def _placed(case: str, place: str) -> str:
    return f"{case} in {place[0].lower()}{place[1:]}" if place else case


def _typed(argument: str) -> str:
    # Judge input has no remedies, and starts sooner without this import.
    from shlex import quote

    return quote("".join(letter if letter.isprintable() else " " for letter in argument))
