"""The numbers that answer a golf question."""

from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Self

import numpy as np

from ... import golf
from ...arrays import Ints
from ...errors import listed, quoted
from ...golf.best import solve_field
from ...golf.caps import in_words
from ...golf.field import Field, checked_cap
from ...reader import Group
from ...work import Progress, stage, unwatched
from ..solution import FileSolution
from ..subset import IndexedRoster
from .question import GolfQuestion

if TYPE_CHECKING:
    from ...golf.effects import Effects
    from ...golf.leaders import Lead


class Division:
    """Players who are ranked against each other."""

    def __init__(self, label: str, rows: Ints, field: Field) -> None:
        self.label, self.rows, self.field = label, rows, field
        self._result: golf.Result | None = None

    def solve(self, progress: Progress = unwatched) -> golf.Result:
        self._result = self._result or solve_field(self.field, progress)
        return self._result

    @cached_property
    def leads(self) -> list["Lead"]:
        from ...golf.leaders import leaders

        return leaders(self.field)

    def winners_at(self, cap: int) -> Ints:
        totals = self.field.totals_at(cap)
        return self.rows[totals == totals.min()]


class GolfSolution(FileSolution[GolfQuestion]):
    def prepare(self) -> None:
        question = self.question
        self.rules = question.rules.on(IndexedRoster(self.roster, self.people, self.items))
        self.group: Group | None = next(iter(self.roster.groups.values()), None)
        """The players' divisions, whether or not they are ranked within them."""
        scores = self.roster.values
        if question.by is None:
            self.divisions = [Division("", np.arange(len(scores)), Field(scores, self.rules))]
        else:
            self.group = self.roster.group(question.by)[1]
            self.divisions = [
                Division(label, rows, Field(scores[rows], self.rules))
                for label, rows in zip(self.group.labels, _rows_of_each(self.group), strict=True)
            ]
        self.cap()
        self.player()

    def solve(self, progress: Progress = unwatched) -> Self:
        for division, share in zip(self.divisions, self.shares(progress), strict=True):
            division.solve(share)
        return self

    def shares(self, progress: Progress) -> list[Progress]:
        """Return a progress report for each division. Together they fill `progress` once."""
        work = np.cumsum([0.0, *(len(division.rows) ** 2 for division in self.divisions)])
        return [stage(progress, *ends) for ends in pairwise((work / work[-1]).tolist())]

    @cached_property
    def effects(self) -> "Effects":
        """Return what each cap changes, with each division ranked on its own."""
        from ...golf.effects import Contests, Effects

        division = np.empty(len(self.people), dtype=np.int64)
        for at, each in enumerate(self.divisions):
            division[each.rows] = at
        contests = Contests([Field(self.roster.values, golf.Rules(par=self.rules.par))], division)
        return Effects(contests, self.rules)

    def for_each_player(self, values: Callable[[Division], Ints]) -> Ints:
        """Put each division's values for its players back in the order of the file."""
        merged = np.empty(len(self.people), dtype=np.int64)
        for division in self.divisions:
            merged[division.rows] = values(division)
        return merged

    def judged(self) -> Ints:
        return self.for_each_player(lambda division: division.solve().best_rank)

    def ranks_at(self, cap: int) -> Ints:
        return self.for_each_player(lambda division: division.field.ranks_at(cap))

    def totals_at(self, cap: int) -> Ints:
        return self.for_each_player(lambda division: division.field.totals_at(cap))

    def gains(self) -> Ints:
        """Return the places that each player's best cap gains on no cap."""
        return self.for_each_player(lambda d: d.solve().uncapped_rank - d.solve().best_rank)

    def cap(self) -> int:
        """Return the cap in focus, which is `ENDLESS` for none."""
        cap = self.question.cap
        return golf.ENDLESS if cap is None else checked_cap(cap, self.rules.floor)

    def player(self) -> int | None:
        key = self.question.player
        return None if key is None else self.people.index(key)

    def place_of(self, player: int) -> tuple[Division, int]:
        """Return a player's division, and where they stand among its rows."""
        ranked_within = self.group if self.question.by is not None else None
        division = self.divisions[ranked_within.member_of[player] if ranked_within else 0]
        return division, int(np.searchsorted(division.rows, player))

    def remarks_on(self, output: str) -> list[str]:
        return self.effects.remarks() if output == "caps" else self.remarks()

    def remarks(self) -> list[str]:
        found = ((each.label, skipped_caps(each.field)) for each in self.divisions)
        return [f"In {quoted(label)}: {text}" if label else text for label, text in found if text]


def skipped_caps(field: Field) -> str:
    """Return a sentence about the caps at which the whole field ties, if there are any."""
    if field.always_tied:
        return "The whole field ties at every cap considered, so everyone shares first place."
    spans = list(map(in_words, field.skipped.starts.tolist(), field.skipped.ends.tolist()))
    if not spans:
        return ""
    return (
        "Caps skipped because the whole field ties there, which would make everyone first: "
        f"{listed(spans, quote=False)}."
    )


def _rows_of_each(group: Group) -> list[Ints]:
    order = np.argsort(group.member_of, kind="stable")
    return np.split(order, np.cumsum(np.bincount(group.member_of))[:-1])
