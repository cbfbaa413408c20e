"""The readings that differ from a plan in one respect. Each is labelled by that difference."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from ...errors import capitalised, quoted
from ...problems import GOLF, Problem
from ..guess.shape import naming
from ..guess.shape.header_row import counting_numbers
from ..guess.shape.layout import seem_to_be_across
from ..guess.shape.long import crossed_pair
from ..guess.shape.row_pattern import MOST_CODES
from ..guess.words.vote_words import is_value, is_worded
from ..model.notes import Aspect, Doubt, Remedy
from ..model.plan import Plan, Role
from ..model.reading import Layout, Reading
from ..model.spelling import DATE
from ..model.table import Column, named, repeats, unbroken_runs

# Only so many rows or columns are tried in each role.
MOST_TRIED = 4
HEADER_ROWS = 12  # rows at the top that could be the header
MOST_PAIRED = 8  # columns that are tried side by side


def nearby_readings(plan: Plan, problem: Problem, aspect: Aspect) -> list[Remedy]:
    find = {"layout": _layouts, "header": _headers, "names": _names, "values": _values}[aspect]
    return list(find(plan, problem))


def _layouts(plan: Plan, problem: Problem) -> Iterator[Remedy]:
    """Yield every layout. The plan's own is among them, so that the user can confirm it."""
    if plan.layout == "long" and plan.value:
        yield _long(plan, problem, plan.name, plan.item, plan.value)
        yield _long(plan, problem, plan.item, plan.name, plan.value)
    headed = naming.headed_name(plan.table.columns)
    in_doubt = any(isinstance(note, Doubt) and note.about == "layout" for note in plan.notes)
    layouts: list[Layout] = ["rows"]
    if in_doubt or headed is None or headed.label != plan.name:
        layouts.insert(0 if seem_to_be_across(plan) else 1, "columns")
    for layout in layouts:
        yield Remedy(f"{capitalised(problem.person)}s in {layout}", Reading(layout=layout))
    if plan.layout == "long":
        return
    values, name = plan.columns_for(Role.VALUE), plan.table.find(plan.name) if plan.name else None
    if name and values and name.distinct < name.filled:
        spare = naming.besides(plan.table, name, *values)
        if items := _telling_apart(spare, name):
            yield _long(plan, problem, name.label, items[0].label, values[0].label)
    if pair := crossed_pair([c for c in naming.besides(plan.table) if c.share(is_worded) < 0.5]):
        first, second = (column.label for column in pair)
        rest = naming.besides(plan.table, *pair)
        if len(rest) == 1:
            yield _long(plan, problem, first, second, rest[0].label)
            yield _long(plan, problem, second, first, rest[0].label)
        else:
            yield Remedy(f"A row for each {problem.value}", Reading(layout="long"))


def _long(plan: Plan, problem: Problem, name: str, item: str, value: str) -> Remedy:
    who, what, how = (plan.table.column(label).named for label in (name, item, value))
    label = f"{problem.person}s in {who}, {problem.item}s in {what}, {problem.value}s in {how}"
    return Remedy(capitalised(label), Reading(layout="long", name=name, item=item, value=value))


def _headers(plan: Plan, problem: Problem) -> Iterator[Remedy]:
    grid = plan.table.grid
    top = range(min(HEADER_ROWS, len(grid.codes) - 1))
    full = [row for row in top if 2 * grid.filled[row] > grid.filled[:HEADER_ROWS].max()]
    lines = [int(grid.lines[row]) for row in full if _could_be_headings(grid.texts(row))]
    lines = list(dict.fromkeys(filter(None, [plan.table.header_row, *lines])))[:MOST_TRIED]
    noun = "row" if grid.sheet else "line"
    ways = [Remedy(f"The header on {noun} {line}", Reading(header_row=line)) for line in lines]
    first_rows = [0, *full[:1]]  # The table may start under a title.
    if any(is_value(text) for row in first_rows for text in grid.texts(row)):
        # Only a few readings are offered, and this is likelier than a header further down.
        ways.insert(1, Remedy("No header", Reading(header_row=0)))
    yield from ways


def _could_be_headings(texts: list[str]) -> bool:
    filled = list(filter(None, texts))
    words = [text for text in filled if not is_value(text)]
    is_worded_enough = 2 * len(set(words)) > len(filled) and len(words) >= 0.75 * len(filled)
    return is_worded_enough or bool(counting_numbers(texts))


def _names(plan: Plan, problem: Problem) -> Iterator[Remedy]:
    """Yield the columns, alone or joined to the present one, that leave no row like another."""
    if not plan.name or plan.layout == "columns":
        return
    table = plan.table
    name, item = table.column(plan.name), table.column(plan.item) if plan.item else None
    spare = naming.besides(table, name, item, *plan.columns_for(Role.VALUE, Role.TOTAL))
    spare = [column for column in spare if column.distinct > 1][:MOST_PAIRED]
    words = [c for c in spare if not c.numeric and not c.share(DATE.match)]
    joined = [naming.side_by_side(name, column) for column in words if not name.parts]
    for column in [c for c in [*joined, *words] if _is_a_key(c, item)][:MOST_TRIED]:
        yield Remedy(f"Names in {quoted(column.label)}", Reading(name=column.label))
    if item and not item.parts:
        joined = [naming.side_by_side(item, column) for column in spare]
        for column in [c for c in [*joined, *spare] if _is_a_key(c, name)][:MOST_TRIED]:
            label = f"{capitalised(problem.item)}s in {quoted(column.label)}"
            yield Remedy(label, Reading(item=column.label))


def _is_a_key(column: Column, beside: Column | None) -> bool:
    """Return True if it tells all rows apart, with the help of the other column of a long file."""
    if beside is None:
        return not repeats(column.identities)
    return 2 * column.distinct <= len(column.codes) and not repeats(column.codes, beside.codes)


def _telling_apart(columns: Sequence[Column], name: Column) -> list[Column]:
    varying = [column for column in columns if column.distinct > 1][:MOST_PAIRED]
    joined = [first.joined(second) for first, second in combinations(varying, 2)]
    return [column for column in [*varying, *joined] if _is_a_key(column, name)]


def _values(plan: Plan, problem: Problem) -> Iterator[Remedy]:
    """Yield each other column of a long file, or each unbroken block of a wide one."""
    table, values = plan.table, plan.columns_for(Role.VALUE)
    if plan.layout == "long" and plan.value:
        used = (table.column(label) for label in (plan.name, plan.item, plan.value))
        spare = naming.besides(table, *used, *plan.columns_for(Role.PAR))
        fitting = [
            c for c in spare if c.numeric or (problem is not GOLF and c.distinct < MOST_CODES)
        ]
        for column in sorted(fitting, key=lambda column: -column.distinct)[:MOST_TRIED]:
            yield _long(plan, problem, plan.name, plan.item, column.label)
    elif plan.layout != "long":
        for block in sorted(unbroken_runs(values), key=len, reverse=True)[:MOST_TRIED]:
            if len(block) < len(values):
                changes = replace(table.choosing(block), layout=plan.layout)
                yield Remedy(f"Only the {named(block, 2)}", changes)
