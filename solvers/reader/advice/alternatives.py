"""Finds other readings of a table by trying them, and offers those that work as remedies."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, get_args

import numpy as np

from ...problems import Problem
from ..model.grid import Book, Grid
from ..model.notes import Aspect, Doubt, Fault, Note, Remedy
from ..model.plan import Role
from ..model.reading import Reading
from ..model.report import Report, first_names
from .nearby import nearby_readings

Read = Callable[[Problem, Book, Reading], Report]

ASPECTS = get_args(Aspect)
MOST_OFFERED, MOST_TRIALS = 3, 24
# A larger sheet is tried on a sample: this many cells, from its first and last rows and columns.
SAMPLE_CELLS, SAMPLE_COLUMNS, LAST_ROWS = 12_000, 120, 10
COUNTED_CELLS = 120_000  # Up to this size, what is offered is read in full, to give its counts.


class Trial(NamedTuple):
    remedy: Remedy
    report: Report

    def demerit(self) -> tuple[bool, int]:
        return self.report.roster is None, len(self.report.doubts)


def with_other_readings(note: Note, report: Report, read: Read) -> Note:
    """Return an error, or a doubt about a guess, with the other readings that settle it."""
    return _Search(report, read).for_note(note)


class _Search:
    def __init__(self, report: Report, read: Read) -> None:
        assert report.book is not None
        self.report, self.book, self.read = report, report.book, partial(read, report.problem)
        self.grid = report.plans[0].table.grid
        self.sample = replace(self.book, grids=[sample_of(self.grid)])
        self.is_sampled = self.sample.grids[0] is not self.grid
        self.trials = 0

    def for_note(self, note: Note) -> Note:
        """Vary one thing at a time, and then two if that settles nothing."""
        about, is_fault = _about(note), isinstance(note, Fault)
        first = list(self._trials(Trial(Remedy(""), self.report), [about] if about else ASPECTS))
        offered = [trial for trial in first if _is_worth_offering(trial, note)]
        settled = any(trial.demerit() == (False, 0) for trial in first)
        if not (settled if is_fault else note.remedies or offered):
            second = (each for trial in first for each in self._trials(trial, ASPECTS))
            offered += [trial for trial in second if _is_worth_offering(trial, note)]
        if not about:
            offered = _with_most_values(offered, self.report)
        best = _distinct(sorted(offered, key=self._unlikeliness))[:MOST_OFFERED]
        found = [self._described(trial) for trial in best]
        own = list(note.remedies)
        remedies = found + own if about == "layout" or is_fault else own + found
        return replace(note, remedies=tuple(remedies))

    def _unlikeliness(self, trial: Trial) -> tuple[bool, bool, int]:
        """A long file reads as well with people and items swapped, so its own guess leads."""
        plan, changes = self.report.plans[0], trial.remedy.changes
        own = Reading(layout="long", name=plan.name, item=plan.item, value=plan.value)
        return changes != own, *trial.demerit()

    def _trials(self, start: Trial, aspects: Sequence[Aspect]) -> Iterator[Trial]:
        asked, problem = self.report.asked, self.report.problem
        if not start.report.plans:
            return
        for aspect in aspects:
            for step in nearby_readings(start.report.plans[0], problem, aspect):
                if aspect == "layout" and start.remedy.changes.layout:
                    break
                changes = start.remedy.changes.changed_by(step.changes)
                if asked.changed_by(changes) == start.report.asked or self.trials >= MOST_TRIALS:
                    continue
                self.trials += 1
                label = ". ".join(filter(None, [start.remedy.label, step.label]))
                yield Trial(Remedy(label, changes), self._try(asked.changed_by(changes)))

    def _try(self, reading: Reading) -> Report:
        """Read the sample, which may lack the rows that the user kept, skipped or filtered."""
        if self.is_sampled and (reading.where or reading.keep_rows or reading.skip_rows):
            if self.grid.codes.size <= COUNTED_CELLS:
                return self.read(self.book, reading)
            reading = replace(reading, where=(), keep_rows=(), skip_rows=())
        return self.read(self.sample, reading)

    def _described(self, trial: Trial) -> Remedy:
        """Add to the remedy's label whom and what it gives."""
        remedy, report = trial
        if self.is_sampled and self.grid.codes.size <= COUNTED_CELLS:
            report = self.read(self.book, self.report.asked.changed_by(remedy.changes))
        if report.roster is None:
            return remedy
        gives = report.who_and_what
        if self.grid.codes.size > COUNTED_CELLS:
            names = first_names(report.roster.names) or "by number"
            gives = f"{report.problem.person}s {names}"
        return replace(remedy, label=f"{remedy.label}, giving {gives}")


def _is_worth_offering(trial: Trial, note: Note) -> bool:
    """A reading must settle the note. Beside remedies that were made for it, it must be clean."""
    report = trial.report
    is_offered = any(way.changes == trial.remedy.changes for way in note.remedies)
    if (
        is_offered
        or _takes_constants(report)
        or any(other.text == note.text for other in report.notes)
    ):
        return False
    if note.remedies and _about(note) != "layout":
        return report.roster is not None and not any(each.about for each in report.doubts)
    return report.roster is not None or (leads_on(report) and _about(note) is not None)


def _takes_constants(report: Report) -> bool:
    """Return True if each column of values has just one value, as a year or a flag has."""
    values = [column for plan in report.plans for column in plan.columns_for(Role.VALUE)]
    return bool(values) and all(c.distinct == 1 and c.filled == len(c.codes) > 3 for c in values)


def _about(note: Note) -> Aspect | None:
    return note.about if isinstance(note, Doubt) else None


def leads_on(report: Report) -> bool:
    """Return False for a fault that has no remedy of its own, and no question before it."""
    return not any(isinstance(note, Fault) and not note.remedies for note in report.notes[:1])


def _with_most_values(trials: list[Trial], report: Report) -> list[Trial]:
    """Drop the readings that avoid a fault only by leaving out most of the table."""
    plan = report.plans[0]
    counted = sum(column.filled for column in plan.columns_for(Role.VALUE))
    least = min(counted, SAMPLE_CELLS / 10) / 2
    return [trial for trial in trials if trial.report.answerable().values.size >= least]


def _distinct(trials: list[Trial]) -> list[Trial]:
    by_result: dict[object, Trial] = {}
    for trial in trials:
        roster = trial.report.roster
        result: object = trial.remedy.changes
        if roster is not None:
            result = (tuple(roster.names), tuple(roster.items), roster.values.tobytes())
        by_result.setdefault(result, trial)
    return list(by_result.values())


def sample_of(grid: Grid) -> Grid:
    """Return a sheet without its middle. Its other cells keep their lines and columns."""
    height, width = grid.codes.shape
    most_rows = SAMPLE_CELLS // min(width, SAMPLE_COLUMNS)
    if height <= most_rows and width <= SAMPLE_COLUMNS:
        return grid
    rows = np.arange(height)
    rows = rows[(rows < most_rows - LAST_ROWS) | (rows >= height - LAST_ROWS)]
    codes = np.asfortranarray(grid.codes[rows])
    codes[:, SAMPLE_COLUMNS * 3 // 4 : width - SAMPLE_COLUMNS // 4] = 0
    filled = codes.any(axis=1)
    rows, codes = rows[filled], codes[filled]
    return Grid(grid.sheet, grid.words, codes, grid.lines[rows], grid.lengths[rows])
