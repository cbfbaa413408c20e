"""What the user has said about how to read a file. Flags and the page's controls edit this."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, Self

Layout = Literal["rows", "columns", "long"]
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "pipe": "|"}

NOTHING = "(none)"
"""As a `yes`, `no` or `same_person`, it says that nothing else counts as that."""

EVERY_VALUE = "*"
"""As the value in a `where`, it keeps every value of the column."""


class Flag(NamedTuple):
    """How one field of a `Reading` is given to the command, given to Python and named on a page."""

    name: str
    kind: Literal["text", "whole", "switch", "texts", "conditions"]
    metavar: str | None
    help: str
    """It may hold {person}, {item} and {value}, which stand for the problem's nouns."""
    phrase: str
    """What the list of choices says. Besides those nouns, {given} stands for the field's value."""
    if_empty: str = ""
    """The phrase for a value of 0, or one with nothing in it."""
    choices: Mapping[str, str] = MappingProxyType({})
    """The only values that it takes, each with its own phrase."""
    only: Literal["council", "golf", "season"] | None = None
    """The one kind of question that takes it. A season takes those of golf too."""
    follows: tuple[str, ...] = ()
    """The fields that give its value a meaning. A page forgets it when one of them changes."""
    adds: bool = False
    """Whether a new value joins those already chosen, in place of replacing them."""
    names_lines: bool = False
    """Whether it holds line numbers, which mean nothing in another file."""
    suits_judge_input: bool = False

    @property
    def keyword(self) -> str:
        return self.name.removeprefix("--").replace("-", "_")

    def arguments(self, value: Any) -> list[str]:
        """Return the command line arguments that give the field this value."""
        if self.kind == "switch":
            return [self.name]
        if self.kind == "conditions":
            return repeated(self.name, (condition(*pair) for pair in value))
        if self.kind == "texts":
            return repeated(self.name, value or [NOTHING])
        return flag_with(self.name, str(value))


def _set_by(flag: Flag, default: Any = None) -> Any:
    return field(default=default, metadata={"flag": flag})


CELLS = ("separator", "sheets")
HEADINGS = (*CELLS, "header_row")
SHAPE = (*HEADINGS, "layout")


