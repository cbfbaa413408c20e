"""An answer is a solution that offers its tables and charts by name."""

from collections.abc import Collection, Iterable
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, ClassVar

from ..formats import judge
from ..work import Progress, unwatched
from .names import unknown
from .question import JUDGE, ONE_LINE
from .solution import Asked, FileSolution, Solution

if TYPE_CHECKING:
    import pandas as pd

    from .figure import Chart, Figure
    from .table import ResultTable


class Answer(Solution[Asked]):
    chart_names: ClassVar[tuple[str, ...]]
    """Each is made by the function of that name in `charts.py`. The main one comes first."""

    def module(self, name: str) -> ModuleType:
        """Import this family's `tables` or `charts`. Judge answers start sooner without them."""
        return import_module(f"..{name}", type(self).__module__)

    def rows(self, name: str | None = None, sort: str | None = None) -> "ResultTable":
        make = getattr(self.module("tables"), _checked("table", name, self.question.tables))
        return make(self).sorted_by(sort)

    def figure(self, name: str | None = None) -> "Figure":
        make = getattr(self.module("charts"), _checked("chart", name, self.chart_names))
        return make(self)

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
            return [judge.write_answers(self.judged(), name == ONE_LINE)]
        return super().output(name, sort)


def _checked(noun: str, name: str | None, known: Collection[str]) -> str:
    if name is None:
        return next(iter(known))
    if name not in known:
        raise unknown(noun, str(name), list(known))
    return name
