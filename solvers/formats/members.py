"""Warnings about who is in a council. They change as members are left out."""

import numpy as np

from ..errors import counted, listed
from .notes import Remark, Remedy
from .roster import Roster, pick


def notes_on_members(roster: Roster) -> list[Remark]:
    return _presidents(roster) + _turnover(roster)


def _presidents(roster: Roster) -> list[Remark]:
    found = [name for name in roster.presidents if name in roster.names]
    if not found:
        return []
    text = (
        f"Voteview lists Presidents beside the members, and they count here: {listed(found)}. "
        "They have no vote, but make the council larger."
    )
    return [Remark(text, (Remedy("Leave the Presidents out", without=tuple(found)),))]


def _turnover(roster: Roster) -> list[Remark]:
    if roster.recorded is None:
        return []
    members = len(roster.names)
    present = roster.recorded.sum(axis=0)
    together = int(present.max())
    if together in (0, members):
        return []
    fullest = roster.recorded[:, present == together]
    # Of several such votes, take the one whose members vote most often.
    typical = np.argmax(roster.recorded.sum(axis=1) @ fullest)
    seldom = pick(roster.names, np.flatnonzero(~fullest[:, typical]))
    text = (
        f"There are {counted(members, 'member')}, but no more than {together:,} ever vote "
        f"together, as when seats change hands. All {members:,} count as one council. "
        f"Missing from the fullest vote: {listed(seldom)}."
    )
    return [Remark(text, (Remedy("Leave them out", without=tuple(seldom)),))]
