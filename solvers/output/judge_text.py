"""Inputs and answers in judge format."""

import numpy as np

from ..arrays import Ints

CHUNK = 1 << 19  # numbers written at a time


def write_rows(values: Ints) -> bytes:
    """Rows of numbers that are not negative, with a space between neighbours."""
    top = int(values.max())
    if top > 9999:
        return "".join(" ".join(map(str, row)) + "\n" for row in values.tolist()).encode()
    # Look each number up, padded in front with NULs that are then dropped.
    width = len(str(top)) + 1
    spelled = np.array([f"{n} ".rjust(width, "\0") for n in range(top + 1)], dtype=f"S{width}")
    step = max(1, CHUNK // values.shape[1])
    pieces = []
    for start in range(0, len(values), step):
        text = spelled.take(values[start : start + step]).view(np.uint8)
        text[:, -1] = ord("\n")
        pieces.append(text.tobytes().translate(None, b"\0"))
    return b"".join(pieces)


def write_input(values: Ints) -> bytes:
    return b"%d %d\n" % values.shape + write_rows(values)


def write_answers(answers: Ints, one_line: bool = False) -> bytes:
    return write_rows(answers.reshape((1, -1) if one_line else (-1, 1)))
