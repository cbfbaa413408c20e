"""Which rows, or columns, of a scorecard are not players.

A label makes a claim, and the cells test it. A row called `Total` is left out if it could be one,
and stays a player if its numbers are too small.
"""

import numpy as np

from ...lines import USUAL_STROKES, Floats, Lines, scores_in
from ...plan import LABELLED_PAR, Basis, Role, Use
from ...spelling import DATE, is_unfinished
from ..rules import (
    EDGE,
    Line,
    Rule,
    counted_though,
    judge,
    labelled,
    left_out,
    left_out_by_label,
    near_ends_or,
    unnamed,
)
from ..words import headings

HIGHEST_PAR = 7
SHORTEST, LONGEST = 40, 2000  # a hole, in metres, yards or feet
NINE = 9
SHORTEST_RANKING = 6  # on fewer holes, a card can have each number once by chance
NOT_CARDS = headings.COURSE_FACTS | headings.TOTAL | headings.EXTREME
DESCRIBING = headings.ROUND | headings.SERIAL | headings.BESIDE_VOTES


def sort_players(lines: Lines) -> dict[int, Use]:
    claiming = labelled(lines, lambda label: _claims(label, NOT_CARDS))
    long = np.array([_could_be_lengths(row) for row in lines.numbers], dtype=np.bool_)
    if not _is_real_golf(lines.numbers[~long & ~claiming]):
        long[:] = False
    worded = np.isnan(lines.numbers).all(axis=1) & lines.codes.any(axis=1)
    known = labelled(lines, lambda t: not t or headings.has_word(t, NOT_CARDS | DESCRIBING))
    suspects = near_ends_or(long | (known & any(lines.labels)))
    return judge(lines, RULES, suspects, ~claiming & ~long & ~worded)


def _claims(label: str, role: frozenset[str]) -> bool:
    return headings.is_roughly_about(label, role) and label not in (
        "Si",
        "Max",
        "Min",
        "Pär",
    )  # names


def _could_be_lengths(numbers: Floats) -> bool:
    given = numbers[numbers > 0]
    return len(given) > 1 and given.min() >= SHORTEST and len(scores_in(given[given < LONGEST])) > 0


