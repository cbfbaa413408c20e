"""Compares what a rule gives, with everyone voting, with the results that the file records."""

from collections.abc import Callable

import numpy as np

from ...arrays import Bools
from ...council.chamber import Chamber, Rules
from ...errors import counted, listed
from ...formats import Note, Remedy, Roster
from .question import MAJORITY, SHARES, votes_needed

MOST_NAMED = 5


def compare_with_record(
    roster: Roster, chamber: Chamber, voted: Bools, title: Callable[[int], str]
) -> list[Note]:
    """Return a warning if the rule and the record disagree. It offers a rule that fits better."""
    recorded = np.array(roster.details["recorded"])
    known = voted & (recorded != "")

    def disagreeing(under: Chamber) -> list[int]:
        return np.flatnonzero(known & ((under.margin >= 0) != (recorded == "passed"))).tolist()

    wrong = disagreeing(chamber)
    if not wrong:
        return []
    misses = {
        remedy: len(disagreeing(Chamber(roster.values, rules, roster.noes)))
        for rules, remedy in _usual_rules(roster).items()
    }
    best = min(misses, key=misses.__getitem__)
    fit = f"differs on {misses[best]:,}" if misses[best] else "fits them all"
    offer = Remedy(f"{best.label} instead, which {fit}", choice=best.choice)
    names = listed([title(at) for at in wrong[:MOST_NAMED]], total=len(wrong))
    text = (
        f"With everyone voting, this rule contradicts the recorded result of {len(wrong):,} of "
        f"{counted(int(known.sum()), 'ordinance')}: {names}."
    )
    return [Note(text, (offer,) if misses[best] < len(wrong) else ())]


def _usual_rules(roster: Roster) -> dict[Rules, Remedy]:
    members, rules = len(roster.names), {}
    if not roster.maybe_no:
        choice = ("majority_of_voting", True)
        rules[Rules(majority_of_voting=True)] = Remedy(f"Use {MAJORITY}", choice=choice)
    numbers = {counted(count, "yes vote"): str(count) for count in (members // 2 + 1, members // 2)}
    for words, needed in (numbers | SHARES).items():
        remedy = Remedy(f"Use {words}", choice=("needed", needed))
        rules.setdefault(Rules(votes_needed(needed, members)), remedy)
    return rules
