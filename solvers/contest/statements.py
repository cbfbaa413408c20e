"""The contest statements' own limits, which are far below Swingboard's."""

from dataclasses import dataclass

from ..arrays import Ints
from ..problems import COUNCIL, GOLF, Problem


@dataclass(frozen=True)
class Statement:
    title: str
    problem: Problem
    rows: range
    columns: range

    def verdict(self, values: Ints) -> str:
        sizes = zip(
            values.shape,
            (self.rows, self.columns),
            (self.problem.person, self.problem.item),
            strict=True,
        )
        breaches = [
            f"{noun}s must number {allowed[0]:,} to {allowed[-1]:,}, not {size:,}"
            for size, allowed, noun in sizes
            if size not in allowed
        ]
        if breaches:
            return f"Outside the limits of {self.title}: {'; '.join(breaches)}."
        return f"Within the limits of {self.title}."


STATEMENTS = [
    Statement("Council (JOI 2023)", COUNCIL, range(3, 300_001), range(1, 21)),
    Statement("Miniature Golf (ICPC World Finals 2019)", GOLF, range(2, 501), range(1, 51)),
    Statement("Miniature Golf Rankings (the variant)", GOLF, range(1, 101), range(1, 101)),
]


def verdicts(problem: Problem, values: Ints) -> list[str]:
    return [each.verdict(values) for each in STATEMENTS if each.problem is problem]
