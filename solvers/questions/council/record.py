"""Compares what a rule gives, with nobody sitting out, with the results that the file records."""

import numpy as np

from ...arrays import Bools, Ints
from ...council.chamber import Chamber, Rules
from ...errors import counted
from ...reader import Remedy, Roster
from .question import MAJORITY, SHARES, votes_needed


def contradicted(roster: Roster, chamber: Chamber, compared: Bools) -> Ints:
    """Return those of the compared ordinances whose recorded result the rule does not give."""
    passed = np.array(roster.details["recorded"]) == "passed"
    return np.flatnonzero(compared & ((chamber.margin_without() >= 0) != passed))


def better_rule(roster: Roster, compared: Bools, misses: int) -> list[Remedy]:
    """Offer the usual rule that fits the record best, if it has fewer misses than this."""
    counts = {
        remedy: len(contradicted(roster, Chamber(roster.values, rules, roster.noes), compared))
        for rules, remedy in _usual_rules(roster).items()
    }
    best = min(counts, key=counts.__getitem__)
    fit = f"contradicts {counts[best]:,}" if counts[best] else "fits them all"
    offer = Remedy(f"{best.label} instead, which {fit}", choice=best.choice)
    return [offer] if counts[best] < misses else []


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
