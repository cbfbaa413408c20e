"""The season question, and how flags or keywords build one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, Self

from ...errors import counted, quoted
from ...output.shell import as_path
from ...reader import Reading, Remedy, flag_with
from ..golf.question import CapQuestion
from ..golf.rules import CapRules, cap_rules_from, typed_par
from ..keywords import Keywords, reading_from, subset_from
from ..setting import Setting, Undone, all_or_count, by_column, named, reading_settings
from ..table_names import SEASON_TABLES, TableNames
from .remedies import KEEP_EVENT, WITHOUT_EVENT, ForEach, giving_par

LEAGUE = CapRules(ties="best")
REPORT = "report"


@dataclass(frozen=True)
class SeasonQuestion(CapQuestion):
    """A `cap` of None stands for the lowest from which no higher one changes a winner."""

    tables: ClassVar[TableNames] = SEASON_TABLES

    rules: CapRules = LEAGUE
    per_file: tuple[tuple[str, Reading], ...] = ()
    """By file name, what is chosen for that file besides `reading`."""
    pars: tuple[tuple[str, str], ...] = ()
    """By the name of a file or an event, the par that was typed for it alone."""
    without_events: tuple[str, ...] = ()
    keep_events: tuple[str, ...] = ()
    """The events that count, though they are unlike the rest or have the cards of another."""
    event: str | None = None
    division: str | None = None

    def reading_of(self, name: str) -> Reading:
        return self.reading.changed_by(dict(self.per_file).get(name, Reading()))

    def with_reading_of(self, name: str, own: Reading) -> Self:
        readings = dict(self.per_file) | {name: own}
        return replace(self, per_file=tuple(e for e in readings.items() if e[1] != Reading()))

    def reading_too(self, name: str, changes: Reading) -> Self:
        own = dict(self.per_file).get(name, Reading())
        return self.with_reading_of(name, own.changed_by(changes))

    def with_par_of(self, names: Sequence[str], par: str) -> Self:
        pars = dict(self.pars) | dict.fromkeys(names, par.strip())
        return replace(self, pars=tuple(entry for entry in pars.items() if entry[1]))

    def without_file(self, name: str) -> Self:
        return self.with_reading_of(name, Reading()).with_par_of([name], "")

    def undecided_on(self, event: str) -> Self:
        without = tuple(name for name in self.without_events if name != event)
        keep = tuple(name for name in self.keep_events if name != event)
        return replace(self, without_events=without, keep_events=keep)

    def following(self, remedy: Remedy) -> Self:
        keyword, value = remedy.choice or ("", "")
        if isinstance(remedy, ForEach):
            if keyword == "par":
                return self.with_par_of(remedy.names, str(value))
            return self.reading_too(remedy.names[0], remedy.changes)
        question = self.undecided_on(event := str(value))
        if keyword == WITHOUT_EVENT:
            return replace(question, without_events=(*question.without_events, event))
        if keyword == KEEP_EVENT:
            return replace(question, keep_events=(*question.keep_events, event))
        return super().following(remedy)

    def counting_over_par(self, over_par: bool) -> Self:
        return replace(super().counting_over_par(over_par), pars=())

    def scope(self) -> list[Setting[Self]]:
        found = super().scope()
        left_out = f"{all_or_count(self.without_events, 'event')} left out"
        for flag, fate, brief, events in [
            ("--without-event", "left out", left_out, self.without_events),
            ("--keep-event", "counted", "", self.keep_events),
        ]:
            for name in events:
                phrase, undone = f"{quoted(name)} {fate}", self.undecided_on(name)
                flags = flag_with(flag, name)
                found.append(Setting(phrase, flags, phrase, undone, ("event", name), brief))
        for par, names in by_column((par, name) for name, par in self.pars).items():
            where = quoted(names[0]) if len(names) == 1 else counted(len(names), "event")
            phrase, flags = f"par is {quoted(par)} in {where}", giving_par(par, (*names,)).flags()
            undone = self.with_par_of(names, "")
            found.append(Setting(phrase, flags, "", undone, ("par", names[0]), brief=""))
        for name, own in self.per_file:
            read = reading_settings(own, self.problem, partial(self.with_reading_of, name))
            found += [_for_one(name, each) for each in read]
        return found

    def focus_settings(self) -> dict[str, Setting[Self]]:
        found = super().focus_settings()
        if self.event is not None:
            found["event"] = named("event", self.event, replace(self, event=None), "event")
        if (division := self.division) is not None:
            undone = replace(self, division=None)
            found["division"] = named("division", division, undone, "division")
        return found

    def command(
        self, files: Sequence[str], output: str, sort: str | None = None, *, is_table: bool = True
    ) -> list[str]:
        """Return the arguments that give a table, or the `REPORT`, for these files."""
        flags = [] if output in (REPORT, self.main_table()) else ["--table", output]
        flags += flag_with("--sort", sort) if sort else []
        flags += ["--report", self.file_name("season", output)] if output == REPORT else []
        settings = self.settings("winners" if output == REPORT else output)
        settings.sort(key=lambda each: each.flags[0] == "--for")  # Those must come last.
        return ["season", *map(as_path, files), *flags, *(f for s in settings for f in s.flags)]

    def file_name(self, stem: str, output: str) -> str:
        if output != REPORT:
            return super().file_name(stem, output)
        return super().file_name(stem, "winners").removesuffix("winners.csv") + "report.html"


def _for_one(name: str, setting: Setting[Undone]) -> Setting[Undone]:
    """A chart counts the cards that are left out, so it need not give their lines."""
    flags, where = ["--for", as_path(name), *setting.flags], f" in {quoted(name)}"
    brief = setting.brief + where if setting.brief and "--skip-row" not in flags else ""
    return setting._replace(phrase=setting.phrase + where, flags=flags, tag="", brief=brief)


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
        question = question.reading_too(name, reading_from(keywords, in_a_season=True))
        if par := typed_par(keywords):
            rules = replace(question.rules, over_par=True)
            question = replace(question.with_par_of([name], par), rules=rules)
    return question
