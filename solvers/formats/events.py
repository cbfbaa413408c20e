"""Reads a scorecard as separate events: one for each sheet, or for each value of a column."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..arrays import by_first_appearance
from ..errors import InputError, counted, listed, quoted
from ..problems import GOLF
from . import Document, read_document
from .apply.blocks import cut_blocks
from .apply.long import refuse_blanks
from .apply.scores import NoCards, read_scores
from .cells.grid import BLANK, Book
from .guess.workbook import guess_plans, likely_sheets
from .notes import Doubt, Note, Remedy, ask, one_of_each_kind
from .pipeline import audited, stopped
from .plan import Plan, Role
from .reading import Reading
from .report import Report
from .roster import Roster
from .summary import summarised


class Events(NamedTuple):
    report: Report
    """Its roster is the first event's."""
    rosters: dict[str, Roster]
    """By the sheet and the value that set each apart; a lone event's title is empty."""


def read_events(document: Document, asked: Reading) -> Events:
    """Never raises for bad input: the report then holds the error."""
    if not isinstance(document, Book):
        report = read_document(document, GOLF, asked)
        return Events(report, {"": report.roster} if report.roster else {})
    report = Report(GOLF, asked, document)
    notes: list[Note] = []
    try:
        plans = guess_plans(document.grids, GOLF, _with_every_sheet(document, asked, notes))
        report = replace(report, plans=tuple(plans))
        notes += audited(plans, GOLF)
        rosters = dict(_rosters(plans, asked, notes))
        if not rosters:
            raise InputError("No event has a card with a score on every hole.")
    except InputError as error:
        return Events(stopped(report, _offering_events(error, asked), notes), {})
    report = replace(report, notes=one_of_each_kind(notes), roster=next(iter(rosters.values())))
    return Events(summarised(report, _counts(rosters)), rosters)


def _with_every_sheet(book: Book, asked: Reading, notes: list[Note]) -> Reading:
    if asked.sheets or book.separator:
        return asked
    likely, others = ([g.sheet for g in grids] for grids in likely_sheets(book.grids, GOLF, asked))
    if others:
        remedies = (
            Remedy("That is right", Reading(sheets=tuple(likely))),
            Remedy("They are events too", Reading(sheets=(*likely, *others))),
        )
        text = f"Sheets with numbers but no numbered holes are not counted: {listed(others)}."
        notes.append(Note(text, remedies))
    return replace(asked, sheets=tuple(likely))


def _rosters(plans: list[Plan], asked: Reading, notes: list[Note]) -> Iterator[tuple[str, Roster]]:
    for plan in plans:
        for value, event in _split(plan):
            title = " ".join(filter(None, [plan.table.grid.sheet * (len(plans) > 1), value]))
            own: list[Note] = []
            try:
                yield title, read_scores(cut_blocks([event], GOLF, asked, own), asked.no_join, own)
            except NoCards:
                if not title:
                    raise
                remedy = Remedy("That is right", event.table.skipping(event.table.rows))
                if not value:
                    others = tuple(p.table.grid.sheet for p in plans if p is not plan)
                    remedy = Remedy("That is right", Reading(sheets=others))
                own = [Note("Nobody finished, so this event is not counted.", (remedy,))]
            notes += [
                replace(n, place=n.place or (title and f"Event {quoted(title)}")) for n in own
            ]


def _split(plan: Plan) -> Iterator[tuple[str, Plan]]:
    """A plan for each event, with its own rows and its own par."""
    if not plan.each:
        yield "", plan
        return
    table, column = plan.table, plan.table.column(plan.each)
    refuse_blanks(table, column, "event", f" in the {column.named}")
    pars = [(rows, use) for rows, use in plan.rows if use.role is Role.PAR]
    others = [(rows, use) for rows, use in plan.rows if use.role is not Role.PAR]
    firsts, which = by_first_appearance(column.identities)
    for at, first in enumerate(firsts):
        own = [BLANK, *np.unique(column.codes[which == at])]
        par = [(r[np.isin(table.grid.codes[r, column.index], own)], use) for r, use in pars]
        event = replace(plan, table=table.keep(which == at), rows=(*others, *par))
        yield column.words[column.codes[first]], event


def _offering_events(error: InputError, asked: Reading) -> InputError:
    """Where one card would have to choose a round, a season can take them all."""
    if not isinstance(error, Doubt) or asked.each:
        return error
    note = error.note
    if note.choice is None or note.choice.field != "where":
        return error
    column, values = note.choice.column, note.choice.options
    return ask(
        f"The column {quoted(column)} holds {listed(values, 4)}. Is each one an event?",
        Remedy("Yes, each is an event", Reading(each=column)),
        *note.remedies[:1],
        *note.remedies[1:][-2:],
        place=note.place,
    )


def _counts(rosters: dict[str, Roster]) -> str:
    first = next(iter(rosters.values()))
    cards = counted(sum(len(roster.names) for roster in rosters.values()), "card")
    several = f"{counted(len(rosters), 'event')}, {cards}"
    size = several if len(rosters) > 1 else GOLF.size(*first.values.shape)
    unfinished = sum(len(roster.unfinished) for roster in rosters.values())
    return size + f"; {counted(unfinished, 'unfinished card')} left out" * bool(unfinished)
