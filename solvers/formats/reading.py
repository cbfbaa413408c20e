"""Which cells mean what. Flags and the page's controls edit this one object."""

from dataclasses import dataclass
from typing import Literal

Layout = Literal["rows", "columns", "long"]


@dataclass(frozen=True)
class Reading:
    """Whatever is left at its default is for detection to propose."""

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

    def flags(self) -> list[str]:
        """The command line arguments that ask for this reading."""
        single = {
            "--header-row": self.header_row,
            "--layout": self.layout,
            "--name": self.name,
            "--item": self.item,
            "--value": self.value,
            "--on-conflict": self.on_conflict,
        }
        pairs = [
            *(("--sheet", sheet) for sheet in self.sheets),
            *((flag, str(value)) for flag, value in single.items() if value is not None),
            *(("--columns", column) for column in self.columns),
            *(("--where", f"{column}={value}") for column, value in self.where),
            *(("--yes", value) for value in self.yes or ()),
            *(("--no", value) for value in self.no or ()),
        ]
        arguments = []
        for flag, value in pairs:
            arguments += [f"{flag}={value}"] if value.startswith("-") else [flag, value]
        return arguments + ["--no-join"] * self.no_join
