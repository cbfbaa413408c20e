"""Rank-versus-cap step curves, computed when they are asked for."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from ..checks import position
from ..work import Progress, unwatched
from .field import CONTEST, Field, Rules
from .methods import Method, digest_curves
from .steps import Curve, Steps


def curve(scores: ArrayLike, player: int, rules: Rules = CONTEST) -> Curve:
    """Return the rank of one player, counted from 0, at every cap.

    >>> steps = curve([[2, 2, 2], [4, 2, 1], [4, 4, 1]], 0)
    >>> steps.from_cap.tolist(), steps.rank.tolist()
    ([1, 3, 4], [3, 2, 1])
    """
    return curve_in(Field(scores, rules), player)


def curve_in(field: Field, player: int) -> Curve:
    return field.crossings().steps(np.array([position(player, "player", field.players)])).curve()


def all_curves(
    field: Field, progress: Progress = unwatched, method: Method | None = None
) -> Iterator[Curve]:
    """Everyone's curve, a block of players at a time."""
    return digest_curves(field, Steps.curve, progress, method)
