"""Array types, and the small tools that the solvers and the readers share."""

import threading
from math import prod
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]


class Buffer(threading.local):
    """Working memory for one array, which is used again for each block. Each thread has its own.

    A large temporary goes back to the system when it is freed, and fetching its pages again costs
    more than the arithmetic done in it.
    """

    def __init__(self, dtype: DTypeLike) -> None:
        self._memory: NDArray[Any] = np.empty(0, dtype)

    def shaped(self, shape: tuple[int, ...]) -> NDArray[Any]:
        """Return an array of leftovers, which is good until this thread calls this again."""
        size = prod(shape)
        if len(self._memory) < size:
            self._memory = np.empty(size + size // 4, self._memory.dtype)  # It has room to grow.
        return self._memory[:size].reshape(shape)


def run_starts(*keys: Ints) -> Bools:
    """Mark the first element, and each one where any key differs from the element before."""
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
