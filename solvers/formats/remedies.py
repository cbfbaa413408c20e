"""Sees that every remedy leads on, and that an error with none says what would work."""

from dataclasses import replace

from ..errors import NoData
from ..problems import COUNCIL, GOLF, Problem
from .alternatives import SAMPLE_CELLS, Read, leads_on, sample_of, with_other_readings
from .guess.other_problem import is_meant_for
from .notes import EXAMPLES, FILES, Doubt, Note, Remedy
from .reading import FLAGS, Reading
from .report import Report
from .scope import for_sheet, rows_named

# A remedy replaces these lists, though on a command line their flags add up.
REPLACED = ("sheets", "columns", "yes", "no")


def with_remedies(report: Report, read: Read) -> Report:
    """Return the report with the remedies that work. Its error becomes its first note."""
    if isinstance(report.error, NoData):
        return report
    notes = list(report.notes)
    if report.error and not isinstance(report.error, Doubt):
        notes.insert(0, Note.of(report.error))
    notes = [_with_working_remedies(note, report, read) for note in notes]
    other = _other_problem(report, read)
    verdict = f"This file looks like {FILES[other]}, not {FILES[report.problem]}." if other else ""
    if report.error is None:
        wrong = [Note(verdict, looks_like=other)] if other else []
        return replace(report, notes=(*wrong, *notes))
    first = notes[0]
    if other:
        text = f"{verdict} As {FILES[report.problem]}, it stops here. {first}"
        first = replace(first, text=text, place="", looks_like=other)
    elif not (first.remedies or report.asked.said().keys() - {"encoding", "separator"}):
        first = replace(first, example=EXAMPLES[report.problem])
    elif not (first.remedies or isinstance(report.error, Doubt)):
        return replace(report, notes=tuple(notes[1:]))
    return replace(report, error=Doubt(first), notes=(first, *notes[1:]))


def _with_working_remedies(note: Note, report: Report, read: Read) -> Note:
    own = [way for way in note.remedies if way.picks_a_round or not _skips_most(way, report)]
    working = [way for way in own if _works(way, report, read)]
    # If no sheet or round can be read, choosing one is still the way to learn why.
    note = replace(note, remedies=tuple(working or (own if note.choice else ())))
    if len(report.plans) == 1 and (note.about or report.error):
        note = with_other_readings(note, report, read)
    by_label: dict[str, Remedy] = {}
    for way in note.remedies:
        by_label.setdefault(way.label, replace(way, replaces=_replaced(way, report.asked)))
    return replace(note, remedies=tuple(by_label.values()))


def _skips_most(remedy: Remedy, report: Report) -> bool:
    tables = [plan.table for plan in report.plans]
    grids, skipped = [table.grid for table in tables], 0
    for table in tables if remedy.changes.skip_rows else ():
        spans = for_sheet(remedy.changes, table.grid, grids)[0].skip_rows
        skipped += int(rows_named(table.grid, spans)[table.rows].sum())
    return 2 * skipped > sum(len(table.rows) for table in tables)


def _works(remedy: Remedy, report: Report, read: Read) -> bool:
    """Return False if a remedy ends in an error that has none. Only a small file is tried."""
    assert report.book is not None
    is_harmless = report.roster and not (remedy.changes.skip_rows or remedy.changes.columns)
    if is_harmless or sum(grid.codes.size for grid in report.book.grids) > SAMPLE_CELLS:
        return True
    return leads_on(read(report.problem, report.book, report.asked.changed_by(remedy.changes)))


def _replaced(remedy: Remedy, asked: Reading) -> tuple[str, ...]:
    """Return the flags that must go from the command for the remedy to work."""
    before, after = asked.said(), remedy.changes.said()
    changed = (name for name in REPLACED if name in before and name in after)
    return tuple(FLAGS[name].name for name in changed if set(before[name]) - set(after[name]))


def _other_problem(report: Report, read: Read) -> Problem | None:
    """Return the other problem, if the file fails as this one and reads as that one.

    As a scorecard, a roll call of 0 and 1 does not fail: it leaves those who always voted yes.
    """
    roster = report.roster
    only_ones = report.problem is GOLF and roster and roster.unfinished and roster.values.max() == 1
    if not (report.book and report.plans and (roster is None or only_ones)):
        return None
    other = GOLF if report.problem is COUNCIL else COUNCIL
    sample = replace(report.book, grids=[sample_of(report.plans[0].table.grid)])
    plans = read(other, sample, Reading()).plans
    fits = plans and is_meant_for(other, plans[0])
    return other if fits and not is_meant_for(report.problem, report.plans[0]) else None
