"""Which rows, or columns, of a scorecard are not players.

The cells decide, whatever the label says. A row called `Total` is left out if it could be one,
and stays a player if its numbers are too small.
"""

import numpy as np

from ...model.plan import LABELLED_PAR, Role, Use
from ...model.slices import USUAL_STROKES, Floats, Slices, scores_in
from ...model.spelling import DATE, is_unfinished
from ..rules import (
    EDGE,
    Candidate,
    Rule,
    apply_rules,
    counted_though,
    find_suspects,
    labelled,
    left_out,
    left_out_by_label,
    left_out_in_doubt,
    unnamed,
)
from ..words import headings

HIGHEST_PAR = 7
# The length of a hole lies between these, in metres, yards or feet.
SHORTEST, LONGEST = 40, 2000
NINE = 9
GIVEN_NAMES = ("Si", "Max", "Min", "Pär")  # Written so, these are people.
# On fewer holes than this, a card can have each number once by chance.
SHORTEST_RANKING = 6
NOT_CARDS = headings.COURSE_FACTS | headings.TOTAL | headings.EXTREME
DESCRIBING = headings.ROUND | headings.SERIAL | headings.BESIDE_VOTES


def find_non_players(slices: Slices) -> dict[int, Use]:
    labelled_otherwise = labelled(slices, lambda label: _is_labelled_as(label, NOT_CARDS))
    long = np.array([_could_be_lengths(row) for row in slices.numbers], dtype=np.bool_)
    if not _is_real_golf(slices.numbers[~long & ~labelled_otherwise]):
        long[:] = False
    worded = np.isnan(slices.numbers).all(axis=1) & slices.codes.any(axis=1)
    suspects = find_suspects(slices, long, NOT_CARDS | DESCRIBING)
    return apply_rules(slices, RULES, suspects, ~labelled_otherwise & ~long & ~worded)


def _is_labelled_as(label: str, role: frozenset[str]) -> bool:
    return headings.is_roughly_about(label, role) and label not in GIVEN_NAMES


def _could_be_lengths(numbers: Floats) -> bool:
    given = numbers[numbers > 0]
    return len(given) > 1 and given.min() >= SHORTEST and len(scores_in(given[given < LONGEST])) > 0


