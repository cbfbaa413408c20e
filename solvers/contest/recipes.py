"""The shape and size of each secret test in a set."""

from dataclasses import dataclass
from zlib import crc32

from ..arrays import Ints
from ..problems import COUNCIL, GOLF, Problem
from .generate import seeded
from .shapes import SHAPES

# Each of Council's subtasks gets tests at its own limits, and small ones that fit it.
SIZES: dict[Problem, dict[str, list[tuple[int, int]]]] = {
    COUNCIL: {
        "all-no": [(3, 1)],
        "all-yes": [(3, 1), (4, 20)],
        "settled": [(8, 4), (299, 20)],
        "thresholds": [
            (3, 4), (4, 1), (5, 2), (6, 4), (7, 10), (10, 20), (299, 20), (2_999, 10),
            (300_000, 1), (299_999, 2),
        ],
        "pivotal": [(3, 20), (9, 7), (31, 14), (40, 17), (101, 20), (3_000, 20)],
        "duplicates": [(41, 10), (3_000, 14), (299_999, 10)],
        "own-deputy": [(3, 2), (6, 2), (9, 10), (51, 2), (300, 20)],
        "twins": [(10, 2), (6, 4), (24, 10), (299, 14), (300, 20), (3_000, 20), (299_999, 20)],
        "balanced": [(60, 10), (299, 17), (300_000, 17), (300_000, 20)],
        "hidden-deputy": [
            (8, 2), (25, 8), (300, 20), (2_999, 20), (300_000, 2), (300_000, 10), (299_999, 20),
        ],
        "imperfect-deputy": [
            (31, 14), (300, 20), (3_000, 20), (300_000, 14), (299_999, 17), (300_000, 20),
        ],
    },
    GOLF: {
        "all-equal": [(2, 1), (20, 50)],
        "ties": [(2, 2), (5, 3), (40, 7), (500, 1), (500, 50)],
        "uniform": [(2, 1), (7, 2), (101, 9), (499, 2), (500, 50)],
        "huge": [(6, 5), (21, 50), (499, 50)],
        "league": [(12, 18)],
        "lead-changes": [(2, 50), (9, 8), (25, 50), (499, 49), (500, 50)],
        "between-integers": [(10, 5), (61, 9), (500, 49)],
        "same-cards": [(2, 3), (15, 4)],
        "end-caps": [(4, 2), (11, 50)],
        "extremes": [(2, 5), (13, 50)],
        "touching": [(100, 2), (120, 3), (99, 5), (500, 4)],
        "touching-wide": [(101, 4), (500, 7)],
        "single-cap-low": [(3, 3), (90, 6)],
        "single-cap": [(3, 3), (99, 7), (500, 50)],
        "single-cap-high": [(3, 5), (60, 3), (45, 50), (499, 50)],
        "single-cap-crowd": [(25, 12), (500, 50)],
        "buried-cap": [(3, 9), (24, 50)],
        "buried-cap-crowd": [(500, 50)],
        "near-miss-low": [(3, 3), (90, 6)],
        "near-miss": [(60, 3), (99, 8), (500, 50)],
        "pile-up": [(50, 10), (500, 50)],
    },
}  # fmt: skip


@dataclass(frozen=True)
class Recipe:
    problem: Problem
    shape: str
    rows: int
    columns: int

    @property
    def name(self) -> str:
        return f"{self.shape}-{self.rows}x{self.columns}"

    @property
    def purpose(self) -> str:
        return SHAPES[self.problem][self.shape].purpose

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    def make(self, seed: int) -> Ints:
        """Each test draws on a stream of its own, so adding one leaves the others as they are."""
        random = seeded(seed, crc32(self.name.encode()))
        return SHAPES[self.problem][self.shape].make(random, self.rows, self.columns)


def recipes(problem: Problem) -> list[Recipe]:
    """Return the recipes of a set's tests, from small to large."""
    listed = [
        Recipe(problem, shape, *size) for shape, sizes in SIZES[problem].items() for size in sizes
    ]
    return sorted(listed, key=lambda recipe: recipe.cells)
