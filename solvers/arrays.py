"""Array types, and the check that both solvers apply to what they are given."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import limits
from .errors import InputError

Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]


def whole_numbers(values: ArrayLike, noun: str, lowest: int, highest: int) -> Ints:
    """`values` as a two-dimensional integer array within the bounds, without a needless copy."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise InputError(f"Every row needs the same number of {noun}s.") from None
    if array.ndim != 2 or array.size == 0:
        raise InputError(f"Expected rows of {noun}s, with at least one {noun} in each.")
    limits.check_shape(*array.shape)
    expected = f"a whole number from {lowest:,} to {highest:,}"
    if array.dtype == np.bool_:
        array = array.view(np.uint8)
    if array.dtype.kind not in "iu":
        raise InputError(f"Each {noun} must be {expected}, held as an integer.")
    if array.min() < lowest or array.max() > highest:
        row, column = divmod(int(np.argmax((array < lowest) | (array > highest))), array.shape[1])
        raise InputError(
            f"Found the {noun} {array[row, column]}; expected {expected}.",
            f"Row {row + 1}, column {column + 1}",
        )
    return array


def run_starts(*keys: Ints) -> Bools:
    """True at the first element, and wherever any key differs from the element before."""
    starts = np.ones(len(keys[0]), dtype=np.bool_)
    np.not_equal(keys[0][1:], keys[0][:-1], out=starts[1:])
    for key in keys[1:]:
        starts[1:] |= key[1:] != key[:-1]
    return starts


def by_first_appearance(keys: NDArray[Any]) -> tuple[Ints, Ints]:
    """Number the distinct keys as they appear: where each first stands, and each key's number."""
    _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
    order = np.argsort(first)
    number = np.empty_like(order)
    number[order] = np.arange(len(order))
    return first[order], number[inverse]
