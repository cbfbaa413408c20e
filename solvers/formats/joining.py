"""Blocks from several rounds or sheets, lined up by name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from .. import limits
from ..arrays import Ints, by_first_appearance
from ..errors import InputError, listed, quoted
from . import headings
from .block import Block
from .roster import Group, Numbered, pick
from .words import identity, is_numeric

MOST_GROUPS = 60


@dataclass(frozen=True)
class Lineup:
    """Everyone in the blocks. Person i of block b is `names[seats[b][i]]`."""

    blocks: Sequence[Block]
    names: Sequence[str]
    seats: Sequence[Ints]
    side_by_side: bool
    """Each block adds items. Otherwise each adds people."""

    @property
    def items(self) -> Sequence[str]:
        if len(self.blocks) == 1 or not self.side_by_side:
            return self.blocks[0].items
        return [f"{block.title}: {item}" for block in self.blocks for item in block.items]

    def merge(self, parts: Sequence[Ints]) -> Ints:
        """One array from one for each block, with 0 where someone is not in a block."""
        if len(parts) == 1:
            return parts[0]
        if not self.side_by_side:
            return np.vstack(parts)
        limits.check_shape(len(self.names), sum(part.shape[1] for part in parts))
        whole = [np.zeros((len(self.names), part.shape[1]), part.dtype) for part in parts]
        for target, seats, part in zip(whole, self.seats, parts, strict=True):
            target[seats] = part
        return np.hstack(whole)

    def groups(self, words: list[str]) -> dict[str, Group]:
        """Traits that sort people into a few groups, with party or division first."""
        groups = {}
        for label in self.blocks[0].traits:
            codes = np.zeros(len(self.names), dtype=np.int32)
            for block, seats in zip(self.blocks[::-1], self.seats[::-1], strict=True):
                if label in block.traits:
                    codes[seats] = block.traits[label]
            distinct = np.unique(codes)
            if not 1 < len(distinct) <= min(MOST_GROUPS, len(codes) - 1):
                continue
            texts = pick(words, distinct)
            plain = not any(map(is_numeric, texts)) and len(distinct) <= len(codes) / 2
            if headings.says(label, headings.GROUP) or plain:
                first, member_of = by_first_appearance(codes)
                groups[f"column {label}" if label.isdigit() else label] = Group(
                    [t or "(blank)" for t in pick(words, codes[first])], member_of
                )
        return dict(sorted(groups.items(), key=lambda g: not headings.says(g[0], headings.GROUP)))


def line_up(blocks: Sequence[Block], no_join: bool) -> Lineup:
    if len(blocks) == 1:
        return Lineup(blocks, blocks[0].names, [np.arange(len(blocks[0].names))], True)
    if no_join:
        if len({tuple(map(identity, block.items)) for block in blocks}) > 1:
            raise InputError("With --no-join, every round or sheet needs the same columns.")
        starts = np.cumsum([0, *(len(block.names) for block in blocks)])
        seats = [np.arange(start, stop) for start, stop in pairwise(starts)]
        return Lineup(blocks, [name for block in blocks for name in block.names], seats, False)

    seat_of: dict[str, int] = {}
    names: list[str] = []
    seats = []
    for block in blocks:
        keys = [identity(name) for name in block.names]
        twice = [key for key, count in Counter(keys).items() if count > 1]
        if twice or isinstance(block.names, Numbered):
            raise InputError(
                f"Joining by name needs each name once, but there are "
                f"{'repeats of ' + listed(twice) if twice else 'no names'}. Which column tells "
                "people apart? Choose it with --name.",
                quoted(block.title),
                flag="--name",
            )
        for key, name in zip(keys, block.names, strict=True):
            if seat_of.setdefault(key, len(names)) == len(names):
                names.append(name)
        seats.append(np.array([seat_of[key] for key in keys]))
    if len(names) == sum(map(len, seats)):
        raise InputError(
            "No name is in more than one of the rounds or sheets, so there is nothing to join. "
            "Are they one field? Then choose --no-join.",
            flag="--no-join",
        )
    return Lineup(blocks, names, seats, True)
