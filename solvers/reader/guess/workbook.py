"""Which sheets of a workbook to read."""

from dataclasses import replace

from ...errors import InputError, NoData, listed, quoted
from ...problems import COUNCIL, GOLF, Problem
from ..model.grid import Grid
from ..model.notes import Choice, Doubt, Note, Remark, Remedy, Unanswered, ask, notes_of
from ..model.plan import Plan, Role
from ..model.reading import EVERY_VALUE, Reading
from ..model.scope import check_rows_exist
from ..model.spelling import DATE, Labels
from ..model.table import Column, repeats
from .golf.scorecard import numbered_holes
from .steps import guess_plan
from .words.headings import hole_number

# How much a sheet is like votes or scores. `Week 1` to `Week 9` are a series, but no holes.
NOTHING, NUMBERS, SERIES, HOLES = range(4)
FEW_NAMESAKES = 0.25  # the share of repeated names that may still repeat within one date


def guess_plans(grids: list[Grid], problem: Problem, asked: Reading) -> list[Plan]:
    """Return a plan for each sheet that was asked for, or else for the one that has the values."""
    chosen = _asked_sheets(grids, asked) or likely_sheets(grids, problem, asked)[0]
    if len(chosen) > 1 and not asked.sheets:
        choice = Choice("sheets", tuple(grid.sheet for grid in chosen))
        names = choice.options
        raise ask(
            f"Which of the sheets {listed(names, 30)} do you want? Several are joined by name.",
            *(Remedy(f"Only {quoted(name)}", choice.changes((name,))) for name in names[:3]),
            Remedy("All of them as one", choice.changes(names)),
            choice=choice,
        )
    check_rows_exist(asked, chosen)
    plans: list[Plan] = [guess_plan(grid, problem, asked, chosen) for grid in chosen]
    if len(plans) > 1 and not any(plan.error for plan in plans):
        _check_columns_exist(plans, asked)
    return plans


def guess_events(grids: list[Grid], asked: Reading, notes: list[Note]) -> list[Plan]:
    """Return a plan for each sheet of a season that has cards, and note those passed over."""
    if not asked.sheets and len(grids) > 1:
        asked = replace(asked, sheets=_sheets_with_cards(grids, asked, notes))
    plans = guess_plans(grids, GOLF, asked)
    for plan in plans:
        doubt = notes_of(plan.error)[0] if plan.error and not asked.each else None
        if not (isinstance(doubt, Doubt) and doubt.choice and doubt.choice.field == "where"):
            continue
        if dates := next((c.label for c in plan.table.columns if _dates_nights(c, plan)), None):
            joining = Remedy("Join them into one event", Reading(where=((dates, EVERY_VALUE),)))
            notes.append(Remark(f"Each date in {quoted(dates)} is an event.", (joining,)))
            return guess_events(grids, replace(asked, each=dates), notes)
        column, values = doubt.choice.column, doubt.choice.options
        plan.error = ask(
            f"The column {quoted(column)} holds {listed(values, 4)}. Is each one an event?",
            Remedy("Yes, each is an event", Reading(each=column)),
            *doubt.remedies[:1],
            *doubt.remedies[1:][-2:],
            place=doubt.place,
        )
    return plans


def _dates_nights(column: Column, plan: Plan) -> bool:
    """Return True if a column holds dates, and the players who come again do so on other dates.

    If most days have several times, those may be the tee times of one night.
    """
    days = {found[0] if (found := DATE.match(text)) else "" for text in column.texts()}
    keys = [plan.table.column(label).identities for label in (plan.name, plan.item) if label]
    if "" in days or 2 * len(days) <= column.distinct or not keys:
        return False
    return FEW_NAMESAKES * repeats(*keys) > repeats(*keys, column.identities)


def _sheets_with_cards(grids: list[Grid], asked: Reading, notes: list[Note]) -> tuple[str, ...]:
    found = likely_sheets(grids, GOLF, asked, enough=HOLES)
    likely, others = ([grid.sheet for grid in each] for each in found)
    if others:
        remedies = (
            Remedy("They are no events", Reading(sheets=tuple(likely))),
            Remedy("They are events too", Reading(sheets=(*likely, *others))),
        )
        text = f"These sheets have numbers, but no numbered holes: {listed(others)}. Do they count?"
        notes.append(Doubt(text, remedies))
    visible = [grid.sheet for grid in grids if len(grid.codes) and not grid.hidden]
    if empty := [sheet for sheet in visible if sheet not in likely + others]:
        notes.append(Remark(f"Sheets with no cards are passed over: {listed(empty)}."))
    return tuple(likely)


def likely_sheets(
    grids: list[Grid], problem: Problem, asked: Reading, enough: int = SERIES
) -> tuple[list[Grid], list[Grid]]:
    """Return the visible sheets that most clearly hold values, and any others with numbers."""
    filled = [grid for grid in grids if len(grid.codes)]
    if not filled:
        raise NoData("The input is empty.")
    visible = [grid for grid in filled if not grid.hidden] or filled
    if len(visible) == 1:
        return visible, []
    likeness = {
        grid: _likeness_to_values(guess_plan(grid, problem, asked, visible), problem)
        for grid in visible
    }
    best = min(enough, max(likeness.values()))
    return [g for g in visible if likeness[g] >= best], [
        g for g in visible if 0 < likeness[g] < best
    ]


def _asked_sheets(grids: list[Grid], asked: Reading) -> list[Grid]:
    by_name = {grid.sheet: grid for grid in grids if grid.sheet and len(grid.codes)}
    found = [Labels(by_name).find(sheet) for sheet in asked.sheets]
    if None in found:
        missing, names = asked.sheets[found.index(None)], listed(list(by_name), 30) or "none"
        raise InputError(f"There is no sheet {quoted(missing)}. Sheets with cells: {names}.")
    return [by_name[sheet] for sheet in dict.fromkeys(found) if sheet]


def _likeness_to_values(plan: Plan, problem: Problem) -> int:
    if plan.layout is None:  # Its header may be in question.
        return HOLES if isinstance(plan.error, Unanswered) else NOTHING
    values = plan.columns_for(Role.VALUE)
    if not any(column.filled for column in values):
        return NOTHING
    if problem is COUNCIL or plan.layout != "rows":
        return HOLES
    if not numbered_holes(plan.table):
        return NUMBERS
    return HOLES if any(hole_number(c.heading, with_more=True) for c in values) else SERIES


def _check_columns_exist(plans: list[Plan], asked: Reading) -> None:
    """Refuse a chosen column that no sheet has."""
    prefixes = [plan.table.scope.prefix.casefold() for plan in plans]
    for choice in asked.columns:
        cut = next((len(p) for p in prefixes if choice.casefold().startswith(p)), 0)
        label = choice[cut:]
        if any(plan.table.find(label) for plan in plans):
            continue
        for end in label.split("..", 1):
            if not any(plan.table.find(end) for plan in plans):
                raise InputError(f"None of the sheets has a column {quoted(end)}.")
