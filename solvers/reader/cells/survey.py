"""What a look through a workbook finds before calamine reads it.

Calamine allocates the whole rectangle around a sheet's cells, and ends the process if it cannot.
It also gives a blank for an error cell, and does not say which rows are hidden. So each kind of
workbook is surveyed first.
"""

from dataclasses import dataclass, field

LOCKED = "This workbook has a password. Save a copy without one, or save it as CSV."

Cell = tuple[int, int]  # a row and a column, from 0
Merge = tuple[Cell, Cell]  # the first cell and the last


@dataclass
class Survey:
    """What calamine does not tell of one sheet. Rows and columns count from 0."""

    errors: dict[Cell, str] = field(default_factory=dict)
    merges: list[Merge] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)
    """Where each row truly is, if the gaps between them were closed. So too for `columns`."""
    columns: list[int] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    uncalculated: list[Cell] = field(default_factory=list)
    """The formulas that have no true value."""


Surveys = dict[int, Survey]  # by the sheet's position
