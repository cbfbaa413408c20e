"""A plan in any layout becomes a block for each round."""

import numpy as np

from ...arrays import by_first_appearance
from ...errors import counted
from ...problems import GOLF, Problem
from ..model.notes import Doubt, Note, Remedy
from ..model.plan import Plan, Role
from ..model.reading import Reading
from ..model.table import Table, combined
from .block import Block
from .long import one_row_each
from .wide import people_as_columns, people_as_rows


def cut_blocks(
    plans: list[Plan], problem: Problem, asked: Reading, notes: list[Note]
) -> list[Block]:
    blocks = []
    for plan in plans:
        for title, table in _rounds(plan):
            if plan.layout == "long":
                block = one_row_each(plan, table, problem, asked.on_conflict, notes)
            else:
                cut = people_as_rows if plan.layout == "rows" else people_as_columns
                block = cut(plan, table, notes)
            block.title = f"{table.grid.sheet if len(plans) > 1 else ''} {title}".strip()
            notes += _failed_lookups(block, problem)
            blocks.append(block)
    return blocks


def _rounds(plan: Plan) -> list[tuple[str, Table]]:
    table = plan.table
    if not plan.rounds or plan.layout == "columns":
        return [("", table)]
    columns = [table.column(label) for label in plan.rounds]
    firsts, which = by_first_appearance(combined(*(column.identities for column in columns)))
    return [
        (
            ", ".join(f"{c.label} {c.words[c.codes[first]]}" for c in columns),
            table.keep(which == at),
        )
        for at, first in enumerate(firsts)
    ]


def _failed_lookups(block: Block, problem: Problem) -> list[Note]:
    """Ask about `#N/A`, which a formula gives for someone who is not on another sheet.

    On a scorecard it leaves the card unfinished, whatever it stands for.
    """
    plan, grid = block.plan, block.plan.table.grid
    if problem is GOLF or not grid.sheet or "#N/A" not in grid.words:
        return []
    code, columns = grid.words.index("#N/A"), [c.index for c in plan.columns_for(Role.VALUE)]
    rows = block.rows[(grid.codes[block.rows][:, columns] == code).any(axis=1)]
    cells = np.argwhere(block.cells == code)
    if not len(cells) or np.isin(rows, plan.confirmed_rows).all():
        return []
    text = f"Found #N/A, in {counted(len(cells), 'cell')} in all. What does it stand for?"
    remedies = (
        Remedy("A member did not vote", plan.table.keeping(rows)),
        Remedy("Leave out the members who have it", block.without(np.unique(cells[:, 0]))),
    )
    return [Doubt(text, remedies, block.place(*cells[0]))]
