"""The set of caps under consideration: a range, perhaps with gaps."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ..arrays import Ints

# Stands for "and every higher cap". It is above any score, so it also means "no cap".
ENDLESS = 2**31 - 2


@dataclass(frozen=True)
class Caps:
    """The caps from `starts[i]` to `ends[i]`, for each i. Spans ascend and do not touch."""

    starts: Ints
    ends: Ints

    @classmethod
    def between(cls, lowest: int, highest: int) -> Self:
        return cls(np.array([lowest]), np.array([highest]))

    @property
    def lowest(self) -> int:
        return int(self.starts[0])

    @property
    def highest(self) -> int:
        return int(self.ends[-1])

    def at_or_above(self, caps: Ints) -> Ints:
        """Return the set's next cap for each of `caps`, or `highest + 1` where there is none."""
        if len(self.starts) == 1:
            return caps.clip(self.lowest, self.highest + 1)
        span = np.searchsorted(self.ends, caps)
        starts = np.append(self.starts, self.highest + 1)
        return np.maximum(caps, starts[span]).clip(max=self.highest + 1)

    def overlaps(self, starts: Ints, ends: Ints) -> tuple[Ints, Ints, Ints]:
        """Cut spans to this set: which span each piece is from, and the piece's start and end."""
        first = np.searchsorted(self.ends, starts)
        pieces = np.searchsorted(self.starts, ends, side="right") - first
        source = np.repeat(np.arange(len(starts)), pieces)
        span = np.arange(len(source)) + (first - (np.cumsum(pieces) - pieces))[source]
        return (
            source,
            np.maximum(starts[source], self.starts[span]),
            np.minimum(ends[source], self.ends[span]),
        )

    def cut_to(self, other: "Caps") -> "Caps":
        return Caps(*other.overlaps(self.starts, self.ends)[1:])

    def opposite(self) -> "Caps":
        """Return the set of every cap from 0 up that is not in this one."""
        starts, ends = np.append(0, self.ends + 1), np.append(self.starts - 1, ENDLESS)
        return Caps(starts[starts <= ends], ends[starts <= ends])


def in_words(start: int, end: int) -> str:
    if end == ENDLESS:
        return f"{start:,} and up"
    return f"{start:,}" if start == end else f"{start:,} to {end:,}"
