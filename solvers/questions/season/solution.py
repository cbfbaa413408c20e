"""The numbers that answer a season question."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from ... import golf
from ...arrays import Bools, Ints, by_first_appearance
from ...errors import InputError, capitalised, listed, quoted
from ...formats import Remark, Remedy, Roster
from ...formats.roster import pick
from ...formats.spelling import identities, identity, merged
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


class ParFault(InputError):
    """An event has no par, or one that does not fit. `name` is what to type its par for."""

    def __init__(self, error: InputError, name: str) -> None:
        super().__init__(str(error), quoted(name))
        self.name = name


class Gap(NamedTuple):
    """Some files or events, and what became of them."""

    noun: str
    fate: str
    names: list[str]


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
        self.left_out = {season.event(name) for name in question.without_events}
        self.confirmed = {season.event(name) for name in question.keep_events}
        self._check_names()
        self._typed_pars = {
            season.par_takers.names[season.par_takers.index(name)]: par
            for name, par in question.pars
        }
        unwanted = self.left_out | (season.copies.keys() - self.confirmed)
        wanted = [event for event in season.events if event not in unwanted]
        # To keep an odd event says that it is a night, and not that it is apart from its exports.
        apart = self.confirmed - season.odd.keys()
        newer = season.replaced([event for event in wanted if event not in apart])
        self.replaced = {older: newer[older] for older in newer if older not in self.confirmed}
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
            event = self.season.event(name)
            chosen &= np.array([each.event is event for each in self.counted])[self.event_of]
            if not chosen.any():
                raise InputError(f"The event {quoted(name)} is not counted.")
        if (division := self.question.division) is not None:
            index = NameIndex(self.divisions, "division").index(division)
            chosen &= self.division_of == index
        return chosen

    @cached_property
    def notices(self) -> list[Remark]:
        """Return the notes on events that repeat another, or that are unlike the rest."""
        decided, copies = self.confirmed | self.left_out, self.season.copies
        notes = [
            _copy_note(copy, original, original in self.left_out)
            for copy, original in copies.items()
            if copy not in decided
        ]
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

    def gaps(self) -> list[Gap]:
        """Return the files and events that the question could not be applied to as it stands."""
        question, by, each = self.question, self.question.by, self.question.reading.each
        unread = [file.name for file in self.season.files if file.report.error]
        overridden = [
            counted.event.name
            for counted in self.counted
            if counted.roster.par not in (None, counted.par) and not self._typed_for(counted.event)
        ]
        found = [
            Gap("file", "not counted, for an error or an open question", unread),
            Gap("file", _lacking("not split", each), self._files_lacking_each()),
            Gap("event", _lacking("not split", by), self._events_lacking(by)),
            *(
                Gap("event", _lacking("not counted", column), self._events_lacking(column))
                for column in by_column(question.subset.groups)
            ),
            Gap("event", "given the typed par in place of the written one", overridden),
        ]
        return [gap for gap in found if gap.names]

    def cautions(self) -> list[str]:
        """Return what makes the totals other than they may seem."""
        files = (file for file in self.season.files if file.passed_over)
        found = [f"{quoted(file.name)} is passed over: {file.passed_over}." for file in files]
        return found + [f"{capitalised(gap.fate)}: {listed(gap.names)}." for gap in self.gaps()]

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
        if each and len(self._files_lacking_each()) == sum(bool(f.events) for f in season.files):
            raise InputError(f"No file has a column {quoted(each)}.")

    def _files_lacking_each(self) -> list[str]:
        files = (file for file in self.season.files if file.events and self.question.reading.each)
        return [file.name for file in files if not any(plan.each for plan in file.report.plans)]

    def _events_lacking(self, column: str | None) -> list[str]:
        return [each.name for each in self.events if column and not each.roster.has_group(column)]

    def _wanted(self, column: str, values: list[str]) -> set[str]:
        labels = self.season.group_labels(column)
        return {identity(labels[at]) for at in find_groups(column, labels, values)}

    def _counted(self) -> Iterator[Counted]:
        season, people = self.season, self._people
        holes = self.question.subset.marks(season.holes, "only_items", "without_items")
        wanted_holes = _forms(season.holes.names, holes)
        for event in self.events:
            players = season.players_of(event)
            roster = replace(event.roster, par=season.pars[event])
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
            is_own = typed_for in (*event.names, event.file.name)
            raise ParFault(error, event.name if is_own else self.season.courses[event]) from None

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


def odd_event_note(season: Season, event: Event) -> Remark:
    remedies = (
        Remedy("Leave it out", choice=(WITHOUT_EVENT, event.name)),
        Remedy("Count it", choice=(KEEP_EVENT, event.name)),
    )
    return Remark(
        f"{quoted(event.name)} is unlike the other events: {season.odd[event]}.", remedies
    )


def _copy_note(copy: Event, original: Event, is_left_out: bool) -> Remark:
    fate = "it is left out too" if is_left_out else "they count once"
    remedy = Remedy("Count it" if is_left_out else "Count both", choice=(KEEP_EVENT, copy.name))
    text = f"{quoted(copy.name)} has the same cards as {quoted(original.name)}, so {fate}."
    return Remark(text, (remedy,))


def _two_exports_note(older: Event, newer: Event) -> Remark:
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
    return Remark(text, remedies)


def _lacking(fate: str, column: str | None) -> str:
    return f"{fate}, for lack of a column {quoted(column or '')}"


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
