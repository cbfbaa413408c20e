"""Applies a reading: a table in any layout becomes a block for each round."""

from ..arrays import by_first_appearance
from ..problems import Problem
from .block import Block
from .detect.rounds import round_columns
from .long import one_row_each
from .reading import Reading
from .table import Table, combined
from .wide import people_as_columns, people_as_rows


def cut_blocks(
    table: Table, reading: Reading, problem: Problem, warnings: list[str]
) -> list[Block]:
    """`reading` is complete, and `table` holds the rows that pass its filter."""
    if reading.layout == "columns":
        return [people_as_columns(table, reading, problem, warnings)]
    cut = one_row_each if reading.layout == "long" else people_as_rows
    rounds = round_columns(table, reading, problem)
    if not rounds or (reading.no_join and reading.layout == "rows"):
        return [cut(table, reading, problem, warnings)]
    firsts, which = by_first_appearance(combined(*(column.identities for column in rounds)))
    blocks = []
    for index, first in enumerate(firsts):
        blocks.append(cut(table.keep(which == index), reading, problem, warnings))
        blocks[-1].title = ", ".join(f"{c.label} {c.words[c.codes[first]]}" for c in rounds)
    return blocks
