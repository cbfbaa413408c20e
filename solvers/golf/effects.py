"""What a cap changes, compared with no cap, in any number of separate contests."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Ints, run_starts
from ..work import Progress, unwatched
from .caps import ENDLESS
from .field import Field, Rules, Ties

MOST_CAPS = 100
SAMPLE = 100_000  # scores from each field that a choice of caps is based on


class Outcome(NamedTuple):
    """For every card, at one cap."""

    total: Ints
    rank: Ints
    wins: Bools
    """Whether its total is the lowest of its contest."""


class Counts(NamedTuple):
    cap: int
    cards_trimmed: int
    strokes_saved: int
    places_changed: int
    winners_changed: int


class Contests:
    """The cards of several fields, one after another. Card i is ranked within `contest[i]`."""

    def __init__(self, fields: Sequence[Field], contest: Ints) -> None:
        self.fields, self.contest = fields, contest
        self.count = int(contest.max()) + 1

    def at(self, cap: int, ties: Ties) -> Outcome:
        total = np.concatenate([field.totals_at(cap) for field in self.fields])
        order = np.lexsort((total, self.contest))
        contest_starts = _start_of_run(run_starts(self.contest[order]))
        new_total = run_starts(self.contest[order], total[order])
        ahead = _start_of_run(new_total) - contest_starts
        tie = np.cumsum(new_total) - 1
        sharing = np.bincount(tie)[tie] if ties == "worst" else 1
        rank, wins = np.empty_like(total), np.empty(len(total), dtype=np.bool_)
        rank[order], wins[order] = ahead + sharing, ahead == 0
        return Outcome(total, rank, wins)

    def in_rank_order(self, outcome: Outcome) -> Ints:
        """Return the cards contest by contest, each from first place to last."""
        return np.lexsort((outcome.rank, self.contest))


def _start_of_run(starts: Bools) -> Ints:
    return np.maximum.accumulate(np.where(starts, np.arange(len(starts)), 0))


class Effects:
    def __init__(self, contests: Contests, rules: Rules) -> None:
        """The fields carry their own par, so `rules.par` only says whether there is one."""
        self.contests, self.ties = contests, rules.ties
        self.uncapped = contests.at(ENDLESS, rules.ties)
        highest = max(int(field.highest_scores.max()) for field in contests.fields)
        self.first = rules.floor if rules.min_cap is None else rules.min_cap
        self.last = max(self.first, highest)
        if rules.max_cap is not None:
            self.last = min(self.last, rules.max_cap)
        self._counts: list[Counts] = []

    def at(self, cap: int) -> Outcome:
        return self.contests.at(cap, self.ties)

    def new_winners(self, capped: Outcome) -> Ints:
        """The contests in which other players have the lowest total."""
        return np.unique(self.contests.contest[capped.wins != self.uncapped.wins])

    def count(self, cap: int) -> Counts:
        capped = self.at(cap)
        saved = self.uncapped.total - capped.total
        moved = int(np.count_nonzero(capped.rank != self.uncapped.rank))
        trimmed = int(np.count_nonzero(saved))
        return Counts(cap, trimmed, int(saved.sum()), moved, len(self.new_winners(capped)))

    def by_cap(self, progress: Progress = unwatched) -> list[Counts]:
        if not self._counts:
            counts = []
            for cap in self.caps:
                counts.append(self.count(cap))
                progress(len(counts) / len(self.caps))
            self._counts = counts
        return self._counts

    def lowest_safe_cap(self) -> int:
        """The lowest cap listed that changes no winner, or else the highest listed."""
        return next((row.cap for row in self.by_cap() if not row.winners_changed), self.last)

    @cached_property
    def caps(self) -> list[int]:
        """Up to the first that changes nothing. Of too many, the lowest and a spread of others."""
        if self.last - self.first < MOST_CAPS:
            return list(range(self.first, self.last + 1))
        samples = [
            f.scores.ravel("K")[:: f.scores.size // SAMPLE + 1] for f in self.contests.fields
        ]
        among_scores = np.quantile(np.concatenate(samples), np.linspace(0, 1, 45), method="lower")
        by_ratio = np.geomspace(max(1, self.first), self.last, 30).round()
        caps = np.concatenate([self.first + np.arange(20), among_scores, by_ratio, [self.last]])
        return np.unique(np.clip(caps, self.first, self.last)).astype(np.int64).tolist()

    def remarks(self) -> list[str]:
        if len(self.caps) > self.last - self.first:
            return []
        return [
            f"The caps run from {self.first:,} to {self.last:,}, so only {len(self.caps)} are "
            "listed: the lowest ones, and others spread over the scores."
        ]
