"""Plausible wrong solutions of Golf. Each takes an array of scores and gives every answer."""

from fractions import Fraction
from functools import partial
from itertools import combinations, pairwise
from math import ceil, floor

import numpy as np


def totals(scores, caps):
    """A row for each cap."""
    return np.minimum(scores, np.array(sorted(caps))[:, None, None]).sum(axis=2)


def ranks(field, counts=np.less_equal):
    return counts(field[:, None, :], field[:, :, None]).sum(axis=2)


def best(scores, caps):
    return ranks(totals(scores, {1, *caps})).min(axis=0)


def meetings(first, second):
    """The caps, whole or not, at which two totals meet or part."""
    knots = sorted({0, *first, *second})
    gaps = np.subtract(*totals(np.array([first, second]), knots).T).tolist()
    return [
        low + Fraction(before * (high - low), before - after)
        for (low, high), (before, after) in zip(pairwise(knots), pairwise(gaps), strict=True)
        if before != after and before * after <= 0
    ]


def crossings(scores, each_pair=None):
    pairs = combinations(scores.tolist(), 2)
    return {cap for pair in pairs for cap in meetings(*pair)[:each_pair]}


def turning_caps(scores, each_pair=None):
    """The first whole cap after each crossing: where a better rank can begin."""
    return {1} | {floor(cap) + 1 for cap in crossings(scores, each_pair)}


def right(scores):
    return best(scores, turning_caps(scores))


def at_scores(scores, reach=0):
    caps = {score + step for score in scores.flat for step in range(-reach, reach + 1)}
    return best(scores, {cap for cap in caps if cap > 0})


def at_crossings(*roundings):
    """Each player tries every score, and the caps at which they meet a rival."""

    def solve_for(scores, player):
        own = scores[player].tolist()
        met = {cap for rival in scores.tolist() for cap in meetings(own, rival)}
        field = totals(
            scores, {*scores.flat, *(rounded(cap) for cap in met for rounded in roundings)}
        )
        return (field <= field[:, [player]]).sum(axis=1).min()

    return lambda scores: np.array([solve_for(scores, player) for player in range(len(scores))])


def ties_share_the_better_place(scores):
    """At cap 1 all would share first place, so this leaves out caps at which everyone ties."""
    table = ranks(totals(scores, {*scores.flat, *turning_caps(scores)}), np.less) + 1
    parted = table[table.max(axis=1) > 1]
    return (parted if len(parted) else table).min(axis=0)


def equal_cards_merged(scores):
    cards, inverse = np.unique(np.sort(scores), axis=0, return_inverse=True)
    return right(cards)[inverse.ravel()]


def fractional_caps(scores):
    knots = sorted({1, *(cap for cap in crossings(scores) if cap > 1), int(scores.max()) + 1})
    caps = [Fraction(low + high, 2) for low, high in pairwise(knots)]
    scaled = [
        np.minimum(scores.astype(object) * cap.denominator, cap.numerator).sum(axis=1)
        for cap in caps
    ]
    return ranks(np.array(scaled)).min(axis=0)


def beaten(scores):
    """At each turning cap, whether each player beats each other player."""
    field = totals(scores, turning_caps(scores))
    return field[:, :, None] < field[:, None, :]


def each_rival_alone(scores):
    return len(scores) - beaten(scores).any(axis=0).sum(axis=1)


def gains_before_losses(scores):
    caps = {cap + step for cap in turning_caps(scores) for step in (-1, 0)}
    field = totals(scores, caps)
    beats = field[:, :, None] < field[:, None, :]
    return len(scores) - (beats[1:] | beats[:-1]).sum(axis=2).max(axis=0)


def within(limit):
    return lambda scores: best(scores, {cap for cap in turning_caps(scores) if cap <= limit})


def below_the_top_score(scores):
    return within(scores.max() - 1)(scores)


def below_own_top_score(scores):
    return np.array([within(card.max())(scores)[row] for row, card in enumerate(scores)])


def ternary_search(scores):
    def search(player):
        low, high = 1, int(scores.max())
        while high - low > 2:
            left, right = low + (high - low) // 3, high - (high - low) // 3
            early, late = ranks(totals(scores, [left, right]))[:, player]
            low, high = (low, right) if early < late else (left, high)
        return best(scores, range(low, high + 1))[player]

    return np.array([search(player) for player in range(len(scores))])


def totals_in(dtype):
    def solve(scores):
        field = totals(scores, {*turning_caps(scores), scores.max()})
        return ranks(field.astype(dtype)).min(axis=0)

    return solve


def gaps_in_32_bits(scores):
    field = totals(scores, {*turning_caps(scores), scores.max()})
    return ranks(field, lambda other, own: (other - own).astype(np.int32) <= 0).min(axis=0)


def with_tolerance(scores):
    field = totals(scores, {*turning_caps(scores), *scores.flat})
    return ranks(field, lambda other, own: other <= own * (1 + 1e-9)).min(axis=0)


def on_a_grid(scores, points):
    grid = np.linspace(1, scores.max(), points).astype(np.int64)
    return np.minimum(at_scores(scores, reach=1), best(scores, grid))


# docs/methods.md lists some of these, under the same names.
MISTAKES = {
    "Gives tied players the better place": ties_share_the_better_place,
    "Counts equal cards as one player": equal_cards_merged,
    "Ranks only the uncapped totals": lambda scores: best(scores, [scores.max()]),
    "Tries only caps equal to a score": at_scores,
    "Tries only caps within 1 of a score": partial(at_scores, reach=1),
    "Tries the scores, and crossings rounded down": at_crossings(floor),
    "Tries the scores, and crossings rounded both ways": at_crossings(floor, ceil),
    "Tries only caps up to 1,000": within(1000),
    "Stops one cap short of the highest score": below_the_top_score,
    "Stops at the player's own highest score": below_own_top_score,
    "Looks only where two totals first part": lambda scores: best(scores, turning_caps(scores, 1)),
    "Finds the best cap by ternary search": ternary_search,
    "Allows caps that are not whole numbers": fractional_caps,
    "Finds a cap for each rival separately": each_rival_alone,
    "Counts the gains at a cap before its losses": gains_before_losses,
    "Keeps totals in signed 32-bit integers": totals_in(np.int32),
    "Keeps totals in 32-bit floats": totals_in(np.float32),
    "Takes totals within one part in 10^9 as tied": with_tolerance,
}

# The same mistakes made with more care, so that only larger cases show them.
RELATIVES = {
    "caps within 300 of a score": partial(at_scores, reach=300),
    "the scores and 10,000 even steps": partial(on_a_grid, points=10_000),
    "caps below 10^9": within(10**9 - 1),
    "ten crossings for each pair": lambda scores: best(scores, turning_caps(scores, 10)),
    "unsigned 32-bit totals": totals_in(np.uint32),
    "32-bit gaps": gaps_in_32_bits,
    "crossings in 32-bit floats": at_crossings(lambda cap: int(np.float32(cap)) + 1),
    "crossings nudged by 1e-9": at_crossings(lambda cap: ceil(float(cap) + 1e-9)),
}
