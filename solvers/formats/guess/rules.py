"""Runs an ordered list of rules over rows or columns. The first rule with an opinion decides."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...arrays import Bools
from ..plan import Basis, Role, Use
from ..slices import Floats, Scale, Slices

EDGE = 8  # summaries and facts stand within so many slices of either end


@dataclass
class Candidate:
    """One row or column, among the others."""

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
        """The numbers that it has."""
        return self.numbers[~np.isnan(self.numbers)]

    @cached_property
    def others(self) -> Bools:
        """The other ordinary slices."""
        others = self.ordinary.copy()
        others[self.at] = False
        return others

    @cached_property
    def scale(self) -> Scale | None:
        """The size of the scores on the other ordinary slices."""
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
        """Unlike the other slices."""
        return not self.label and 2 * sum(map(bool, self.slices.labels)) > len(self.slices)


Rule = Callable[[Candidate], Use | None]


def apply_rules(
    slices: Slices, rules: Sequence[Rule], suspects: Iterable[int], ordinary: Bools
) -> dict[int, Use]:
    """The uses of the suspects that some rule singles out, by their place among the slices."""
    uses = {}
    for at in suspects:
        candidate = Candidate(slices, at, ordinary)
        use = next(filter(None, (rule(candidate) for rule in rules)), None)
        if use:
            uses[at] = use
        ordinary[at] = use is None
    return uses


def near_ends_or(flagged: Bools) -> list[int]:
    chosen = flagged.copy()
    chosen[:EDGE] = chosen[-EDGE:] = True
    return np.flatnonzero(chosen).tolist()


def labelled(slices: Slices, test: Callable[[str], object]) -> Bools:
    return np.array([bool(test(label)) for label in slices.labels], dtype=np.bool_)


def left_out(why: str, *, sure: bool, role: Role = Role.LEFT_OUT) -> Use:
    """`sure` where two kinds of evidence agree. Otherwise the user is warned."""
    return Use(role, Basis.BOTH if sure else Basis.CELLS, why, not sure)


def left_out_by_label(why: str, role: Role = Role.LEFT_OUT) -> Use:
    """The cells neither prove nor refute the label. The audit warns if they look like values."""
    return Use(role, Basis.HEADING, why)


def counted_though(doubt: str) -> Use:
    return Use(Role.VALUE, Basis.CELLS, doubt, in_doubt=True)


def unnamed(candidate: Candidate) -> Use | None:
    """A candidate with no name among named ones: `,,9,`."""
    if not candidate.is_unnamed:
        return None
    if 2 * len(candidate.texts) < candidate.slices.codes.shape[1] and candidate.texts:
        return left_out("it has no name and few values", sure=False)
    return counted_though("it has no name")
