"""A question with its input and the numbers that answer it. Tables, words and charts read this."""

from copy import copy
from functools import cached_property
from typing import Generic, Self, TypeVar

from ..arrays import Ints
from ..reader import Remark, Report
from ..work import Progress, unwatched
from .question import Question
from .subset import IndexedRoster

Asked = TypeVar("Asked", bound=Question)


class Solution(Generic[Asked]):
    question: Asked

    def solve(self, progress: Progress = unwatched) -> Self:
        """Do the long work, unless it is done. Whatever needs its result calls this too."""
        raise NotImplementedError

    @cached_property
    def notices(self) -> list[Remark]:
        """Return the remarks that depend on the question, and not only on how a file was read."""
        return []

    def remarks(self) -> list[str]:
        """Return sentences about what the rules did that the tables do not show."""
        return []

    def remarks_on(self, output: str) -> list[str]:
        return self.remarks()

    def focused(self, question: Asked) -> Self:
        """Return the same for a question that differs only in its focus. The work is shared."""
        solution = copy(self)
        solution.question = question
        return solution


class FileSolution(Solution[Asked]):
    """Making one checks the question against a file. The long work waits for `solve`."""

    def __init__(
        self, question: Asked, report: Report, whole: IndexedRoster | None = None, source: str = ""
    ) -> None:
        """`source` is the name that charts give the file."""
        self.question, self.report, self.source = question, report, source
        whole = whole or IndexedRoster.of(report.answerable(), question.problem)
        self.roster, self.people, self.items = question.subset.apply(whole)
        self.prepare()

    def prepare(self) -> None:
        """Apply the rules to the people and items that are kept, or raise InputError."""
        raise NotImplementedError

    def judged(self) -> Ints:
        """Return the number that the judge format gives for each person."""
        raise NotImplementedError
