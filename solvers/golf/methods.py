"""The two ways to get every player's curve, and the choice between them."""

from collections.abc import Callable, Iterator
from typing import TypeVar

import numpy as np

from .. import limits
from ..arrays import Ints
from ..work import Progress, on_two_cores
from .field import Field
from .steps import Curve, from_changes

Digest = TypeVar("Digest")
# Prepares a field. Gives a function from players to their curves, and how many to ask for at once.
Method = Callable[[Field, Progress], tuple[Callable[[Ints], Curve], int]]

BLOCK = 60_000  # steps worked on at a time: few enough to stay in the processor's cache


def by_crossings(field: Field, progress: Progress) -> tuple[Callable[[Ints], Curve], int]:
    """For any scores, in O(players^2 holes)."""
    limits.GOLF_WORK.check(field.players**2 * field.holes)
    cards = field.cards
    cards.shrink()

    def curves(players: Ints) -> Curve:
        return cards.curves(players, field.rules.ties == "best", field.caps)

    sample = cards.order[:: max(1, field.players // 4), np.newaxis] < cards.order
    events_each = int(np.count_nonzero(np.diff(sample))) // len(sample)
    return curves, max(1, BLOCK // max(events_each, cards.order.size // 64, 1))


def directly(field: Field, progress: Progress) -> tuple[Callable[[Ints], Curve], int]:
    """For small scores or few caps: rank the field at each cap, in O(caps players holes)."""
    caps = np.unique(field.caps.at_or_above(np.arange(field.caps.lowest, field.last_cap + 1)))
    caps = caps[caps <= field.caps.highest]
    ranks = np.empty((len(caps), field.players), dtype=np.int32)
    for index, cap in enumerate(caps.tolist()):
        ranks[index] = field.ranks_at(cap)
        progress((index + 1) / len(caps))

    def curves(players: Ints) -> Curve:
        block = ranks[:, players].T
        slot, index = np.nonzero(np.diff(block, prepend=0))
        return from_changes(players[slot], caps[index], block[slot, index], field.caps)

    return curves, max(1, BLOCK // len(caps))


def method_for(field: Field) -> Method:
    caps = field.last_cap - field.caps.lowest + 1
    # Ranking at one cap costs about as much as comparing every card with four others.
    cheaper = 4 * caps <= field.players
    ranks = caps * field.players
    fits = ranks <= limits.DIRECT_RANKS and ranks * field.holes <= limits.GOLF_WORK.most
    return directly if cheaper and fits else by_crossings


def digest_curves(
    field: Field, digest: Callable[[Curve], Digest], progress: Progress, method: Method | None
) -> Iterator[Digest]:
    """`digest` of each block of players' curves, in input order, so that they are never all held.

    `method` is there for tests to force; left out, the input chooses it.
    """
    method = method or method_for(field)
    head_start = 0.7 if method is directly else 0.0  # the share of the time spent preparing
    curves, size = method(field, lambda done: progress(head_start * done))
    players = np.arange(field.players)
    return on_two_cores(
        lambda block: digest(curves(block)),
        [players[start : start + size] for start in range(0, field.players, size)],
        lambda done: progress(head_start + (1 - head_start) * done),
    )
