"""One name on several rows or columns: namesakes, a row exported twice, or several rounds."""

from collections import Counter
from dataclasses import replace

import numpy as np

from ....arrays import Ints
from ....errors import listed, quoted
from ....problems import COUNCIL
from ...model.grid import BLANK
from ...model.notes import SEPARATE, Choice, Doubt, Remedy, ask
from ...model.reading import Reading
from ...model.spelling import identity
from ...model.table import Column, combined, repeats
from ..draft import Draft
from ..rules import counted_though
from .clutter import HEADER_AGAIN, OTHER_HEADER

# If this share of the rows has repeated names, the repeats are not mere namesakes.
MOST_REPEATED = 0.8
MOST_KEPT = 20  # More namesakes than this are confirmed by one flag, and not line by line.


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
        if copies := _identical_rows(draft, name, key, again):
            draft.notes.append(copies)
        elif not draft.rounds:  # Joining rounds refuses namesakes later.
            draft.notes.append(_namesakes(draft, name, key, again))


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
        SEPARATE if draft.layout == "rows" else replace(SEPARATE, label="All, as one long card"),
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


def _identical_rows(draft: Draft, name: Column, key: Ints, again: Ints) -> Doubt | None:
    table = draft.table
    cells = [column.codes[again] for column in table.columns if column.index != name.index]
    rows = np.unique(
        np.column_stack([key[again], *cells]), axis=0, return_index=True, return_inverse=True
    )
    first_like = rows[1][rows[2].ravel()]
    copies = np.flatnonzero((first_like != np.arange(len(again))) & ~draft.kept[table.rows[again]])
    if not len(copies):
        return None
    pair = again[[first_like[copies[0]], copies[0]]]
    more = f", and so are {len(copies) - 1:,} more pairs" if len(copies) > 1 else ""
    involved = table.rows[again[np.append(copies, first_like[copies])]]
    text = (
        f"The two rows for {quoted(name.words[name.codes[pair[0]]])} "
        f"({table.lines(table.rows[pair])}) are identical{more}. Is it one "
        f"{draft.problem.person} listed twice?"
    )
    remedies = (
        Remedy("Count it once", table.skipping(table.rows[again[copies]])),
        Remedy("They are different people", table.keeping(involved)),
        Remedy("Leave both out", table.skipping(involved)),
    )
    return Doubt(text, remedies, table.place)


def _namesakes(draft: Draft, name: Column, key: Ints, again: Ints) -> Doubt:
    table, rows = draft.table, draft.table.rows[again]
    shared, firsts = np.unique(key[again], return_index=True)
    from_the_end = np.unique(key[again][::-1], return_index=True)[1]
    described = [
        f"{quoted(name.words[name.codes[again[first]]])} ({table.lines(table.rows[key == each])})"
        for each, first in zip(shared[:5], firsts, strict=False)
    ]
    text = (
        f"The same name is on several rows: {listed(described, quote=False, total=len(shared))}. "
        "Which of them count?"
    )
    everyone = Reading(no_join=True) if len(again) > MOST_KEPT else table.keeping(rows)
    remedies = (
        Remedy("They are different people", everyone),
        Remedy("Only the last counts", table.skipping(np.delete(rows[::-1], from_the_end))),
        Remedy("Only the first counts", table.skipping(np.delete(rows, firsts))),
        Remedy("None of them counts", table.skipping(rows)),
    )
    choice = Choice.of_lines(table.each_line(rows))
    return Doubt(text, remedies, table.place, choice=choice, about="names")


def _namesakes_in_columns(draft: Draft) -> None:
    heads = Counter(identity(column.heading or column.label) for column in draft.values)
    twice = [c for c in draft.values if heads[identity(c.heading or c.label)] > 1]
    if not draft.asked.columns:
        draft.use_columns(twice, counted_though("the same name heads another column"))
