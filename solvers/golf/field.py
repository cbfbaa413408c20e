"""Scores under a set of rules: totals and ranks at any one cap."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Ints
from ..checks import shown, whole_number, whole_numbers
from ..errors import InputError, counted
from .caps import ENDLESS, Caps
from .cards import Cards
from .crossings import Crossings

Ties = Literal["worst", "best"]

TOTALLED = 1 << 14  # cards totalled at a time, so that no copy of them all is made


@dataclass(frozen=True)
class Rules:
    """By default, ties share the worse place, and every cap from 1 counts.

    With `par` (one number for each hole, or one for all), a cap of k means par plus k on each
    hole, and caps count from 0.
    """

    ties: Ties = "worst"
    min_cap: int | None = None
    max_cap: int | None = None
    par: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.ties, str) or self.ties not in ("worst", "best"):
            raise InputError(f'Ties must be "worst" or "best", not {shown(self.ties)}.')
        # Plain ints are kept, so that equal rules compare and hash alike however they were given.
        if self.par is not None:
            object.__setattr__(self, "par", _pars(self.par))
        for name in ("min_cap", "max_cap"):
            if (cap := getattr(self, name)) is not None:
                object.__setattr__(self, name, checked_cap(cap, self.floor))
        if self.min_cap is not None and self.max_cap is not None and self.min_cap > self.max_cap:
            raise InputError(
                f"The lowest cap ({self.min_cap:,}) is above the highest ({self.max_cap:,})."
            )

    @property
    def floor(self) -> int:
        """The lowest cap there is."""
        return 1 if self.par is None else 0


def checked_cap(cap: object, floor: int) -> int:
    return whole_number(cap, "A cap", floor, limits.HIGHEST_SCORE)


def _pars(given: object) -> tuple[int, ...]:
    try:
        pars = np.array(given, dtype=object)
    except (TypeError, ValueError):
        pars = np.array(None)
    if pars.ndim != 1:
        raise InputError(
            "Par must be a tuple of one number for all holes, such as (3,), or of one for each "
            f"hole, not {shown(given)}."
        )
    return tuple(whole_number(par, "Par", 1, limits.HIGHEST_SCORE) for par in pars)


CONTEST = Rules()


class Field:
    """Checked scores and the caps to consider.

    A cap of par plus k on the strokes is a cap of k on strokes minus par, so `scores` holds that
    difference, and no method needs to know about par.
    """

    def __init__(self, scores: ArrayLike, rules: Rules = CONTEST) -> None:
        if not isinstance(rules, Rules):
            raise InputError(f"The rules must be golf.Rules, not {shown(rules)}.")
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
            self.par[:] = rules.par
        self.scores: Ints = np.array(self.strokes, np.int32, order="F")
        self.scores -= self.par
        self.highest_scores: Ints = self.scores.max(axis=1)

        self.caps = Caps.between(
            rules.floor if rules.min_cap is None else rules.min_cap,
            ENDLESS if rules.max_cap is None else rules.max_cap,
        )
        # Above this cap no rank changes, or none is considered.
        self.last_cap = min(
            max(int(self.highest_scores.max()), self.caps.lowest), self.caps.highest
        )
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

    def crossings(self) -> Crossings:
        return Crossings(self.cards, self.rules.ties == "best", self.caps)

    def totals_at(self, cap: int) -> Ints:
        """Return each player's strokes under the cap. `ENDLESS` stands for no cap."""
        cap = whole_number(cap, "A cap", 0, ENDLESS)
        totals = np.full(self.players, self.par.sum(), dtype=np.int64)
        for start in range(0, self.players, TOTALLED):
            rows = slice(start, start + TOTALLED)
            totals[rows] += np.minimum(self.scores[rows], cap).sum(axis=1, dtype=np.int64)
        return totals

    def saved_at(self, cap: int, players: int | slice = slice(None)) -> Ints:
        """Return the strokes that the cap takes off each hole, for one player or for all."""
        return np.maximum(self.scores[players].astype(np.int64) - cap, 0)

    def ranks_at(self, cap: int) -> Ints:
        level = _spaced(self.totals_at(cap))
        sharing = np.bincount(level)
        worst = np.cumsum(sharing)
        ranks: Ints = (worst if self.rules.ties == "worst" else worst - sharing + 1)[level]
        return ranks

    def _caps_where_all_tie(self) -> Caps:
        """Return the caps at which the first player neither leads nor trails anyone."""
        everywhere = tied = Caps.between(0, ENDLESS)
        for ties, rank in (("worst", self.players), ("best", 1)):
            steps = Crossings(self.cards, ties == "best", everywhere).steps(np.array([0]))
            level = np.flatnonzero(steps.rank == rank)
            tied = tied.cut_to(Caps(steps.from_cap[level].astype(np.int64), steps.to_cap(level)))
        return tied


def levels(totals: Ints) -> Ints:
    """For each total, how many different totals are lower."""
    spaced = _spaced(totals)
    return (np.cumsum(np.bincount(spaced) > 0) - 1)[spaced]


def _spaced(totals: Ints) -> Ints:
    """Small numbers in the same order as the totals, so that they can be counted in place."""
    spaced = totals - totals.min()
    if spaced.max() <= 4 * len(totals):
        return spaced
    return np.searchsorted(np.sort(spaced), spaced)
