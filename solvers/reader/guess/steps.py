"""Guesses the plan of one sheet, step by step."""

from collections.abc import Sequence

import numpy as np

from ... import limits
from ...errors import InputError, listed, quoted
from ...problems import COUNCIL, Problem
from ..model.grid import Grid
from ..model.plan import CHOSEN, NOT_CHOSEN
from ..model.reading import Reading
from ..model.scope import for_sheet, rows_named
from ..model.spelling import spelling
from ..model.table import Column, Table
from .council.meanings import guess_meanings
from .council.options import find_no_votes
from .council.rollcall import guess_rollcall
from .council.rules import find_non_members, find_non_ordinances
from .council.voteview import read_voteview
from .draft import Draft
from .golf.hole_rules import find_non_holes
from .golf.player_rules import find_non_players
from .golf.scorecard import guess_scorecard, order_holes
from .shape.clutter import leave_out_clutter
from .shape.filters import apply_filter
from .shape.header_row import find_header
from .shape.long import apply_rules_to_turned, check_ids
from .shape.other_columns import describe_the_rest
from .shape.pivot import carry_labels_down
from .shape.repeats import check_repeats
from .shape.rounds import guess_rounds
from .words.headings import family


def guess_plan(grid: Grid, problem: Problem, asked: Reading, grids: Sequence[Grid]) -> Draft:
    """Return the plan of one sheet. `grids` is all the sheets that are read together."""
    asked, scope = for_sheet(asked, grid, grids)
    whole = Table(grid, 0, [""] * grid.codes.shape[1], np.arange(len(grid.codes)), scope)
    draft = Draft(whole, problem=problem, asked=asked, kept=rows_named(grid, asked.keep_rows))
    try:
        _guess(draft)
    except InputError as error:
        draft.error = error
    describe_the_rest(draft)
    draft.finish()
    return draft


def _guess(draft: Draft) -> None:
    _keep_and_skip(draft)
    pattern = find_header(draft)
    leave_out_clutter(draft, pattern)
    carry_labels_down(draft)
    (guess_rollcall if draft.problem is COUNCIL else guess_scorecard)(draft, _chosen(draft))
    if not draft.values:
        raise _nothing_found(draft.table, draft.problem)

    is_council = draft.problem is COUNCIL
    filtered = draft.values if is_council and draft.asked.where else []
    unfiltered = {spelling(text) for column in filtered for text in column.common}
    apply_filter(draft)
    if draft.layout == "long" and not draft.each_column:  # The steps below would take long.
        people, items = (draft.table.column(label).distinct for label in (draft.name, draft.item))
        limits.check_shape(people, items, draft.table.place)
    read_voteview(draft)
    guess_rounds(draft)
    if draft.layout == "long":
        check_ids(draft)
        if is_council:
            apply_rules_to_turned(draft, find_non_members, find_non_ordinances)
            find_no_votes(draft)
        else:
            apply_rules_to_turned(draft, find_non_players, find_non_holes)
    check_repeats(draft)
    if is_council:
        guess_meanings(draft, unfiltered)
    else:
        order_holes(draft)


def _keep_and_skip(draft: Draft) -> None:
    """A row that the user both keeps and skips is skipped, so that either can be added later."""
    skipped = rows_named(draft.table.grid, draft.asked.skip_rows)
    draft.kept = draft.kept & ~skipped
    draft.use_rows([(np.flatnonzero(skipped), NOT_CHOSEN), (np.flatnonzero(draft.kept), CHOSEN)])


def _chosen(draft: Draft) -> list[Column]:
    """Return the chosen columns. Of those chosen for several sheets, each takes what it has."""
    table, labels = draft.table, draft.asked.columns
    if not table.scope.prefix or not labels:
        return table.spans(labels)
    found = [span for label in labels for span in _within(table, label)]
    return table.spans(found or labels)


def _within(table: Table, label: str) -> list[str]:
    """Return what this sheet has of a range, whose other end may be on a longer card."""
    ends = [label] if table.find(label) else label.split("..", 1)
    present = [column for column in map(table.find, ends) if column]
    if len(present) in (0, len(ends)):
        return [label] if present else []
    own = present[0]
    side = table.columns[table.columns.index(own) :: 1 if table.find(ends[0]) else -1]
    return [column.label for column in side if family(column.heading) == family(own.heading)]


def _nothing_found(table: Table, problem: Problem) -> InputError:
    row = int(table.rows[0])
    if len(table.columns) == 1:
        return InputError(
            f"Found {quoted(''.join(table.grid.texts(row)))}; expected {problem.value}s separated "
            "by commas, semicolons or tabs, or judge input, whose first line is its two sizes.",
            table.grid.place(row),
        )
    return InputError(
        f"Found no {problem.value}s in the columns {listed([c.label for c in table.columns])}. "
        "Choose the columns that hold them, or check the header row and the layout.",
        table.grid.place(row),
    )
