"""Reads a table: guess a plan for each sheet, audit it, and apply it."""

from dataclasses import replace

from ..errors import InputError
from ..problems import COUNCIL, Problem
from .apply.blocks import cut_blocks
from .apply.scores import read_scores
from .apply.votes import read_votes
from .audit import audit
from .cells.grid import Book
from .guess.workbook import guess_plans
from .notes import Doubt, Note, one_of_each_kind
from .plan import Plan
from .reading import Reading
from .report import Report, VoteWord
from .summary import counts, summarised


def read_table(book: Book, problem: Problem, asked: Reading) -> Report:
    report = Report(problem, asked, book)
    notes: list[Note] = []
    words: list[VoteWord] = []
    try:
        plans = guess_plans(book.grids, problem, asked)
        report = replace(report, plans=tuple(plans))
        notes += audited(plans, problem)
        blocks = cut_blocks(plans, problem, asked, notes)
        if problem is COUNCIL:
            roster = read_votes(blocks, asked, notes, words)
        else:
            roster = read_scores(blocks, asked.no_join, notes)
    except InputError as error:
        return stopped(replace(report, vote_words=tuple(words)), error, notes)
    report = replace(report, vote_words=tuple(words), notes=one_of_each_kind(notes), roster=roster)
    return summarised(report, counts(report, len(blocks)))


def audited(plans: list[Plan], problem: Problem) -> list[Note]:
    """The warnings about plans that can be applied. Raises the error of one that cannot."""
    for plan in plans:
        if plan.error:
            raise plan.error
    return [note for plan in plans for note in (*plan.doubts, *audit(plan, problem))]


def stopped(report: Report, error: InputError, notes: list[Note]) -> Report:
    """A question stands alone. Beside an error, the warnings so far may show its cause."""
    kept = (error.note,) if isinstance(error, Doubt) else one_of_each_kind(notes)
    return replace(report, notes=kept, error=error)
