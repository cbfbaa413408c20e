"""What every question holds, and the choices, command and file names that follow from it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ..output.shell import as_path
from ..problems import Problem
from ..reader import Reading, Remedy, flag_with
from .setting import Setting, reading_settings
from .subset import Subset
from .table_names import TableNames

JUDGE, ONE_LINE = "judge", "one-line"
"""Outputs that are not tables. Each is also the name of its flag."""

LONGEST_NAME = 200  # bytes; file systems allow 255


@dataclass(frozen=True)
class Question:
    problem: ClassVar[Problem]
    tables: ClassVar[TableNames]

    reading: Reading = Reading()
    subset: Subset = Subset()

    def afresh(self) -> Self:
        """Return the question for another file. Only the user's own rules go on to it."""
        raise NotImplementedError

    def rule_settings(self) -> list[Setting[Self]]:
        """Return the rules that differ from the standard ones."""
        raise NotImplementedError

    def focus_settings(self) -> dict[str, Setting[Self]]:
        """Return what is in focus, such as a cap or a chair, by its field."""
        raise NotImplementedError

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

    def subset_settings(self) -> list[Setting[Self]]:
        return self.subset.settings(self.problem, lambda subset: replace(self, subset=subset))

    def scope(self) -> list[Setting[Self]]:
        """Return the choices of who and what counts, and of how the file is read."""
        read = reading_settings(self.reading, self.problem, lambda r: replace(self, reading=r))
        return [*self.subset_settings(), *read]

    def settings(self, output: str = "") -> list[Setting[Self]]:
        """Return every choice in force, and then the focus that this table is about."""
        focus = self.focus_settings()
        about = [focus[field] for field in self.tables.get(output, ()) if field in focus]
        return self.rule_settings() + self.scope() + about

    def command(
        self, files: Sequence[str], output: str, sort: str | None = None, *, is_table: bool = True
    ) -> list[str]:
        """Return the arguments that give an output. `is_table` is False for judge input."""
        flags = [flag for each in self.settings(output) for flag in each.flags]
        if output == self.main_table():
            flags += [] if is_table else ["--csv"]
        elif output in self.tables:
            flags += ["--table", output]
        elif is_table or output != JUDGE:
            flags.append(f"--{output}")
        flags += flag_with("--sort", sort) if sort else []
        return [self.problem.name, *map(as_path, files), *flags]

    def file_name(self, stem: str, output: str) -> str:
        """Name a download after its input, each setting and the kind of output."""
        tags = [slug(each.tag)[:60] for each in self.settings(output)]
        name = slug(" ".join([stem[:60], self.problem.name, *tags]))
        name = name.encode()[:LONGEST_NAME].decode(errors="ignore")
        kind = "" if output in (self.main_table(), JUDGE) else f"-{output}"
        return name + kind + (".csv" if output in self.tables else ".txt")


def slug(text: str) -> str:
    return re.sub(r"\W+", "-", text).strip("-")
