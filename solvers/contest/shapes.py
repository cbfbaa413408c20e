"""Every shape of input that sets and the stress loop draw on, with what it is for."""

from dataclasses import dataclass
from functools import partial

from ..problems import COUNCIL, GOLF, Problem
from . import cards, votes
from .generate import MAKERS, TOP, Maker, uniform


@dataclass(frozen=True)
class Shape:
    purpose: str
    make: Maker
    least: tuple[int, int] = (3, 1)
    """The fewest rows and columns at which it does what it is for."""


def _stacked(
    purpose: str,
    group: cards.Group,
    holes: int = 3,
    size: int = 3,
    lowest: int = 1,
    band: int = TOP,
) -> Shape:
    return Shape(
        purpose, partial(cards.stack, group=group, size=size, lowest=lowest, band=band), (3, holes)
    )


_COUNCIL = {
    "all-no": Shape("Nobody votes yes", votes.all_no),
    "all-yes": Shape("Everybody votes yes", votes.all_yes),
    "settled": Shape("No ordinance depends on who sits out", votes.settled),
    "thresholds": Shape("Tallies at or near the number needed to pass", votes.thresholds),
    "pivotal": Shape("Random votes, with every ordinance pivotal", MAKERS["pivotal"]),
    "duplicates": Shape("A few ways of voting, each shared by many", MAKERS["duplicates"]),
    "own-deputy": Shape("A chair would be their own best deputy", MAKERS["own-deputy"], (3, 2)),
    "twins": Shape("Chairs need a deputy who votes alike; not all have one", votes.twins, (4, 2)),
    "balanced": Shape("No deputy stands out by a count of votes", votes.balanced, (3, 2)),
    "hidden-deputy": Shape(
        "Some chairs have one best deputy, who (from 8 ordinances) looks poor by a count of votes",
        partial(votes.hidden_deputies, topic_size=4),
        (6, 2),
    ),
    "imperfect-deputy": Shape(
        "Some chairs have one best deputy, who looks poor and cannot save everything",
        partial(votes.hidden_deputies, topic_size=7),
        (6, 6),
    ),
}

_GOLF = {
    "all-equal": Shape("Every score is 10^9", uniform(TOP, TOP), (2, 1)),
    "ties": Shape("Scores from 1 to 3, with many ties", MAKERS["ties"], (2, 1)),
    "uniform": Shape("Random scores from 1 to 10^9", MAKERS["uniform"], (2, 1)),
    "huge": Shape("Scores near 10^9 that differ by little", MAKERS["huge"], (2, 1)),
    "league": Shape("Scores to 12, as on a real card", MAKERS["league"], (2, 1)),
    "lead-changes": Shape("Leads change at every hole", MAKERS["lead-changes"], (2, 2)),
    "between-integers": Shape("Totals cross between whole caps", MAKERS["between-integers"]),
    "same-cards": Shape("Equal cards, with the holes in another order", cards.same_cards, (2, 1)),
    "end-caps": Shape("Ranks reached only at cap 2, or only from 10^9", cards.end_caps, (4, 2)),
    "extremes": Shape("Totals, and gaps between them, past 32 bits", cards.extremes, (2, 5)),
    "touching": _stacked("Totals touch, run level and part", cards.few_scores, 2, size=4, band=8),
    "touching-wide": _stacked(
        "Totals touch, run level and part, with scores far apart", cards.few_scores, 2, size=4
    ),
    "single-cap-low": _stacked("Ranks reached at one low cap only", cards.single_cap, band=100),
    "single-cap": _stacked("Ranks reached at one cap only, far from any score", cards.single_cap),
    "single-cap-high": _stacked(
        "Ranks reached at one cap only, near 10^9", cards.single_cap, lowest=TOP * 9 // 10
    ),
    "single-cap-crowd": _stacked(
        "Many rivals are all beaten at one cap only", cards.single_cap, size=25
    ),
    "buried-cap": _stacked("One best cap among many changes of lead", cards.buried_cap, 5),
    "buried-cap-crowd": _stacked(
        "One best cap among changes of lead with many rivals", cards.buried_cap, 5, size=250
    ),
    "near-miss-low": _stacked(
        "A better rank is just missed, at a low cap", cards.near_miss, band=100
    ),
    "near-miss": _stacked("A better rank is missed by one cap or less", cards.near_miss),
    "pile-up": _stacked("Many totals cross at the same few caps", cards.pile_up, size=25),
}

SHAPES: dict[Problem, dict[str, Shape]] = {COUNCIL: _COUNCIL, GOLF: _GOLF}
