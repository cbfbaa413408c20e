"""One night of a season."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import count

import numpy as np

from ...reader import Roster, identities, pick
from .files import SeasonFile


@dataclass(frozen=True, eq=False)
class Event:
    name: str
    """What flags and questions call it. An answer may go by its date."""
    file: SeasonFile
    title: str
    """What sets it apart within its file, if anything does."""
    date: str
    """It is written as `2030-05-21`, and is empty if the file does not tell."""

    @property
    def roster(self) -> Roster:
        return self.file.events[self.title]

    @property
    def as_saved(self) -> Roster:
        """Return all its cards, finished or not, before any is left out by choice."""
        return self.file.as_saved[self.title]

    @property
    def full_name(self) -> str:
        """Return the name that stays its own when other files are added."""
        return f"{self.file.name}: {self.title}" if self.title else self.name

    @property
    def names(self) -> list[str]:
        """Return all that it may be called. Its full name is the last."""
        return list(filter(None, [self.name, self.title, self.date, self.full_name]))

    @property
    def dated_name(self) -> str:
        return self.name if self.date in self.name else f"{self.date} ({self.name})"

    @property
    def par_names(self) -> list[str]:
        """Return the names under which a par may be typed for it. The first one wins."""
        return list(filter(None, [*self.names[::-1], self.file.name, self.roster.course]))

    @cached_property
    def scores(self) -> int:
        """Count the scores on all its cards, finished or not."""
        return int((self.as_saved.values > 0).sum())

    @cached_property
    def identities(self) -> list[str]:
        return identities(list(self.roster.names))

    @cached_property
    def holes(self) -> tuple[str, ...]:
        return tuple(identities(list(self.roster.items)))

    @cached_property
    def left_out(self) -> Roster:
        """Return who has a card that is unfinished, or that is left out by choice."""
        everyone, room = self.as_saved, Counter(self.roster.names)
        seen = {name: count(1) for name in everyone.names}
        return everyone.subset(np.flatnonzero([next(seen[n]) > room[n] for n in everyone.names]))

    @cached_property
    def unfinished(self) -> set[str]:
        """Return whose cards lack a score on a hole that others played, even if their line went."""
        saved = self.as_saved
        gaps = ((saved.values == 0) & (saved.values > 0).any(axis=0)).any(axis=1)
        return {*self.roster.unfinished, *pick(saved.names, np.flatnonzero(gaps))}
