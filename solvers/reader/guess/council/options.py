"""Columns of 0 and 1 that are the options of one vote, as `ja`, `nein` and `Enthaltung`."""

import numpy as np

from ....errors import quoted
from ...model.notes import Doubt, Remark, Remedy
from ...model.plan import Basis, Role, Use, Vote
from ...model.slices import column_slices
from ...model.spelling import is_void, spelling
from ...model.table import Column, named
from ..doubting import column_choice
from ..draft import Draft
from ..rules import left_out
from ..shape import naming
from ..words import headings
from ..words.vote_words import is_bit, is_yes, vote

# With fewer members than this, three ordinances can split the council by chance.
MANY_MEMBERS = 20


def find_options(draft: Draft) -> None:
    votes = draft.values
    options = _options(draft, votes) if draft.layout == "rows" else []
    if not options:
        return
    yes = [column for column in options if vote(column.heading) is Vote.YES]
    rest = [column for column in votes if column not in options]
    table = draft.table
    separate = Remedy("They are separate ordinances", table.choosing(votes))
    if len(yes) == 1:
        other = left_out("it is another option of the same vote", label_agrees=True)
        draft.use_columns((column for column in options if column not in yes), other)
        text = f"The {named(options)} are the options of one vote."
        draft.notes.append(Remark(text, (separate,), table.place))
        return
    only = [
        Remedy(f"Only {quoted(column.label)} is the yes vote", table.choosing([*rest, column]))
        for column in yes or options[:3]
    ]
    text = f"Every member has a 1 in just one of the {named(options)}. Are they one vote's options?"
    is_numbered = all(headings.family(column.heading) for column in options)
    remedies = (separate, *only) if is_numbered else (*only, separate)
    choice = column_choice(table, options, [], rest)
    draft.notes.append(Doubt(text, remedies, table.place, choice=choice))


def find_no_votes(draft: Draft) -> None:
    """Find the column `nein` beside a counted `ja`. It tells a no from an absence."""
    if draft.layout == "columns":
        return
    counted = [column for column in draft.values if vote(column.heading) is Vote.YES]
    others = naming.besides(draft.table, *draft.values) if len(counted) == 1 else []
    for column in others:
        if vote(column.heading) is Vote.NO and all(map(is_bit, column.common)):
            both = column.matches(is_yes) & counted[0].matches(is_yes)
            if column.share(is_yes) and not both.any():
                why = "it marks the no votes of the same vote"
                use = Use(Role.AGAINST, Basis.BOTH, why, covers=(counted[0].index,))
                draft.columns[column.index] = use
                return


def _options(draft: Draft, votes: list[Column]) -> list[Column]:
    """Find neighbouring columns in which every member has exactly one 1."""
    slices = column_slices(draft.table, votes)
    if len(slices) < len(votes) or not slices.where(lambda t: is_bit(t) or is_void(t)).all():
        return []
    ones = slices.where(lambda text: spelling(text) == "1")
    members = ones.shape[1]
    tallies = np.append(0, np.cumsum(ones.sum(axis=1)))
    for start in range(len(votes)):
        stop = int(np.searchsorted(tallies, tallies[start] + members, side="right")) - 1
        run = votes[start:stop]
        # Two opposite votes along party lines look the same, so ask for more than the pattern.
        telling = len(run) == len(votes) or sum(vote(c.label) is not None for c in run) > 1
        likely = len(run) > 1 and (telling or (len(run) > 2 and members >= MANY_MEMBERS))
        if likely and (ones[start:stop].sum(axis=0) == 1).all():
            return run
    return []
