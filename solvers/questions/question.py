"""What every question holds, and the command, banner and file names that follow from it."""

import re
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ..errors import listed, quoted
from ..formats.reading import Reading, flag_with
from ..problems import Problem
from .setting import Setting, by_column
from .subset import IndexedRoster, Subset

JUDGE, ONE_LINE = "judge", "one-line"
"""Outputs that are not tables. Each is also the name of its flag."""
LONGEST_NAME = 200  # bytes; file systems allow 255


@dataclass(frozen=True)
class Question:
    problem: ClassVar[Problem]
    tables: ClassVar[dict[str, tuple[str, ...]]]
    """Each table's name, the main one first, and the fields of the focus that it is about."""
    people_in_focus: ClassVar[tuple[str, ...]] = ()
    """The fields of the focus that name someone."""

    reading: Reading = Reading()
    subset: Subset = Subset()

    def under_contest_rules(self) -> Self:
        """With no subset and no changed rule. The reading and the focus stay."""
        raise NotImplementedError

    def rule_settings(self) -> list[Setting]:
        """The rules that differ from the contest's."""
        raise NotImplementedError

    def focus_settings(self) -> dict[str, Setting]:
        """By field, what is in focus: a cap, say, or a chair."""
        raise NotImplementedError

    def fitted(self, whole: IndexedRoster, before: IndexedRoster | None) -> tuple[Self, list[str]]:
        """This question for another file or reading, and a phrase for each choice dropped."""
        subset, dropped = self.subset.fitted(whole)
        return replace(self, subset=subset), dropped

    @classmethod
    def main_table(cls) -> str:
        return next(iter(cls.tables))

    def unfocused(self) -> Self:
        """All that solving depends on."""
        focus = {field: None for fields in self.tables.values() for field in fields}
        return replace(self, **focus)  # type: ignore[arg-type]

    def changes(self) -> list[Setting]:
        """What differs from the contest's rules on all that was read."""
        return self.subset.settings(self.problem) + self.rule_settings()

    def settings(self, output: str = "") -> list[Setting]:
        """Everything that a reader of this table or chart must be told."""
        focus = self.focus_settings()
        about = [focus[field] for field in self.tables.get(output, ()) if field in focus]
        return _parts_of_file(self.reading) + self.changes() + about

    def arguments(self, output: str, sort: str | None = None, *, is_table: bool) -> list[str]:
        """The command's flags for a table, `JUDGE` or `ONE_LINE`, on a table or on judge input."""
        flags = self.reading.flags() + [f for each in self.settings(output) for f in each.flags]
        if output == self.main_table():
            flags += [] if is_table else ["--csv"]
        elif output in self.tables:
            flags += ["--table", output]
        elif is_table or output != JUDGE:
            flags.append(f"--{output}")
        return flags + (flag_with("--sort", sort) if sort else [])

    def file_name(self, stem: str, output: str) -> str:
        """The input's name without its ending, each setting, and the kind of output."""
        tags = [slug(each.tag)[:60] for each in self.settings(output)]
        name = slug(" ".join([stem[:60], self.problem.name, *tags]))
        name = name.encode()[:LONGEST_NAME].decode(errors="ignore")
        kind = "" if output in (self.main_table(), JUDGE) else f"-{output}"
        return name + kind + (".csv" if output in self.tables else ".txt")


def slug(text: str) -> str:
    return re.sub(r"\W+", "-", text).strip("-")


def _parts_of_file(reading: Reading) -> list[Setting]:
    """The sheets and rows chosen, such as a round. Their flags are among the reading's."""
    sheets = reading.sheets
    found = [Setting(f"sheet {listed(sheets)}", [], " ".join(sheets))] if sheets else []
    return found + [
        Setting(f"{quoted(column)} is {listed(values)}", [], " ".join([column, *values]))
        for column, values in by_column(reading.where).items()
    ]
