"""The checks on what a Python caller gives the solvers. Each failure is an `InputError`."""

from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import limits
from .arrays import Ints
from .errors import InputError, quoted

TRUTHS = {bool, np.bool_}


def whole_number(value: object, subject: str, lowest: int, highest: int) -> int:
    """`value` as an int within the bounds. 3.0 will do, but not 3.5, "3" or True."""
    number = _as_int(value)
    if number is None:
        raise InputError(f"{subject} must be a whole number, not {shown(value)}.")
    if not lowest <= number <= highest:
        raise InputError(f"{subject} must be from {lowest:,} to {highest:,}, not {shown(number)}.")
    return number


def position(value: object, noun: str, count: int) -> int:
    """`value` as the place of one of `count` people, counted from 0."""
    number = _as_int(value)
    if number is None or not 0 <= number < count:
        raise InputError(f"There is no {noun} {shown(value)}: they run from 0 to {count - 1:,}.")
    return number


def check_progress(progress: object) -> None:
    if not callable(progress):
        raise InputError(f"The progress report must be a function, not {shown(progress)}.")


def whole_numbers(values: ArrayLike, noun: str, lowest: int, highest: int) -> Ints:
    """`values` as a two-dimensional integer array within the bounds, without a needless copy.

    True and False are numbers only where the bounds are 0 and 1.
    """
    array, ticks = _table(values, noun), (lowest, highest) == (0, 1)
    if not ticks and isinstance(values, list | tuple) and TRUTHS & set(map(type, chain(*values))):
        array = np.array(values, dtype=object)  # or NumPy would pass True off as 1
    if array.dtype.kind in "iu" or (ticks and array.dtype == np.bool_):
        numbers = array.view(np.uint8) if array.dtype == np.bool_ else array
        if lowest <= numbers.min() and numbers.max() <= highest:
            return numbers
    else:
        numbers = _floats(array, ticks)
    good = (lowest <= numbers) & (numbers <= highest) & (numbers == np.floor(numbers))
    if not good.all():
        row, column = divmod(int(np.argmin(good)), array.shape[1])
        raise InputError(
            f"Found the {noun} {shown(array[row, column])}; "
            f"expected a whole number from {lowest:,} to {highest:,}.",
            f"Row {row + 1}, column {column + 1}",
        )
    return numbers.astype(np.int32)


def shown(value: object) -> str:
    """Write a caller's value briefly, for use inside a message."""
    if isinstance(value, str):
        return quoted(value)
    if type(value) is int:
        return f"{value:,}" if abs(value) < 10**40 else "a number of over 40 digits"
    return quoted(str(value))[1:-1]


def _table(values: ArrayLike, noun: str) -> NDArray[Any]:
    try:
        array = np.asarray(values)
    except (TypeError, ValueError):
        raise InputError(f"Every row needs the same number of {noun}s.") from None
    if array.ndim != 2 or array.size == 0:
        raise InputError(f"Expected rows of {noun}s, with at least one {noun} in each.")
    limits.check_shape(*array.shape)
    if array.dtype.kind in "SUc":  # one such cell converts the rest, so look at them as they came
        return np.array(values, dtype=object)
    if hasattr(values, "fill_value") and isinstance(values, np.ma.MaskedArray):
        return np.where(values.mask, np.array(None), array) if values.mask.any() else array
    return array


def _floats(array: NDArray[Any], ticks: bool) -> NDArray[np.float64]:
    """Return the cells as floats, without making a bad one a whole number within bounds."""
    if array.dtype.kind == "f":
        return array.astype(np.float64, copy=False)
    if array.dtype != object:
        return np.full(array.shape, np.nan)
    numbers = (
        int(cell) if ticks and type(cell) in TRUTHS else _as_int(cell) for cell in array.flat
    )
    floats = (np.nan if number is None or abs(number) > 2**53 else number for number in numbers)
    return np.fromiter(floats, np.float64, array.size).reshape(array.shape)


def _as_int(value: Any) -> int | None:
    if type(value) is int:
        return value
    if isinstance(value, bool | np.bool_ | np.complexfloating | np.timedelta64):
        return None
    try:
        return int(value) if getattr(value, "ndim", 0) == 0 and int(value) == value else None
    except (TypeError, ValueError, ArithmeticError):
        return None
