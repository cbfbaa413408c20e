"""Doubt about whether the people are the rows or the columns."""

import re
from collections.abc import Sequence

from ....errors import listed
from ...notes import Doubt, Note, Remedy, ask
from ...reading import Reading
from ...table import Column
from ..draft import Draft
from ..words import headings
from . import naming

PERSONAL_NAME = re.compile(r"[^\W\d_][\w.'’-]*,?( +[^\W\d_][\w.'’-]*,?){1,3}")
INITIALS_AND_NAME = re.compile(r"([A-Z]\.?){2,4}[a-z]{2,}")


def is_personal_name(text: str) -> bool:
    return text.istitle() and bool(PERSONAL_NAME.fullmatch(text))


def doubt_rows(draft: Draft, values: Sequence[Column]) -> None:
    """No heading says where the people are. Ask if the cells suggest columns, or else warn."""
    labels = [column.heading for column in values]
    if not draft.table.header_row or 2 * sum(map(_is_numbered, labels)) > len(labels):
        return
    names = sum(bool(is_personal_name(t) or INITIALS_AND_NAME.fullmatch(t)) for t in labels)
    if 2 * names > len(labels) or _rows_have_codes(draft, values):
        raise layout_question(draft, values)
    problem = draft.problem
    text = f"Each row is read as one {problem.person}, and {listed(labels, 3)} as {problem.item}s."
    draft.doubts.append(Note(text, _remedies(draft), draft.table.place))


def layout_question(draft: Draft, values: Sequence[Column]) -> Doubt:
    labels, problem = listed([column.heading for column in values], 3), draft.problem
    text = f"Are {labels} {problem.person}s or {problem.item}s?"
    return ask(text, *_remedies(draft), place=draft.table.place)


def _remedies(draft: Draft) -> tuple[Remedy, Remedy]:
    return (
        Remedy(f"The columns are {draft.problem.person}s", Reading(layout="columns")),
        Remedy(f"The columns are {draft.problem.item}s", Reading(layout="rows")),
    )


def _is_numbered(heading: str) -> bool:
    return len(heading) == 1 or any(map(str.isdigit, heading))


def _rows_have_codes(draft: Draft, values: Sequence[Column]) -> bool:
    """Rows called `2030-001` or by a date, and nothing like a name, under capitalised headings."""
    others = naming.besides(draft.table, *values)
    worded = [column for column in others if not column.numeric and column.distinct > 1]
    of_people = headings.SERIAL | headings.SEAT
    return (
        len(values) >= 3
        and all(column.heading[:1].isupper() for column in values)
        and bool(worded)
        and all(column.share(lambda text: re.search(r"\d\d", text)) > 0.8 for column in worded)
        and not any(headings.is_about(column.heading, of_people) for column in worded)
    )
