"""The season question, and how flags or keywords build one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ...errors import counted, listed, quoted
from ...formats import Reading, Remedy
from ...formats.reading import flag_with, repeated
from ...problems import GOLF, Problem
from ..golf.rules import CapRules, by_setting, cap_rules_from, typed_par
from ..keywords import Keywords, reading_from, subset_from
from ..question import Question
from ..setting import Setting
from ..shell import as_path
from ..subset import Subset
from ..table_names import SEASON_TABLES, TableNames

LEAGUE = CapRules(ties="best")
REPORT = "report"
WITHOUT_EVENT, KEEP_EVENT = "without_event", "keep_event"


@dataclass(frozen=True)
class SeasonQuestion(Question):
    problem: ClassVar[Problem] = GOLF
    tables: ClassVar[TableNames] = SEASON_TABLES

    rules: CapRules = LEAGUE
    by: str | None = None
    per_file: tuple[tuple[str, Reading], ...] = ()
    """By file name, what is chosen for that file besides `reading`."""
    pars: tuple[tuple[str, str], ...] = ()
    """By the name of a file or an event, the par that was typed for it alone."""
    without_events: tuple[str, ...] = ()
    keep_events: tuple[str, ...] = ()
    """The events that count, though they are unlike the rest or have the cards of another."""
    cap: int | None = None
    """None stands for the lowest cap that changes no winner."""
    event: str | None = None
    division: str | None = None

    def reading_of(self, name: str) -> Reading:
        return self.reading.changed_by(dict(self.per_file).get(name, Reading()))

    def with_reading_of(self, name: str, own: Reading) -> Self:
        readings = dict(self.per_file) | {name: own}
        return replace(self, per_file=tuple(e for e in readings.items() if e[1] != Reading()))

    def with_par_of(self, name: str, par: str) -> Self:
        pars = dict(self.pars) | {name: par.strip()}
        return replace(self, pars=tuple(entry for entry in pars.items() if entry[1]))

    def following(self, remedy: Remedy) -> Self:
        if remedy.choice is None:
            return super().following(remedy)
        keyword, event = remedy.choice
        without = tuple(name for name in self.without_events if name != event)
        keep = tuple(name for name in self.keep_events if name != event)
        if keyword == WITHOUT_EVENT:
            return replace(self, without_events=(*without, str(event)), keep_events=keep)
        return replace(self, without_events=without, keep_events=(*keep, str(event)))

    def under_standard_rules(self) -> Self:
        """The divisions stay, and so does what was decided about each event."""
        cap = None if self.rules.over_par else self.cap
        return replace(self, subset=Subset(), rules=LEAGUE, pars=(), cap=cap)

    def changes(self) -> list[Setting]:
        return self.subset.settings(GOLF) + self._cap_settings()

    def rule_settings(self) -> list[Setting]:
        found = by_setting(self.by) + self._cap_settings()
        if events := self.without_events:
            flags = repeated("--without-event", events)
            tag = f"without {counted(len(events), 'event')}"
            found.append(Setting(f"without {listed(events, 3)}", flags, tag))
        return found

    def _cap_settings(self) -> list[Setting]:
        found = self.rules.settings(LEAGUE.ties)
        if self.pars:  # Its flags come last, after those of all files.
            names = listed([name for name, _ in self.pars], 3)
            found.append(Setting(f"a typed par for {names}", [], "own pars"))
        return found

    def focus_settings(self) -> dict[str, Setting]:
        found = {} if self.cap is None else {"cap": self.rules.cap_setting(self.cap)}
        for kind, name in (("event", self.event), ("division", self.division)):
            if name is not None:
                found[kind] = Setting(f"{kind} {quoted(name)}", flag_with(f"--{kind}", name), name)
        return found

    def command(self, files: Sequence[str], output: str, sort: str | None = None) -> list[str]:
        """Return the arguments that give a table, or the `REPORT`, for these files."""
        table = self.main_table() if output == REPORT else output
        flags = self.arguments(table, sort, is_table=True)
        flags += repeated("--keep-event", self.keep_events)
        if output == REPORT:
            flags += [*self.rules.cap_setting(self.cap).flags, "--report", self.name_for(output)]
        for name, own in self.per_file:
            if name in files:
                flags += ["--for", as_path(name), *own.flags()]
        for name, par in self.pars:
            flags += ["--for", as_path(name), *flag_with("--par", par)]
        return ["season", *map(as_path, files), *flags]

    def name_for(self, output: str) -> str:
        """Return the name under which a table, or the `REPORT`, is downloaded."""
        if output != REPORT:
            return self.file_name("season", output)
        return self.file_name("season", "winners").removesuffix("winners.csv") + "report.html"


def season_question(given: Keywords, per_file: Iterable[tuple[str, Keywords]]) -> SeasonQuestion:
    question = SeasonQuestion(
        reading_from(given, in_a_season=True),
        subset_from(given),
        cap_rules_from(given, "best"),
        by=given.text("by"),
        without_events=given.texts(WITHOUT_EVENT) or (),
        keep_events=given.texts(KEEP_EVENT) or (),
        cap=given.whole("cap"),
        event=given.text("event"),
        division=given.text("division"),
    )
    for name, keywords in per_file:
        before = dict(question.per_file).get(name, Reading())
        own = before.changed_by(reading_from(keywords, in_a_season=True))
        question = question.with_reading_of(name, own)
        if par := typed_par(keywords):
            rules = replace(question.rules, over_par=True)
            question = replace(question.with_par_of(name, par), rules=rules)
    return question
