"""Finds the row or the column that records whether each ordinance passed."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ....arrays import by_first_appearance
from ...model.plan import Basis, Role, Use
from ...model.roster import pick
from ...model.spelling import is_void
from ..draft import Draft
from ..words import headings
from ..words.result_words import result, worded_result

MOST_ROWS = 50  # left-out rows that are looked at
RESULTS = Use(Role.RESULT, Basis.BOTH, "it records whether each ordinance passed")


def find_results(draft: Draft) -> None:
    """Keep the results from a row or a column that is not counted as votes."""
    if draft.layout == "rows":
        _find_row(draft)
    elif draft.layout:
        _find_column(draft)
    if draft.layout == "long" and draft.name and not draft.results:
        _find_listed_as_a_member(draft)


def _meanings(label: str, texts: Sequence[str]) -> dict[str, str]:
    """Return the result that each text stands for, or nothing if these texts are no results."""
    meaning = result if _is_about_results(label) else worded_result
    given = [text for text in texts if not is_void(text)]
    known = {text: meaning(text) for text in given if meaning(text)}
    return known if 2 * sum(text in known for text in given) > len(given) else {}


def _is_about_results(label: str) -> bool:
    return headings.is_about(label, headings.OUTCOME | headings.ORDINANCE) and headings.has_word(
        label, headings.OUTCOME - {"status"}
    )


def _find_row(draft: Draft) -> None:
    grid, votes = draft.table.grid, [column.index for column in draft.values]
    for rows, use in list(draft.rows):
        if use.role is not Role.LEFT_OUT or len(rows) > MOST_ROWS:
            continue
        for row in rows.tolist():
            draft.results = _meanings(grid.label(row), pick(grid.words, grid.codes[row, votes]))
            if draft.results:
                draft.rows.append((np.array([row]), replace(use, role=Role.RESULT)))
                return


def _find_listed_as_a_member(draft: Draft) -> None:
    for rows, use in list(draft.rows):
        part = replace(draft.table, rows=rows)
        names = part.column(draft.name).texts() if use.role is Role.LEFT_OUT else []
        if len(names) == 1 and (found := _meanings(names[0], part.column(draft.value).texts())):
            draft.results = found
            draft.rows.append((rows, replace(use, role=Role.RESULT)))
            return


def _find_column(draft: Draft) -> None:
    item = draft.column(draft.item) if draft.layout == "long" else None
    for column in draft.table.columns:
        use = draft.columns.get(column.index)
        if (use and use.role is not Role.LEFT_OUT) or column.distinct > len(column.common):
            continue
        meanings = _meanings(column.heading, list(column.common))
        if meanings and (item is None or column.goes_with(*by_first_appearance(item.codes))):
            draft.results = meanings
            draft.columns[column.index] = replace(use, role=Role.RESULT) if use else RESULTS
            return
