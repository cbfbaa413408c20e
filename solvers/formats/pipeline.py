"""Reads a table: guess a plan for each sheet, audit it, apply it, and try other readings."""

from dataclasses import replace
from functools import partial

from ..errors import InputError
from ..problems import COUNCIL, Problem
from .apply.blocks import cut_blocks
from .apply.events import read_events
from .apply.scores import read_scores
from .apply.votes import read_votes
from .audit import audit
from .cells.grid import Book
from .guess.workbook import guess_events, guess_plans
from .notes import Doubt, Note, one_of_each_kind
from .reading import Reading
from .remedies import with_remedies
from .report import Report, VoteWord
from .summary import summarised


def read_table(book: Book, problem: Problem, asked: Reading, *, as_events: bool = False) -> Report:
    """With `as_events`, sheets and the values of `asked.each` stay apart and are not joined."""
    read = partial(_read_once, as_events)
    return with_remedies(read(problem, book, asked), read)


def _read_once(as_events: bool, problem: Problem, book: Book, asked: Reading) -> Report:
    as_events = as_events and problem is not COUNCIL
    report = Report(problem, asked, book)
    notes: list[Note] = []
    words: list[VoteWord] = []
    try:
        if as_events:
            plans = guess_events(book.grids, asked, notes)
        else:
            plans = guess_plans(book.grids, problem, asked)
        report = replace(report, plans=tuple(plans))
        for plan in plans:
            if plan.error:
                raise plan.error
        notes += [note for plan in plans for note in (*plan.doubts, *audit(plan, problem))]
        report = _applied(report, as_events, notes, words)
    except InputError as error:
        # A question stands alone. Beside another error, the warnings so far may show its cause.
        kept = (error.note,) if isinstance(error, Doubt) else one_of_each_kind(notes)
        return replace(report, vote_words=tuple(words), notes=kept, error=error)
    return summarised(replace(report, vote_words=tuple(words), notes=one_of_each_kind(notes)))


def _applied(report: Report, as_events: bool, notes: list[Note], words: list[VoteWord]) -> Report:
    plans, asked = list(report.plans), report.asked
    if as_events:
        events = read_events(plans, asked, notes)
        return replace(report, events=events, roster=next(iter(events.values())))
    blocks = cut_blocks(plans, report.problem, asked, notes)
    if report.problem is COUNCIL:
        roster = read_votes(blocks, asked, notes, words)
    else:
        roster = read_scores(blocks, asked, notes)
    return replace(report, roster=roster, rounds=len(blocks))
