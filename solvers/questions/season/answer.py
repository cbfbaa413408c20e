"""The answer to a season question."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from types import ModuleType
from typing import NamedTuple, Self

import numpy as np

from ... import golf
from ...arrays import Bools, Ints, by_first_appearance
from ...errors import InputError, listed, quoted
from ...formats import Roster
from ...formats.spelling import identities, merged
from ...golf.effects import Contests, Counts, Effects, Outcome
from ...golf.field import Field, checked_cap
from ...problems import GOLF
from ...work import Progress, unwatched
from ..answer import Answer
from ..names import plain, unknown
from ..subset import IndexedRoster
from .files import SeasonFile
from .question import SeasonQuestion


class Event(NamedTuple):
    name: str
    file: str
    roster: Roster


class SeasonAnswer(Answer[SeasonQuestion]):
    """Files with an error are not counted, but they are named wherever the totals are."""

    def __init__(self, question: SeasonQuestion, files: Sequence[SeasonFile]) -> None:
        self.question, self.files = question, files
        self.events = list(_events(files))
        if not self.events:
            raise InputError("There is no event to count.")
        self.event_of = np.repeat(
            np.arange(len(self.events)), [len(e.roster.names) for e in self.events]
        )
        self.names = [name for event in self.events for name in event.roster.names]
        self.lacking_divisions = [
            e.name for e in self.events if not has_column(e.roster, question.by)
        ]
        self._check_columns()
        self.divisions, self.division_of = merged(self._division_labels())
        pairs = self.event_of * len(self.divisions) + self.division_of
        self.first_cards, contest = by_first_appearance(pairs)
        self.fields = list(map(self._field, self.events))
        rules = question.rules
        par = (1,) if rules.over_par else None
        ranges = golf.Rules(rules.ties, rules.min_cap, rules.max_cap, par)
        self.effects = Effects(Contests(self.fields, contest), ranges)
        self.floor = ranges.floor

    def solve(self, progress: Progress = unwatched) -> Self:
        self.effects.by_cap(progress)
        return self

    def cap(self) -> int:
        cap = self.question.cap
        return self.effects.lowest_safe_cap() if cap is None else checked_cap(cap, self.floor)

    def capped(self) -> Outcome:
        return self.effects.at(self.cap())

    def counts(self) -> Counts:
        return self.effects.count(self.cap())

    def cards_in_focus(self) -> Bools:
        """Those of the event and the division asked for."""
        chosen = np.ones(len(self.names), dtype=np.bool_)
        if (event := self.question.event) is not None:
            chosen &= self.event_of == _find("event", event, [each.name for each in self.events])
        if (division := self.question.division) is not None:
            chosen &= self.division_of == _find("division", division, self.divisions)
        return chosen

    @cached_property
    def players(self) -> tuple[list[str], Ints]:
        """Everyone once, and whose each card is."""
        return merged(self.names)

    @property
    def uncounted(self) -> list[str]:
        return [file.name for file in self.files if file.report.error]

    def cautions(self) -> list[str]:
        """What makes the totals other than they may seem."""
        found = [f"{quoted(f.name)}: {f.report.summary}" for f in self.files if f.same_as]
        if self.uncounted:
            found.append(
                f"Not counted, for an error or an open question: {listed(self.uncounted)}."
            )
        if (by := self.question.by) is not None and self.lacking_divisions:
            found.append(
                f"One field, having no column {quoted(by)}: {listed(self.lacking_divisions)}."
            )
        if (each := self.question.reading.each) and (whole := self._files_lacking_each()):
            found.append(
                f"Not split into events, having no column {quoted(each)}: {listed(whole)}."
            )
        return found + list(_repeated_events(self.events))

    def remarks(self) -> list[str]:
        return self.effects.remarks()

    @property
    def notes(self) -> list[str]:
        of_files = [file.worded(note) for file in self.files for note in file.report.notes]
        return of_files + self.cautions() + self.remarks()

    def report(self) -> str:
        """A summary to send to the league, as one HTML page."""
        from .report import write_report

        return write_report(self)

    chart_names = ("caps",)

    def table_module(self) -> ModuleType:
        from . import tables

        return tables

    def chart_module(self) -> ModuleType:
        from . import charts

        return charts

    def _check_columns(self) -> None:
        """A column that some files lack is a caution. One that all lack is a slip."""
        by, each = self.question.by, self.question.reading.each
        if by is not None and len(self.lacking_divisions) == len(self.events):
            self.events[0].roster.group(by)
        if each and len(self._files_lacking_each()) == sum(bool(f.events) for f in self.files):
            raise InputError(f"No file has a column {quoted(each)}.", flag="--each")

    def _files_lacking_each(self) -> list[str]:
        return [f.name for f in self.files if f.events and not any(p.each for p in f.report.plans)]

    def _division_labels(self) -> list[str]:
        labels = []
        for event in self.events:
            if self.question.by is None or not has_column(event.roster, self.question.by):
                labels += [""] * len(event.roster.names)
            else:
                group = event.roster.group(self.question.by)[1]
                labels += [group.labels[at] for at in group.member_of.tolist()]
        return labels

    def _field(self, event: Event) -> Field:
        try:
            par = self.question.rules.on(IndexedRoster.of(event.roster, GOLF)).par
            return Field(event.roster.values, golf.Rules(par=par))
        except InputError as error:
            raise InputError(str(error), quoted(event.name), flag=error.flag) from None


def likely_division(files: Sequence[SeasonFile]) -> str | None:
    """The likeliest grouping in the most files, if half of the files have such a column."""
    counted = [list(file.events.values()) for file in files if file.events]
    votes: Counter[str] = Counter()
    for rosters in counted:
        votes.update(dict.fromkeys((next(iter(r.groups)) for r in rosters if r.groups), 1))
    for label, _ in votes.most_common(1):
        if 2 * sum(has_column(rosters[0], label) for rosters in counted) >= len(counted):
            return label
    return None


def _events(files: Sequence[SeasonFile]) -> Iterator[Event]:
    with_events = sum(bool(file.events) for file in files)
    for file in files:
        for title, roster in file.events.items():
            name = f"{file.name}: {title}" if title and with_events > 1 else title or file.name
            yield Event(name, file.name, roster)


def has_column(roster: Roster, column: str | None) -> bool:
    labels = [*roster.traits, *roster.groups]
    return column is None or identities([column.strip()])[0] in identities(labels)


def _find(noun: str, name: str, known: list[str]) -> int:
    if name in known:
        return known.index(name)
    for at, each in enumerate(known):
        if plain(each) == plain(name):
            return at
    raise unknown(noun, name, known, f"--{noun}")


def _repeated_events(events: Sequence[Event]) -> Iterator[str]:
    """As when one night was exported both as CSV and as a workbook."""
    seen: dict[tuple[object, ...], str] = {}
    for event in events:
        cards = (*event.roster.names, event.roster.values.tobytes())
        first = seen.setdefault(cards, event.name)
        if first != event.name:
            yield f"{quoted(event.name)} has the very cards of {quoted(first)}, and both count."
