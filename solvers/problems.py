"""What readers, commands and pages need to know about each problem, besides how to solve it."""

from dataclasses import dataclass

from . import limits
from .errors import counted


@dataclass(frozen=True)
class Problem:
    name: str
    person: str
    item: str
    value: str
    fewest: int
    """The fewest people that make sense."""
    lowest: int
    highest: int
    expected: str
    """The values from `lowest` to `highest`, in words."""

    @property
    def smallest(self) -> str:
        return f"{counted(self.fewest, self.person)} and 1 {self.item}"

    def size(self, people: int, items: int) -> str:
        return f"{counted(people, self.person)}, {counted(items, self.item)}"


COUNCIL = Problem("council", "member", "ordinance", "vote", limits.FEWEST_MEMBERS, 0, 1, "0 or 1")
GOLF = Problem(
    "golf",
    "player",
    "hole",
    "score",
    1,
    1,
    limits.HIGHEST_SCORE,
    f"a whole number from 1 to {limits.HIGHEST_SCORE:,}",
)
PROBLEMS = {problem.name: problem for problem in (COUNCIL, GOLF)}
