"""What a cap changes, compared with no cap, in any number of separate contests."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Ints, run_starts
from ..work import Progress, unwatched
from .caps import ENDLESS, Caps
from .field import Field, Rules, Ties
from .leaders import leaders

MOST_CAPS = 100
SAMPLE = 100_000  # scores from each field that a choice of caps is based on


class Outcome(NamedTuple):
    """The result of every card at one cap."""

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
    winners_unseated: int
    """The contests in which someone who is first with no cap is no longer first."""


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

    def caps_that_keep_the_winners(self) -> Caps:
        """Return every cap at which each contest has the same winners as with no cap."""
        kept, start = Caps.between(0, ENDLESS), 0
        for field in self.fields:
            contests = self.contest[start : start + field.players]
            start += field.players
            for contest in np.unique(contests):
                leads = leaders(Field(field.strokes[contests == contest], field.rules))
                same = [lead for lead in leads if np.array_equal(lead.players, leads[-1].players)]
                starts, ends = np.array([(lead.from_cap, lead.to_cap) for lead in same]).T
                kept = kept.cut_to(Caps(starts, ends))
        return kept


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
        """Return the contests in which other players have the lowest total."""
        return np.unique(self.contests.contest[capped.wins != self.uncapped.wins])

    def count(self, cap: int) -> Counts:
        capped = self.at(cap)
        saved = self.uncapped.total - capped.total
        moved = int(np.count_nonzero(capped.rank != self.uncapped.rank))
        trimmed = int(np.count_nonzero(saved))
        unseated = np.unique(self.contests.contest[self.uncapped.wins & ~capped.wins])
        changed = self.new_winners(capped)
        return Counts(cap, trimmed, int(saved.sum()), moved, len(changed), len(unseated))

    def by_cap(self, progress: Progress = unwatched) -> list[Counts]:
        if not self._counts:
            counts = []
            for cap in self.caps:
                counts.append(self.count(cap))
                progress(len(counts) / len(self.caps))
            self._counts = counts
        return self._counts

    def lowest_safe_cap(self) -> int | None:
        """Return the lowest cap in the range that changes no winner, if there is one."""
        return self._safe_caps.lowest if len(self._safe_caps.starts) else None

    def lowest_lasting_cap(self) -> int | None:
        """Return the lowest cap from which no higher one in the range changes a winner."""
        safe = self._safe_caps
        return int(safe.starts[-1]) if len(safe.starts) and safe.highest == self.last else None

    @cached_property
    def _safe_caps(self) -> Caps:
        if not self._lists_every_cap:
            whole_range = Caps.between(self.first, self.last)
            return self.contests.caps_that_keep_the_winners().cut_to(whole_range)
        safe = np.array([row.cap for row in self.by_cap() if not row.winners_changed], np.int64)
        starts = run_starts(safe - np.arange(len(safe)))
        return Caps(safe[starts], safe[np.roll(starts, -1)])

    @property
    def _lists_every_cap(self) -> bool:
        return len(self.caps) > self.last - self.first

    @cached_property
    def caps(self) -> list[int]:
        """List the caps up to the first that trims nothing. Of too many, list only a spread."""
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
        if self._lists_every_cap:
            return []
        return [
            f"The caps run from {self.first:,} to {self.last:,}, so only {len(self.caps)} are "
            "listed: the lowest ones, and others spread over the scores."
        ]
