"""The numbers that answer a Council question."""

from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np

from ... import council
from ...arrays import Bools, Ints
from ...council.best import solve_chamber
from ...council.chamber import Chamber
from ...errors import InputError, listed, quoted
from ...formats import Note, Reading, Remedy, Report, ask, notes_on_members
from ...formats.notes import Choice
from ...formats.roster import Group
from ...work import Progress, unwatched
from ..solution import FileSolution
from .question import CouncilQuestion
from .record import compare_with_record

STATUSES = SAFE, PIVOTAL, LOST, NO_VOTES = ("safe", "pivotal", "lost", "no votes")
MIDNIGHT = "T00:00:00"


class CouncilSolution(FileSolution[CouncilQuestion]):
    def prepare(self) -> None:
        rules = self.question.rules(len(self.people))
        if rules.majority_of_voting and self.roster.maybe_no:
            raise _which_are_no(self.report)
        self.chamber = Chamber(self.roster.values, rules, self.roster.noes)
        self._result: council.Result | None = None
        self._named_pair()

    def solve(self, progress: Progress = unwatched) -> Self:
        self._result = self._result or solve_chamber(self.chamber, progress)
        return self

    @property
    def result(self) -> council.Result:
        result = self.solve()._result
        assert result is not None
        return result

    def judged(self) -> Ints:
        return self.result.approved

    @cached_property
    def warnings(self) -> list[Note]:
        roster, subset = self.roster, self.question.subset
        if self.people.whole.namesakes:  # A remedy must say which of them it leaves out.
            roster = replace(roster, names=self.people.keys)
        notes = notes_on_members(roster)
        is_whole_council = not subset.only and not subset.groups
        if "recorded" in roster.details and is_whole_council:
            notes += compare_with_record(roster, self.chamber, ~self.unvoted, self.title)
        return notes

    def pair(self) -> tuple[int, int | None]:
        """Return the chair and any deputy in focus. One who is not named is the best there is."""
        chair, deputy = self._named_pair()
        if self.question.no_deputy:
            return self._best_chair_alone() if chair is None else chair, None
        if chair is None:
            best = self.result.approved if deputy is None else self.by_deputy(deputy)
            chair = int(best.argmax())
        return chair, int(self.by_deputy(chair).argmax()) if deputy is None else deputy

    def _best_chair_alone(self) -> int:
        close = (self.chamber.margin == 0) | (self.chamber.margin == -1)
        passes = self.chamber.weights[:, close] <= self.chamber.margin[close]
        return int(passes.sum(axis=1).argmax())

    def sitting_out(self) -> list[int]:
        return [member for member in self.pair() if member is not None]

    def margin_of_pair(self) -> Ints:
        """Return each ordinance's yes votes to spare, once those in focus sit out."""
        return self.chamber.margin_without(*self.sitting_out())

    def changed_by_pair(self) -> Bools:
        """Mark the ordinances that then end otherwise than they would with everyone voting."""
        return (self.margin_of_pair() >= 0) != (self.chamber.margin >= 0)

    def detail(self, kind: str, ordinance: int) -> str:
        """Return an ordinance's title, date or recorded result as it is shown, if it has one."""
        texts = self.roster.details.get(kind)
        return texts[ordinance].removesuffix(MIDNIGHT) if texts else ""

    def title(self, ordinance: int) -> str:
        return self.detail("title", ordinance) or self.items.label(ordinance)

    def by_deputy(self, chair: int) -> Ints:
        return self.chamber.approved_by_deputy(chair)

    def group(self, column: str | None = None) -> Group | None:
        """Return a column such as party, by default the likeliest. The empty name gives none."""
        if column is None:
            return next(iter(self.roster.groups.values()), None)
        return self.roster.groups.get(column)

    @property
    def all_voting(self) -> int:
        """Return how many ordinances pass when nobody sits out."""
        return int(np.count_nonzero(self.chamber.margin >= 0))

    @property
    def unvoted(self) -> Bools:
        """Mark the ordinances on which no vote at all is recorded."""
        if self.roster.recorded is None:
            return np.zeros(len(self.items), dtype=np.bool_)
        return np.logical_not(self.roster.recorded.any(axis=0) | (self.chamber.tally > 0))

    def statuses(self) -> Ints:
        """Return each ordinance's place in `STATUSES`."""
        return np.select([self.chamber.safe, self.chamber.pivotal, ~self.unvoted], [0, 1, 2], 3)

    def closest(self, most: int) -> Ints:
        """Return the ordinances nearest the threshold, from the most votes to spare down."""
        margin = self.chamber.margin
        order = np.lexsort((np.abs(2 * margin - 1), ~self.chamber.pivotal))
        order = order[~self.unvoted[order]][:most]
        return order[np.argsort(-margin[order], kind="stable")]

    def _named_pair(self) -> tuple[int | None, int | None]:
        chair, deputy = (
            None if key is None else self.people.index(key, flag)
            for key, flag in ((self.question.chair, "--chair"), (self.question.deputy, "--deputy"))
        )
        if chair is not None and chair == deputy:
            raise InputError("A chair cannot be their own deputy.", flag="--deputy")
        if deputy is not None and self.question.no_deputy:
            raise InputError("Choose a deputy or no deputy, not both.")
        return chair, deputy


def _which_are_no(report: Report) -> InputError:
    """Ask which values are a no. Each remedy repeats the known ones, as it replaces the guess."""
    from ...formats.plan import Vote

    values = report.answerable().maybe_no
    known = tuple(word.text for word in report.vote_words if word.meaning is Vote.NO)
    remedies = [Remedy(f"Count {quoted(v)} as no", Reading(no=(*known, v))) for v in values[:8]]
    return ask(
        f"A majority of those voting tells no from absent. Which of {listed(values)} count as no?",
        *remedies,
        Remedy("Count none of them", Reading(no=known)),
        choice=Choice("no", (*known, *values), known),
    )
