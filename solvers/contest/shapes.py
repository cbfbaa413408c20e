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


def _stacked(purpose: str, group: cards.Group, holes: int = 3, **layout: int) -> Shape:
    return Shape(purpose, partial(cards.stack, group=group, **layout), (3, holes))


_COUNCIL = {
    "all-no": Shape("Nobody votes yes", votes.all_no),
    "all-yes": Shape("Everybody votes yes", votes.all_yes),
    "settled": Shape("No ordinance depends on who sits out", votes.settled),
    "thresholds": Shape("Tallies at, just over and just under half", votes.thresholds),
    "pivotal": Shape("Random votes, with every ordinance pivotal", MAKERS["pivotal"]),
    "duplicates": Shape("A few ways of voting, each shared by many", MAKERS["duplicates"]),
    "own-deputy": Shape("A chair would be their own best deputy", MAKERS["own-deputy"], (3, 2)),
    "twins": Shape("Chairs need a deputy who votes alike; not all have one", votes.twins, (4, 2)),
    "balanced": Shape("No deputy stands out by a count of votes", votes.balanced, (3, 2)),
    "hidden-deputy": Shape(
        "The one best deputy of some chairs is among the worst by a count of votes",
        partial(votes.hidden_deputies, topic_size=4),
        (6, 2),
    ),
    "imperfect-deputy": Shape(
        "As hidden-deputy, but even that deputy does not save everything",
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
    "touching-wide": _stacked("As touching, with scores far apart", cards.few_scores, 2, size=4),
    "single-cap-low": _stacked("As single-cap, with low scores", cards.single_cap, band=100),
    "single-cap": _stacked("Ranks reached at one cap only, far from any score", cards.single_cap),
    "single-cap-high": _stacked(
        "As single-cap, with every score near 10^9", cards.single_cap, lowest=TOP * 9 // 10
    ),
    "single-cap-crowd": _stacked(
        "As single-cap, with many rivals passed at once", cards.single_cap, size=25
    ),
    "near-miss-low": _stacked("As near-miss, with low scores", cards.near_miss, band=100),
    "near-miss": _stacked("A better rank is missed by one cap or less", cards.near_miss),
    "pile-up": _stacked("Many totals cross at the same few caps", cards.pile_up, size=25),
}

SHAPES: dict[Problem, dict[str, Shape]] = {COUNCIL: _COUNCIL, GOLF: _GOLF}
