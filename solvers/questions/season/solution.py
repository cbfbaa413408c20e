"""The numbers that answer a season question."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from ... import golf
from ...arrays import Bools, Ints, by_first_appearance
from ...errors import InputError, listed, quoted
from ...formats import Note, Remedy, Roster
from ...formats.spelling import identities, merged
from ...golf.effects import Contests, Counts, Effects, Outcome
from ...golf.field import Field, checked_cap
from ...problems import GOLF
from ...work import Progress, unwatched
from ..names import NameIndex
from ..setting import by_column
from ..solution import Solution
from ..subset import IndexedRoster, find_groups
from .events import Event, Season
from .question import KEEP_EVENT, WITHOUT_EVENT, SeasonQuestion

MOST_COMPARED = 8  # caps in the chart and on the first page of the summary


class ParFault(InputError):
    """One event has no par, or a par that does not fit its holes."""

    def __init__(self, error: InputError, event: str) -> None:
        super().__init__(str(error), quoted(event), flag=error.flag)
        self.event = event


class Counted(NamedTuple):
    """An event with the cards and holes that the subset keeps."""

    event: Event
    roster: Roster
    players: Ints
    field: Field


class SeasonSolution(Solution[SeasonQuestion]):
    """Files with an error are not counted, but they are named wherever the totals are."""

    def __init__(self, question: SeasonQuestion, season: Season) -> None:
        self.question, self.season = question, season
        self.left_out = {season.event(name, "--without-event") for name in question.without_events}
        self.confirmed = {season.event(name, "--keep-event") for name in question.keep_events}
        self._check_names()
        self.counted = list(self._counted())
        if not self.counted:
            raise InputError("These choices leave no cards.")
        sizes = [len(each.players) for each in self.counted]
        self.event_of = np.repeat(np.arange(len(sizes)), sizes)
        self.player_of = np.concatenate([each.players for each in self.counted])
        self.names = [name for each in self.counted for name in each.roster.names]
        self.divisions, self.division_of = merged(self._division_labels())
        pairs = self.event_of * len(self.divisions) + self.division_of
        self.first_cards, contest = by_first_appearance(pairs)
        rules = question.rules
        par = (1,) if rules.over_par else None
        self.rules = golf.Rules(rules.ties, rules.min_cap, rules.max_cap, par)
        fields = [each.field for each in self.counted]
        self.effects = Effects(Contests(fields, contest), self.rules)

    def solve(self, progress: Progress = unwatched) -> Self:
        self.effects.by_cap(progress)
        return self

    def cap(self) -> int:
        if self.question.cap is not None:
            return checked_cap(self.question.cap, self.rules.floor)
        safe = self.effects.lowest_safe_cap()
        return self.effects.last if safe is None else safe

    def advised_cap(self) -> int:
        """Return the cap that the page and the summary open on."""
        lasting = self.effects.lowest_lasting_cap()
        return self.focused(self.question.unfocused()).cap() if lasting is None else lasting

    def capped(self) -> Outcome:
        return self.effects.at(self.cap())

    def counts(self) -> Counts:
        return self.effects.count(self.cap())

    def worth_comparing(self) -> list[Counts]:
        """Return the cap in focus and a few others, from the lowest that spares most cards."""
        rows = self.effects.by_cap()
        sparing = (row.cap for row in rows if 2 * row.cards_trimmed <= len(self.names))
        first = min(next(sparing, rows[-1].cap), self.advised_cap()) - 1
        chosen = [row for row in rows if row.cap >= first][:MOST_COMPARED]
        return sorted({*chosen, self.counts()})

    def cards_in_focus(self) -> Bools:
        """Mark the cards of the event and the division that were asked for."""
        chosen = np.ones(len(self.names), dtype=np.bool_)
        if (name := self.question.event) is not None:
            event = self.season.event(name, "--event")
            chosen &= np.array([each.event is event for each in self.counted])[self.event_of]
            if not chosen.any():
                raise InputError(f"The event {quoted(name)} is not counted.", flag="--event")
        if (division := self.question.division) is not None:
            index = NameIndex(self.divisions, "division").index(division, "--division")
            chosen &= self.division_of == index
        return chosen

    @cached_property
    def warnings(self) -> list[Note]:
        """Return the notes on events that repeat another, or that are unlike the rest."""
        notes = []
        for event, original in self.season.copies.items():
            if event not in self.confirmed | self.left_out:
                text = f"{quoted(event.name)} has the same cards as {quoted(original.name)}"
                both = Remedy("Count both", choice=(KEEP_EVENT, event.name))
                notes.append(Note(f"{text}, so they count once.", (both,)))
        return notes + [
            odd_event_note(self.season, each) for each in undecided(self.season, self.question)
        ]

    def cautions(self) -> list[str]:
        """Return what makes the totals other than they may seem."""
        files, question = self.season.files, self.question
        found = [
            f"{quoted(f.name)} is passed over: {f.passed_over}." for f in files if f.passed_over
        ]
        if unread := [file.name for file in files if file.report.error]:
            found.append(f"Not counted, for an error or an open question: {listed(unread)}.")
        if question.by is not None and (whole := self._events_lacking(question.by)):
            found.append(f"Not split by {quoted(question.by)}, which they lack: {listed(whole)}.")
        for column in by_column(question.subset.groups):
            if lacking := self._events_lacking(column):
                found.append(f"Not counted, having no column {quoted(column)}: {listed(lacking)}.")
        if (each := question.reading.each) and (whole := self._files_lacking_each()):
            found.append(f"Not split by {quoted(each)}, which they lack: {listed(whole)}.")
        if overridden := [each.event.name for each in self.counted if self._is_overridden(each)]:
            found.append(f"The par that is typed for all replaces that of {listed(overridden)}.")
        return found

    def remarks(self) -> list[str]:
        return self.effects.remarks()

    def _check_names(self) -> None:
        """Refuse a column that every file lacks, and a par for something that is not here."""
        season, question = self.season, self.question
        if not season.events:
            raise InputError("There is no event to count: no file holds any cards.")
        for column in filter(None, [question.by, *by_column(question.subset.groups)]):
            if not season.has_group(column):
                season.events[0].roster.group(column)
        each = question.reading.each
        if each and len(self._files_lacking_each()) == sum(bool(f.events) for f in season.files):
            raise InputError(f"No file has a column {quoted(each)}.", flag="--each")
        for name, _ in question.pars:
            if not any(file.name == name for file in season.files):
                season.event(name, "--for")

    def _files_lacking_each(self) -> list[str]:
        files = (file for file in self.season.files if file.events)
        return [file.name for file in files if not any(plan.each for plan in file.report.plans)]

    def _events_lacking(self, column: str) -> list[str]:
        return [event.name for event in self._events() if not event.roster.has_group(column)]

    def _events(self) -> list[Event]:
        unwanted = self.left_out | (self.season.copies.keys() - self.confirmed)
        return [event for event in self.season.events if event not in unwanted]

    def _counted(self) -> Iterator[Counted]:
        season, subset = self.season, self.question.subset
        people = subset.marks(season.people, "only", "without")
        holes = subset.marks(season.holes, "only_items", "without_items")
        wanted_holes = _forms(season.holes.names, holes)
        groups = {}
        for column, values in by_column(subset.groups).items():
            labels = season.group_labels(column)
            chosen = [labels[at] for at in find_groups(column, labels, values)]
            groups[column] = set(identities(chosen))
        for event in self._events():
            players = season.players_of(event)
            rows = _in_groups(event.roster, groups) & (True if people is None else people[players])
            columns = np.array([form in wanted_holes for form in identities([*event.roster.items])])
            if rows.any() and columns.any():
                kept = IndexedRoster.of(event.roster, GOLF).keeping(_some(rows), _some(columns))
                yield Counted(event, kept.roster, players[rows], self._field(event, kept))

    def _own_par(self, event: Event) -> str:
        pars = self.question.pars
        for_event = (par for name, par in pars if name != event.file and event.is_called(name))
        return next(for_event, None) or dict(pars).get(event.file, "")

    def _field(self, event: Event, kept: IndexedRoster) -> Field:
        rules = self.question.rules
        try:
            par = replace(rules, par=self._own_par(event) or rules.par).par_on(kept)
            return Field(kept.roster.values, golf.Rules(par=par))
        except InputError as error:
            raise ParFault(error, event.name) from None

    def _is_overridden(self, counted: Counted) -> bool:
        if not self.question.rules.par or self._own_par(counted.event):
            return False
        return counted.roster.par not in (None, tuple(counted.field.par.tolist()))

    def _division_labels(self) -> list[str]:
        labels, by = [], self.question.by
        for each in self.counted:
            if by is None or not each.roster.has_group(by):
                labels += [""] * len(each.players)
            else:
                group = each.roster.group(by)[1]
                labels += [group.labels[at] for at in group.member_of.tolist()]
        return labels


def undecided(season: Season, question: SeasonQuestion) -> list[Event]:
    """Return the events that are unlike the rest, and were neither kept nor left out."""
    decided = set(map(season.find, question.without_events + question.keep_events))
    return [event for event in season.odd if event not in decided]


def odd_event_note(season: Season, event: Event) -> Note:
    remedies = (
        Remedy("Leave it out", choice=(WITHOUT_EVENT, event.name)),
        Remedy("Count it", choice=(KEEP_EVENT, event.name)),
    )
    return Note(f"{quoted(event.name)} is unlike the other events: {season.odd[event]}.", remedies)


def _forms(names: Sequence[str], marks: Bools | None) -> set[str]:
    return set(identities([name for at, name in enumerate(names) if marks is None or marks[at]]))


def _some(marks: Bools) -> Ints | None:
    return None if marks.all() else np.flatnonzero(marks)


def _in_groups(roster: Roster, groups: dict[str, set[str]]) -> Bools:
    marks = np.ones(len(roster.names), dtype=np.bool_)
    for column, wanted in groups.items():
        if not roster.has_group(column):
            return np.zeros_like(marks)
        group = roster.group(column)[1]
        marks &= np.array([form in wanted for form in identities(group.labels)])[group.member_of]
    return marks
