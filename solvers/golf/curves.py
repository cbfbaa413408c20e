"""Rank-versus-cap step curves, computed when they are asked for."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from ..errors import InputError
from ..work import Progress, unwatched
from .field import CONTEST, Field, Rules
from .methods import Method, digest_curves
from .steps import Curve


def curve(scores: ArrayLike, player: int, rules: Rules = CONTEST) -> Curve:
    """The rank of one player, counted from 0, at every cap.

    >>> steps = curve([[2, 2, 2], [4, 2, 1], [4, 4, 1]], 0)
    >>> steps.from_cap.tolist(), steps.rank.tolist()
    ([1, 3, 4], [3, 2, 1])
    """
    field = Field(scores, rules)
    if not 0 <= player < field.players:
        raise InputError(f"There is no player {player}: they run from 0 to {field.players - 1}.")
    return curve_in(field, player)


def curve_in(field: Field, player: int) -> Curve:
    return field.cards.curves(np.array([player]), field.rules.ties == "best", field.caps)


def all_curves(
    field: Field, progress: Progress = unwatched, method: Method | None = None
) -> Iterator[Curve]:
    """Everyone's curve, a block of players at a time."""
    return digest_curves(field, lambda curves: curves, progress, method)
