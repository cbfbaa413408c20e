"""What every question holds, and the command, banner and file names that follow from it."""

import re
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ..errors import listed, quoted
from ..formats import Remedy
from ..formats.reading import Reading, flag_with
from ..problems import Problem
from .setting import Setting, by_column
from .subset import IndexedRoster, Subset
from .table_names import TableNames

JUDGE, ONE_LINE = "judge", "one-line"
"""Outputs that are not tables. Each is also the name of its flag."""
LONGEST_NAME = 200  # bytes; file systems allow 255


@dataclass(frozen=True)
class Question:
    problem: ClassVar[Problem]
    tables: ClassVar[TableNames]
    people_in_focus: ClassVar[tuple[str, ...]] = ()
    """The fields of the focus that name someone."""

    reading: Reading = Reading()
    subset: Subset = Subset()

    def under_standard_rules(self) -> Self:
        """Return this question with no subset and no changed rule. Its reading and focus stay."""
        raise NotImplementedError

    def rule_settings(self) -> list[Setting]:
        """Return the rules that differ from the standard ones."""
        raise NotImplementedError

    def focus_settings(self) -> dict[str, Setting]:
        """Return what is in focus, such as a cap or a chair, by its field."""
        raise NotImplementedError

    def fitted(self, whole: IndexedRoster, before: IndexedRoster | None) -> tuple[Self, list[str]]:
        """Return this question for another roster, and a phrase for each choice that is dropped."""
        subset, dropped = self.subset.fitted(whole)
        return replace(self, subset=subset), dropped

    def following(self, remedy: Remedy) -> Self:
        """Return this question with the changes that a remedy asks for."""
        subset = self.subset.leaving_out(remedy.without) if remedy.without else self.subset
        subset = replace(subset, without_items=subset.without_items + remedy.without_items)
        return replace(self, reading=self.reading.changed_by(remedy.changes), subset=subset)

    @classmethod
    def main_table(cls) -> str:
        return next(iter(cls.tables))

    def unfocused(self) -> Self:
        """Return the part of the question that solving depends on."""
        blank = type(self)()
        focus = {field: getattr(blank, field) for each in self.tables.values() for field in each}
        return replace(self, **focus)

    def changes(self) -> list[Setting]:
        """Return what differs from the standard rules on everything that was read."""
        return self.subset.settings(self.problem) + self.rule_settings()

    def scope(self) -> list[Setting]:
        """Return the choices of sheets, rows, people and items."""
        return _parts_of_file(self.reading) + self.subset.settings(self.problem)

    def settings(self, output: str = "") -> list[Setting]:
        """Return everything that a reader of this table or chart must be told."""
        focus = self.focus_settings()
        about = [focus[field] for field in self.tables.get(output, ()) if field in focus]
        return self.scope() + self.rule_settings() + about

    def arguments(self, output: str, sort: str | None = None, *, is_table: bool) -> list[str]:
        """Return the command's flags for an output. `is_table` is False for judge input."""
        flags = self.reading.flags() + [f for each in self.settings(output) for f in each.flags]
        if output == self.main_table():
            flags += [] if is_table else ["--csv"]
        elif output in self.tables:
            flags += ["--table", output]
        elif is_table or output != JUDGE:
            flags.append(f"--{output}")
        return flags + (flag_with("--sort", sort) if sort else [])

    def file_name(self, stem: str, output: str) -> str:
        """Name a download after its input, each setting and the kind of output."""
        tags = [slug(each.tag)[:60] for each in self.settings(output)]
        name = slug(" ".join([stem[:60], self.problem.name, *tags]))
        name = name.encode()[:LONGEST_NAME].decode(errors="ignore")
        kind = "" if output in (self.main_table(), JUDGE) else f"-{output}"
        return name + kind + (".csv" if output in self.tables else ".txt")


def slug(text: str) -> str:
    return re.sub(r"\W+", "-", text).strip("-")


def _parts_of_file(reading: Reading) -> list[Setting]:
    """Return the sheets and rows that were chosen. Their flags are among the reading's."""
    sheets = reading.sheets
    found = [Setting(f"sheet {listed(sheets)}", [], " ".join(sheets))] if sheets else []
    return found + [
        Setting(f"{quoted(column)} is {listed(values)}", [], " ".join([column, *values]))
        for column, values in by_column(reading.where).items()
    ]
