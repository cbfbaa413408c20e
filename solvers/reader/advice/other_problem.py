"""Tells a scorecard from a roll call, by the plan that each problem would guess for a sheet."""

from collections import Counter
from collections.abc import Callable

from ...problems import COUNCIL, GOLF, Problem
from ..guess.steps import guess_plan
from ..guess.words import headings
from ..guess.words.vote_words import is_bit, is_worded, is_yes
from ..model.grid import Grid
from ..model.plan import Plan, Role
from ..model.reading import Reading
from ..model.spelling import is_void, number
from .alternatives import sample_of

GOLF_WORDS = headings.HOLE | headings.PAR | {"score", "strokes", "player"}
COUNCIL_WORDS = headings.ORDINANCE | headings.VOTE | {"party", "member"}
MOST_SHEETS = 8  # sheets that are enough to tell
# Votes in codes are 1, 0 or -1 far more often than scores are, and they seldom take many values.
SHARE_ABOVE_ONE, FEWEST_SCORES = 0.7, 4


def problem_of_sheets(grids: list[Grid]) -> Problem | None:
    """Return the problem that has the more values in these sheets, if either has."""
    visible = [grid for grid in grids if len(grid.codes) and not grid.hidden]
    votes = scores = 0
    for sample in map(sample_of, visible[:MOST_SHEETS]):
        votes += _count_votes(guess_plan(sample, COUNCIL, Reading(), [sample]))
        scores += _count_scores(guess_plan(sample, GOLF, Reading(), [sample]))
    if votes == scores:
        return None
    return COUNCIL if votes > scores else GOLF


def _count_votes(plan: Plan) -> int:
    """Return the number of a plan's values if they are clearly votes, and otherwise 0."""
    values = _values(plan)
    share = _share(values, lambda text: is_worded(text) or is_bit(text) or plan.meanings.get(text))
    are_votes = share > 0.5 and any(map(is_yes, values)) and not _says(plan, GOLF_WORDS)
    return values.total() if are_votes else 0


def _count_scores(plan: Plan) -> int:
    """Return the number of a plan's values if they are clearly scores, and otherwise 0."""
    values = _values(plan)
    share = _share(values, lambda text: (number(text) or 0) > 1)
    if _says(plan, GOLF_WORDS):
        return values.total() if share > 0 else 0
    is_varied = share > SHARE_ABOVE_ONE and len(values) >= FEWEST_SCORES
    return values.total() if is_varied and not _says(plan, COUNCIL_WORDS) else 0


def _values(plan: Plan) -> Counter[str]:
    values: Counter[str] = Counter()
    for column in plan.columns_for(Role.VALUE):
        values.update({text: cells for text, cells in column.common.items() if not is_void(text)})
    return values


def _share(values: Counter[str], test: Callable[[str], object]) -> float:
    return sum(cells for text, cells in values.items() if test(text)) / max(1, values.total())


def _says(plan: Plan, words: frozenset[str]) -> bool:
    """Return True if a heading, or a label in the first column, has one of these words."""
    table = plan.table
    labels = [*table.headings, *(text for column in table.columns[:1] for text in column.common)]
    return any(headings.has_word(label, words) for label in labels)
