"""The curves above a cap that few scores exceed.

One 555 among scores up to 7 would mean ranking the field at 555 caps, so it is ranked only up to 7.
Above that, a total depends only on the uncapped total and on the scores above 7. Players who share
both are of one kind and have one curve, so a large field shrinks to a few cards. The crossings are
found for one card of each kind, and each moves a rank by the number of players of the rival's kind.
"""

import numpy as np

from .. import limits
from ..arrays import Ints
from ..work import Progress, on_two_cores
from .caps import ENDLESS, Caps
from .cards import Cards
from .crossings import Crossings
from .field import Field, levels

CELLS = 1 << 20  # comparisons made at a time


class Outliers:
    """The kinds of player in `field` at caps above `split`, which some but not all exceed."""

    def __init__(self, field: Field, split: int) -> None:
        self.field, self.split = field, split
        totals, high = field.totals_at(ENDLESS), field.highest_scores > split
        tops = np.sort(np.maximum(field.scores[high], split), axis=1)
        keys = np.ascontiguousarray(np.column_stack([tops, totals[high]]))
        self.kind = np.empty(field.players, dtype=np.intp)
        self.kind[high] = np.unique(keys.view(f"V{keys[0].nbytes}").ravel(), return_inverse=True)[1]
        self.kind[~high] = self.kind[high].max() + 1 + levels(totals[~high])
        self.copies = np.bincount(self.kind)
        example = np.empty_like(self.copies)
        example[self.kind] = np.arange(field.players)
        self.scores = field.scores[example]

    @property
    def fits(self) -> bool:
        """Whether the kinds are few enough for the limits on work and memory."""
        kinds = len(self.copies)
        # Two cards cross up here at most once, and twice more for each high score of the rival.
        steps = kinds + 2 * int(np.count_nonzero(self.scores > self.split))
        work = max(kinds**2 * self.field.holes, self.field.players * steps)
        return work <= limits.GOLF_WORK.most and kinds * steps <= limits.DIRECT_RANKS

    def curves(self, progress: Progress) -> tuple[Ints, Ints, Ints]:
        """A row of caps and one of ranks for each kind, and how many steps each has.

        A short row is filled out with its last step.
        """
        caps = Caps.between(self.split + 1, ENDLESS)
        crossings = Crossings(Cards(self.scores), self.field.rules.ties == "best", caps)

        def copied(kinds: Ints) -> tuple[Ints, Ints, Ints]:
            steps = crossings.weighted_steps(kinds, self.copies)
            return steps.from_cap.copy(), steps.rank.copy(), np.diff(steps.bounds)

        kinds, size = np.arange(len(self.copies)), max(1, CELLS // self.scores.size)
        blocks = [kinds[start : start + size] for start in range(0, len(kinds), size)]
        parts = zip(*on_two_cores(copied, blocks, progress), strict=True)
        cap, rank, steps = map(np.concatenate, parts)
        ends = np.cumsum(steps)[:, np.newaxis]
        index = np.minimum(ends - steps[:, np.newaxis] + np.arange(steps.max()), ends - 1)
        return cap[index], rank[index], steps
