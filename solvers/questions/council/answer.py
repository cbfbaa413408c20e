"""The answer to a Council question."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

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
from ..answer import Answer
from ..subset import IndexedRoster
from .question import CouncilQuestion

if TYPE_CHECKING:
    from ..figure import Figure
    from ..table import ResultTable

STATUSES = SAFE, PIVOTAL, LOST, NO_VOTES = ("safe", "pivotal", "lost", "no votes")


class CouncilAnswer(Answer[CouncilQuestion]):
    def __init__(
        self, question: CouncilQuestion, report: Report, whole: IndexedRoster | None = None
    ) -> None:
        super().__init__(question, report, whole)
        rules = question.rules(len(self.people))
        if rules.majority_of_voting and self.roster.maybe_no:
            raise _which_are_no(report)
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

    def table_makers(self) -> Mapping[str, Callable[["CouncilAnswer"], "ResultTable"]]:
        from .tables import TABLES

        return TABLES

    def figure_makers(self) -> Mapping[str, Callable[["CouncilAnswer"], "Figure"]]:
        from .charts import FIGURES

        return FIGURES

    @cached_property
    def warnings(self) -> list[Note]:
        roster = self.roster
        if self.people.whole.namesakes:  # a remedy must say which of them it leaves out
            roster = replace(roster, names=list(map(self.people.key, range(len(self.people)))))
        return notes_on_members(roster)

    def pair(self) -> tuple[int, int]:
        """The chair and the deputy in focus. One who is not named is the best there is."""
        chair, deputy = self._named_pair()
        if chair is None:
            best = self.result.approved if deputy is None else self.by_deputy(deputy)
            chair = int(best.argmax())
        return chair, int(self.by_deputy(chair).argmax()) if deputy is None else deputy

    def by_deputy(self, chair: int) -> Ints:
        return self.chamber.approved_by_deputy(chair)

    def group(self, column: str | None = None) -> Group | None:
        """A column such as party, by default the likeliest. The empty name gives none."""
        if column is None:
            return next(iter(self.roster.groups.values()), None)
        return self.roster.groups.get(column)

    @property
    def all_voting(self) -> int:
        """How many ordinances pass when nobody sits out."""
        return int(np.count_nonzero(self.chamber.margin >= 0))

    @property
    def unvoted(self) -> Bools:
        """The ordinances on which no vote at all is recorded."""
        if self.roster.recorded is None:
            return np.zeros(len(self.items), dtype=np.bool_)
        return np.logical_not(self.roster.recorded.any(axis=0) | (self.chamber.tally > 0))

    def statuses(self) -> Ints:
        """For each ordinance, its place in `STATUSES`."""
        return np.select([self.chamber.safe, self.chamber.pivotal, ~self.unvoted], [0, 1, 2], 3)

    def turned(self, chair: int, deputy: int) -> Bools:
        """The ordinances that end otherwise than they would with everyone voting."""
        return (self.chamber.margin_without(chair, deputy) >= 0) != (self.chamber.margin >= 0)

    def closest(self, most: int) -> Ints:
        """The ordinances nearest the threshold, from the most votes to spare to the fewest."""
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
        return chair, deputy


def _which_are_no(report: Report) -> InputError:
    """The known words for no are in every remedy, since those given alone will count."""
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
