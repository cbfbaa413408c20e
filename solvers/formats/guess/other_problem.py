"""Tells a scorecard from a roll call, for a file that was given to the wrong question."""

from ...problems import COUNCIL, Problem
from ..plan import Plan, Role
from ..spelling import is_numeric, is_void
from .words import headings
from .words.vote_words import is_bit, is_worded, is_yes

GOLF_WORDS = headings.HOLE | headings.PAR | {"score", "strokes", "player"}
COUNCIL_WORDS = headings.ORDINANCE | headings.VOTE | {"party", "member"}
MOST_VOTE_CODES = 4  # Votes that are written as numbers seldom have more.


def is_meant_for(problem: Problem, plan: Plan) -> bool:
    """Return True if a plan that was guessed for this problem has the values of that problem."""
    table, values = plan.table, plan.columns_for(Role.VALUE)
    texts = {text for column in values for text in column.common if not is_void(text)}
    labels = [*table.headings, *(text for column in table.columns[:1] for text in column.common)]
    says_golf = any(headings.has_word(label, GOLF_WORDS) for label in labels)
    if problem is COUNCIL:
        votes = sum(
            is_worded(text) or is_bit(text) or bool(plan.meanings.get(text)) for text in texts
        )
        return not says_golf and any(map(is_yes, texts)) and 2 * votes > max(2, len(texts))
    scores = sum(map(is_numeric, texts))
    says_council = any(headings.has_word(label, COUNCIL_WORDS) for label in labels)
    varied = scores > MOST_VOTE_CODES and not says_council
    return 2 * scores > len(texts) > 2 and (says_golf or varied)
