"""The contest statements' samples and their limits, which are far below Swingboard's."""

from dataclasses import dataclass
from pathlib import Path

from ..arrays import Ints
from ..problems import COUNCIL, GOLF, Problem


@dataclass(frozen=True)
class Statement:
    title: str
    problem: Problem
    rows: range
    columns: range
    samples: dict[str, str]
    """The name of each sample's file, by the sample's title."""

    def sample(self, title: str) -> bytes:
        """Return the input of the sample with this title."""
        return (Path(__file__).with_name("samples") / self.samples[title]).read_bytes()

    def verdict(self, values: Ints) -> str:
        """Say whether an input's size is within this statement's limits."""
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


ORIGINALS = {
    COUNCIL: Statement(
        "Council (JOI 2023)",
        COUNCIL,
        range(3, 300_001),
        range(1, 21),
        {f"Statement sample {number}": f"council-{number}.txt" for number in (1, 2, 3, 4)},
    ),
    GOLF: Statement(
        "Miniature Golf (ICPC World Finals 2019)",
        GOLF,
        range(2, 501),
        range(1, 51),
        {"World Finals sample 1": "golf-1.txt", "World Finals sample 2": "golf-2.txt"},
    ),
}
VARIANT = Statement(
    "Miniature Golf Rankings (the variant)",
    GOLF,
    range(1, 101),
    range(1, 101),
    {"Variant sample": "golf-3.txt"},
)


def statements_of(problem: Problem) -> list[Statement]:
    """Return the problem's original statement, followed by any variant."""
    return [each for each in (*ORIGINALS.values(), VARIANT) if each.problem is problem]


def erratum(problem: Problem, values: Ints) -> list[str]:
    """Return a sentence if the input is the variant's sample, whose printed answer is wrong."""
    if problem is not GOLF or values.shape != (3, 2) or values.tolist() != [[2, 7], [4, 4], [3, 5]]:
        return []
    return [
        "The variant's statement prints 1, 3, 2 for this sample, but its own definition gives "
        "1, 2, 2: at a cap of 7 the totals are 9, 8 and 8, so player 2 has rank 2."
    ]


def verdicts(problem: Problem, values: Ints) -> list[str]:
    """Say for each of the problem's statements whether the input is within its limits."""
    limits = [statement.verdict(values) for statement in statements_of(problem)]
    return limits + erratum(problem, values)
