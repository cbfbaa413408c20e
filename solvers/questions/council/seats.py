"""Asks who makes up a council, where a file lists more members than ever vote together."""

import numpy as np

from ... import limits
from ...arrays import Bools, Ints
from ...errors import counted
from ...reader import Remedy, ask
from ..names import NameIndex
from .question import CouncilQuestion, votes_needed


def check_seats(question: CouncilQuestion, people: NameIndex, recorded: Bools | None) -> None:
    """Raise the question, unless the rule is the same for a council of any size."""
    is_fixed = question.majority_of_voting or (question.needed and "/" not in question.needed)
    if is_fixed or recorded is None or not recorded.any():
        return
    missing = _missing_from_fullest_vote(recorded)
    if not len(missing):
        return
    members, seats = len(people), len(people) - len(missing)

    def needed(size: int) -> int:
        return votes_needed(question.needed, size) if question.needed else size // 2

    share = ("--needed",) if question.needed else ()
    sat_together = Remedy(
        f"The {seats:,} who sat together, needing {counted(needed(seats), 'yes vote')}",
        without=tuple(map(people.key, missing.tolist())),
    )
    as_one = Remedy(
        f"All {members:,} as one council, needing {counted(needed(members), 'yes vote')}",
        choice=("needed", str(needed(members))),
        replaces=share,
    )
    by_majority = Remedy(
        f"All {members:,}, needing more yes than no",
        choice=("majority_of_voting", True),
        replaces=share,
    )
    raise ask(
        f"There are {members:,} members, but no more than {seats:,} ever vote together, as when "
        f"seats change hands. The fullest vote lacks {people.some(missing)}. "
        "Who makes up the council?",
        *([sat_together] if seats >= limits.FEWEST_MEMBERS else []),
        as_one,
        by_majority,
    )


def _missing_from_fullest_vote(recorded: Bools) -> Ints:
    """Of several votes that are equally full, take the one whose members vote most often."""
    present = recorded.sum(axis=0)
    if present.max() == len(recorded):
        return np.empty(0, dtype=np.intp)
    fullest = recorded[:, present == present.max()]
    return np.flatnonzero(~fullest[:, np.argmax(recorded.sum(axis=1) @ fullest)])
