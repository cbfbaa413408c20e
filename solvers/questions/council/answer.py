"""The answer to a Council question."""

from ..answer import FileAnswer
from .question import CouncilQuestion
from .solution import CouncilSolution


class CouncilAnswer(CouncilSolution, FileAnswer[CouncilQuestion]):
    chart_names = ("chairs", "ordinances", "pairs", "decisive")
