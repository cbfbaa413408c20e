"""Plans to separate events: one for each sheet, or for each value of a column."""

from collections.abc import Iterator
from dataclasses import replace

from ...arrays import by_first_appearance
from ...errors import InputError, NoData, quoted
from ...problems import GOLF
from ..notes import Note
from ..plan import Plan
from ..reading import Reading
from ..roster import Roster
from .blocks import cut_blocks
from .long import refuse_blanks
from .scores import NoCards, read_scores


def read_events(plans: list[Plan], asked: Reading, notes: list[Note]) -> dict[str, Roster]:
    """Return each event by the sheet and the value that set it apart. A lone one has no title."""
    events = {}
    for plan in plans:
        sheet = plan.table.grid.sheet if len(plans) > 1 else ""
        for value, event in _split(plan):
            title = " ".join(filter(None, [sheet, value]))
            own: list[Note] = []
            try:
                roster = read_scores(cut_blocks([event], GOLF, asked, own), asked, own)
                events[title] = replace(roster, course=_course(event))
            except (NoCards, NoData) as error:
                if not title:
                    raise
                remedies = error.note.remedies if isinstance(error, NoCards) else ()
                own = [Note("Nobody finished, so this event is not counted.", remedies)]
            place = f"Event {quoted(title)}" if title else ""
            notes += [replace(note, place=note.place or place) for note in own]
    if not events:
        raise InputError("No event has a card with a score on every hole.")
    return events


def _split(plan: Plan) -> Iterator[tuple[str, Plan]]:
    if not plan.each:
        yield "", plan
        return
    table, column = plan.table, plan.table.column(plan.each)
    refuse_blanks(table, column, "event", f" in the {column.named}")
    firsts, which = by_first_appearance(column.identities)
    for at, first in enumerate(firsts):
        yield column.words[column.codes[first]], replace(plan, table=table.keep(which == at))


def _course(event: Plan) -> str:
    columns = map(event.table.column, event.course_columns)
    return ", ".join(next(iter(column.common)) for column in columns if column.filled)
