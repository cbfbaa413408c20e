"""Plans to separate events: one for each sheet, or for each value of a column."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ...arrays import by_first_appearance
from ...errors import InputError, NoData, quoted
from ...problems import GOLF
from ..model.notes import Doubt, Note, Remark, notes_of
from ..model.plan import Plan
from ..model.reading import Reading
from ..model.roster import Roster
from .blocks import cut_blocks
from .joining import line_up
from .long import refuse_blanks
from .scores import NoCards, read_scores, strokes_of


def read_events(plans: list[Plan], asked: Reading, notes: list[Note]) -> dict[str, Roster]:
    """Return each event by the sheet and the value that set it apart. A lone one has no title."""
    events = {}
    for title, event in split_events(plans):
        own: list[Note] = []
        try:
            roster = read_scores(cut_blocks([event], GOLF, asked, own), asked, own)
            events[title] = replace(roster, course=_course(event))
        except (NoCards, NoData) as error:
            if not title:
                raise
            own = [note for note in notes_of(error) if isinstance(note, Doubt)]
            if not own:
                notes.append(
                    Remark.listing("Not counted, since nobody finished: {}.", [quoted(title)])
                )
        has_gaps = title not in events or events[title].unfinished
        if has_gaps and any(isinstance(note, Doubt) for note in own):
            scores = _scores(event, asked)
            if any(scores < _scores(other, asked) for _, other in split_events(plans)):
                continue  # Its gaps need no question: it was saved in the middle of that round.
        place = f"Event {quoted(title)}" if title else ""
        notes += [replace(note, place=note.place or place) for note in own]
    if not events:
        raise InputError("No event has a card with a score on every hole.")
    return events


def split_events(plans: Sequence[Plan]) -> Iterator[tuple[str, Plan]]:
    """Yield the title of each event, and a plan of its rows alone."""
    for plan in plans:
        table = plan.table
        sheet = table.grid.sheet if len(plans) > 1 else ""
        if not plan.each:
            yield sheet, plan
            continue
        column = table.column(plan.each)
        refuse_blanks(table, column, "event", f" in the {column.named}")
        firsts, which = by_first_appearance(column.identities)
        for at, first in enumerate(firsts):
            title = f"{sheet} {column.words[column.codes[first]]}".lstrip()
            yield title, replace(plan, table=table.keep(which == at))


def entrants(event: Plan, asked: Reading) -> Roster:
    """Return everyone who has a card in an event. A gap is 0, and a broken cell is below that."""
    lineup = line_up(cut_blocks([event], GOLF, asked, []), asked.no_join)
    cells = lineup.merge([block.cells for block in lineup.blocks])
    scores = strokes_of(cells, event.table.grid.words)
    roster = lineup.describe(Roster(lineup.names, lineup.items, scores))
    # Where each player has one column for a whole season, an empty one is a missed event.
    has_gaps = event.each and event.layout == "columns"
    return roster.subset(np.flatnonzero(cells.any(axis=1)) if has_gaps else None)


def _scores(event: Plan, asked: Reading) -> set[tuple[str, str, int]]:
    cards = entrants(event, asked)
    given = np.argwhere(cards.values > 0).tolist()
    return {(cards.names[row], cards.items[hole], cards.values[row, hole]) for row, hole in given}


def _course(event: Plan) -> str:
    columns = map(event.table.column, event.course_columns)
    return ", ".join(next(iter(column.common)) for column in columns if column.filled)
