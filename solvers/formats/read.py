"""A document and a reading to named votes or scores."""

from contextlib import suppress
from dataclasses import replace

from ..errors import InputError, listed, quoted
from ..problems import COUNCIL, Problem
from .account import Account
from .block import Block
from .cells.grid import Grid
from .cutting import cut_blocks
from .detect.clutter import without_clutter
from .detect.header import find_table
from .detect.pattern import Pattern
from .detect.rollcall import rollcall_roles
from .detect.rounds import check_rounds
from .detect.scorecard import numbered_holes, scorecard_roles
from .document import Document
from .joining import line_up
from .reading import Reading
from .roster import Roster
from .scores import read_scores
from .table import Table
from .votes import read_votes
from .words import identity


def read(document: Document, problem: Problem, asked: Reading) -> Account:
    """Never raises for bad input: the account then holds the error, and what was found before."""
    account = Account(asked)
    try:
        if not isinstance(document, Roster):
            account.roster = _read_grids(document.grids, problem, asked, account)
        elif asked != Reading():
            raise InputError(
                f"This is judge input, and {asked.flags()[0]} is for tables. "
                "--layout rows reads it as a table."
            )
        else:
            account.roster = document
            account.remarks.append(problem.size(*document.values.shape))
    except InputError as error:
        account.error = error
    account.warnings = list(dict.fromkeys(account.warnings))
    return account


def _read_grids(grids: list[Grid], problem: Problem, asked: Reading, account: Account) -> Roster:
    grids = _chosen_sheets(grids, problem, asked)
    asked = replace(asked, sheets=tuple(grid.sheet for grid in grids if grid.sheet))
    blocks: list[Block] = []
    proposals = []
    for grid in grids:
        table = _propose(grid, problem, asked, account)
        proposals.append((table, account.reading))
        kept = table.where(asked.where)
        check_rounds(kept, account.reading, problem, account.warnings)
        for block in cut_blocks(kept, account.reading, problem, account.warnings):
            if len(grids) > 1:
                block.title = f"{grid.sheet} {block.title}".strip()
            blocks.append(block)
    table, account.reading = proposals[0]
    account.table = table
    if problem is COUNCIL:
        return read_votes(line_up(blocks, asked.no_join), table, account)
    return read_scores(blocks, table.grid.words, account)


def _propose(grid: Grid, problem: Problem, asked: Reading, account: Account) -> Table:
    """Complete `account.reading` for one sheet, or raise the question that stands in the way."""
    account.reading, account.table = asked, None
    pattern = Pattern(grid, problem)
    account.table = table = find_table(pattern, problem, asked.header_row, account.warnings)
    account.reading = replace(asked, header_row=table.header_row)
    account.table = table = without_clutter(table, pattern, account.warnings)

    roles = (rollcall_roles if problem is COUNCIL else scorecard_roles)(
        table, asked, account.warnings
    )
    name, item, value = (c.label if c else "" for c in (roles.name, roles.item, roles.value))
    account.reading = replace(
        account.reading,
        layout=roles.layout,
        name=name,
        item=item,
        value=value,
        columns=table.shorthand(roles.columns),
    )
    if roles.question:
        raise roles.question
    if not roles.columns and not roles.value:
        raise _nothing_found(table, problem)
    return table


def _nothing_found(table: Table, problem: Problem) -> InputError:
    row = int(table.rows[0])
    if len(table.columns) == 1:
        return InputError(
            f"Found {quoted(''.join(table.grid.texts(row)))}; expected {problem.value}s separated "
            "by commas, semicolons or tabs, or judge input, whose first line is its two sizes.",
            table.grid.place(row),
        )
    return InputError(
        f"Found no {problem.value}s in the columns {listed([c.label for c in table.columns])}. "
        "Name the columns that hold them with --columns, or check --header-row and --layout.",
        table.grid.place(row),
    )


def _chosen_sheets(grids: list[Grid], problem: Problem, asked: Reading) -> list[Grid]:
    grids = [grid for grid in grids if len(grid.codes)]
    if not grids:
        raise InputError("The input is empty.")
    if asked.sheets:
        by_name = {identity(grid.sheet): grid for grid in grids if grid.sheet}
        for sheet in asked.sheets:
            if identity(sheet) not in by_name:
                names = listed([grid.sheet for grid in by_name.values()], 30) or "none"
                raise InputError(f"There is no sheet {quoted(sheet)}. Sheets with cells: {names}.")
        return [by_name[key] for key in dict.fromkeys(map(identity, asked.sheets))]
    if len(grids) == 1:
        return grids

    promise = [_promise(grid, problem, asked) for grid in grids]
    best = [grid for grid, each in zip(grids, promise, strict=True) if each == max(promise)]
    if len(best) > 1:
        raise InputError(
            f"Which of the sheets {listed([grid.sheet for grid in best], 30)} do you want? "
            "Choose with --sheet; several are joined by name.",
            flag="--sheet",
        )
    return best


def _promise(grid: Grid, problem: Problem, asked: Reading) -> int:
    """0 for a sheet with no votes or scores, 1 for one with mere numbers, 2 for one with either."""
    trial = Account(asked)
    with suppress(InputError):
        _propose(grid, problem, asked, trial)
    if trial.table is None:
        return 2  # its header is in question, so it has values
    if not trial.reading.columns and not trial.reading.value:
        return 0
    sure = problem is COUNCIL or trial.reading.layout != "rows" or numbered_holes(trial.table)
    return 2 if sure else 1
