"""The answer to a season question."""

from ..answer import Answer
from .question import SeasonQuestion
from .solution import SeasonSolution


class SeasonAnswer(SeasonSolution, Answer[SeasonQuestion]):
    chart_names = ("caps",)

    @property
    def notes(self) -> list[str]:
        return [remark.with_keywords() for remark in self.every_remark()] + self.remarks()

    def report(self) -> str:
        """Return a summary to send to the league, as one HTML page."""
        from .report import write_report

        return write_report(self)
