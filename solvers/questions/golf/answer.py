"""The answer to a golf question."""

from collections.abc import Iterable

from ...work import Progress, unwatched
from ..answer import FileAnswer
from ..table_names import CURVES
from .question import GolfQuestion
from .solution import GolfSolution


class GolfAnswer(GolfSolution, FileAnswer[GolfQuestion]):
    chart_names = ("ranks",)

    def output(
        self, name: str, sort: str | None = None, progress: Progress = unwatched
    ) -> Iterable[bytes]:
        if name == CURVES and not sort:  # The curves can be too many to hold at once.
            return self.module("tables").stream_curves(self, progress)
        return super().output(name, sort, progress)
