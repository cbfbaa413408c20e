"""Small tests for a stress loop, where the seed also picks the shape and the size."""

from ..arrays import Ints
from ..problems import COUNCIL, GOLF, Problem
from .generate import seeded
from .shapes import SHAPES

# Small enough for a brute force, and for a person to read.
LARGEST = {COUNCIL: (16, 20), GOLF: (9, 7)}
# All their rows have the same answer, so a loop learns little from them.
LEFT_OUT = {"all-no", "all-yes", "all-equal"}


def mixed(problem: Problem, seed: int) -> tuple[str, Ints]:
    """Return the name of the shape that the seed picks, and its votes or scores."""
    random = seeded(seed)
    names = [name for name in SHAPES[problem] if name not in LEFT_OUT]
    name = names[random.randint(len(names))]
    shape = SHAPES[problem][name]
    rows, columns = (
        random.randint(least, most + 1)
        for least, most in zip(shape.least, LARGEST[problem], strict=True)
    )
    return name, shape.make(random, rows, columns)
