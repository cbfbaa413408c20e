"""Plausible wrong solutions of Council. Each takes an array of votes and gives every answer."""

from functools import partial

import numpy as np


def outcomes(votes, needed=None, tally=None):
    """For each chair and deputy, how many ordinances pass. A chair is not their own deputy."""
    needed = len(votes) // 2 if needed is None else needed
    spare = (votes.sum(axis=0) if tally is None else tally) - votes - needed
    table = (spare > 0).sum(axis=1, keepdims=True) + overlaps(spare == 0, votes == 0)
    np.fill_diagonal(table, -1)
    return table


def overlaps(first, second):
    return (first.astype(np.float32) @ second.T.astype(np.float32)).astype(int)


def stakes(votes):
    """For each chair, how many ordinances are safe, and which depend on the deputy."""
    spare = votes.sum(axis=0) - votes - len(votes) // 2
    return (spare > 0).sum(axis=1), spare == 0


def right(votes):
    return outcomes(votes).max(axis=1)


def needing(threshold):
    return lambda votes: outcomes(votes, threshold(len(votes))).max(axis=1)


def among(votes, allowed):
    return np.where(allowed, outcomes(votes), 0).max(axis=1)


def no_deputy(votes):
    safe, at_stake = stakes(votes)
    return safe + at_stake.sum(axis=1)


def chair_votes(votes):
    alone = no_deputy(votes)
    return np.array([np.delete(alone, chair).max() for chair in range(len(votes))])


def own_deputy(votes):
    safe, at_stake = stakes(votes)
    return safe + overlaps(at_stake, votes == 0).max(axis=1)


def one_less_than_self(votes):
    safe, at_stake = stakes(votes)
    own = safe + (at_stake & (votes == 0)).sum(axis=1)
    return np.maximum(right(votes), own - 1)


def twins_merged(votes):
    mask = votes @ (1 << np.arange(votes.shape[1]))
    return np.maximum(stakes(votes)[0], among(votes, mask[:, None] != mask))


def shortlist(votes, order, length):
    """Each chair tries the first `length` other members in `order`."""
    place = np.argsort(order)
    return among(votes, place - (place > place[:, None]) < length)


def fewest_yes(votes, length=1):
    return shortlist(votes, np.argsort(votes.sum(axis=1), kind="stable"), length)


def fewest_pivotal_yes(votes, length=1):
    pivotal = stakes(votes)[1].any(axis=0)
    return shortlist(votes, np.argsort(votes[:, pivotal].sum(axis=1), kind="stable"), length)


def near_the_fewest_yes(votes):
    yeses = votes.sum(axis=1)
    return among(votes, yeses <= np.sort(yeses)[1] + votes.shape[1] // 2)


def sampled(votes, length):
    return shortlist(votes, np.random.RandomState(0).permutation(len(votes)), length)


def skipping(row):
    return lambda votes: among(votes, np.arange(len(votes)) != row % len(votes))


def greedy(votes):
    safe, at_stake = stakes(votes)
    left = ~np.eye(len(votes), dtype=bool)
    for ordinance in range(votes.shape[1]):
        narrowed = left & (votes[:, ordinance] == 0)
        saved = at_stake[:, ordinance] & narrowed.any(axis=1)
        left[saved] = narrowed[saved]
        safe = safe + saved
    return safe


def nearest(votes):
    at_stake = stakes(votes)[1]
    alike = overlaps(at_stake, votes == 0) + overlaps(~at_stake, votes == 1)
    np.fill_diagonal(alike, -1)
    return outcomes(votes)[np.arange(len(votes)), alike.argmax(axis=1)]


def each_alone(votes):
    safe, at_stake = stakes(votes)
    other_noes = (votes == 0).sum(axis=0) - (votes == 0)
    return safe + (at_stake & (other_noes > 0)).sum(axis=1)


def losing_at_most(votes, most=1):
    return np.maximum(right(votes), no_deputy(votes) - most)


def narrow_masks(votes, bits=16):
    safe, at_stake = stakes(votes)
    saved = overlaps(at_stake[:, :bits], votes[:, :bits] == 0)
    np.fill_diagonal(saved, 0)
    return safe + saved.max(axis=1)


def shortlist_or_perfect(votes, length):
    perfect = right(votes) == no_deputy(votes)
    return np.where(perfect, no_deputy(votes), fewest_yes(votes, length))


# docs/methods.md lists some of these, under the same names.
MISTAKES = {
    "Rounds N/2 up": needing(lambda members: (members + 1) // 2),
    "Needs more than floor(N/2)": needing(lambda members: members // 2 + 1),
    "Needs half of the N - 2 who vote, rounded up": needing(lambda members: (members - 1) // 2),
    "Lets the deputy vote": no_deputy,
    "Lets the chair vote": chair_votes,
    "Lets the chair be their own deputy": own_deputy,
    "Takes off just 1 when the chair is their own best deputy": one_less_than_self,
    "Rules out every deputy who votes as the chair does": twins_merged,
    "Picks the deputy with the fewest yes votes": fewest_yes,
    "Picks the deputy with the fewest yes votes on pivotal ordinances": fewest_pivotal_yes,
    "Picks the deputy whose no votes differ least from what is at stake": nearest,
    "Narrows the deputies greedily, one ordinance at a time": greedy,
    "Finds a deputy for each ordinance separately": each_alone,
    "Assumes that the best deputy loses at most one ordinance": losing_at_most,
    "Never tries the first member as deputy": skipping(0),
    "Never tries the last member as deputy": skipping(-1),
    "Keeps the ordinances at stake in 16 bits": narrow_masks,
}

# The same mistakes made with more care, so that only larger cases show them.
RELATIVES = {
    "the 100 with fewest yes votes": partial(fewest_yes, length=100),
    "the 2,000 with fewest yes votes": partial(fewest_yes, length=2000),
    "the 2,000 with fewest pivotal yes votes": partial(fewest_pivotal_yes, length=2000),
    "those 1,000, or any perfect deputy": partial(shortlist_or_perfect, length=1000),
    "those within M/2 of the fewest yes votes": near_the_fewest_yes,
    "1,000 random deputies": partial(sampled, length=1000),
    "loses at most four": partial(losing_at_most, most=4),
    "19-bit masks": partial(narrow_masks, bits=19),
    "8-bit tallies": lambda votes: outcomes(votes, tally=votes.sum(axis=0) % 256).max(axis=1),
}
