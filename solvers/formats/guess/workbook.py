"""Which sheets of a workbook to read."""

from ...errors import InputError, listed, quoted
from ...problems import COUNCIL, Problem
from ..cells.grid import Grid
from ..notes import Choice, Doubt, Remedy, ask
from ..plan import Plan, Role
from ..reading import Reading
from ..scope import check_rows_exist
from ..spelling import identity
from .golf.scorecard import numbered_holes
from .steps import guess_plan


def guess_plans(grids: list[Grid], problem: Problem, asked: Reading) -> list[Plan]:
    """A plan for each sheet that was asked for, or else for the one that has the values."""
    chosen = _asked_sheets(grids, asked) or likely_sheets(grids, problem, asked)[0]
    if len(chosen) > 1 and not asked.sheets:
        choice = Choice("sheets", tuple(grid.sheet for grid in chosen))
        names = choice.options
        raise ask(
            f"Which of the sheets {listed(names, 30)} do you want? Several are joined by name.",
            *(Remedy(f"Only {quoted(name)}", choice.changes((name,))) for name in names[:3]),
            Remedy("All of them", choice.changes(names)),
            choice=choice,
        )
    check_rows_exist(asked, chosen)
    plans = [guess_plan(grid, problem, asked, chosen) for grid in chosen]
    if len(plans) > 1 and not any(plan.error for plan in plans):
        _check_columns_exist(plans, asked)
    return plans


def likely_sheets(
    grids: list[Grid], problem: Problem, asked: Reading
) -> tuple[list[Grid], list[Grid]]:
    """The visible sheets that most clearly hold votes or scores, and any others with numbers."""
    filled = [grid for grid in grids if len(grid.codes)]
    if not filled:
        raise InputError("The input is empty.")
    visible = [grid for grid in filled if not grid.hidden] or filled
    if len(visible) == 1:
        return visible, []
    likeness = {
        grid: _likeness_to_values(guess_plan(grid, problem, asked, visible), problem)
        for grid in visible
    }
    best = max(likeness.values())
    return [g for g in visible if likeness[g] == best], [
        g for g in visible if 0 < likeness[g] < best
    ]


def _asked_sheets(grids: list[Grid], asked: Reading) -> list[Grid]:
    by_name = {identity(grid.sheet): grid for grid in grids if grid.sheet and len(grid.codes)}
    for sheet in asked.sheets:
        if identity(sheet) not in by_name:
            names = listed([grid.sheet for grid in by_name.values()], 30) or "none"
            raise InputError(f"There is no sheet {quoted(sheet)}. Sheets with cells: {names}.")
    return [by_name[key] for key in dict.fromkeys(map(identity, asked.sheets))]


def _likeness_to_values(plan: Plan, problem: Problem) -> int:
    """0 for a sheet with no votes or scores, 1 for one with mere numbers, 2 for one with either."""
    if plan.layout is None:
        return 2 if isinstance(plan.error, Doubt) else 0  # its header is in question
    if not plan.columns_for(Role.VALUE):
        return 0
    return 2 if problem is COUNCIL or plan.layout != "rows" or numbered_holes(plan.table) else 1


def _check_columns_exist(plans: list[Plan], asked: Reading) -> None:
    """Each sheet takes the chosen columns that it has, but one that no sheet has is a slip."""
    prefixes = [plan.table.scope.prefix.casefold() for plan in plans]
    for choice in asked.columns:
        cut = next((len(p) for p in prefixes if choice.casefold().startswith(p)), 0)
        label = choice[cut:]
        whole = any(plan.table.find(label) for plan in plans)
        for end in [] if whole else label.split("..", 1):
            if not any(plan.table.find(end) for plan in plans):
                raise InputError(f"None of the sheets has a column {quoted(end)}.")
