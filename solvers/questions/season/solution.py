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
from ...formats.roster import pick
from ...formats.spelling import identities, identity, merged
from ...golf.effects import Contests, Counts, Effects, Outcome
from ...golf.field import Field, checked_cap
from ...problems import GOLF
from ...work import Progress, unwatched
from ..names import NameIndex, unknown
from ..setting import by_column
from ..solution import Solution
from ..subset import IndexedRoster, find_groups
from .events import Event, Season
from .question import KEEP_EVENT, WITHOUT_EVENT, SeasonQuestion


class ParFault(InputError):
    """An event has no par, or one that does not fit. `name` is what to type its par for."""

    def __init__(self, error: InputError, name: str) -> None:
        super().__init__(str(error), quoted(name), flag=error.flag)
        self.name = name


class Counted(NamedTuple):
    """An event with the cards and holes that the subset keeps."""

    event: Event
    roster: Roster
    players: Ints
    field: Field

    @property
    def par(self) -> tuple[int, ...] | None:
        """Return the par that the caps go by, or else the one that the files give."""
        return self.roster.par if self.field.rules.par is None else tuple(self.field.par.tolist())


class SeasonSolution(Solution[SeasonQuestion]):
    """Files with an error are not counted, but they are named wherever the totals are."""

    def __init__(self, question: SeasonQuestion, season: Season) -> None:
        self.question, self.season = question, season
        self.left_out = {season.event(name, "--without-event") for name in question.without_events}
        self.confirmed = {season.event(name, "--keep-event") for name in question.keep_events}
        self._check_names()
        self._typed_pars = {self._par_name(name): par for name, par in question.pars}
        unwanted = self.left_out | (season.copies.keys() - self.confirmed)
        wanted = [event for event in season.events if event not in unwanted]
        self.replaced = season.replaced([each for each in wanted if each not in self.confirmed])
        """For each event that is not counted since a newer export of it is, that newer one."""
        self.events = [event for event in wanted if event not in self.replaced]
        subset = question.subset
        self._people = subset.marks(season.people, "only", "without")
        self._groups = {
            c: self._wanted(c, values) for c, values in by_column(subset.groups).items()
        }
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
                fate = (
                    "so it is left out too" if original in self.left_out else "so they count once"
                )
                label = "Count it" if original in self.left_out else "Count both"
                notes.append(
                    Note(f"{text}, {fate}.", (Remedy(label, choice=(KEEP_EVENT, event.name)),))
                )
        notes += [_two_exports_note(older, newer) for older, newer in self.replaced.items()]
        return notes + [odd_event_note(self.season, each) for each in self.odd_events()]

    def odd_events(self) -> list[Event]:
        """Return the events that are counted, though they are unlike the rest and undecided."""
        counted = {each.event for each in self.counted}
        return [event for event in undecided(self.season, self.question) if event in counted]

    def cards_left_out(self, event: Event) -> list[str]:
        """Return whose cards would count, were they not unfinished or left out in reading."""
        roster, season, marks = event.left_out, self.season, self._people
        if not roster.names:
            return []
        kept = _in_groups(roster, self._groups)
        if marks is not None:
            only = bool(self.question.subset.only)
            named = _forms(season.people.names, marks == only)
            kept &= np.array([(identity(name) in named) == only for name in roster.names])
        return pick(roster.names, np.flatnonzero(kept))

    def cautions(self) -> list[str]:
        """Return what makes the totals other than they may seem."""
        files, question = self.season.files, self.question
        found = [
            f"{quoted(f.name)} is passed over: {f.passed_over}." for f in files if f.passed_over
        ]
        if unread := [file.name for file in files if file.report.error]:
            found.append(f"Not counted, for an error or an open question: {listed(unread)}.")
        if question.by is not None and (whole := self.events_lacking(question.by)):
            found.append(f"Not split by {quoted(question.by)}, which they lack: {listed(whole)}.")
        for column in by_column(question.subset.groups):
            if lacking := self.events_lacking(column):
                found.append(f"Not counted, having no column {quoted(column)}: {listed(lacking)}.")
        if (each := question.reading.each) and (whole := self.files_lacking_each()):
            found.append(f"Not split by {quoted(each)}, which they lack: {listed(whole)}.")
        if overridden := self.overridden():
            found.append(f"The par that is typed for all replaces that of {listed(overridden)}.")
        return found

    def remarks(self) -> list[str]:
        return self.effects.remarks()

    def _check_names(self) -> None:
        """Refuse a column that every file lacks."""
        season, question = self.season, self.question
        if not season.events:
            raise InputError("There is no event to count: no file holds any cards.")
        for column in filter(None, [question.by, *by_column(question.subset.groups)]):
            if not season.has_group(column):
                season.events[0].roster.group(column)
        each = question.reading.each
        if each and len(self.files_lacking_each()) == sum(bool(f.events) for f in season.files):
            raise InputError(f"No file has a column {quoted(each)}.", flag="--each")

    def _par_name(self, name: str) -> str:
        if found := self.season.find_par_name(name):
            return found
        known = [each for event in self.season.events for each in self.season.par_names(event)]
        raise unknown("event, file or course", name, known, "--for")

    def files_lacking_each(self) -> list[str]:
        files = (file for file in self.season.files if file.events and self.question.reading.each)
        return [file.name for file in files if not any(plan.each for plan in file.report.plans)]

    def events_lacking(self, column: str) -> list[str]:
        return [event.name for event in self.events if not event.roster.has_group(column)]

    def _wanted(self, column: str, values: list[str]) -> set[str]:
        labels = self.season.group_labels(column)
        return {identity(labels[at]) for at in find_groups(column, labels, values)}

    def _counted(self) -> Iterator[Counted]:
        season, people = self.season, self._people
        holes = self.question.subset.marks(season.holes, "only_items", "without_items")
        wanted_holes = _forms(season.holes.names, holes)
        for event in self.events:
            players, roster = (
                season.players_of(event),
                replace(event.roster, par=season.pars[event]),
            )
            rows = _in_groups(roster, self._groups) & (True if people is None else people[players])
            columns = np.array([form in wanted_holes for form in event.holes])
            if rows.any() and columns.any():
                kept = IndexedRoster.of(roster, GOLF).keeping(_some(rows), _some(columns))
                yield Counted(event, kept.roster, players[rows], self._field(event, kept))

    def _typed_for(self, event: Event) -> str:
        """Return the name under which this event's par was typed, if it was."""
        return next((name for name in self.season.par_names(event) if name in self._typed_pars), "")

    def _field(self, event: Event, kept: IndexedRoster) -> Field:
        rules, typed_for = self.question.rules, self._typed_for(event)
        try:
            par = replace(rules, par=self._typed_pars.get(typed_for, rules.par)).par_on(kept)
            return Field(kept.roster.values, golf.Rules(par=par))
        except InputError as error:
            is_alone = sum(each.course == event.course for each in self.season.events) == 1
            is_own = typed_for in (*event.names, event.file.name) or (
                is_alone and not event.roster.course
            )
            name = event.name if is_own else self.season.course_names[event]
            raise ParFault(error, name) from None

    def overridden(self) -> list[str]:
        """Return the events whose own par is replaced by another that is typed for all."""
        others = (each for each in self.counted if each.roster.par not in (None, each.par))
        return [each.event.name for each in others if not self._typed_for(each.event)]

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


def _two_exports_note(older: Event, newer: Event) -> Note:
    remedies = (
        Remedy("Use the newer", choice=(WITHOUT_EVENT, older.name)),
        Remedy("Use the older", choice=(WITHOUT_EVENT, newer.name)),
        Remedy("Count both", choice=(KEEP_EVENT, older.name)),
    )
    why = (
        "has more cards" if len(newer.as_saved.names) > len(older.as_saved.names) else "comes later"
    )
    text = (
        f"Most cards of {quoted(older.name)} are in {quoted(newer.name)} too, so they count as one "
        f"night. {quoted(newer.name)} {why}, so it is taken for the newer and used."
    )
    return Note(text, remedies)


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
        marks &= np.isin(identities(group.labels), list(wanted))[group.member_of]
    return marks
