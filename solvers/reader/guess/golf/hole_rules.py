"""Which columns, or rows, of a scorecard are not holes."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse

import numpy as np

from ....arrays import Bools, Ints
from ...model.plan import Basis, Role, Use
from ...model.slices import USUAL_STROKES, Floats, Scale, Slices
from ...model.spelling import DATE, is_unfinished
from ..rules import (
    NOT_NUMBERED,
    Candidate,
    Rule,
    apply_rules,
    counted_though,
    labelled,
    left_out,
    left_out_by_label,
    left_out_in_doubt,
    outside_the_series,
)
from ..words import headings
from .player_rules import NINE, counts_off
from .sums import find_sums, is_labelled_as_sum

WHOLE = re.compile(r"\d+([.,]0*)?")
LETTERED = re.compile(r"\d[ _]?([A-Za-z])$")
SURE_SERIES = 5  # `Jamka 1` to `Jamka 5` are the holes; `Loop 1` and `Loop 2` are only some
NEVER_HOLES = headings.COURSE_FACTS | headings.PUTTS | {"thru"}


def numbered(labels: Sequence[str]) -> Bools:
    """Mark the labels that number the holes, in a known way or as one long series."""
    plain = [headings.hole_number(label) for label in labels]
    taken, extra = set(plain), _lettered(labels, sum(found is not None for found in plain))

    def has_new_number(label: str) -> bool:
        """Return True for `hole_2L` and `18a`, but not for `H2 putts` beside `H2`."""
        found = headings.hole_number(label, with_more=True)
        is_new = found not in taken or label in extra
        return found is not None and is_new and not headings.has_word(label, headings.BESIDE_HOLES)

    more = [found is None and has_new_number(t) for t, found in zip(labels, plain, strict=True)]
    holes = np.array([found is not None for found in plain], dtype=np.bool_)
    if holes.any() or sum(more) > 1:
        return holes | np.array(more, dtype=np.bool_)
    series = longest_series(labels)
    return series if series.sum() >= SURE_SERIES else holes


def _lettered(labels: Sequence[str], holes: int) -> set[str]:
    """Return labels such as `18a`, unless most holes have that letter, as `1p` may be putts."""
    letters = {label: found[1] for label in labels if (found := LETTERED.search(label))}
    uses = Counter(letters.values())
    return {label for label, letter in letters.items() if 2 * uses[letter] <= holes}


def longest_series(labels: Sequence[str]) -> Bools:
    facts = NEVER_HOLES | headings.TOTAL | headings.STANDING
    families = ["" if headings.has_word(t, facts) else headings.family(t) for t in labels]
    sizes = Counter(family for family in families if "#" in family)
    longest, size = next(iter(sizes.most_common(1)), ("", 0))
    return np.array([size > 1 and family == longest for family in families], dtype=np.bool_)


def find_non_holes(slices: Slices) -> dict[int, Use]:
    series = numbered(slices.labels)
    known = labelled(slices, _names_no_hole)
    holes = series.copy() if series.any() else ~known | known.all()
    scale = Scale.of(slices.numbers[holes])
    alike = np.array([bool(scale and scale.fits(row)) for row in slices.numbers], dtype=np.bool_)

    sums = find_sums(slices, holes if series.any() else holes | alike, ~series)
    if series.any() and (alike & ~known & ~series).any() and not _adds_up(sums, series):
        sums |= find_sums(slices, series | (alike & ~known), ~series)
    uses = {at: _as_total(slices, at, run) for at, run in sums.items()}
    summed = np.zeros(len(slices), dtype=np.bool_)
    for at, run in sums.items():
        summed[run], holes[at] = True, False

    rules = BESIDE_NUMBERED if series.any() else AMONG_NAMED
    undecided = ~summed & ~series
    undecided[list(sums)] = False
    if 2 * undecided.sum() < summed.sum():
        rules = [*rules, outside_the_total]
    uses |= apply_rules(slices, rules, np.flatnonzero(undecided).tolist(), holes.copy())
    uses |= apply_rules(
        slices, AMONG_NUMBERED, np.flatnonzero(series & ~summed).tolist()[-3:], holes
    )
    return _settled(slices, uses, sums, series)


def _adds_up(sums: dict[int, Ints], holes: Bools) -> bool:
    """Return True if one total takes in all of these holes."""
    return any(holes.sum() == holes[run].sum() for run in sums.values())


def _as_total(slices: Slices, at: int, run: Ints) -> Use:
    basis = Basis.BOTH if is_labelled_as_sum(slices.labels[at]) else Basis.CELLS
    covers = tuple(slices.keys[hole] for hole in run)
    return Use(Role.TOTAL, basis, "it is the sum of the others", covers=covers)


def _settled(
    slices: Slices, uses: dict[int, Use], sums: dict[int, Ints], series: Bools
) -> dict[int, Use]:
    """Remove the doubts about other slices, if a total or a full nine shows which the holes are."""
    holes = np.array([at not in uses or uses[at].role is Role.VALUE for at in range(len(slices))])
    played = holes & (np.nan_to_num(slices.numbers) > 0).any(axis=1)
    proven = _adds_up(sums, played)
    full_nines = series.any() and series.sum() % NINE == 0
    keys = tuple(slices.keys[at] for at in np.flatnonzero(holes))
    for at, use in uses.items():
        if use.role is Role.TOTAL and use.covers is None:
            use = uses[at] = replace(use, covers=_holes_covered(slices.labels[at], keys, proven))
        agreed = proven or (full_nines and use.basis is Basis.HEADING)
        if agreed and use.role is not Role.VALUE and at not in sums:
            uses[at] = replace(use, basis=Basis.BOTH, in_doubt=False)
    return uses


def _holes_covered(heading: str, holes: tuple[int, ...], has_total: bool) -> tuple[int, ...] | None:
    """Return the holes that a total stands for by its heading, though it is not their sum."""
    for side, nine in ((headings.FRONT, holes[:NINE]), (headings.BACK, holes[NINE:])):
        if headings.is_nine(heading, side):
            return nine if len(holes) == 2 * NINE else None
    whole = headings.is_about(heading, headings.TOTAL | headings.STROKES)
    return holes if whole and not has_total else None


def _names_no_hole(heading: str) -> bool:
    plain = not any(map(str.isdigit, heading))
    return (
        headings.is_subtotal(heading)
        or (bool(heading) and not headings.tokens(heading))  # +/- or #
        or headings.has_word(heading, headings.STANDING | NEVER_HOLES)
        or (plain and headings.has_word(heading, headings.BESIDE_HOLES))
        or headings.is_about(heading, headings.STROKES)
    )


def _is_alike(candidate: Candidate) -> bool:
    scale = candidate.scale
    return scale is None or scale.fits(candidate.numbers)


def labelled_total(candidate: Candidate) -> Use | None:
    """Leave out a `Total` or `Out` that is above every score, though it is not their sum."""
    label = candidate.label
    if not headings.is_subtotal(label) and not headings.is_about(label, headings.STROKES):
        return None
    highest = np.nan_to_num(candidate.slices.numbers[candidate.others]).max(axis=0, initial=0)
    stated = candidate.numbers > 0
    if 2 * (candidate.numbers[stated] > highest[stated]).sum() > stated.sum() or not stated.any():
        return left_out_by_label("it is labelled as a total", Role.TOTAL)
    return None


def _are_whole_strokes(numbers: Floats) -> bool:
    return bool((numbers > 0).any() and not (numbers < 0).any() and not np.nansum(numbers % 1))


def not_strokes(candidate: Candidate) -> Use | None:
    """Leave out signed numbers, fractions or words at either end, if the holes have none."""
    texts = list(filterfalse(is_unfinished, candidate.texts))
    odd = list(filterfalse(WHOLE.fullmatch, texts))
    signed = any(text[0] in "+-−" for text in odd) and _names_no_hole(candidate.label)
    if not odd or not candidate.at_an_end or not (signed or 2 * len(odd) > len(texts)):
        return None
    if not _are_whole_strokes(candidate.slices.numbers[candidate.others]):
        return None
    why = "it does not hold strokes"
    if _names_no_hole(candidate.label):
        return left_out(why, label_agrees=True)
    if all(map(DATE.match, texts)) or candidate.is_unnamed:
        return left_out(why)
    return left_out_in_doubt(why) if candidate.label else None


def places(candidate: Candidate) -> Use | None:
    """Leave out places, start numbers or rounds, which begin at 1 under such a heading."""
    counting = headings.STANDING | headings.SERIAL | headings.ROUND | headings.GROUP
    if candidate.label != "#" and not headings.is_about(candidate.label, counting | {"raw"}):
        return None
    given = np.sort(candidate.given)
    if not len(given) or not candidate.at_an_end:
        return None
    is_ranking = bool((given <= np.arange(len(given)) + 1).all() and given[0] == 1)
    if not is_ranking and not counts_off(given):
        return None
    could_be_a_hole = not numbered(candidate.slices.labels).any()  # It may be called `Pool`.
    if (
        could_be_a_hole
        and not candidate.leads
        and headings.is_about(candidate.label, headings.GROUP)
    ):
        return None
    is_plain = not could_be_a_hole or counts_off(candidate.given)
    return left_out_in_doubt("it numbers the cards or the rounds", unless=is_plain)


def unlike_the_holes(candidate: Candidate) -> Use | None:
    """Leave out numbers that are far from the scores, such as `Age, 34, 19, 61`."""
    scale = candidate.scale
    if _names_no_hole(candidate.label) and len(candidate.given) and not _is_alike(candidate):
        return left_out("its numbers are unlike the scores", label_agrees=True)
    far = scale is not None and scale.is_far(candidate.numbers) and candidate.others.sum() > 1
    far = far and len(candidate.given) > 1
    if far and candidate.label and candidate.at_an_end and not headings.family(candidate.label):
        return left_out_in_doubt("its numbers are far above the scores")
    return None


def known_heading(candidate: Candidate) -> Use | None:
    """Leave out `Hcp` and `+/-`, and doubt a heading such as `Net` that a hole could have."""
    label = candidate.label
    if headings.is_roughly_about(label, NEVER_HOLES) or (label and not headings.tokens(label)):
        use = left_out_by_label("its heading is not that of a hole")
        return (
            replace(use, is_remarked=True) if candidate.at_an_end and _is_alike(candidate) else use
        )
    if not headings.is_about(label, headings.BESIDE_HOLES) and not headings.is_subtotal(label):
        return None
    scale = candidate.scale
    is_constant = (
        len(candidate.given) > 2 and len(set(candidate.given)) == 1 and candidate.at_an_end
    )
    if scale is not None and (scale.typical > USUAL_STROKES or is_constant):
        return left_out_by_label("its heading is not that of a hole")
    return counted_though("its heading could be that of a total or of a fact about each player")


def outside_the_total(candidate: Candidate) -> Use | None:
    """Doubt a slice that the total does not include, such as the places after it."""
    return counted_though("the total does not include it")


def fills_a_gap(candidate: Candidate) -> Use | None:
    """Count a mistyped hole, such as `Hoel 3` after hole 2, where no other is hole 3."""
    numbers = [headings.hole_number(label, with_more=True) for label in candidate.slices.labels]
    before = numbers[candidate.at - 1] if candidate.at else 0
    after = numbers[candidate.at + 1] if candidate.at + 1 < len(numbers) else None
    if (
        before is None
        or before + 1 in numbers
        or _names_no_hole(candidate.label)
        or not _is_alike(candidate)
    ):
        return None
    if str(before + 1) in headings.tokens(candidate.label):
        return Use(Role.VALUE, Basis.BOTH, "it has the number of the missing hole")
    return counted_though(NOT_NUMBERED) if after == before + 2 else None


def second_series(candidate: Candidate) -> Use | None:
    """Doubt `E1` to `E18` beside `H1` to `H18`: they may be another course, or the putts."""
    if candidate.is_in_a_series and not _names_no_hole(candidate.label) and _is_alike(candidate):
        return counted_though("it is numbered in a series of its own")
    return None


def not_numbered(candidate: Candidate) -> Use | None:
    """Leave out whatever else stands beside numbered holes."""
    label = candidate.label
    if headings.family(label) and headings.has_word(label, NEVER_HOLES):
        return left_out("it is a fact about one hole", label_agrees=True)
    if _names_no_hole(label):
        scale = candidate.scale
        if scale is not None and not scale.holds(candidate.given):
            return left_out(
                "its heading and its numbers are not those of a hole", label_agrees=True
            )
        return left_out_by_label("its heading is not that of a hole")
    if candidate.slices.are_rows and _is_alike(candidate):
        return counted_though(NOT_NUMBERED)
    return Use(
        Role.LEFT_OUT, Basis.CELLS, "it is not numbered like the holes", candidate.slices.are_rows
    )


def out_of_series(candidate: Candidate) -> Use | None:
    """Leave out a heading such as `2024` after 1, 2 and 3, over numbers far above the scores."""
    scale, own = candidate.scale, headings.hole_number(candidate.label) or 0
    if own > 100 + len(candidate.slices) and scale is not None and scale.is_far(candidate.numbers):
        return left_out_in_doubt("its heading and its numbers are far above those of the holes")
    return None


BESIDE_NUMBERED: list[Rule] = [
    labelled_total,
    not_strokes,
    places,
    second_series,
    fills_a_gap,
    not_numbered,
]
AMONG_NAMED: list[Rule] = [
    labelled_total,
    not_strokes,
    places,
    unlike_the_holes,
    known_heading,
    outside_the_series,
]
AMONG_NUMBERED: list[Rule] = [out_of_series]
