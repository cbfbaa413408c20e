"""A table of an answer. Its CSV, its data frame and its rows on a page are one set of columns."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from ..arrays import Ints
from ..golf.caps import ENDLESS
from ..output import spreadsheet
from ..reader import pick
from .names import NameIndex, plain, unknown

if TYPE_CHECKING:
    import pandas as pd

DESCENDING = ":desc"
KEY = "_key"  # the ending of a column that tells namesakes apart
# Where the heading in a CSV would not tell a stranger enough, a page or a summary says more.
TITLES = {
    "approved": "Ordinances that pass",
    "turns": "Result changes",
    "to_spare": "Yes votes to spare",
    "neither": "Absent or other",
    "recorded": "Recorded result",
    "best_cap": "Best from cap",
    "best_until": "Best up to cap",
    "uncapped_rank": "Rank with no cap",
    "uncapped_total": "Total with no cap",
    "uncapped_winners": "Winners with no cap",
    "places_changed": "Cards that change place",
    "winners_changed": "Winners change",
    "winners_unseated": "A winner is beaten",
    "contests": "Leaderboards",
}


def title_of(heading: str) -> str:
    return TITLES.get(heading) or heading.replace("_", " ").capitalize()


class Numbers:
    def __init__(self, values: Ints) -> None:
        self.values = values

    def writer(self) -> Callable[[Ints], spreadsheet.Cells]:
        """Return a function from rows to their cells in a CSV."""
        return lambda rows: self.values[rows].tolist()

    def data(self, rows: Ints) -> Any:
        """Return these rows for a data frame."""
        return self.values[rows].astype(np.int64)

    def shown(self, rows: Ints) -> Any:
        """Return these rows for a page."""
        return self.data(rows)

    def sort_keys(self) -> NDArray[Any]:
        return self.values

    def told_apart(self) -> "Texts | None":
        """Return a column that tells namesakes apart, if this one holds names that repeat."""
        return None


class LastCaps(Numbers):
    """The ends of ranges of caps. A range with no end has an empty cell."""

    def writer(self) -> Callable[[Ints], spreadsheet.Cells]:
        def cells(rows: Ints) -> spreadsheet.Cells:
            caps = self.values[rows]
            written = caps.tolist()
            for at in np.flatnonzero(caps == ENDLESS).tolist():
                written[at] = ""
            return written

        return cells

    def data(self, rows: Ints) -> Any:
        import pandas as pd

        return pd.arrays.IntegerArray(super().data(rows), self.values[rows] == ENDLESS)

    def shown(self, rows: Ints) -> list[str]:
        return ["and up" if cap == ENDLESS else str(cap) for cap in self.values[rows].tolist()]


class Texts(Numbers):
    """Row i holds `texts[values[i]]`, so that a text is made safe once however often it occurs."""

    def __init__(self, texts: Sequence[str], values: Ints | None = None) -> None:
        super().__init__(np.arange(len(texts)) if values is None else values)
        self.texts = texts

    def writer(self) -> Callable[[Ints], spreadsheet.Cells]:
        cells = spreadsheet.as_cells(self.texts)
        return lambda rows: pick(cells, self.values[rows])

    def data(self, rows: Ints) -> Any:
        return pick(self.texts, self.values[rows])

    def sort_keys(self) -> NDArray[Any]:
        texts = np.array(list(map(plain, self.texts)), dtype=np.dtypes.StringDType())
        return np.unique(texts, return_inverse=True)[1][self.values]


class Names(Texts):
    """People or items. A page shows their labels, which tell namesakes apart."""

    def __init__(self, name_index: NameIndex, values: Ints | None = None) -> None:
        super().__init__(name_index.names, values)
        self.name_index = name_index

    def shown(self, rows: Ints) -> Any:
        return self.name_index.labels(self.values[rows])

    def sort_keys(self) -> NDArray[Any]:
        return self.values if self.name_index.numbered else super().sort_keys()

    def told_apart(self) -> Texts | None:
        return Texts(self.name_index.keys, self.values) if self.name_index.whole.namesakes else None


def yes_or_no(marks: NDArray[np.bool_]) -> Texts:
    return Texts(["no", "yes"], marks.astype(np.intp))


@dataclass(frozen=True, eq=False)
class ResultTable:
    columns: dict[str, Numbers]
    order: Ints
    """The entries of the columns that make its rows, first to last."""

    @classmethod
    def of(cls, columns: dict[str, Numbers], order: Ints | None = None) -> "ResultTable":
        """Make a table. Where names repeat, it gains last columns that tell them apart."""
        if order is None:
            order = np.arange(len(next(iter(columns.values())).values))
        keys = {name + KEY: column.told_apart() for name, column in columns.items()}
        return cls(columns | {name: each for name, each in keys.items() if each}, order)

    def with_column(self, heading: str, column: Numbers) -> Self:
        return replace(self, columns=self.columns | {heading: column})

    @property
    def subject(self) -> Names | None:
        """Return the column that says whom or what each row is about."""
        return next((each for each in self.columns.values() if isinstance(each, Names)), None)

    def sorted_by(self, sort: str | None) -> Self:
        """`sort` is COL or COL:desc. Rows that tie keep their order."""
        if not sort:
            return self
        heading = sort.removesuffix(DESCENDING)
        if heading not in self.columns:
            raise unknown("column", heading, list(self.columns))
        keys = self.columns[heading].sort_keys()[self.order].astype(np.int64)
        order = np.argsort(keys if heading == sort else -keys, kind="stable")
        return replace(self, order=self.order[order])

    def csv(self) -> Iterator[bytes]:
        writers = [column.writer() for column in self.columns.values()]
        starts = range(0, len(self.order), spreadsheet.BATCH)
        batches = (self.order[start : start + spreadsheet.BATCH] for start in starts)
        cells = ([write(rows) for write in writers] for rows in batches)
        return spreadsheet.write_csv(list(self.columns), cells)

    def frame(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame({name: each.data(self.order) for name, each in self.columns.items()})

    def shown(self, rows: Ints) -> "pd.DataFrame":
        """Return some entries as a page shows them, where labels tell namesakes apart."""
        import pandas as pd

        columns = {name: each for name, each in self.columns.items() if not name.endswith(KEY)}
        return pd.DataFrame({name: each.shown(rows) for name, each in columns.items()})
