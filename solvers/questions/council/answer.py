"""The answer to a Council question."""

from types import ModuleType

from ..answer import FileAnswer
from .question import CouncilQuestion
from .solution import CouncilSolution


class CouncilAnswer(CouncilSolution, FileAnswer[CouncilQuestion]):
    chart_names = ("chairs", "ordinances", "pairs", "decisive")

    def table_module(self) -> ModuleType:
        from . import tables

        return tables

    def chart_module(self) -> ModuleType:
        from . import charts

        return charts
