"""Golf fields built around the reasons that wrong solutions are wrong.

Most are stacks of small groups, each with its own band of scores. A player never beats a lower
group and can always beat a higher one, so every group is a test of its own.
"""

from collections.abc import Callable

import numpy as np
from numpy.random import RandomState

from ..arrays import Ints
from .generate import TOP

Group = Callable[[RandomState, int, int, int], Ints]
"""From a source of randomness, players, holes and the highest score to the group's cards."""


def stack(
    random: RandomState, players: int, holes: int, group: Group, size: int, lowest: int, band: int
) -> Ints:
    """Groups of at least `size` players. Each band holds `band` scores, or as many as fit."""
    groups = np.array_split(np.arange(players), max(1, players // size))
    band = min(band, (TOP - lowest + 1) // len(groups))
    cards = [
        group(random, len(rows), holes, band) + lowest - 1 + number * band
        for number, rows in enumerate(groups)
    ]
    return _shuffled(random, np.vstack(cards))


def single_cap(random: RandomState, players: int, holes: int, highest: int) -> Ints:
    """One player passes some rivals at the very cap after which the rest draw level or pass."""
    slopes = _slopes(random, players, holes)
    leads = _leads(random, np.abs(slopes - slopes[0]))
    return _meeting(random, slopes, leads, holes, highest)


def near_miss(random: RandomState, players: int, holes: int, highest: int) -> Ints:
    """As `single_cap`, but those rivals are passed one cap too late: no whole cap beats all."""
    slopes = _slopes(random, players, holes)
    leads = _leads(random, np.abs(slopes - slopes[0])) - np.maximum(slopes - slopes[0], 0)
    return _meeting(random, slopes, leads, holes, highest)


def buried_cap(random: RandomState, players: int, holes: int, highest: int) -> Ints:
    """Three holes of `single_cap`. The others, each in its own band, swap the lead to no avail.

    At each swap, the first player falls behind half of the rivals before passing the other half.
    """
    band, swaps = highest // (holes - 1), holes - 3
    early = random.randint(swaps // 2, swaps + 1)
    decisive = single_cap(random, players, 3, band // 16)
    signs = (-1) ** np.add.outer(np.arange(players), np.arange(swaps))
    leads = signs * random.randint(1, band // 8, (players, swaps), dtype=np.int64)
    leads[0] = 0
    before, after = leads[:, :early], leads[:, early:]
    before[:, -1:] = 0
    after -= (decisive.sum(axis=1) - decisive[0].sum())[:, np.newaxis]
    steps = np.hstack([np.diff(before, prepend=0), decisive, np.diff(after, prepend=0)])
    return steps + band * np.r_[1 : early + 1, [early + 1] * 3, early + 2 : swaps + 2]


def pile_up(random: RandomState, players: int, holes: int, highest: int) -> Ints:
    """All totals cross within a few caps of each other, many of them at the same cap."""
    slopes = random.randint(0, holes, players, dtype=np.int64)
    leads = random.randint(-holes, holes + 1, players, dtype=np.int64)
    return _meeting(random, slopes, leads, holes, highest)


def few_scores(random: RandomState, players: int, holes: int, highest: int) -> Ints:
    """Eight evenly spaced scores, so that totals touch, run level and cross exactly at a score."""
    return random.randint(1, 9, (players, holes), dtype=np.int64) * (highest // 8)


def end_caps(random: RandomState, players: int, holes: int) -> Ints:
    """One player beats a rival only at cap 2, and another only once the cap reaches 10^9."""
    cards = random.randint(3, TOP // 4, (players, holes), dtype=np.int64)
    cards[0, 0], cards[1] = 1, 2
    low, gap = TOP // 2, random.randint(1, TOP // 8)
    cards[2:4] = TOP
    cards[2, :2], cards[3, 0] = (low + gap, TOP - gap - 1), low
    return _shuffled(random, cards)


def extremes(random: RandomState, players: int, holes: int) -> Ints:
    """Make cards from all ones to all 10^9, so that even the gaps between totals are huge."""
    highs = np.arange(players)[:, np.newaxis] * holes // (players - 1)
    noise = random.randint(0, 3, (players, holes), dtype=np.int64)
    return _shuffled(random, np.where(np.arange(holes) < highs, TOP - noise, 1 + noise))


def same_cards(random: RandomState, players: int, holes: int) -> Ints:
    """Each card is played two or three times, with the holes in another order."""
    cards = random.randint(1, 10 * holes, (max(1, players * 2 // 5), holes), dtype=np.int64)
    return _shuffled(random, cards[np.arange(players) % len(cards)])


def _slopes(random: RandomState, players: int, holes: int) -> Ints:
    """Holes above the cap: a number for the first player, then more and fewer by turns."""
    own = random.randint(1, holes - 1)
    slopes = random.randint(0, own, players, dtype=np.int64)
    slopes[0], slopes[1::2] = own, random.randint(own + 1, holes, players // 2)
    return slopes


def _leads(random: RandomState, speeds: Ints) -> Ints:
    """Leads that one step of the cap wipes out: the least, the most (to a tie), or any."""
    between = random.randint(0, TOP, len(speeds)) % np.maximum(speeds, 1) + 1
    return np.minimum(np.choose(random.randint(0, 3, len(speeds)), [1, speeds, between]), speeds)


def _meeting(random: RandomState, slopes: Ints, leads: Ints, holes: int, highest: int) -> Ints:
    """Cards whose totals differ by just `leads` at one cap, which is far from every score.

    A card has `slope` holes above that cap, so its total grows by so much with each step of the
    cap. Its other holes are nearly equal, and set the total. Steeper cards have the higher top
    scores, so that the order does not turn again.
    """
    cap = random.randint(highest // 2, highest * 3 // 4)
    saving = random.randint(cap // 2, cap * 3 // 4)
    hole, slope = np.arange(holes), slopes[:, np.newaxis]
    lows = cap + (leads[:, np.newaxis] - saving + hole - slope) // (holes - slope)
    step = (highest - cap) // (holes + 1)
    highs = cap + (slope + 1) * step + random.randint(0, step, lows.shape)
    return np.where(hole < slope, highs, lows)


def _shuffled(random: RandomState, cards: Ints) -> Ints:
    return np.array([random.permutation(card) for card in cards[random.permutation(len(cards))]])
