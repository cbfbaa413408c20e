"""Choices of rows and columns, as they apply to one of several sheets."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Bools
from ...errors import InputError, quoted
from .grid import Grid
from .reading import Reading
from .spelling import Labels

SPAN = re.compile(r"\s*(\d{1,9})\s*(?:\.\.\s*(\d{1,9})\s*)?")


@dataclass(frozen=True)
class Scope:
    """How to name this sheet's rows and columns without touching those of the other sheets."""

    prefix: str = ""
    """`Sheet!` where several sheets are read."""
    other_columns: tuple[str, ...] = ()

    def columns(self, labels: Sequence[str]) -> tuple[str, ...]:
        """Return the choice of columns for all sheets, with these labels for this one."""
        own = (self.prefix + label.strip() for label in labels if label.strip())
        return (*self.other_columns, *own)


def for_sheet(asked: Reading, grid: Grid, grids: Sequence[Grid]) -> tuple[Reading, Scope]:
    """Return the reading without what is meant for other sheets, and its scope."""
    sheets = Labels(each.sheet for each in grids if each.sheet)

    def split(choices: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        own, shared = [], []
        for choice in choices:
            cuts = [at for at, letter in enumerate(choice) if letter == "!" and at]
            cut = next((at for at in cuts if sheets.find(choice[:at])), None)
            if cut is None:
                shared.append(choice)
            elif sheets.find(choice[:cut]) == grid.sheet:
                own.append(choice[cut + 1 :])
        return tuple(own), tuple(shared)

    own, shared = split(asked.columns)
    here = replace(
        asked,
        columns=own or shared,
        keep_rows=sum(split(asked.keep_rows), ()),
        skip_rows=sum(split(asked.skip_rows), ()),
    )
    if len(grids) == 1:
        return here, Scope()
    others = tuple(choice for choice in asked.columns if not split((choice,))[0])
    return here, Scope(f"{grid.sheet}!", others)


def rows_named(grid: Grid, spans: Sequence[str]) -> Bools:
    """Mark the grid's rows that start on one of the lines, each a number or FIRST..LAST."""
    named = np.zeros(len(grid.lines), dtype=np.bool_)
    for span in spans:
        match = SPAN.fullmatch(span)
        if match is None:
            raise InputError(
                f"Found {quoted(span)} as a row to keep or skip; expected a line number such as "
                "5, or a range such as 5..9."
            )
        first, last = sorted((int(match[1]), int(match[2] or match[1])))
        start, stop = np.searchsorted(grid.lines, [first, last + 1])
        named[start:stop] = True
    return named


def check_rows_exist(asked: Reading, grids: Sequence[Grid]) -> None:
    """Refuse a row to keep or skip that is in no sheet."""
    for span in asked.keep_rows + asked.skip_rows:
        alone = Reading(skip_rows=(span,))
        if not any(rows_named(g, for_sheet(alone, g, grids)[0].skip_rows).any() for g in grids):
            raise InputError(
                f"There is no row {quoted(span)} to keep or skip: it is empty, or past the end."
            )
