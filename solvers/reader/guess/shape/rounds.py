"""Files that hold several rounds, games or years, told apart by a column."""

import re

from ....arrays import Ints, by_first_appearance, run_starts
from ....errors import listed, quoted
from ....problems import GOLF, Problem
from ...model.notes import SEPARATE, Choice, Remedy, Unanswered, ask
from ...model.plan import ASKED_FOR, Basis, Role, Use
from ...model.reading import EVERY_VALUE
from ...model.roster import pick
from ...model.spelling import DATE, identity, number
from ...model.table import Column, repeats
from ..draft import Draft
from ..words import headings
from . import naming

RESULTS = headings.STANDING | headings.STROKES | headings.TOTAL
# This matches a result against par, which must not be taken for the name of a round.
RELATIVE = re.compile(r"E|[-+]\d+")
MOST_BUTTONS, MOST_OPTIONS = 6, 2000


def guess_rounds(draft: Draft) -> None:
    """Join the rounds that were chosen, and ask where the rows left are not all one event."""
    if draft.asked.no_join and draft.layout == "rows":
        return
    filtered = naming.filtered(draft)
    keys = _join_chosen(draft, filtered)
    used = [*filtered, *draft.values, draft.column(draft.name), draft.column(draft.item)]
    spare = [column for column in naming.besides(draft.table, *used) if _varies(column)]
    if spare and keys and repeats(*keys):
        _ask_which_round(draft, spare[:40], keys)
    if draft.layout != "columns" and not draft.each_column:
        _ask_which_event(draft, spare)


def _join_chosen(draft: Draft, filtered: list[Column]) -> list[Ints]:
    """Join the rounds that a filter keeps, and return the keys that then tell rows apart."""
    keys = _keys(draft)
    if draft.each_column and keys:
        keys.append(draft.each_column.identities)
    for column in sorted(filtered, key=lambda column: not _is_event(column, draft.problem)):
        has_values = any(part in draft.values for part in column.parts or [column])
        if keys and not has_values and _separates(column, keys, draft.problem):
            draft.rounds.append(column.label)
            draft.use_columns(column.parts or [column], Use(Role.ROUND, Basis.ASKED, ASKED_FOR))
            keys.append(column.identities)
    return keys


def _ask_which_round(draft: Draft, spare: list[Column], keys: list[Ints]) -> None:
    def unlikeliness(column: Column) -> tuple[bool, int, int]:
        return not _is_event(column, draft.problem), repeats(*keys, column.codes), column.distinct

    separating = [column for column in spare if _separates(column, keys, draft.problem)]
    if not separating:
        return
    best = min(separating, key=unlikeliness)
    rows = len(best.codes)
    if 4 * repeats(*keys, best.identities) >= rows:  # It may take two columns, as Trip and Round.
        others = [c for c in spare if not headings.has_word(c.heading, RESULTS | headings.PERSON)]
        joined = (naming.side_by_side(best, other) for other in others)
        fitting = (c for c in joined if 2 * c.distinct <= rows and not repeats(*keys, c.codes))
        best = next(fitting, best)
    raise _question(draft, best)


def _ask_which_event(draft: Draft, spare: list[Column]) -> None:
    """Ask about several years or chambers, though they have different people."""
    events = [
        column
        for column in spare
        if 2 * column.distinct <= len(draft.table.rows)
        and (
            _is_event(column, GOLF)
            if draft.problem is GOLF
            else headings.is_about(column.heading, headings.CHAMBER)
        )
    ]
    if not events:
        return
    blocks = [column for column in events if run_starts(column.codes).sum() == column.distinct]
    raise _question(draft, max(blocks or events, key=lambda column: column.distinct))


def _keys(draft: Draft) -> list[Ints]:
    """Return the keys that no two rows of one round share."""
    labels = {
        "rows": [draft.name],
        "long": [draft.name, draft.item],
        "columns": [draft.item] if draft.problem is GOLF else [],
    }[draft.layout or "rows"]
    return [draft.table.column(label).identities for label in labels if label]


def _varies(column: Column) -> bool:
    """Return True if it has several values. `Senate` and `SENATE` are one."""
    return len(set(map(identity, column.common))) > 1


def _separates(column: Column, keys: list[Ints], problem: Problem) -> bool:
    """Return True if rows that otherwise repeat differ in this column as rounds would."""
    before = repeats(*keys)
    settled = before - repeats(*keys, column.identities) if before else 0
    if _is_event(column, problem):
        return settled > 0
    rows = len(column.codes)
    return (
        not headings.has_word(column.heading, RESULTS | headings.PERSON)
        and settled >= max(2, rows / 4, 0.8 * before)
        and 2 * column.distinct <= rows
    )


def _is_event(column: Column, problem: Problem) -> bool:
    heading = column.heading
    if headings.has_word(heading, RESULTS):
        return False
    if column.share(RELATIVE.fullmatch) > 0.2:
        return False
    if column.share(DATE.match) > 0.8:
        return True
    if set(headings.tokens(heading)) <= {"year", "jahr", "annee", "ano"} and heading:
        return column.share(lambda text: (number(text) or 0) > 1800) > 0.8  # Not a school year.
    return headings.has_word(heading, headings.ROUND if problem is GOLF else headings.SITTING)


def _choice(column: Column) -> Choice:
    values = pick(column.words, column.codes[by_first_appearance(column.codes)[0][:MOST_OPTIONS]])
    return Choice("where", tuple(values), column=column.label)


def _each_or_all(choice: Choice) -> tuple[Remedy, ...]:
    few = len(choice.options) <= MOST_BUTTONS
    each = [
        Remedy(f"Only {quoted(value)}", choice.changes((value,)))
        for value in choice.options[: 3 if few else 1]
    ]
    return (
        *each,
        Remedy("All of them as one", choice.changes(choice.options if few else (EVERY_VALUE,))),
    )


def _question(draft: Draft, column: Column) -> Unanswered:
    draft.columns[column.index] = Use(Role.ROUND, Basis.CELLS, "it tells the rounds apart")
    choice = _choice(column)
    remedies = list(_each_or_all(choice))
    if draft.layout == "rows":
        remedies.append(SEPARATE)
    kind = "rounds or events" if draft.problem is GOLF else "sittings"
    return ask(
        f"The file holds {column.distinct:,} {kind}, by the {column.named}: "
        f"{listed(choice.options, 6, total=column.distinct)}. Which do you want? "
        "Several are joined by name.",
        *remedies,
        place=draft.table.place,
        choice=choice,
    )
