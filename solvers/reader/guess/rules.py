"""Runs an ordered list of rules over rows or columns. The first rule with an opinion decides."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...arrays import Bools
from ..model.plan import Basis, Role, Use
from ..model.slices import Floats, Scale, Slices, both_ends
from .words import headings

EDGE = 8  # Summaries and facts stand within this many slices of either end.
NOT_NUMBERED = "it is not numbered like the others"


@dataclass
class Candidate:
    """The row or column that a rule looks at, among the others."""

    slices: Slices
    at: int
    ordinary: Bools
    """The slices that nothing has singled out so far."""

    @property
    def label(self) -> str:
        return self.slices.labels[self.at]

    @cached_property
    def texts(self) -> list[str]:
        return self.slices.texts(self.at)

    @property
    def numbers(self) -> Floats:
        return self.slices.numbers[self.at]

    @cached_property
    def given(self) -> Floats:
        """Return its numbers, without the gaps."""
        return self.numbers[~np.isnan(self.numbers)]

    @cached_property
    def others(self) -> Bools:
        """Mark the other ordinary slices."""
        return self.ordinary & (np.arange(len(self.slices)) != self.at)

    @cached_property
    def scale(self) -> Scale | None:
        """Return the size of the scores on the other ordinary slices."""
        return Scale.of(self.slices.numbers[self.others])

    @cached_property
    def earlier(self) -> Bools:
        return self.others & (np.arange(len(self.slices)) < self.at)

    @property
    def leads(self) -> bool:
        return not self.earlier.any()

    @property
    def trails(self) -> bool:
        return not self.others[self.at :].any()

    @property
    def at_an_end(self) -> bool:
        return self.leads or self.trails

    @property
    def is_unnamed(self) -> bool:
        """Return True if it has no label, though most of the others have."""
        return not self.label and 2 * sum(map(bool, self.slices.labels)) > len(self.slices)

    @property
    def is_in_a_series(self) -> bool:
        """Return True if it is labelled like another, as `C` is like `A`."""
        own = headings.family(self.label)
        labels = (label for at, label in enumerate(self.slices.labels) if at != self.at)
        return bool(own) and own in map(headings.family, labels)

    @property
    def rest_is_one_series(self) -> bool:
        labels = [self.slices.labels[at] for at in np.flatnonzero(self.others)]
        families = Counter(map(headings.family, labels))
        family, size = next(iter(families.most_common(1)), ("", 0))
        return "#" in family and size >= max(2, len(labels) - 1) and not self.is_in_a_series


Rule = Callable[[Candidate], Use | None]


def apply_rules(
    slices: Slices, rules: Sequence[Rule], suspects: Iterable[int], ordinary: Bools
) -> dict[int, Use]:
    """Return the uses of the suspects that some rule singles out, by their position."""
    uses = {}
    for at in suspects:
        candidate = Candidate(slices, at, ordinary)
        use = next(filter(None, (rule(candidate) for rule in rules)), None)
        if use:
            uses[at] = use
        ordinary[at] = use is None
    return uses


def find_suspects(slices: Slices, odd: Bools, words: frozenset[str]) -> list[int]:
    """Return the slices near either end, the odd ones, and those with no label or a known one."""
    known = labelled(slices, lambda label: not label or headings.has_word(label, words))
    near_an_end = both_ends(len(slices), EDGE)
    return np.flatnonzero(near_an_end | odd | (known & any(slices.labels))).tolist()


def labelled(slices: Slices, test: Callable[[str], object]) -> Bools:
    return np.array([bool(test(label)) for label in slices.labels], dtype=np.bool_)


def left_out(why: str, *, label_agrees: bool = False, role: Role = Role.LEFT_OUT) -> Use:
    """Leave a slice out for its cells. The audit still checks it, unless its label agrees."""
    return Use(role, Basis.BOTH if label_agrees else Basis.CELLS, why)


def left_out_in_doubt(why: str, *, unless: bool = False, role: Role = Role.LEFT_OUT) -> Use:
    """Ask about a slice that is likely no value. `unless` is True if its label settles it."""
    return Use(role, Basis.BOTH if unless else Basis.CELLS, why, in_doubt=not unless)


def left_out_by_label(why: str, role: Role = Role.LEFT_OUT) -> Use:
    """Leave a slice out for its label alone. The audit speaks up if its cells look like values."""
    return Use(role, Basis.HEADING, why)


def counted_though(doubt: str) -> Use:
    """Ask about a slice that is likely a value."""
    return Use(Role.VALUE, Basis.CELLS, doubt, in_doubt=True)


def unnamed(candidate: Candidate) -> Use | None:
    """Doubt a slice that has no name among named ones, such as `,,9,`."""
    if not candidate.is_unnamed:
        return None
    if 2 * len(candidate.texts) < candidate.slices.codes.shape[1] and candidate.texts:
        return left_out_in_doubt("it has no name and few values")
    return counted_though("it has no name")


def outside_the_series(candidate: Candidate) -> Use | None:
    """Doubt an item at either end, such as `Titular`, that is not numbered as the others are."""
    label = candidate.label
    if not label or any(map(str.isdigit, label)) or not candidate.at_an_end:
        return None
    return counted_though(NOT_NUMBERED) if candidate.rest_is_one_series else None