@dataclass(frozen=True)
class Reading:
    """Whatever is left at its default is guessed. Each field declares the flag that sets it."""

    encoding: str | None = _set_by(
        Flag(
            "--encoding",
            "text",
            "NAME",
            "such as utf-8 or windows-1250",
            "text encoded as {given}",
            suits_judge_input=True,
        )
    )
    separator: str | None = _set_by(
        Flag(
            "--separator",
            "text",
            "CHAR",
            "one character, or comma, semicolon, tab or pipe",
            "cells separated by {given}",
        )
    )
    header_row: int | None = _set_by(
        Flag(
            "--header-row",
            "whole",
            "N",
            "counted from 1; 0 for no header",
            "the header is line {given}",
            "there is no header",
            follows=CELLS,
            names_lines=True,
        )
    )
    layout: Layout | None = _set_by(
        Flag(
            "--layout",
            "text",
            None,
            "where the {person}s are",
            "",
            choices={
                "rows": "a row for each {person}",
                "columns": "a column for each {person}",
                "long": "a row for each {value}",
            },
        )
    )
    name: str | None = _set_by(
        Flag(
            "--name",
            "text",
            "COL",
            "the column of {person}s",
            "{person}s named in column {given}",
            "no column names the {person}s",
            follows=SHAPE,
        )
    )
    """The empty text says that there is no such column, as it does for `item`."""
    item: str | None = _set_by(
        Flag(
            "--item",
            "text",
            "COL",
            "the column of {item}s, unless they are columns",
            "{item}s named in column {given}",
            "no column names the {item}s",
            follows=SHAPE,
        )
    )
    value: str | None = _set_by(
        Flag(
            "--value",
            "text",
            "COL",
            "in a long file, the column of {value}s",
            "{value}s in column {given}",
            "no column of {value}s",
            follows=SHAPE,
        )
    )
    on_conflict: Literal["first", "last", "two-people", "two-items"] | None = _set_by(
        Flag(
            "--on-conflict",
            "text",
            None,
            "of two rows for one {person} and {item}, which counts, or why both do",
            "",
            choices={
                "first": "the first of repeated rows counts",
                "last": "the last of repeated rows counts",
                "two-people": "repeated rows are different {person}s",
                "two-items": "repeated rows are different {item}s",
            },
        )
    )
    pickup: int | None = _set_by(
        Flag(
            "--pickup",
            "whole",
            "N",
            "count a hole that is marked X as N strokes",
            "a hole marked X counts as {given}",
            only="golf",
            suits_judge_input=True,
        )
    )
    each: str | None = _set_by(
        Flag(
            "--each",
            "text",
            "COL",
            "each value of this column, such as a date, is an event",
            "one event for each {given}",
            only="season",
            suits_judge_input=True,
        )
    )
    sheets: tuple[str, ...] = _set_by(
        Flag("--sheet", "texts", "NAME", "repeatable; joined by name", "sheet {given}"), ()
    )
    columns: tuple[str, ...] = _set_by(
        Flag(
            "--columns",
            "texts",
            "COL|FIRST..LAST",
            "the {value}s; repeatable",
            "{value}s only from {given}",
            follows=SHAPE,
        ),
        (),
    )
    keep_rows: tuple[str, ...] = _set_by(
        Flag(
            "--keep-row",
            "texts",
            "LINE|FIRST..LAST",
            "count these lines; repeatable",
            "line {given} counted",
            follows=("sheets",),
            adds=True,
            names_lines=True,
        ),
        (),
    )
    """Each is a line, or FIRST..LAST. `Sheet!5` is line 5 of that sheet alone."""
    skip_rows: tuple[str, ...] = _set_by(
        Flag(
            "--skip-row",
            "texts",
            "LINE|FIRST..LAST",
            "leave these lines out; repeatable",
            "line {given} left out",
            follows=("sheets",),
            adds=True,
            names_lines=True,
        ),
        (),
    )
    where: tuple[tuple[str, str], ...] = _set_by(
        Flag(
            "--where",
            "conditions",
            "COL=VALUE",
            "keep these rows; repeatable, and values of one column are alternatives",
            "{given}",
            follows=HEADINGS,
            adds=True,
        ),
        (),
    )
    yes: tuple[str, ...] | None = _set_by(
        Flag(
            "--yes",
            "texts",
            "VALUE",
            "these alone are yes; repeatable",
            "a yes is {given}",
            "nothing is a yes",
            only="council",
        )
    )
    no: tuple[str, ...] | None = _set_by(
        Flag(
            "--no",
            "texts",
            "VALUE",
            "these alone are no; repeatable",
            "a no is {given}",
            "nothing is a no",
            only="council",
        )
    )
    same_person: tuple[str, ...] = _set_by(
        Flag(
            "--same-person",
            "texts",
            "ALIAS=NAME",
            "two names of one {person}; repeatable, and (none) says that there are no others",
            "one {person}: {given}",
            "names that look alike are different {person}s",
            adds=True,
        ),
        (),
    )
    no_join: bool = _set_by(
        Flag(
            "--no-join",
            "switch",
            None,
            "do not join rounds or sheets by name",
            "rows are not joined by name",
        ),
        False,
    )

    def said(self) -> dict[str, Any]:
        """Return the fields that are not left to be guessed, with their values."""
        values = ((each, getattr(self, each.name)) for each in fields(self))
        return {each.name: value for each, value in values if value != each.default}

    def without(self, unwanted: Callable[[Flag], object]) -> "Reading":
        """Return this reading, with the fields of the unwanted flags left to be guessed."""
        return Reading(**{k: v for k, v in self.said().items() if not unwanted(FLAGS[k])})

    def revised(self, new: "Reading") -> "Reading":
        """Return `new`, less the choices that had a meaning only before it.

        >>> Reading(name="A", pickup=8).revised(Reading(name="A", pickup=8, header_row=2)).said()
        {'header_row': 2, 'pickup': 8}
        """
        changed = {name for name in FLAGS if getattr(self, name) != getattr(new, name)}
        return new.without(lambda flag: changed.intersection(flag.follows))

    def changed_by(self, changes: "Reading") -> Self:
        """Return this reading with the changes made.

        Filters and rows are added to those already chosen. Any other change replaces the old value.
        """
        said = changes.said()
        for name in (name for name, flag in FLAGS.items() if flag.adds):
            said[name] = tuple(dict.fromkeys(getattr(self, name) + getattr(changes, name)))
        said["keep_rows"] = tuple(row for row in said["keep_rows"] if row not in changes.skip_rows)
        said["skip_rows"] = tuple(row for row in said["skip_rows"] if row not in changes.keep_rows)
        return replace(self, **said)

    @staticmethod
    def together(changes: Iterable["Reading"]) -> "Reading":
        """Return one change for several that each concern another round, event or sheet.

        Lists are joined, and of single values the highest is taken.
        """
        said: dict[str, Any] = {}
        for change in changes:
            for name, value in change.said().items():
                if isinstance(value, tuple):
                    said[name] = tuple(dict.fromkeys(said.get(name, ()) + value))
                else:
                    said[name] = max(said.get(name, value), value)
        return Reading(**said)

    def for_cells(self) -> "Reading":
        """Return the part of the reading that decides how a file is split into cells."""
        as_table = self.layout or self.separator or self.header_row is not None
        return Reading(
            layout="rows" if as_table else None, separator=self.separator, encoding=self.encoding
        )

    def flags(self) -> list[str]:
        """Return the command line arguments that ask for this reading."""
        said = self.said()
        for word, separator in SEPARATORS.items():
            if self.separator == separator:
                said["separator"] = word
        return [part for name, value in said.items() for part in FLAGS[name].arguments(value)]


FLAGS: dict[str, Flag] = {each.name: each.metadata["flag"] for each in fields(Reading)}
"""The flag of each field of a `Reading`."""


def flag_with(flag: str, value: str) -> list[str]:
    """Return a flag and its value as arguments.

    A value that is empty or starts with a dash is attached by `=`, since a shell or the parser
    would lose it otherwise.
    """
    return [f"{flag}={value}"] if value[:1] in ("", "-") else [flag, value]


def repeated(flag: str, values: Iterable[str]) -> list[str]:
    return [part for value in values for part in flag_with(flag, value)]


def condition(column: str, value: str) -> str:
    """Return COL=VALUE, with any `=` in the heading written as `\\=`."""
    return column.replace("=", "\\=") + f"={value}"
