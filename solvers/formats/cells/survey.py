"""What a look through a workbook finds before calamine reads it.

Calamine allocates the whole rectangle around a sheet's cells, and ends the process if it cannot.
It also gives a blank for an error cell. So each kind of workbook is surveyed first.
"""

from dataclasses import dataclass, field

from ...errors import InputError

Cell = tuple[int, int]  # row and column, from 0
Merge = tuple[Cell, Cell]  # first and last


@dataclass
class Survey:
    """What calamine does not tell of one sheet."""

    errors: dict[Cell, str] = field(default_factory=dict)
    merges: list[Merge] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)
    """Where each row truly is, if the gaps between them were closed. So too for `columns`."""
    columns: list[int] = field(default_factory=list)


Surveys = dict[int, Survey]  # by the sheet's position


def locked() -> InputError:
    return InputError("This workbook has a password. Save a copy without one, or save it as CSV.")
