"""Reads a table: guess a plan for each sheet, audit it, and apply it."""

from dataclasses import replace

from ..errors import InputError
from ..problems import COUNCIL, Problem
from .apply.blocks import cut_blocks
from .apply.scores import read_scores
from .apply.votes import read_votes
from .audit import audit
from .cells.grid import Book
from .guess.sheets import guess_plans
from .notes import Doubt, Note
from .plan import Plan
from .reading import Reading
from .report import Report, VoteWord
from .summary import summarise


def read_table(book: Book, problem: Problem, asked: Reading) -> Report:
    plans: list[Plan] = []
    notes: list[Note] = []
    words: list[VoteWord] = []
    roster = error = None
    try:
        plans = guess_plans(book.grids, problem, asked)
        for plan in plans:
            if plan.error:
                raise plan.error
            notes += [*plan.doubts, *audit(plan, problem)]
        blocks = cut_blocks(plans, problem, asked, notes)
        if problem is COUNCIL:
            roster = read_votes(blocks, asked, notes, words)
        else:
            roster = read_scores(blocks, asked.no_join, notes)
    except InputError as found:
        error = found
        notes = [found.note] if isinstance(found, Doubt) else notes
    report = Report(
        problem,
        asked,
        book,
        tuple(plans),
        tuple(words),
        "",
        tuple(dict.fromkeys(notes)),
        roster,
        error,
    )
    return replace(report, summary=summarise(report, len(blocks))) if roster else report
