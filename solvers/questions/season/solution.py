"""The numbers that answer a season question."""

from functools import cached_property
from typing import Self

import numpy as np

from ... import golf
from ...arrays import Bools, by_first_appearance
from ...errors import InputError, quoted
from ...golf.effects import Contests, Counts, Effects, Outcome
from ...golf.field import checked_cap
from ...reader import Remark, Unanswered, merged
from ...work import Progress, unwatched
from ..names import NameIndex
from ..solution import Solution
from .events import Season
from .question import SeasonQuestion
from .remarks import of_file, remarks_on_files
from .selection import Selection, doubts_about


class SeasonSolution(Solution[SeasonQuestion]):
    """Making one raises all that stands in the way of an answer, at once."""

    def __init__(self, question: SeasonQuestion, season: Season) -> None:
        self.question, self.season = question, season
        if stops := [of_file(note, file) for file in season.unread for note in file.report.notes]:
            raise Unanswered(*stops, *doubts_about(question, season))
        self.selection = Selection(question, season)
        if self.selection.doubts:
            raise Unanswered(*self.selection.doubts)
        self.counted = self.selection.counted
        if not self.counted:
            raise InputError("These choices leave no cards.")
        self.labels = [self.selection.labels[each.event] for each in self.counted]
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
        cap = self.question.cap
        return self.advised_cap() if cap is None else checked_cap(cap, self.rules.floor)

    def advised_cap(self) -> int:
        """Return the lowest cap from which no higher one changes a winner, or the next best."""
        effects = self.effects
        caps = (effects.lowest_lasting_cap(), effects.lowest_safe_cap(), effects.last)
        return next(cap for cap in caps if cap is not None)

    def capped(self) -> Outcome:
        return self.effects.at(self.cap())

    def counts(self) -> Counts:
        return self.effects.count(self.cap())

    def cards_in_focus(self) -> Bools:
        """Mark the cards of the event and the division that were asked for."""
        chosen = np.ones(len(self.names), dtype=np.bool_)
        if (name := self.question.event) is not None:
            event = self.selection.standing_for(name)
            chosen &= np.array([each.event is event for each in self.counted])[self.event_of]
            if not chosen.any():
                raise InputError(f"The event {quoted(name)} is not counted.")
        if (division := self.question.division) is not None:
            index = NameIndex(self.divisions, "division").index(division)
            chosen &= self.division_of == index
        return chosen

    @cached_property
    def notices(self) -> list[Remark]:
        """Return the remarks on events, and those on files that offer another reading."""
        of_files = remarks_on_files(self.season.files)
        return self.selection.remarks_on_events() + [each for each in of_files if each.remedies]

    def every_remark(self) -> list[Remark]:
        return [*self.selection.remarks_on_events(), *remarks_on_files(self.season.files)]

    def remarks(self) -> list[str]:
        return self.effects.remarks()

    def _division_labels(self) -> list[str]:
        labels, by = [], self.question.by
        for each in self.counted:
            if by is None or not each.roster.has_group(by):
                labels += [""] * len(each.players)
            else:
                group = each.roster.group(by)[1]
                labels += [group.labels[at] for at in group.member_of.tolist()]
        return labels
