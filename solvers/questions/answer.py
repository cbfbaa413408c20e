"""An answer is a solution that offers its tables and charts by name."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Self, TypeVar

from ..output import judge_text
from ..work import Progress, unwatched
from .names import unknown
from .question import JUDGE, ONE_LINE
from .solution import Asked, FileSolution, Solution

if TYPE_CHECKING:
    import pandas as pd

    from .figure import Chart, Figure
    from .table import ResultTable

Maker = TypeVar("Maker")


class Answer(Solution[Asked]):
    """Its tables and charts are imported on first use, so that judge answers start sooner."""

    def table_makers(self) -> Mapping[str, Callable[[Self], "ResultTable"]]:
        """Return the function that makes each table, by its name. The main one comes first."""
        raise NotImplementedError

    def chart_makers(self) -> Mapping[str, Callable[[Self], "Figure"]]:
        """Return the same for the charts."""
        raise NotImplementedError

    def rows(self, name: str | None = None, sort: str | None = None) -> "ResultTable":
        return _chosen("table", name, self.table_makers())(self).sorted_by(sort)

    def figure(self, name: str | None = None) -> "Figure":
        return _chosen("chart", name, self.chart_makers())(self)

    def table(self, name: str | None = None, *, sort: str | None = None) -> "pd.DataFrame":
        """Return a table by its name, with the columns and rows of its CSV."""
        return self.rows(name, sort).frame()

    def chart(self, name: str | None = None) -> "Chart":
        """Return a chart by its name, with its data, its title and the rules in force."""
        return self.figure(name).altair()

    def output(
        self, name: str, sort: str | None = None, progress: Progress = unwatched
    ) -> Iterable[bytes]:
        """Return the bytes that both a download and the command give."""
        return self.rows(name, sort).csv()


class FileAnswer(FileSolution[Asked], Answer[Asked]):
    @property
    def notes(self) -> list[str]:
        notes = [*self.report.remarks, *self.notices]
        return [note.with_keywords() for note in notes] + self.remarks()

    def output(
        self, name: str, sort: str | None = None, progress: Progress = unwatched
    ) -> Iterable[bytes]:
        """Besides a table, `name` may be `JUDGE` or `ONE_LINE`."""
        if name in (JUDGE, ONE_LINE, self.question.main_table()):
            self.solve(progress)
        if name in (JUDGE, ONE_LINE):
            return [judge_text.write_answers(self.judged(), name == ONE_LINE)]
        return super().output(name, sort)


def _chosen(noun: str, name: str | None, makers: Mapping[str, Maker]) -> Maker:
    if name is not None and name not in makers:
        raise unknown(noun, str(name), list(makers))
    return makers[name or next(iter(makers))]