def _is_real_golf(cards: Floats) -> bool:
    scores = scores_in(cards)
    return len(scores) > 0 and scores[len(scores) * 7 // 10] <= USUAL_STROKES


def _has_the_word_par(label: str) -> bool:
    return headings.has_word(label, headings.PAR) and "par" in label.casefold()  # Pär is a name.


def _has_par(candidate: Candidate) -> bool:
    return any(map(_has_the_word_par, candidate.slices.labels))


def par(candidate: Candidate) -> Use | None:
    """Take `Par`, or `Course par` over small numbers, for par. Par Nilsson stays a player."""
    if not _has_the_word_par(candidate.label):
        return None
    fits = bool(len(candidate.given)) and candidate.given.max() <= HIGHEST_PAR
    if headings.is_roughly_about(candidate.label, headings.PAR):
        return left_out_in_doubt(
            LABELLED_PAR.why, unless=fits or not candidate.texts, role=Role.PAR
        )
    if candidate.slices.find_rows and candidate.label.istitle():  # A long file seldom lists tees.
        return counted_though("its label mentions par")
    is_name = candidate.label.istitle() and candidate.label.startswith("Par ")
    several = sum(map(_has_the_word_par, candidate.slices.labels)) > 1
    if fits and (several or (candidate.at_an_end and not is_name)):
        return left_out_in_doubt("it is taken for par", role=Role.PAR)
    return counted_though("its label mentions par")


def lengths(candidate: Candidate) -> Use | None:
    """Leave out lengths, such as `Blue, 310, 150, 420`, beside cards of real strokes."""
    cards, scale = candidate.slices.numbers[candidate.others], candidate.scale
    why = "it holds the lengths of the holes"
    if headings.is_roughly_about(candidate.label, headings.LENGTH):
        if _could_be_lengths(candidate.numbers) or not len(candidate.given):
            return left_out(why, label_agrees=True)
        if scale is not None and not scale.holds(candidate.given):
            return left_out_by_label(why)
    if not (candidate.label and _could_be_lengths(candidate.numbers) and _is_real_golf(cards)):
        return None
    if _has_par(candidate) and candidate.at_an_end:
        return left_out(why)
    if len(candidate.given) >= NINE or (
        candidate.leads and len(candidate.given) > 2 and len(cards) > 1
    ):
        return left_out_in_doubt(why)
    return None


def stroke_index(candidate: Candidate) -> Use | None:
    """Leave out the holes' order of difficulty, in which each number from 1 to 18 comes once."""
    given = candidate.given
    if len(set(given)) < len(given) or not len(given) or given.max() > max(18, len(given)):
        return None
    why = "it ranks the holes by difficulty"
    if _is_labelled_as(candidate.label, headings.STROKE_INDEX):
        return left_out_in_doubt(why, unless=len(given) >= NINE or _has_par(candidate))
    scale = candidate.scale
    if scale is None or not candidate.label or not candidate.at_an_end:
        return None
    if given.max() > scale.high and _is_placed_as_an_index(candidate):
        return left_out_in_doubt(why)
    if given.max() == len(given) >= SHORTEST_RANKING:
        return counted_though("it has each number once, as a ranking of the holes does")
    return None


def _is_placed_as_an_index(candidate: Candidate) -> bool:
    """A beginner's scores can all differ too, so it takes more than that."""
    given, has_par = candidate.given, _has_par(candidate)
    among_facts = candidate.leads and has_par and (~candidate.ordinary).sum() > 1
    if among_facts and given.max() > NINE:
        return True
    spans_the_course = given.min() <= 2 and given.max() >= 15
    is_ranking = given.max() == len(given) or spans_the_course
    return bool(is_ranking and len(given) >= NINE and (has_par or candidate.leads))


def _cards_summed(candidate: Candidate) -> list[Floats]:
    """Return what it could summarise: the cards above it, its section, or all the others."""
    given = ~np.isnan(candidate.numbers)
    section = candidate.earlier.copy()
    section[: np.flatnonzero(~candidate.ordinary[: candidate.at]).max(initial=0)] = False
    groups = (candidate.earlier, section, candidate.others)
    cards = [candidate.slices.numbers[group][:, given] for group in groups if group.any()]
    return [each for each in cards if each.size and not np.isnan(each).all(axis=0).any()]


def _near_the_end(candidate: Candidate) -> bool:
    return (
        bool(candidate.label or candidate.is_unnamed)
        and candidate.others[candidate.at :].sum() < EDGE // 2
    )


def _cards_in_the_sum(candidate: Candidate, label_agrees: bool) -> int:
    """Return how many cards it is the sum of. Without a label, only the last few are tried."""
    groups = (
        _cards_summed(candidate)
        if label_agrees or _near_the_end(candidate) or candidate.trails
        else []
    )
    return max(
        (len(g) for g in groups if (np.nansum(g, axis=0) == candidate.given).all()), default=0
    )


def total(candidate: Candidate) -> Use | None:
    """Leave out the sum of the cards. On a few holes, a poor card can equal it by chance."""
    label_agrees = headings.has_word(candidate.label, headings.TOTAL)
    why = "it is the sum of the others"
    cards, holes = _cards_in_the_sum(candidate, label_agrees), len(candidate.given)
    is_plain_total = headings.is_roughly_about(candidate.label, headings.TOTAL)
    if label_agrees and cards >= (1 if is_plain_total else 2):
        return left_out_in_doubt(why, unless=cards > 1 or holes > 2)
    if cards > 1 and (candidate.is_unnamed or (cards > 2 and holes > 3)):
        return left_out(why)
    return (
        counted_though(why)
        if candidate.label and candidate.trails and min(cards, holes) > 1
        else None
    )


def stale_total(candidate: Candidate) -> Use | None:
    """Leave out a `Total` that is not the sum, but is large enough to have been."""
    if not headings.is_roughly_about(candidate.label, headings.TOTAL) or not len(candidate.given):
        return None
    scale = candidate.scale
    above = all(
        (np.nanmin(cards, axis=0) < candidate.given).all() for cards in _cards_summed(candidate)
    )
    if scale is None or (above and candidate.given.mean() > 1.8 * scale.typical):
        return left_out_by_label("it is labelled as a total")
    return None


def average(candidate: Candidate) -> Use | None:
    """Leave out averages, such as `Ø, 3.5, 4.25`. Whole numbers need a label that says so."""
    label_agrees = headings.has_word(candidate.label, headings.AVERAGE)
    broken = bool((candidate.given % 1).any())
    if not label_agrees and not broken:
        return None
    for cards in _cards_summed(candidate):
        near = np.abs(np.nanmean(cards, axis=0) - candidate.given) <= (0.06 if broken else 0.5)
        if near.all() and len(cards) > 1:
            why = "it is the average of the others"
            return left_out(why, label_agrees=label_agrees) if broken else left_out_in_doubt(why)
        inside = (np.nanmin(cards, axis=0) <= candidate.given) & (
            candidate.given <= np.nanmax(cards, axis=0)
        )
        if label_agrees and (broken or inside.all()):
            return left_out_by_label("it is labelled as an average")
    return None


def best_or_worst(candidate: Candidate) -> Use | None:
    """Leave out the lowest or the highest score on every hole."""
    label_agrees = _is_labelled_as(candidate.label, headings.EXTREME)
    if not label_agrees and not (
        candidate.label and _near_the_end(candidate) and len(candidate.given) > 2
    ):
        return None
    for cards in _cards_summed(candidate):
        ends = {"lowest": np.nanmin(cards, axis=0), "highest": np.nanmax(cards, axis=0)}
        word = next((word for word, end in ends.items() if (end == candidate.given).all()), None)
        if word is None or len(cards) < (2 if label_agrees else 3):
            continue
        why, copied = f"it is the {word} score on every hole", _has(cards, candidate.given)
        if label_agrees or _is_one_of_a_pair(candidate, cards, [*ends.values()]):
            return left_out_in_doubt(why, unless=label_agrees and not copied)
        if candidate.trails and not copied:
            return counted_though(why)
    return None


def _has(cards: Floats, card: Floats) -> bool:
    return bool((cards == card).all(axis=1).any())


def _is_one_of_a_pair(candidate: Candidate, cards: Floats, ends: list[Floats]) -> bool:
    """Return True if the best and the worst scores stand side by side, below all the cards."""
    beside = candidate.slices.numbers[
        max(0, candidate.at - 1) : candidate.at + 2, ~np.isnan(candidate.numbers)
    ]
    both = all(_has(beside, end) and not _has(cards, end) for end in ends)
    return both and candidate.others[candidate.at :].sum() < 2


def words(candidate: Candidate) -> Use | None:
    """Leave out dates, or the names of the holes, at either end of the cards."""
    texts = [text for text in candidate.texts if not is_unfinished(text)]
    if len(candidate.given) or not texts or not candidate.at_an_end or not candidate.others.any():
        return None
    if all(map(DATE.match, texts)):
        return left_out("it holds dates")
    known = candidate.is_unnamed or headings.is_about(
        candidate.label, DESCRIBING | NOT_CARDS | headings.HOLE
    )
    why = "it holds words, not scores"
    if known or (candidate.leads and len(texts) > 1):
        return left_out(why) if known else left_out_in_doubt(why)
    return None


def describing(candidate: Candidate) -> Use | None:
    """Leave out a column such as `Round, 1, 1, 2`, but not players called Ward and Day."""
    if candidate.slices.are_rows or not headings.is_about(candidate.label, DESCRIBING):
        return None
    scale = candidate.scale
    if (
        counts_off(candidate.given)
        or scale is None
        or not scale.fits(candidate.numbers, is_card=True)
    ):
        return left_out("it describes the holes", label_agrees=True)
    return counted_though("its heading could be that of a fact about each hole")


def counts_off(numbers: Floats) -> bool:
    """Return True for numbers such as 1, 1, 2, 2 or 1, 2, 3, as rounds and rows have."""
    return len(numbers) > 0 and numbers[0] == 1 and set(np.diff(numbers)) <= {0, 1}


def statistic(candidate: Candidate) -> Use | None:
    """Leave out putts, and doubt whatever else stands beside one golfer's `Score`."""
    scores = [t for t in candidate.slices.labels if headings.is_about(t, headings.STROKES)]
    is_beside_the_score = len(scores) == 1 and candidate.label not in scores
    if headings.has_word(candidate.label, headings.PUTTS):
        return left_out_in_doubt("it counts putts", unless=is_beside_the_score)
    doubt = left_out_in_doubt if _has_par(candidate) else counted_though
    return doubt("it stands beside one golfer's score") if is_beside_the_score else None


def no_player(candidate: Candidate) -> Use | None:
    """Leave out a slice with no scores and no player, and doubt a player called Total."""
    if not candidate.label and any(candidate.slices.labels) and not candidate.given.any():
        return left_out("it has no name and no scores")
    if _is_labelled_as(candidate.label, NOT_CARDS) or headings.has_word(
        candidate.label, headings.PLAIN_TOTAL
    ):
        if not candidate.texts:
            return left_out("it has no player's name and no scores", label_agrees=True)
        return counted_though("its label could be that of a total or of a fact about the course")
    return None


RULES: list[Rule] = [
    par,
    total,
    stale_total,
    lengths,
    stroke_index,
    average,
    best_or_worst,
    words,
    describing,
    statistic,
    no_player,
    unnamed,
]
