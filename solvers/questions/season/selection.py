"""Which events, cards and holes count, against which par, and what must be asked first."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ... import golf
from ...arrays import Bools, Ints
from ...errors import InputError, counted, quoted
from ...golf.field import Field
from ...problems import GOLF
from ...reader import Doubt, Remark, Remedy, Roster, identities, identity, notes_of, pick
from ..setting import by_column
from ..subset import IndexedRoster, find_groups
from .event import Event
from .events import Season
from .pars import Par, ask_for_par, written_par
from .question import SeasonQuestion
from .remarks import shortened
from .remedies import KEEP_EVENT, WITHOUT_EVENT

MOST_COPIES = 3  # copies that a remark offers to count


class Counted(NamedTuple):
    """An event with the cards and holes that the subset keeps."""

    event: Event
    roster: Roster
    players: Ints
    field: Field

    @property
    def par(self) -> Par | None:
        """Return the par that the caps go by, or else the one that the files give."""
        return self.roster.par if self.field.rules.par is None else tuple(self.field.par.tolist())


class Selection:
    """A question, applied to the events that could be read. With `doubts`, it has no answer."""

    def __init__(self, question: SeasonQuestion, season: Season) -> None:
        self.question, self.season = question, season
        _check_columns(question, season)
        kept = set(map(season.event, question.keep_events))
        wanted = season.wanted_by(question)
        decided = {*wanted, *map(season.event, question.without_events)}
        self.copies = [event for event in season.events if event not in decided]
        odd = [event for event in wanted if event in season.odd and event not in kept]
        self.labels = _labels([event for event in wanted if event not in odd])
        """The events that count, in their order, and what the answer calls them."""
        self.doubts = [_ask_if_it_counts(event, season.odd[event]) for event in odd]
        for event in (event for event in self.labels if event not in kept):
            rivals = [o.other for o in season.overlaps.get(event, ()) if o.other in self.labels]
            self.doubts += [_ask_which_export(event, rival) for rival in rivals[:1]]
        takers, subset = season.par_takers, question.subset
        self._typed = {takers.names[takers.index(name)]: par for name, par in question.pars}
        self._people = subset.marks(season.people, "only", "without")
        self._groups = {c: self._wanted(c, each) for c, each in by_column(subset.groups).items()}
        self.counted = self._with_pars()

    def standing_for(self, name: str) -> Event | None:
        """Return the counted event of this name, or the export that has taken its place."""
        labelled = (event for event, label in self.labels.items() if label == name)
        named = next(labelled, None) or self.season.event(name)
        events = {each.event for each in self.counted}
        return next((each for each in self.season.same_night(named) if each in events), None)

    def cards_left_out(self, event: Event) -> list[str]:
        """Return whose cards would count, were they not unfinished or left out in reading."""
        roster, marks = event.left_out, self._people
        if not roster.names:
            return []
        kept = _in_groups(roster, self._groups)
        if marks is not None:
            only = bool(self.question.subset.only)
            named = _forms(self.season.people.names, marks == only)
            kept &= np.array([(identity(name) in named) == only for name in roster.names])
        return pick(roster.names, np.flatnonzero(kept))

    def remarks_on_events(self) -> list[Remark]:
        """Say which files and events did not count as they stand. No player is named."""
        question, season = self.question, self.season
        copies = [f"{quoted(e.name)} (in {quoted(season.copies[e].name)})" for e in self.copies]
        counting = [
            Remedy(f"Count {quoted(event.name)} too", choice=(KEEP_EVENT, event.name))
            for event in self.copies[:MOST_COPIES]
        ]
        passed_over = [f"{quoted(f.name)} ({why})" for f, why in season.passed_over.items()]
        each, by = question.reading.each, question.by
        unsplit = [quoted(f.name) for f in season.files if each and f.events and not f.is_split]
        overruled = [
            quoted(self.labels[each.event])
            for each in self.counted
            if each.roster.par not in (None, each.par) and not self._typed_for(each.event)
        ]
        cases = [
            ("Passed over", passed_over),
            (_lacking("Not split", each), unsplit),
            (_lacking("Not split", by), self._without_column(by)),
            *((_lacking("Not counted", c), self._without_column(c)) for c in self._groups),
            ("Given the typed par in place of the written one", overruled),
        ]
        kind = "Not counted again, as a copy or an earlier export: {}."
        remarks = [Remark.listing(kind, copies, *counting)]
        remarks += [Remark.listing(f"{kind}: {{}}.", names) for kind, names in cases]
        return [shortened(remark) for remark in remarks if remark.cases]

    def _without_column(self, column: str | None) -> list[str]:
        events = self.labels.items() if column else ()
        return [
            quoted(label) for event, label in events if not event.roster.has_group(column or "")
        ]

    def _wanted(self, column: str, values: list[str]) -> set[str]:
        labels = self.season.group_labels(column)
        return {identity(labels[at]) for at in find_groups(column, labels, values)}

    def _kept(self) -> Iterator[tuple[Event, IndexedRoster, Ints]]:
        """Yield each event of which the subset keeps anything, with that and its players."""
        season, people = self.season, self._people
        holes = self.question.subset.marks(season.holes, "only_items", "without_items")
        wanted_holes = _forms(season.holes.names, holes)
        for event in self.labels:
            players = season.players_of(event)
            roster = replace(event.roster, par=written_par(event))
            rows = _in_groups(roster, self._groups) & (True if people is None else people[players])
            columns = np.array([form in wanted_holes for form in event.holes])
            if rows.any() and columns.any():
                kept = IndexedRoster.of(roster, GOLF).keeping(_some(rows), _some(columns))
                yield event, kept, players[rows]

    def _with_pars(self) -> list[Counted]:
        """Return the events that have all that the rules need, and ask for the others' par."""
        found, lacking = [], dict[str, list[Event]]()
        for event, kept, players in self._kept():
            typed = self._typed_for(event) or self.question.rules.par
            try:
                rules = golf.Rules(par=replace(self.question.rules, par=typed).par_on(kept))
                found.append(Counted(event, kept.roster, players, Field(kept.roster.values, rules)))
            except InputError as error:
                lacking.setdefault(notes_of(error)[0].text if typed else "", []).append(event)
        pars = {each.event: each.par for each in found if each.par}
        self.doubts += [ask_for_par(each, why, pars, self.labels) for why, each in lacking.items()]
        return found

    def _typed_for(self, event: Event) -> str:
        """Return the par that was typed for this event, or else for its file or its course."""
        return next((self._typed[name] for name in event.par_names if name in self._typed), "")


