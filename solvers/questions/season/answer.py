"""The answer to a season question."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from ..answer import Answer
from .question import SeasonQuestion
from .solution import SeasonSolution

if TYPE_CHECKING:
    from ..figure import Figure
    from ..table import ResultTable


class SeasonAnswer(SeasonSolution, Answer[SeasonQuestion]):
    def table_makers(self) -> Mapping[str, Callable[[SeasonSolution], "ResultTable"]]:
        from .tables import TABLES

        return TABLES

    def chart_makers(self) -> Mapping[str, Callable[[SeasonSolution], "Figure"]]:
        from .charts import CHARTS

        return CHARTS

    @property
    def notes(self) -> list[str]:
        return [remark.with_keywords() for remark in self.every_remark()] + self.remarks()

    def report(self) -> str:
        """Return a summary to send to the league, as one HTML page."""
        from .report import write_report

        return write_report(self)
