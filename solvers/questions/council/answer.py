"""The answer to a Council question."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from ..answer import FileAnswer
from .question import CouncilQuestion
from .solution import CouncilSolution

if TYPE_CHECKING:
    from ..figure import Figure
    from ..table import ResultTable


class CouncilAnswer(CouncilSolution, FileAnswer[CouncilQuestion]):
    def table_makers(self) -> Mapping[str, Callable[[CouncilSolution], "ResultTable"]]:
        from .tables import TABLES

        return TABLES

    def chart_makers(self) -> Mapping[str, Callable[[CouncilSolution], "Figure"]]:
        from .charts import CHARTS

        return CHARTS
