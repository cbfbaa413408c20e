"""Reads a table: guess a plan for each sheet, audit it, apply it, and try other readings."""

from dataclasses import replace
from functools import partial

from ..errors import InputError, NoData, TooLarge
from ..problems import COUNCIL, Problem
from .advice.remedies import with_remedies
from .advice.summary import summarised
from .apply.aliases import check_aliases
from .apply.blocks import cut_blocks
from .apply.events import read_events
from .apply.scores import read_scores
from .apply.votes import read_votes
from .guess.audit import audit
from .guess.workbook import guess_events, guess_plans
from .model.grid import Book
from .model.notes import Doubt, Note, Remark, Unanswered, notes_of, one_of_each_kind
from .model.reading import Reading
from .model.report import Report, VoteWord


def read_table(book: Book, problem: Problem, asked: Reading, *, as_events: bool = False) -> Report:
    """With `as_events`, sheets and the values of `asked.each` stay apart and are not joined."""
    read = partial(_read_once, as_events)
    report = with_remedies(read(problem, book, asked), read)
    return replace(report, roster=None, events={}) if report.error else summarised(report)


def _read_once(as_events: bool, problem: Problem, book: Book, asked: Reading) -> Report:
    """Beside any questions, the report still holds the likeliest roster, to label remedies by."""
    as_events = as_events and problem is not COUNCIL
    report = Report(problem, asked, book)
    notes: list[Note] = []
    words: list[VoteWord] = []
    if book.encoding and asked.encoding is None:
        notes.append(Remark(f"The text is not Unicode, and was read as {book.encoding}."))
    try:
        if as_events:
            plans = guess_events(book.grids, asked, notes)
        else:
            plans = guess_plans(book.grids, problem, asked)
        report = replace(report, plans=tuple(plans))
        notes += [note for plan in plans for note in plan.notes]
        for plan in plans:
            if plan.error:
                raise plan.error
        notes += [note for plan in plans for note in audit(plan, problem)]
        report = _applied(report, as_events, notes, words)
    except InputError as error:
        report = replace(report, error=error)
    return _with_notes(replace(report, vote_words=tuple(words)), notes)


def _with_notes(report: Report, notes: list[Note]) -> Report:
    """Give the report all its questions at once, or else its remarks."""
    stops = notes_of(report.error) if report.error else ()
    joined = one_of_each_kind([*notes, *stops])
    doubts = [note for note in joined if isinstance(note, Doubt)]
    if not doubts:
        return replace(report, remarks=tuple(n for n in joined if isinstance(n, Remark)))
    faults = [note for note in stops if not isinstance(note, Doubt)]
    has_remedy = any(fault.remedies for fault in faults) and not _about_the_shape(doubts)
    if has_remedy or isinstance(report.error, NoData | TooLarge):
        return report
    # The fault, or its remedy, may come of a wrong guess, so the questions stand before it.
    return replace(report, error=Unanswered(*_askable(doubts), *faults))


def _about_the_shape(doubts: list[Doubt]) -> list[Doubt]:
    return [doubt for doubt in doubts if doubt.about in ("header", "layout")]


def _askable(doubts: list[Doubt]) -> list[Doubt]:
    """Hold back the questions that must wait for another's answer.

    All take the header and the layout for granted. And any choice of columns would settle the
    question which columns count, so no other question offers one while that is open.
    """
    if shape := _about_the_shape(doubts):
        return shape[:1]
    on_columns = [doubt for doubt in doubts if doubt.choice and doubt.choice.field == "columns"]
    return [
        doubt
        for doubt in doubts
        if doubt in on_columns
        or not (on_columns and any(way.changes.columns for way in doubt.remedies))
    ]


def _applied(report: Report, as_events: bool, notes: list[Note], words: list[VoteWord]) -> Report:
    plans, asked = list(report.plans), report.asked
    if as_events:
        events = read_events(plans, asked, notes)
        return replace(report, events=events, roster=next(iter(events.values())))
    blocks = cut_blocks(plans, report.problem, asked, notes)
    check_aliases(blocks, asked)
    if report.problem is COUNCIL:
        roster = read_votes(blocks, asked, notes, words)
    else:
        roster = read_scores(blocks, asked, notes)
    return replace(report, roster=roster, rounds=len(blocks))
