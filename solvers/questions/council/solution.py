"""The numbers that answer a Council question."""

import re
from functools import cached_property
from typing import Self

import numpy as np

from ... import council
from ...arrays import Bools, Ints
from ...council.best import solve_chamber
from ...council.chamber import Chamber
from ...errors import InputError, counted, listed, quoted
from ...reader import Choice, Reading, Remark, Remedy, Report, ask
from ...work import Progress, unwatched
from ..labels import shortened
from ..solution import FileSolution
from . import record
from .question import CouncilQuestion
from .seats import check_seats

STATUSES = SAFE, PIVOTAL, LOST, NO_VOTES = ("safe", "pivotal", "lost", "no votes")
MIDNIGHT = "T00:00:00"
MOST_NAMED = 5
BARE_NUMBER = re.compile(r"[\d.]+( \(#\d+\))?")


class CouncilSolution(FileSolution[CouncilQuestion]):
    def prepare(self) -> None:
        rules = self.question.rules(len(self.people))
        if rules.majority_of_voting and self.roster.maybe_no:
            raise _which_are_no(self.report)
        self.chamber = Chamber(self.roster.values, rules, self.roster.noes)
        check_seats(self.question, self.people, self.roster.recorded)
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
    def notices(self) -> list[Remark]:
        return [self._about_the_record()] if len(self.contradicted) else []

    @cached_property
    def _compared(self) -> Bools:
        """Mark the ordinances whose recorded result the votes should give. A part's need not."""
        subset, plans = self.question.subset, self.report.plans
        is_whole_council = not (
            subset.only or subset.groups or any(p.filters_people for p in plans)
        )
        return ~self.unvoted & (np.array(self.roster.details["recorded"]) != "") & is_whole_council

    @property
    def contradicted(self) -> Ints:
        """Return the ordinances on which the rule and the file's recorded result disagree."""
        if "recorded" not in self.roster.details:
            return np.empty(0, dtype=np.intp)
        return record.contradicted(self.roster, self.chamber, self._compared)

    def _about_the_record(self) -> Remark:
        wrong = self.contradicted.tolist()
        remedies = record.better_rule(self.roster, self._compared, len(wrong))
        if len(wrong) < len(self.items):
            label = f"Leave out {'that vote' if len(wrong) == 1 else 'those votes'}"
            remedies.append(Remedy(label, without_items=tuple(map(self.items.key, wrong))))
        names = listed(self.captions(wrong[:MOST_NAMED], 36), total=len(wrong))
        text = (
            f"With none of the {len(self.people):,} members sitting out, this rule contradicts the "
            f"recorded result of {len(wrong):,} of {counted(self._compared.sum(), 'ordinance')}: "
            f"{names}."
        )
        return Remark(text, tuple(remedies))

    def pair(self) -> tuple[int, int | None]:
        """Return the chair and any deputy in focus. One who is not named is the best there is."""
        chair, deputy = self._named_pair()
        if self.question.no_deputy:
            return int(self.chamber.approved_alone().argmax()) if chair is None else chair, None
        if chair is None:
            best = self.result.approved if deputy is None else self.by_deputy(deputy)
            chair = int(best.argmax())
        return chair, int(self.by_deputy(chair).argmax()) if deputy is None else deputy

    def sitting_out(self) -> list[int]:
        return [member for member in self.pair() if member is not None]

    def margin_of_pair(self) -> Ints:
        """Return each ordinance's yes votes to spare, once those in focus sit out."""
        return self.chamber.margin_without(*self.sitting_out())

    def passing_without_pair(self) -> int:
        return int(np.count_nonzero(self.margin_of_pair() >= 0))

    def changed_by_pair(self) -> Bools:
        """Mark the ordinances that then end otherwise than they would with nobody sitting out."""
        return (self.margin_of_pair() >= 0) != self.passes_as_held()

    def detail(self, kind: str, ordinance: int) -> str:
        """Return an ordinance's title, date or recorded result as it is shown, if it has one."""
        texts = self.roster.details.get(kind)
        return texts[ordinance].removesuffix(MIDNIGHT) if texts else ""

    def name(self, ordinance: int) -> str:
        """Return an ordinance's label, in a form that cannot be taken for a count."""
        label = self.items.label(ordinance)
        return f"Ordinance {label}" if BARE_NUMBER.fullmatch(label) else label

    def title(self, ordinance: int) -> str:
        return self.detail("title", ordinance) or self.name(ordinance)

    def captions(self, ordinances: list[int], letters: int) -> list[str]:
        """Return each one's title in short and its date, and its name if those are not enough."""
        titles = shortened(list(map(self.title, ordinances)), letters)
        dated = [
            f"{title} ({date})" if (date := self.detail("date", at)) else title
            for title, at in zip(titles, ordinances, strict=True)
        ]
        return [
            text if dated.count(text) == 1 else f"{self.name(at)}: {text}"
            for text, at in zip(dated, ordinances, strict=True)
        ]

    def by_deputy(self, chair: int) -> Ints:
        return self.chamber.approved_by_deputy(chair)

    def passes_as_held(self) -> Bools:
        """Mark the ordinances that pass when nobody sits out."""
        return self.chamber.margin_without() >= 0

    @property
    def all_voting(self) -> int:
        return int(np.count_nonzero(self.passes_as_held()))

    @property
    def unvoted(self) -> Bools:
        """Mark the ordinances on which no vote at all is recorded."""
        if self.roster.recorded is None:
            return np.zeros(len(self.items), dtype=np.bool_)
        return np.logical_not(self.roster.recorded.any(axis=0) | (self.chamber.tally > 0))

    def statuses(self) -> Ints:
        """Return each ordinance's place in `STATUSES`."""
        return np.select([self.chamber.safe, self.chamber.pivotal, ~self.unvoted], [0, 1, 2], 3)

    def _named_pair(self) -> tuple[int | None, int | None]:
        chair, deputy = (
            None if key is None else self.people.index(key)
            for key in (self.question.chair, self.question.deputy)
        )
        if chair is not None and chair == deputy:
            raise InputError("A chair cannot be their own deputy.")
        if deputy is not None and self.question.no_deputy:
            raise InputError("Choose a deputy or no deputy, not both.")
        return chair, deputy


def _which_are_no(report: Report) -> InputError:
    """Ask which values are a no. Each remedy repeats the known ones, as it replaces the guess."""
    from ...reader import Vote

    values = report.answerable().maybe_no
    known = tuple(word.text for word in report.vote_words if word.meaning is Vote.NO)
    remedies = [Remedy(f"Count {quoted(v)} as no", Reading(no=(*known, v))) for v in values[:8]]
    return ask(
        "Under this rule a no counts against an ordinance, and an absence does not. "
        f"Which of {listed(values)} count as no?",
        *remedies,
        Remedy("Count none of them", Reading(no=known)),
        choice=Choice("no", (*known, *values), known),
    )
