"""Scores under a set of rules: totals and ranks at any one cap."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Ints, whole_numbers
from ..errors import InputError, counted
from .caps import ENDLESS, Caps
from .crossings import Cards

Ties = Literal["worst", "best"]


@dataclass(frozen=True)
class Rules:
    """The default is the contest's: ties share the worse place, and every cap from 1 counts.

    With `par` (one number for each hole, or one for all), a cap of k means par plus k on each
    hole, and caps count from 0.
    """

    ties: Ties = "worst"
    min_cap: int | None = None
    max_cap: int | None = None
    par: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        if self.ties not in ("worst", "best"):
            raise InputError(f'Ties must be "worst" or "best", not {self.ties!r}.')
        for cap in (self.min_cap, self.max_cap):
            if cap is not None and not self.floor <= cap <= limits.HIGHEST_SCORE:
                raise InputError(
                    f"A cap must be from {self.floor} to {limits.HIGHEST_SCORE:,}, not {cap:,}."
                )
        if self.min_cap is not None and self.max_cap is not None and self.min_cap > self.max_cap:
            raise InputError(
                f"The lowest cap ({self.min_cap:,}) is above the highest ({self.max_cap:,})."
            )

    @property
    def floor(self) -> int:
        """The lowest cap there is."""
        return 1 if self.par is None else 0


CONTEST = Rules()


class Field:
    """Checked scores and the caps to consider.

    A cap of par plus k on the strokes is a cap of k on strokes minus par, so `scores` holds that
    difference, and no method needs to know about par.
    """

    def __init__(self, scores: ArrayLike, rules: Rules = CONTEST) -> None:
        self.strokes = whole_numbers(scores, "score", 1, limits.HIGHEST_SCORE)
        self.players, self.holes = self.strokes.shape
        self.rules = rules
        self.par: Ints = np.zeros(self.holes, dtype=np.int32)
        if rules.par is not None:
            if len(rules.par) not in (1, self.holes):
                raise InputError(
                    f"Found {counted(len(rules.par), 'par')} for {counted(self.holes, 'hole')}; "
                    "expected one for each hole, or one for all."
                )
            self.par[:] = whole_numbers([rules.par], "par", 1, limits.HIGHEST_SCORE)[0]
        self.scores: Ints = np.asfortranarray(self.strokes, np.int32) - self.par

        self.caps = Caps.between(
            rules.floor if rules.min_cap is None else rules.min_cap,
            ENDLESS if rules.max_cap is None else rules.max_cap,
        )
        # Above this cap no rank changes, or none is considered.
        self.last_cap = min(max(int(self.scores.max()), self.caps.lowest), self.caps.highest)
        # Sharing the better place, a tie of the whole field would make everyone first.
        self.skipped = Caps(np.empty(0, np.int64), np.empty(0, np.int64))
        self.always_tied = False
        if rules.ties == "best":
            tied = self._caps_where_all_tie()
            left = self.caps.cut_to(tied.opposite())
            self.always_tied = len(left.starts) == 0
            if not self.always_tied:
                self.skipped, self.caps = self.caps.cut_to(tied), left

    @cached_property
    def cards(self) -> Cards:
        return Cards(self.scores)

    def totals_at(self, cap: int) -> Ints:
        """Each player's strokes under the cap; `ENDLESS` for none."""
        totals: Ints = np.minimum(self.scores, cap).sum(axis=1, dtype=np.int64) + self.par.sum()
        return totals

    def ranks_at(self, cap: int) -> Ints:
        totals = self.totals_at(cap)
        level = totals - totals.min()
        if level.max() > 4 * self.players:  # too spread out to count in place
            level = np.unique(level, return_inverse=True)[1]
        sharing = np.bincount(level)
        worst = np.cumsum(sharing)
        ranks: Ints = (worst if self.rules.ties == "worst" else worst - sharing + 1)[level]
        return ranks

    def _caps_where_all_tie(self) -> Caps:
        """Where the first player neither leads nor trails anyone."""
        everywhere = tied = Caps.between(0, ENDLESS)
        for ties, rank in (("worst", self.players), ("best", 1)):
            curve = self.cards.curves(np.array([0]), ties == "best", everywhere)
            level = curve.rank == rank
            tied = tied.cut_to(Caps(curve.from_cap[level], curve.to_cap[level]))
        return tied
