"""The season question, and how flags or keywords build one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ...errors import quoted
from ...formats import Reading
from ...formats.reading import flag_with
from ...problems import GOLF, Problem
from ..golf.rules import CapRules, by_setting, cap_rules_from
from ..keywords import Keywords, reading_from
from ..question import Question
from ..setting import Setting

LEAGUE = CapRules(ties="best")
REPORT = "report"


@dataclass(frozen=True)
class SeasonQuestion(Question):
    problem: ClassVar[Problem] = GOLF
    tables: ClassVar[dict[str, tuple[str, ...]]] = {
        "caps": (),
        "winners": ("cap",),
        "players": ("cap",),
        "holes": ("cap",),
        "standings": ("cap", "event", "division"),
        "events": (),
    }

    rules: CapRules = LEAGUE
    by: str | None = None
    per_file: tuple[tuple[str, Reading], ...] = ()
    """By file name, what is chosen for that file besides `reading`."""
    cap: int | None = None
    """None for the lowest that changes no winner."""
    event: str | None = None
    division: str | None = None

    def reading_of(self, name: str) -> Reading:
        return self.reading.changed_by(dict(self.per_file).get(name, Reading()))

    def with_reading_of(self, name: str, own: Reading) -> Self:
        readings = dict(self.per_file) | {name: own}
        return replace(self, per_file=tuple(e for e in readings.items() if e[1] != Reading()))

    def rule_settings(self) -> list[Setting]:
        return by_setting(self.by) + self.rules.settings(LEAGUE.ties)

    def focus_settings(self) -> dict[str, Setting]:
        found = {} if self.cap is None else {"cap": self.rules.cap_setting(self.cap)}
        for kind, name in (("event", self.event), ("division", self.division)):
            if name is not None:
                found[kind] = Setting(f"{kind} {quoted(name)}", flag_with(f"--{kind}", name), name)
        return found

    def command(self, files: Sequence[str], output: str, sort: str | None = None) -> list[str]:
        """The arguments that give a table, or the `REPORT`, for these files."""
        flags = self.arguments(
            self.main_table() if output == REPORT else output, sort, is_table=True
        )
        if output == REPORT:
            flags += [
                *self.rules.cap_setting(self.cap).flags,
                "--report",
                self.download_name(output),
            ]
        for name, own in self.per_file:
            flags += [*flag_with("--for", name), *own.flags()] * (name in files)
        return ["season", *("./" * name.startswith("-") + name for name in files), *flags]

    def download_name(self, output: str) -> str:
        if output != REPORT:
            return self.file_name("season", output)
        return self.file_name("season", "winners").removesuffix("winners.csv") + "report.html"


def season_question(given: Keywords, per_file: Iterable[tuple[str, Keywords]]) -> SeasonQuestion:
    own: dict[str, Reading] = {}
    for name, keywords in per_file:
        own[name] = own.get(name, Reading()).changed_by(reading_from(keywords, in_a_season=True))
    return SeasonQuestion(
        reading_from(given, in_a_season=True),
        rules=cap_rules_from(given, "best"),
        by=given.text("by"),
        per_file=tuple(own.items()),
        cap=given.whole("cap"),
        event=given.text("event"),
        division=given.text("division"),
    )
