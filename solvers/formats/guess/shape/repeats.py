"""One name on several rows or columns: namesakes, a row exported twice, or several rounds."""

import numpy as np

from ....arrays import Ints
from ....errors import listed, quoted
from ....problems import COUNCIL
from ...cells.grid import BLANK
from ...notes import SEPARATE, Doubt, Remedy, ask
from ...reading import Reading
from ...spelling import identity
from ...table import Column, combined, repeats
from ..draft import Draft
from .clutter import HEADER_AGAIN, OTHER_HEADER

# If this share of the rows has repeated names, the repeats are not mere namesakes.
MOST_REPEATED = 0.8


def check_repeats(draft: Draft) -> None:
    if draft.layout == "columns":
        _namesakes_in_columns(draft)
    name = draft.label_column
    if name is None or draft.layout == "long" or draft.asked.no_join:
        return
    apart = filter(None, [draft.each_column, *map(draft.column, draft.rounds)])
    rounds = [column.identities for column in apart]
    key = (
        np.unique(combined(name.identities, *rounds), return_inverse=True)[1]
        if rounds
        else name.identities
    )
    again = np.flatnonzero((np.bincount(key)[key] > 1) & (name.codes != BLANK))
    if draft.kept[draft.table.rows[again]].all():
        return
    _ask_if_stacked(draft, key, again)
    if draft.layout == "rows":
        _ask_if_every_name_repeats(draft, name, key, again)
        _ask_if_identical(draft, name, key, again)
        if not draft.rounds:  # Joining rounds refuses namesakes later.
            _warn_of_namesakes(draft, name, key, again)


def _ask_if_stacked(draft: Draft, key: Ints, again: Ints) -> None:
    """Ask which round is wanted, if the header comes again and so do the names under it."""
    table = draft.table
    found = [rows for rows, use in draft.rows if use in (HEADER_AGAIN, OTHER_HEADER)]
    headers = np.unique(np.concatenate([table.rows[:0], *found]))
    if not len(headers) or (draft.layout == "columns" and draft.problem is COUNCIL):
        return
    section = np.searchsorted(headers, table.rows)
    across = repeats(key[again]) - repeats(key[again], section[again])
    if across < max(2, np.bincount(section).min() / 4):
        return
    text = (
        f"The header is repeated on {table.lines(headers)}, and so are the "
        f"{'names' if draft.layout == 'rows' else 'holes'}, as if one round followed another"
    )
    if draft.layout == "columns":
        draft.notes.append(Doubt(f"{text}. All are counted as one long card."))
        return
    remedies = [
        Remedy(
            f"Only round {at + 1}", table.skipping(table.rows[section != part]), may_skip_most=True
        )
        for at, part in enumerate(np.unique(section)[:4])
    ]
    raise ask(
        f"{text}. Which round do you want? To join them by name, put each on a sheet of its own, "
        "or add a column for the round.",
        *remedies,
        SEPARATE,
        place=table.place,
    )


def _ask_if_every_name_repeats(draft: Draft, name: Column, key: Ints, again: Ints) -> None:
    table, problem = draft.table, draft.problem
    firsts = again[np.unique(key[again], return_index=True)[1]]
    later = np.setdiff1d(again, firsts)
    in_blocks = firsts.max() < later.min()
    if len(firsts) < 2 or len(again) < (0.5 if in_blocks else MOST_REPEATED) * len(key):
        return
    raise ask(
        f"Most names in the {name.named} are on several rows, as when a file holds several "
        f"rounds, or a row for each {problem.value}. How is it laid out?",
        Remedy("Only each name's first row counts", table.skipping(table.rows[later])),
        Remedy(f"Every row is its own {problem.person}", Reading(no_join=True)),
        place=table.place,
        about="layout",
    )


def _ask_if_identical(draft: Draft, name: Column, key: Ints, again: Ints) -> None:
    table = draft.table
    cells = [column.codes[again] for column in table.columns if column.index != name.index]
    rows = np.unique(
        np.column_stack([key[again], *cells]), axis=0, return_index=True, return_inverse=True
    )
    first_like = rows[1][rows[2].ravel()]
    copies = np.flatnonzero((first_like != np.arange(len(again))) & ~draft.kept[table.rows[again]])
    if not len(copies):
        return
    pair = again[[first_like[copies[0]], copies[0]]]
    more = f", and so are {len(copies) - 1:,} more pairs" if len(copies) > 1 else ""
    involved = table.rows[again[np.append(copies, first_like[copies])]]
    raise ask(
        f"The two rows for {quoted(name.words[name.codes[pair[0]]])} "
        f"({table.lines(table.rows[pair])}) are identical{more}. Is it one "
        f"{draft.problem.person} listed twice?",
        Remedy("Count it once", table.skipping(table.rows[again[copies]])),
        Remedy("They are different people", table.keeping(involved)),
        place=table.place,
    )


def _warn_of_namesakes(draft: Draft, name: Column, key: Ints, again: Ints) -> None:
    table = draft.table
    shared, firsts = np.unique(key[again], return_index=True)
    described = [
        f"{quoted(name.words[name.codes[again[first]]])} ({table.lines(table.rows[key == each])})"
        for each, first in zip(shared[:5], firsts, strict=False)
    ]
    text = (
        f"The same name is on several rows, and each row counts as its own {draft.problem.person}: "
        f"{listed(described, quote=False, total=len(shared))}."
    )
    remedies = [
        Remedy(
            "They are different people",
            Reading(no_join=True) if len(again) > 20 else table.keeping(table.rows[again]),
        ),
        Remedy("Only the first counts", table.skipping(table.rows[np.delete(again, firsts)])),
    ]
    if len(shared) == 1 and len(again) > 2:  # It may label a row under each card, as `Net` does.
        remedies.append(Remedy("None of them counts", table.skipping(table.rows[again])))
    draft.notes.append(Doubt(text, tuple(remedies), table.place, about="names"))


def _namesakes_in_columns(draft: Draft) -> None:
    people, table = draft.values, draft.table
    firsts = set({identity(c.heading or c.label): c for c in reversed(people)}.values())
    twice = [column.heading for column in people if column not in firsts]
    if twice and not draft.asked.columns:
        text = (
            f"The same name heads several columns, and each counts as its own "
            f"{draft.problem.person}: {listed(twice)}."
        )
        remedies = (
            Remedy("They are different people", table.choosing(people)),
            Remedy("Only the first counts", table.choosing(firsts)),
        )
        draft.notes.append(Doubt(text, remedies, table.place))
