"""Which choices about reading one file still fit the next."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..arrays import Ints
from ..errors import listed
from ..formats import Reading, Report
from ..formats.plan import Plan
from ..formats.reading import FLAGS
from ..formats.roster import Numbered
from ..formats.scope import for_sheet, rows_named

ROW_CHOICES = {"keep_rows": "counting", "skip_rows": "leaving out"}
MOST_COMPARED = 1000


class Carried(NamedTuple):
    reading: Reading
    kept: list[str]
    """A phrase for each choice that still holds."""
    dropped: list[str]


def carried_over(
    before: Report, read: Callable[[Reading], Report], *, same_header: bool
) -> Carried:
    """Return as much of the last file's reading as fits the file that `read` reads."""
    asked = before.asked
    if asked == Reading():
        return Carried(asked, [], [])
    general = _without(asked, ROW_CHOICES)
    rows = _follow_rows(before, read(general))
    reading = _fitting(general.changed_by(rows.reading), before, read, same_header)
    if (reading.keep_rows, reading.skip_rows) != (rows.reading.keep_rows, rows.reading.skip_rows):
        reading = _without(reading, ROW_CHOICES)
        rows = Carried(Reading(), [], rows.kept + rows.dropped)
    kept = [FLAGS[name].phrase for name in general.said() if name in reading.said()]
    dropped = [FLAGS[name].phrase for name in general.said() if name not in reading.said()]
    return Carried(reading, kept + rows.kept, dropped + rows.dropped)


def _fitting(
    asked: Reading, before: Report, read: Callable[[Reading], Report], same_header: bool
) -> Reading:
    """Return the most of `asked` that gives people or items like those that were read before."""
    old = before.roster
    for reading in [asked, *(_without(asked, [name]) for name in asked.said())]:
        new = read(reading).roster
        if new is None:
            continue
        if old is not None and _mostly_shared(new.names, old.names):
            return reading
        if same_header or (old is not None and _mostly_shared(new.items, old.items)):
            # A wrong encoding would garble other people's names without any error.
            return _without(reading, ["encoding"])
    if same_header and read(Reading()).roster is None:
        # This is the same table with a bad cell, and the cell is what the user must be shown.
        return asked
    return Reading()


def _follow_rows(before: Report, after: Report) -> Carried:
    """Find the rows that were kept or skipped in the new file, by whom or what they are about."""
    reading, kept, dropped = Reading(), [], []
    grids = [plan.table.grid for plan in before.plans]
    for field, doing in ROW_CHOICES.items():
        if getattr(before.asked, field) and not before.plans:
            dropped.append(FLAGS[field].phrase)
        for old in before.plans:
            spans = getattr(for_sheet(before.asked, old.table.grid, grids)[0], field)
            rows = np.flatnonzero(rows_named(old.table.grid, spans))
            new = _same_sheet(old, after.plans)
            moved = _moved_rows(rows, old, new) if new and len(rows) else {}
            if new and moved:
                choose = new.table.keeping if field == "keep_rows" else new.table.skipping
                reading = reading.changed_by(choose(np.array(list(moved.values()))))
                kept.append(f"{doing} {_labels(old, list(moved))}")
            if gone := [row for row in rows.tolist() if row not in moved]:
                dropped.append(f"{doing} {_labels(old, gone)}")
    return Carried(reading, kept, dropped)


def _same_sheet(old: Plan, plans: Sequence[Plan]) -> Plan | None:
    if len(plans) == 1 and not old.table.scope.prefix:
        return plans[0]
    return next((new for new in plans if new.table.grid.sheet == old.table.grid.sheet), None)


def _moved_rows(rows: Ints, old: Plan, new: Plan) -> dict[int, int]:
    """Map each row to its place in the new sheet. Namesakes are told apart by their cells."""
    labels = [label for label in (old.name, old.item, *old.rounds) if label]
    old_rows, new_rows = _rows_by_name(old, labels), _rows_by_name(new, labels)
    chosen, moved = set(rows.tolist()), {}
    for name, alike in old_rows.items():
        if chosen.isdisjoint(alike):
            continue
        candidates = list(new_rows.get(name, []))
        if len(alike) == len(candidates) == 1 and any(name):
            moved[alike[0]] = candidates[0]
            continue
        for row in alike:
            cells = old.table.grid.texts(row)
            twin = next((at for at in candidates if new.table.grid.texts(at) == cells), None)
            if twin is not None:
                candidates.remove(twin)
                moved[row] = twin
    return {row: place for row, place in moved.items() if row in chosen}


def _rows_by_name(plan: Plan, labels: list[str]) -> dict[tuple[str, ...], list[int]]:
    """Group a sheet's rows by their texts in these columns. Without the columns there are none."""
    grid = plan.table.grid
    columns = [plan.table.find(part) for label in labels for part in _parts(plan, label)]
    indices = [column.index for column in columns if column is not None]
    rows: dict[tuple[str, ...], list[int]] = defaultdict(list)
    if indices and len(indices) == len(columns):
        for row, codes in enumerate(grid.codes[:, indices].tolist()):
            rows[tuple(grid.words[code] for code in codes)].append(row)
    return rows


def _parts(plan: Plan, label: str) -> list[str]:
    """Split the label of joined columns, such as `First + Surname`."""
    if any(column.label == label for column in plan.table.columns):
        return [label]
    return label.split(" + ")


def _labels(plan: Plan, rows: list[int]) -> str:
    if not plan.name and not plan.item:
        return plan.table.lines(np.array(rows))
    return listed([plan.row_label(row) for row in rows[:8]], total=len(rows))


def _without(reading: Reading, names: Iterable[str]) -> Reading:
    return replace(reading, **{name: getattr(Reading(), name) for name in names})


def _mostly_shared(names: Sequence[str], others: Sequence[str]) -> bool:
    if isinstance(names, Numbered) or isinstance(others, Numbered):
        return False
    these, those = set(names[:MOST_COMPARED]), set(others[:MOST_COMPARED])
    return 2 * len(these & those) > max(len(these), len(those))
