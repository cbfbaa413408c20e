"""Councils built around the reasons that wrong solutions are wrong.

An ordinance's *spare* votes are its yes votes beyond floor(N/2). With none, it passes only if
chair and deputy both vote no. With one, it fails only if both vote yes. So a chair leaves some
ordinances *at stake*, and the best deputy is the one who votes no on most of those.
"""

import numpy as np
from numpy.random import RandomState

from ..arrays import Bools, Ints
from .generate import with_tallies


def thresholds(random: RandomState, members: int, ordinances: int) -> Ints:
    """Give the ordinances each margin that behaves differently, with most of them pivotal."""
    spare = np.resize([0, 1, -1, 2, 0, 1, 0, 1, -2, 3], ordinances)
    return with_tallies(random, members, members // 2 + random.permutation(spare))


def settled(random: RandomState, members: int, ordinances: int) -> Ints:
    """Nothing is pivotal: each ordinance is just safe, just lost, or unanimous."""
    tallies = np.resize([members // 2 + 2, members // 2 - 1, members, 0], ordinances)
    return with_tallies(random, members, random.permutation(tallies))


def all_no(random: RandomState, members: int, ordinances: int) -> Ints:
    return np.zeros((members, ordinances), dtype=np.uint8)


def all_yes(random: RandomState, members: int, ordinances: int) -> Ints:
    return np.ones((members, ordinances), dtype=np.uint8)


def twins(random: RandomState, members: int, ordinances: int) -> Ints:
    """With no vote to spare, a chair's own votes are those of the ideal deputy.

    All vote no about equally often, so only a twin can match a chair. Some have one, some two,
    and the others must make do with less.
    """
    copies = np.repeat(np.arange(members), np.resize([2, 1, 1, 3, 1], members))[: members // 2]
    half = _half_yes(random, members // 2, ordinances)[copies]
    votes = np.vstack([half, 1 - half, half[: members % 2]])
    _set_tallies(random, votes, np.full(ordinances, members // 2))
    return votes[random.permutation(members)]


def balanced(random: RandomState, members: int, ordinances: int) -> Ints:
    """All vote no about equally often, so no deputy stands out and many chairs lose something."""
    votes = _crowd(random, members, ordinances)
    _set_tallies(random, votes, members // 2 + random.permutation(ordinances) % 2)
    return votes[random.permutation(members)]


def hidden_deputies(random: RandomState, members: int, ordinances: int, topic_size: int) -> Ints:
    """The ordinances fall into topics, and nearly everyone votes no on half of each topic.

    For each topic, one specialist votes no on more of it than anyone, and yes on all else: the
    worst deputy by a count of votes. One chair has just that topic at stake, and needs them.
    """
    count = max(1, min(ordinances // topic_size, members // 6))
    votes = np.empty((members, ordinances), dtype=np.uint8)
    for number, topic in enumerate(np.array_split(random.permutation(ordinances), count)):
        votes[:, topic] = _topic(random, members, len(topic), np.arange(count) == number)
    if count < 3:
        return votes[random.permutation(members)]
    # One specialist sits first and one last, where a loop that is off by one does not look.
    return votes[np.r_[0, 2 + random.permutation(members - 2), 1]]


def _topic(random: RandomState, members: int, ordinances: int, is_theirs: Bools) -> Ints:
    """Return the votes on one topic, of its specialists, their chairs, decoys and the crowd.

    Decoys are nearly as good as the specialist on every topic, so they look the best of all.
    """
    place, own = np.arange(ordinances), is_theirs[:, np.newaxis]
    spare = place % 2
    # On a wide topic, even the best deputy loses some ordinances.
    missed = max(0, ordinances // 2 - 1) // 2
    specialists = np.where(own, place < missed, 1)
    chairs = np.where(own, spare, 1 - spare)
    decoys = np.add.outer(random.permutation(members // 40 * 2), place) % ordinances <= missed
    planted = np.vstack([specialists, chairs, decoys]).astype(np.uint8)
    crowd = _crowd(random, members - len(planted), ordinances)
    _set_tallies(random, crowd, members // 2 + spare - planted.sum(axis=0, dtype=np.int64))
    return np.vstack([planted, crowd])


def _half_yes(random: RandomState, members: int, ordinances: int) -> Ints:
    """Each member votes yes on a random half of the ordinances, rounded down."""
    votes = np.empty((members, ordinances), dtype=np.uint8)
    owed = np.full(members, ordinances // 2)
    for ordinance in range(ordinances):
        votes[:, ordinance] = random.randint(0, ordinances - ordinance, members) < owed
        owed -= votes[:, ordinance]
    return votes


def _crowd(random: RandomState, members: int, ordinances: int) -> Ints:
    """Members who vote yes half of the time, and their opposites, so that tallies are even."""
    half = _half_yes(random, (members + 1) // 2, ordinances)
    return np.vstack([half, 1 - half])[random.permutation(2 * len(half))[:members]]


def _set_tallies(random: RandomState, votes: Ints, tallies: Ints) -> None:
    """Changes as few votes as it can, and never a member's only yes: that makes an ideal deputy."""
    yeses = votes.sum(axis=1, dtype=np.int64)
    for column, tally in zip(votes.T, tallies.tolist(), strict=True):
        short = tally - int(column.sum())
        free = np.flatnonzero(column == 0 if short > 0 else (column == 1) & (yeses > 1))
        changed = random.permutation(free)[: abs(short)] if short else free[:0]
        column[changed] = short > 0
        yeses[changed] += np.sign(short)
