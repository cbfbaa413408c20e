"""What every answer offers: named tables, named charts, and notes."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING, Generic, Self, TypeVar

from ..arrays import Ints
from ..formats import Note, Report, judge
from ..work import Progress, unwatched
from .names import unknown
from .question import JUDGE, ONE_LINE, Question
from .subset import IndexedRoster

if TYPE_CHECKING:
    import pandas as pd

    from .figure import Chart, Figure
    from .table import ResultTable

Asked = TypeVar("Asked", bound=Question)
Made = TypeVar("Made")


class Results(Generic[Asked]):
    question: Asked

    def solve(self, progress: Progress = unwatched) -> Self:
        """Do the long work, unless it is done. Whatever needs its result calls this too."""
        raise NotImplementedError

    def table_makers(self) -> Mapping[str, Callable[[Self], "ResultTable"]]:
        raise NotImplementedError

    def figure_makers(self) -> Mapping[str, Callable[[Self], "Figure"]]:
        """The main chart comes first."""
        raise NotImplementedError

    @cached_property
    def warnings(self) -> list[Note]:
        """About the people kept, as against the report's notes on the file."""
        return []

    def remarks(self) -> list[str]:
        """What the rules did that the tables do not show."""
        return []

    def remarks_on(self, output: str) -> list[str]:
        return self.remarks()

    def focused(self, question: Asked) -> Self:
        """The answer to a question that differs only in its focus. It shares the work done."""
        answer = copy(self)
        answer.question = question
        return answer

    def rows(self, name: str | None = None, sort: str | None = None) -> "ResultTable":
        return _named("table", name, self.table_makers())(self).sorted_by(sort)

    def figure(self, name: str | None = None) -> "Figure":
        return _named("chart", name, self.figure_makers())(self)

    def table(self, name: str | None = None, *, sort: str | None = None) -> "pd.DataFrame":
        """A table by its name, with the columns and rows of its CSV."""
        return self.rows(name, sort).frame()

    def chart(self, name: str | None = None) -> "Chart":
        """A chart by its name, with its data, its title and the rules in force."""
        return self.figure(name).altair()


class Answer(Results[Asked]):
    """About one file. Making one checks the question against it; long work waits for `solve`."""

    def __init__(self, question: Asked, report: Report, whole: IndexedRoster | None = None) -> None:
        self.question, self.report = question, report
        whole = whole or IndexedRoster.of(report.answerable(), question.problem)
        self.roster, self.people, self.items = question.subset.apply(whole)

    def judged(self) -> Ints:
        """The number that the judge format gives for each person."""
        raise NotImplementedError

    @property
    def notes(self) -> list[str]:
        notes = [*self.report.notes, *self.warnings]
        return [note.with_flags() for note in notes] + self.remarks()

    def output(
        self, name: str, sort: str | None = None, progress: Progress = unwatched
    ) -> Iterable[bytes]:
        """A table as CSV, or else `JUDGE` or `ONE_LINE`: a download, and the command's output."""
        if name in (JUDGE, ONE_LINE, self.question.main_table()):
            self.solve(progress)
        if name in (JUDGE, ONE_LINE):
            return [judge.write_answers(self.judged(), name == ONE_LINE)]
        return self.rows(name, sort).csv()


def _named(noun: str, name: str | None, known: Mapping[str, Made]) -> Made:
    if name is None:
        return next(iter(known.values()))
    if name not in known:
        raise unknown(noun, str(name), list(known), "")
    return known[name]
