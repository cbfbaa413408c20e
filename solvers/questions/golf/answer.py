"""The answer to a golf question."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from ...work import Progress, unwatched
from ..answer import FileAnswer
from ..table_names import CURVES
from .question import GolfQuestion
from .solution import GolfSolution

if TYPE_CHECKING:
    from ..figure import Figure
    from ..table import ResultTable


class GolfAnswer(GolfSolution, FileAnswer[GolfQuestion]):
    def table_makers(self) -> Mapping[str, Callable[[GolfSolution], "ResultTable"]]:
        from .tables import TABLES

        return TABLES

    def chart_makers(self) -> Mapping[str, Callable[[GolfSolution], "Figure"]]:
        from .charts import CHARTS

        return CHARTS

    def output(
        self, name: str, sort: str | None = None, progress: Progress = unwatched
    ) -> Iterable[bytes]:
        if name == CURVES and not sort:  # The curves can be too many to hold at once.
            from .tables import stream_curves

            return stream_curves(self, progress)
        return super().output(name, sort, progress)
