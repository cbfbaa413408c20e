"""Blocks from several rounds or sheets, lined up by name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from ... import limits
from ...arrays import Bools, Ints
from ...errors import InputError, listed, quoted
from ..model.notes import SEPARATE, Remedy, ask
from ..model.reading import Reading
from ..model.roster import MOST_GROUPS, Group, Numbered, Roster, pick
from ..model.spelling import identities
from .block import Block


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
        """Join the blocks' arrays into one, with 0 where someone is not in a block."""
        if not self.side_by_side:
            return self._seated(np.concatenate(self.seats), np.vstack(parts))
        if len(parts) == 1 and len(parts[0]) == len(self.names):
            return parts[0]
        limits.check_shape(len(self.names), sum(part.shape[1] for part in parts))
        return np.hstack(list(map(self._seated, self.seats, parts)))

    def _seated(self, seats: Ints, part: Ints) -> Ints:
        """Give each row its seat. The two rows of someone with two names become one."""
        whole = np.zeros((len(self.names), part.shape[1]), part.dtype)
        whole[seats] = part
        for seat in np.flatnonzero(np.bincount(seats) > 1).tolist():
            if np.count_nonzero(part[seats == seat], axis=0).max() > 1:
                raise InputError(
                    f"{quoted(self.names[seat])} cannot have that other name, since both names "
                    "have a value in the same place."
                )
            whole[seat] = part[seats == seat].sum(axis=0)
        return whole

    def without(self, people: Bools) -> Reading:
        """Return the change that leaves the marked people out of every block."""
        parts = zip(self.blocks, self.seats, strict=True)
        return Reading.together(block.without(np.flatnonzero(people[at])) for block, at in parts)

    def without_items(self, items: Bools) -> Reading:
        """Return the change that leaves the marked items out. A sheet of no others goes whole."""
        ends = np.cumsum([len(block.items) for block in self.blocks])[:-1]
        marks = np.split(items, ends) if self.side_by_side else [items] * len(self.blocks)
        parts = list(zip(self.blocks, marks, strict=True))
        needed = {block.plan.table.grid.sheet: None for block, gone in parts if not gone.all()}
        changes = [
            block.without_items(np.flatnonzero(gone))
            if not gone.all()
            else block.plan.table.skipping(block.rows)
            for block, gone in parts
            if gone.any() and block.plan.table.grid.sheet in needed
        ]
        if len(needed) < len({block.plan.table.grid.sheet for block in self.blocks}):
            changes.append(Reading(sheets=tuple(needed)))
        return Reading.together(changes)

    def describe(self, roster: Roster) -> Roster:
        """The roster of everyone, with what the other columns say of the people and the items."""
        words = self.blocks[0].plan.table.grid.words
        labels = dict.fromkeys(label for block in self.blocks for label in block.traits)
        traits = {_group_label(label): Group(words, self._trait(label)) for label in labels}
        details = {kind: self._detail(kind) for kind in self.blocks[0].details}
        roster = replace(roster, traits=traits, details=details)
        groups = dict(roster.group(_group_label(label)) for label in self.blocks[0].groups)
        most = min(MOST_GROUPS, len(self.names) - 1)
        return replace(
            roster, groups={k: g for k, g in groups.items() if 1 < len(g.labels) <= most}
        )

    def _trait(self, label: str) -> Ints:
        codes = np.zeros(len(self.names), dtype=np.int32)
        for block, seats in zip(self.blocks[::-1], self.seats[::-1], strict=True):
            if label in block.traits:
                codes[seats] = block.traits[label]
        return codes

    def _detail(self, kind: str) -> Sequence[str]:
        blocks = self.blocks if self.side_by_side else self.blocks[:1]
        return [text for block in blocks for text in _detail_of(block, kind)]


def _detail_of(block: Block, kind: str) -> list[str]:
    """Return each item's title, date or recorded result, blank where the block has none."""
    if kind not in block.details:
        return [""] * len(block.items)
    texts = pick(block.plan.table.grid.words, block.details[kind])
    if kind == "recorded":
        return [block.plan.results.get(text, "") for text in texts]
    return texts


def _group_label(label: str) -> str:
    return f"column {label}" if label.isdigit() else label


def line_up(blocks: Sequence[Block], no_join: bool) -> Lineup:
    if len(blocks) == 1:
        return Lineup(blocks, blocks[0].names, [np.arange(len(blocks[0].names))], True)
    return _one_after_another(blocks) if no_join else _joined_by_name(blocks)


def _one_after_another(blocks: Sequence[Block]) -> Lineup:
    if len({tuple(identities(list(block.items))) for block in blocks}) > 1:
        raise InputError("To stay separate rows, every round or sheet needs the same columns.")
    starts = np.cumsum([0, *(len(block.names) for block in blocks)])
    seats = [np.arange(start, stop) for start, stop in pairwise(starts)]
    return Lineup(blocks, [name for block in blocks for name in block.names], seats, False)


def _joined_by_name(blocks: Sequence[Block]) -> Lineup:
    seat_of: dict[str, int] = {}
    names: list[str] = []
    seats = []
    for block in blocks:
        keys = identities(list(block.names))
        _check_names(block, keys)
        for key, name in zip(keys, block.names, strict=True):
            if seat_of.setdefault(key, len(names)) == len(names):
                names.append(name)
        seats.append(np.array([seat_of[key] for key in keys]))
    if len(names) == sum(map(len, seats)):
        raise ask(
            "No name is in more than one of the rounds or sheets, so there is nothing to join. "
            "Should every row count as a different person?",
            SEPARATE,
        )
    return Lineup(blocks, names, seats, True)


def _check_names(block: Block, keys: list[str]) -> None:
    twice = [key for key, count in Counter(keys).items() if count > 1]
    if not twice and not isinstance(block.names, Numbered):
        return
    apart = [
        label
        for label, codes in block.traits.items()
        if codes.all() and len(np.unique(codes)) == len(codes) and block.plan.layout != "columns"
    ]
    raise ask(
        "Joining by name needs each name once, but there are "
        f"{'repeats of ' + listed(twice) if twice else 'no names'}. Which column tells "
        "people apart?",
        *(Remedy(f"Go by column {quoted(label)}", Reading(name=label)) for label in apart[:3]),
        SEPARATE,
        place=quoted(block.title),
    )
