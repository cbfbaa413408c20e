"""Warnings and questions, each with the changes that would settle it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..errors import InputError
from .reading import Reading, repeated

LONGEST_REMEDY = 2000  # letters; nobody would type more, and the page has a button for it


@dataclass(frozen=True)
class Remedy:
    """One way to settle a note. A page shows it as a button, and the command as flags."""

    label: str
    """An order, such as "Count it as a hole"."""
    changes: Reading = Reading()
    without: tuple[str, ...] = ()
    """People to leave out of the question, by name."""

    def flags(self) -> list[str]:
        return self.changes.flags() + repeated("--without", self.without)


SEPARATE = Remedy("Take every row as it is", Reading(no_join=True))


@dataclass(frozen=True)
class Choice:
    """Where any few of some options may be the answer, a page offers them all."""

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
    choice: Choice | None = None
    unfinished: Reading = Reading()
    """Skips the cards that it says were left out, which the plans still take for data."""

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place else self.text

    def with_flags(self, before: Sequence[str] = ()) -> str:
        """The note on one line, as the command gives it. `before` leads each remedy's flags."""
        typed = (" ".join(map(_typed, [*before, *way.flags()])) for way in self.remedies)
        ways = [f"{way.label}: {flags}" for way, flags in zip(self.remedies, typed, strict=True)]
        ways = [way for way in ways if len(way) <= LONGEST_REMEDY]
        return f"{self} [{' | '.join(ways)}]" if ways else str(self)


class Doubt(InputError):
    """The input can be read in several ways. The message ends with the flags that settle it."""

    def __init__(self, note: Note) -> None:
        flags = [flag for way in note.remedies for flag in way.flags() if flag.startswith("--")]
        super().__init__(note.with_flags(), flag=flags[0].partition("=")[0] if flags else "")
        self.note, self.place = note, note.place


def ask(text: str, *remedies: Remedy, place: str = "", choice: Choice | None = None) -> Doubt:
    return Doubt(Note(text, remedies, place, is_question=True, choice=choice))


def _typed(argument: str) -> str:
    from shlex import quote

    return quote("".join(letter if letter.isprintable() else " " for letter in argument))