def _is_real_golf(cards: Floats) -> bool:
    scores = scores_in(cards)
    return len(scores) > 0 and scores[len(scores) * 7 // 10] <= USUAL_STROKES


def _mentions_par(label: str) -> bool:
    return headings.has_word(label, headings.PAR) and "par" in label.casefold()  # not Pär


def _has_par(line: Line) -> bool:
    return any(map(_mentions_par, line.lines.labels))


def par(line: Line) -> Use | None:
    """`Par`, or `Course par` and `par_pro` over small numbers, but not Par Nilsson."""
    if not _mentions_par(line.label):
        return None
    fits = bool(len(line.given)) and line.given.max() <= HIGHEST_PAR
    if headings.is_roughly_about(line.label, headings.PAR):
        return left_out(LABELLED_PAR.why, sure=fits or not line.texts, role=Role.PAR)
    is_name = line.label.istitle() and line.label.startswith("Par ")
    several = sum(map(_mentions_par, line.lines.labels)) > 1
    if fits and (several or (line.at_an_end and not is_name)):
        return left_out("it is taken for par", sure=False, role=Role.PAR)
    return counted_though("its label mentions par")


def lengths(line: Line) -> Use | None:
    """`Blue, 310, 150, 420` beside cards of real strokes."""
    cards, scale = line.lines.numbers[line.others], line.scale
    why = "it holds the lengths of the holes"
    if headings.is_roughly_about(line.label, headings.LENGTH):
        if _could_be_lengths(line.numbers) or not len(line.given):
            return left_out(why, sure=True)
        if scale is not None and not scale.holds(line.given):
            return left_out_by_label(why)
    if not (line.label and _could_be_lengths(line.numbers) and _is_real_golf(cards)):
        return None
    if _has_par(line) and line.at_an_end:
        return left_out(why, sure=True)
    if len(line.given) >= NINE or (line.leads and len(line.given) > 2 and len(cards) > 1):
        return left_out(why, sure=False)
    return None


def stroke_index(line: Line) -> Use | None:
    """The holes in order of difficulty: each number once, from 1 to 18."""
    given = line.given
    if len(set(given)) < len(given) or not len(given) or given.max() > max(18, len(given)):
        return None
    why = "it ranks the holes by difficulty"
    if _claims(line.label, headings.STROKE_INDEX):
        return left_out(why, sure=len(given) >= NINE or _has_par(line))
    return _unlabelled_index(line, why)


def _unlabelled_index(line: Line, why: str) -> Use | None:
    given, scale = line.given, line.scale
    if scale is None or not line.label or not line.at_an_end:
        return None
    has_par, stands_out = _has_par(line), given.max() > scale.high
    if (
        stands_out
        and len(given) >= NINE
        and scale.typical <= HIGHEST_PAR
        and (has_par or line.leads)
    ):
        return left_out(why, sure=has_par or len(given) >= 2 * NINE)
    if stands_out and given.max() > NINE and _heads_a_printed_card(line):
        return left_out(why, sure=False)
    if given.max() == len(given) >= SHORTEST_RANKING:
        return counted_though("it has each number once, as a ranking has")
    return None


def _heads_a_printed_card(line: Line) -> bool:
    """It comes before the players, among par and other facts of the course."""
    return line.leads and _has_par(line) and (~line.ordinary).sum() > 1


def _cards_summed(line: Line) -> list[Floats]:
    """What a summary could be of: the cards above it, its own section, or all the others."""
    given = ~np.isnan(line.numbers)
    section = line.earlier.copy()
    section[: np.flatnonzero(~line.ordinary[: line.at]).max(initial=0)] = False
    groups = (line.earlier, section, line.others)
    cards = [line.lines.numbers[group][:, given] for group in groups if group.any()]
    return [each for each in cards if each.size and not np.isnan(each).all(axis=0).any()]


def _near_the_end(line: Line) -> bool:
    return bool(line.label or line.is_unnamed) and line.others[line.at :].sum() < EDGE // 2


def _cards_in_the_sum(line: Line, says_so: bool) -> int:
    """0 if it is no sum. With no label to say so, only the last few lines are tried."""
    groups = _cards_summed(line) if says_so or _near_the_end(line) or line.trails else []
    return max((len(g) for g in groups if (np.nansum(g, axis=0) == line.given).all()), default=0)


def total(line: Line) -> Use | None:
    """The sum of the cards, under any label. On a few holes a poor card can equal it by chance."""
    says_so = headings.has_word(line.label, headings.TOTAL)
    why = "it is the sum of the others"
    cards, holes = _cards_in_the_sum(line, says_so), len(line.given)
    is_plain_total = headings.is_roughly_about(line.label, headings.TOTAL)
    if says_so and cards >= (1 if is_plain_total else 2):
        return left_out(why, sure=cards > 1 or holes > 2)
    if cards > 1 and (line.is_unnamed or (cards > 2 and holes > 3)):
        return Use(Role.LEFT_OUT, Basis.CELLS, why)
    return counted_though(why) if line.label and line.trails and min(cards, holes) > 1 else None


def stale_total(line: Line) -> Use | None:
    """`Total` that is not the sum, but is large enough to have been."""
    if not headings.is_roughly_about(line.label, headings.TOTAL) or not len(line.given):
        return None
    scale = line.scale
    above = all((np.nanmin(cards, axis=0) < line.given).all() for cards in _cards_summed(line))
    if scale is None or (above and line.given.mean() > 1.8 * scale.typical):
        return left_out_by_label("it is labelled as a total")
    return None


def average(line: Line) -> Use | None:
    """`Ø, 3.5, 4.25`, or whole numbers in the middle of the field under a label that says so."""
    says_so = headings.has_word(line.label, headings.AVERAGE)
    broken = bool((line.given % 1).any())
    for cards in _cards_summed(line) if says_so or broken else ():
        near = np.abs(np.nanmean(cards, axis=0) - line.given) <= (0.06 if broken else 0.5)
        if near.all() and len(cards) > 1:
            return left_out("it is the average of the others", sure=broken)
        inside = (np.nanmin(cards, axis=0) <= line.given) & (line.given <= np.nanmax(cards, axis=0))
        if says_so and (broken or inside.all()):
            return left_out_by_label("it is labelled as an average")
    return None


def best_or_worst(line: Line) -> Use | None:
    """The lowest or the highest score on every hole, which no one card has."""
    says_so = _claims(line.label, headings.EXTREME)
    if not says_so and not (line.label and _near_the_end(line) and len(line.given) > 2):
        return None
    for cards in _cards_summed(line):
        ends = {"lowest": np.nanmin(cards, axis=0), "highest": np.nanmax(cards, axis=0)}
        word = next((word for word, end in ends.items() if (end == line.given).all()), None)
        if word is None or len(cards) < 3 - says_so:
            continue
        why, copied = f"it is the {word} score on every hole", _has(cards, line.given)
        if says_so or _is_one_of_a_pair(line, cards, [*ends.values()]):
            return left_out(why, sure=says_so and not copied)
        if line.trails and not copied:
            return counted_though(why)
    return None


def _has(cards: Floats, card: Floats) -> bool:
    return bool((cards == card).all(axis=1).any())


def _is_one_of_a_pair(line: Line, cards: Floats, ends: list[Floats]) -> bool:
    """Best and worst side by side, below all the cards."""
    beside = line.lines.numbers[max(0, line.at - 1) : line.at + 2, ~np.isnan(line.numbers)]
    both = all(_has(beside, end) and not _has(cards, end) for end in ends)
    return both and line.others[line.at :].sum() < 2


def words(line: Line) -> Use | None:
    """Dates, or the names of the holes, at either end of the cards."""
    texts = [text for text in line.texts if not is_unfinished(text)]
    if len(line.given) or not texts or not line.at_an_end or not line.others.any():
        return None
    if all(map(DATE.match, texts)):
        return left_out("it holds dates", sure=True)
    known = line.is_unnamed or headings.is_about(line.label, DESCRIBING | NOT_CARDS | headings.HOLE)
    if known or (line.leads and len(texts) > 1):
        return left_out("it holds words, not scores", sure=known)
    return None


def describing(line: Line) -> Use | None:
    """A column `Year` of 2024, or `Round` of 1, 1, 2, but not players called Ward and Day."""
    if line.lines.are_rows or not headings.is_about(line.label, DESCRIBING):
        return None
    scale = line.scale
    if counts_off(line.given) or scale is None or not scale.fits(line.numbers, is_card=True):
        return left_out("it describes the holes", sure=True)
    return counted_though("its heading can mean something else")


def counts_off(numbers: Floats) -> bool:
    """1, 1, 2, 2 or 1, 2, 3, as rounds and rows are numbered."""
    return len(numbers) > 0 and numbers[0] == 1 and set(np.diff(numbers)) <= {0, 1}


def refuted_label(line: Line) -> Use | None:
    """A player called Gross, whose card is no total."""
    if _claims(line.label, NOT_CARDS) or headings.has_word(line.label, headings.PLAIN_TOTAL):
        if not line.texts:
            return left_out("it is labelled as no card, and has no scores", sure=True)
        return counted_though("its label can mean something else")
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
    refuted_label,
    unnamed,
]
