"""Sees that every remedy leads on and says where, and that a fault says what would work."""

from dataclasses import replace
from typing import TypeVar

from ...errors import NoData, TooLarge, counted
from ...problems import COUNCIL
from ..model.notes import SMALL_TABLES, Doubt, Fault, Note, Remedy, Unanswered
from ..model.reading import FLAGS, Reading
from ..model.report import Report
from ..model.scope import for_sheet, rows_named
from .alternatives import COUNTED_CELLS, Read, leads_on, with_other_readings

Said = TypeVar("Said", bound=Note)

# A remedy replaces these lists, though on a command line their flags add up.
REPLACED = ("sheets", "columns", "yes", "no")


def with_remedies(report: Report, read: Read) -> Report:
    """Return the report with the remedies that work for its questions or its fault."""
    if report.error is None or isinstance(report.error, NoData | TooLarge):
        remarks = tuple(_as_typed(remark, report.asked) for remark in report.remarks)
        return replace(report, remarks=remarks)
    notes = [_with_working_remedies(note, report, read) for note in report.doubts]
    if isinstance(fault := report.notes[-1], Fault):
        notes = [note for note in notes if note.remedies]
        notes = notes or [_with_working_remedies(fault, report, read)]
    is_unchosen = not report.asked.said().keys() - {"encoding", "separator"}
    if isinstance(notes[0], Fault) and not notes[0].remedies and is_unchosen:
        notes = [replace(notes[0], example=SMALL_TABLES[report.problem])]
    return replace(report, error=Unanswered(*notes))


def _with_working_remedies(note: Note, report: Report, read: Read) -> Note:
    own = [way for way in note.remedies if way.may_skip_most or not _skips_most(way, report)]
    # If no sheet or round can be read, choosing one is still the way to learn why.
    has_choice = isinstance(note, Doubt) and note.choice
    note = replace(note, remedies=tuple(_tried(own, report, read) or (own if has_choice else ())))
    is_about_a_guess = isinstance(note, Doubt) and note.about
    if len(report.plans) == 1 and (is_about_a_guess or report.roster is None):
        note = with_other_readings(note, report, read)
    return _as_typed(note, report.asked)


def _skips_most(remedy: Remedy, report: Report) -> bool:
    tables = [plan.table for plan in report.plans]
    grids, skipped = [table.grid for table in tables], 0
    for table in tables if remedy.changes.skip_rows else ():
        spans = for_sheet(remedy.changes, table.grid, grids)[0].skip_rows
        skipped += int(rows_named(table.grid, spans)[table.rows].sum())
    return 2 * skipped > sum(len(table.rows) for table in tables)


def _tried(remedies: list[Remedy], report: Report, read: Read) -> list[Remedy]:
    """Drop those that end in an error with no remedy, and label the rest by their results.

    A large file is not tried.
    """
    book = report.book
    if book is None or sum(grid.codes.size for grid in book.grids) > COUNTED_CELLS:
        return remedies
    results = [read(report.problem, book, report.asked.changed_by(way.changes)) for way in remedies]
    sizes = [result.size for result in results]
    if len(set(sizes)) == 1 and report.problem is COUNCIL:
        sizes = [_yes_votes(result) for result in results]
    differ = len(set(sizes) - {""}) > 1
    return [
        replace(way, label=f"{way.label}, giving {size}") if differ and size else way
        for way, result, size in zip(remedies, results, sizes, strict=True)
        if leads_on(result)
    ]


def _yes_votes(report: Report) -> str:
    return counted(int(report.roster.values.sum()), "yes vote") if report.roster else ""


def _as_typed(note: Said, asked: Reading) -> Said:
    """Keep one remedy of each label, and let each name the flags in whose place it stands."""
    by_label: dict[str, Remedy] = {}
    for way in note.remedies:
        by_label.setdefault(way.label, replace(way, replaces=_replaced(way, asked)))
    return replace(note, remedies=tuple(by_label.values()))


def _replaced(remedy: Remedy, asked: Reading) -> tuple[str, ...]:
    """Return the flags that must go from the command for the remedy to work."""
    before, after = asked.said(), remedy.changes.said()
    changed = (name for name in REPLACED if name in before and name in after)
    return tuple(FLAGS[name].name for name in changed if set(before[name]) - set(after[name]))