def doubts_about(question: SeasonQuestion, season: Season) -> list[Doubt]:
    """Return the questions about the events so far. An error waits for all files to be read."""
    with suppress(InputError):
        return Selection(question, season).doubts
    return []


def _check_columns(question: SeasonQuestion, season: Season) -> None:
    """Refuse a column that every file lacks."""
    if not season.events:
        raise InputError("There is no event to count: no file holds any cards.")
    for column in filter(None, [question.by, *by_column(question.subset.groups)]):
        if not season.has_group(column):
            season.events[0].roster.group(column)
    if (each := question.reading.each) and not any(file.is_split for file in season.files):
        raise InputError(f"No file has a column {quoted(each)}.")


def _labels(events: Sequence[Event]) -> dict[Event, str]:
    """If all events have dates, order and call them by those. Two of one day keep their names."""
    dates = [event.date for event in events]
    if not all(dates):
        return {event: event.name for event in events}
    return {
        event: event.date if dates.count(event.date) == 1 else event.dated_name
        for event in sorted(events, key=lambda event: (event.date, event.name))
    }


def _ask_if_it_counts(event: Event, why: str) -> Doubt:
    return Doubt(
        f"Does {quoted(event.name)} hold scorecards? {why}.",
        (
            Remedy("No, leave it out", choice=(WITHOUT_EVENT, event.name)),
            Remedy("Yes, count it", choice=(KEEP_EVENT, event.name)),
        ),
    )


def _ask_which_export(event: Event, rival: Event) -> Doubt:
    """The likelier one has more scores, or else came later."""
    pair = [rival, event] if rival.scores > event.scores else [event, rival]
    remedies = [
        Remedy(
            f"Only {quoted(one.name)}, with {counted(len(one.roster.names), 'card')}",
            choice=(WITHOUT_EVENT, other.name),
        )
        for one, other in (pair, pair[::-1])
    ]
    return Doubt(
        f"{quoted(event.name)} and {quoted(rival.name)} have so many scores in common that they "
        "may be two exports of one night. Which counts?",
        (*remedies, Remedy("Both, as two nights", choice=(KEEP_EVENT, event.name))),
    )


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
