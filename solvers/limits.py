"""Every size limit, declared once. docs/limits.md gives the reasons."""

from dataclasses import dataclass

from .errors import TooLarge


@dataclass(frozen=True)
class Limit:
    most: int
    unit: str
    advice: str

    def check(self, amount: int, place: str = "") -> None:
        if amount > self.most:
            raise TooLarge(
                f"This is past the limit of {self.most:,} {self.unit}: "
                f"it comes to at least {amount:,}. {self.advice}",
                place,
            )


BYTES = Limit(200_000_000, "bytes in a file", "Remove unused columns, or split the file.")
UNPACKED = Limit(
    100_000_000, "bytes in an unpacked workbook", "Save the sheet that you need as CSV."
)
ROWS = Limit(5_000_000, "rows", "Keep only the rows that you need.")
COLUMNS = Limit(20_000, "columns", "Keep only the ordinances or holes that you need.")
CELLS = Limit(
    80_000_000,
    "cells (rows times columns)",
    "Keep fewer rows or columns, and delete any stray cell far from the table.",
)
EMPTY_CELLS = Limit(
    4_000_000,
    "empty cells among those of a workbook",
    "Delete any stray cell far from the table, or save the sheet as CSV.",
)
REPEATED_CELLS = Limit(
    300_000,
    "cells that only repeat their neighbour in an .ods workbook",
    "Delete the rows that you do not need, or save the sheet as CSV.",
)
COUNCIL_WORK = Limit(
    200_000_000_000,
    "for work (members squared times pivotal ordinances, counting like voters once)",
    "Choose fewer members or ordinances.",
)
GOLF_WORK = Limit(
    5_000_000_000,
    "for work (players squared times holes)",
    "Choose fewer players, or a narrow range of caps.",
)
PAIRS = Limit(1_000, "members in the table of every pair", "Choose fewer members.")

HIGHEST_SCORE = 10**9
FEWEST_MEMBERS = 3
# The subset method keeps two tables of 2**pivotal entries.
SUBSET_PIVOTAL = 24
# The direct method keeps one rank for each player and cap, and each kind of outlier and step.
DIRECT_RANKS = 50_000_000
# The cards with outliers are sorted into kinds; more scores than this on them would be slow.
OUTLIER_SCORES = 2_000_000
# A browser download is built in memory; the command streams any number of rows.
CURVE_ROWS_IN_BROWSER = 15_000_000


def check_shape(rows: int, columns: int, place: str = "") -> None:
    ROWS.check(rows, place)
    COLUMNS.check(columns, place)
    CELLS.check(rows * columns, place)
