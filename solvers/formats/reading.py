"""What the user has said about how to read a file. Flags and the page's controls edit this."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, Self

Layout = Literal["rows", "columns", "long"]
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "pipe": "|"}
ADDING = ("where", "keep_rows", "skip_rows")


@dataclass(frozen=True)
class Reading:
    """Whatever is left at its default is guessed."""

    sheets: tuple[str, ...] = ()
    header_row: int | None = None
    """Counted from 1; 0 for no header."""
    layout: Layout | None = None
    name: str | None = None
    """Empty for no such column, as for `item`."""
    item: str | None = None
    value: str | None = None
    columns: tuple[str, ...] = ()
    where: tuple[tuple[str, str], ...] = ()
    no_join: bool = False
    on_conflict: Literal["first", "last"] | None = None
    yes: tuple[str, ...] | None = None
    no: tuple[str, ...] | None = None
    keep_rows: tuple[str, ...] = ()
    """Each is a line, or FIRST..LAST. `Sheet!5` is line 5 of that sheet alone."""
    skip_rows: tuple[str, ...] = ()
    separator: str | None = None
    """One character, or a key of SEPARATORS."""
    encoding: str | None = None
    each: str | None = None
    """In a season, the column whose values are separate events."""

    def said(self) -> dict[str, Any]:
        """The fields that are not left to be guessed."""
        values = ((field, getattr(self, field.name)) for field in fields(self))
        return {field.name: value for field, value in values if value != field.default}

    def changed_by(self, changes: "Reading") -> Self:
        """Filters and rows are added to those already chosen. Other changes replace."""
        said = changes.said()
        for name in ADDING:
            said[name] = tuple(dict.fromkeys(getattr(self, name) + getattr(changes, name)))
        said["keep_rows"] = tuple(row for row in said["keep_rows"] if row not in changes.skip_rows)
        said["skip_rows"] = tuple(row for row in said["skip_rows"] if row not in changes.keep_rows)
        return replace(self, **said)

    def for_cells(self) -> "Reading":
        """The part that decides a file's cells, so that they can be kept while the rest changes."""
        as_table = self.layout or self.separator or self.header_row is not None
        return Reading(
            layout="rows" if as_table else None, separator=self.separator, encoding=self.encoding
        )

    def flags(self) -> list[str]:
        """The command line arguments that ask for this reading."""
        names = {separator: name for name, separator in SEPARATORS.items()}
        single = {
            "--encoding": self.encoding,
            "--separator": names.get(self.separator or "", self.separator),
            "--header-row": self.header_row,
            "--layout": self.layout,
            "--name": self.name,
            "--item": self.item,
            "--value": self.value,
            "--on-conflict": self.on_conflict,
            "--each": self.each,
        }
        repeatable = {
            "--sheet": self.sheets,
            "--columns": self.columns,
            "--keep-row": self.keep_rows,
            "--skip-row": self.skip_rows,
            "--where": [condition(column, value) for column, value in self.where],
            "--yes": _at_least_one(self.yes),
            "--no": _at_least_one(self.no),
        }
        pairs = [(flag, str(value)) for flag, value in single.items() if value is not None]
        pairs += [(flag, value) for flag, values in repeatable.items() for value in values]
        arguments = [part for flag, value in pairs for part in flag_with(flag, value)]
        return arguments + ["--no-join"] * self.no_join


NOTHING = "(none)"
"""As the only `yes` or `no`, it says that no value counts as that."""


def _at_least_one(values: tuple[str, ...] | None) -> tuple[str, ...]:
    return () if values is None else values or (NOTHING,)


def flag_with(flag: str, value: str) -> list[str]:
    """A value that is empty or starts with a dash is attached, or a shell or parser loses it."""
    return [f"{flag}={value}"] if value[:1] in ("", "-") else [flag, value]


def repeated(flag: str, values: Iterable[str]) -> list[str]:
    return [part for value in values for part in flag_with(flag, value)]


def condition(column: str, value: str) -> str:
    """COL=VALUE, with any `=` in the heading written as `\\=`."""
    return column.replace("=", "\\=") + f"={value}"
