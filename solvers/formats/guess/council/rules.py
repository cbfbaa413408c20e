"""Which rows and columns of a roll call are neither members nor ordinances."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ....arrays import Bools
from ...plan import Role, Use
from ...slices import Slices
from ...spelling import DATE, is_numeric, is_void, spelling
from ..rules import (
    Candidate,
    Rule,
    apply_rules,
    counted_though,
    labelled,
    left_out,
    left_out_by_label,
    near_ends_or,
    unnamed,
)
from ..shape.layout import is_personal_name
from ..words import headings
from ..words.result_words import worded_result
from ..words.vote_words import is_bit, is_worded, is_yes, vote

KNOWN_LABELS = headings.BESIDE_VOTES | headings.AVERAGE | headings.SUBJECT
SUMMARY = headings.TALLY | headings.AVERAGE


def find_non_members(slices: Slices) -> dict[int, Use]:
    return _find(slices, MEMBER_RULES)


def find_non_ordinances(slices: Slices) -> dict[int, Use]:
    return _find(slices, ORDINANCE_RULES)


def _find(slices: Slices, rules: Sequence[Rule]) -> dict[int, Use]:
    foreign = _foreign(slices)
    summary = labelled(slices, lambda label: headings.is_about(label, SUMMARY))
    known = labelled(slices, lambda label: not label or headings.has_word(label, KNOWN_LABELS))
    suspects = near_ends_or(foreign | (known & any(slices.labels)))
    return apply_rules(slices, rules, suspects, ~foreign & ~summary)


def _foreign(slices: Slices) -> Bools:
    """The slices that have cells, but none written as the votes are."""
    filled = ~slices.where(is_void)
    usual = slices.where(is_worded)
    if not usual.any() or 2 * usual.any(axis=1).sum() < slices.where(is_bit).any(axis=1).sum():
        slices_with = Counter(code for row in slices.codes.tolist() for code in set(row))
        recurring = [code for code, count in slices_with.items() if count > 1]
        usual |= np.isin(slices.codes, recurring) | slices.where(is_bit)
    foreign: Bools = np.asarray(filled.any(axis=1) & ~(usual & filled).any(axis=1))
    return foreign if not foreign.all() else ~foreign


def _is_foreign(candidate: Candidate) -> bool:
    own = {spelling(text) for text in candidate.texts if not is_void(text)}
    if not own or not candidate.others.any() or any(map(is_worded, own)):
        return False
    theirs = np.unique(candidate.slices.codes[candidate.others]).tolist()
    return own.isdisjoint(spelling(candidate.slices.words[code]) for code in theirs)


def _others_are_worded(candidate: Candidate) -> bool:
    worded = candidate.slices.where(lambda text: not is_void(text) and not is_numeric(text))
    return bool(2 * worded[candidate.others].any(axis=1).sum() > candidate.others.sum())


def _in_a_series(candidate: Candidate) -> bool:
    """Headed like some other candidate: `C` beside `A`, or `Ord 3` beside `Ord 1`."""
    own = headings.family(candidate.label)
    labels = (label for at, label in enumerate(candidate.slices.labels) if at != candidate.at)
    return bool(own) and own in map(headings.family, labels)


def _rest_is_one_series(candidate: Candidate) -> bool:
    labels = [candidate.slices.labels[at] for at in np.flatnonzero(candidate.others)]
    families = Counter(map(headings.family, labels))
    family, size = next(iter(families.most_common(1)), ("", 0))
    return "#" in family and size >= max(2, len(labels) - 1) and not _in_a_series(candidate)


def dates(candidate: Candidate) -> Use | None:
    """`Date, 2024-01-02, 2024-02-03`."""
    if candidate.texts and all(map(DATE.match, candidate.texts)) and candidate.others.any():
        return left_out("it holds dates", sure=True, role=Role.DATE)
    return None


def tally(candidate: Candidate) -> Use | None:
    """How often one vote occurs in the others, as `Total, 2, 2` or `No, 1, 1`, under any label."""
    label_agrees = headings.is_about(candidate.label, SUMMARY) or (
        is_worded(candidate.label) and candidate.slices.are_rows
    )
    if 2 * len(candidate.given) <= len(candidate.texts) or _in_a_series(candidate):
        return None
    beyond = _beyond_codes(candidate)
    if (label_agrees or _could_count(candidate)) and _counts_the_others(candidate):
        return left_out("it counts the votes of the others", sure=candidate.given.max() > 1)
    return left_out_by_label("it is labelled as a count") if label_agrees and beyond else None


def _could_count(candidate: Candidate) -> bool:
    """With no label to say so, it takes numbers that are no votes, after the other slices."""
    among_bits = 2 * (np.nan_to_num(candidate.slices.numbers) <= 1).all(axis=1).sum() > len(
        candidate.slices
    )
    is_last = (
        candidate.others[candidate.at :].sum() < 4
        and candidate.earlier.sum() > 1 + candidate.slices.are_rows
    )
    are_counts = len(candidate.given) > 1 and candidate.given.max() > 1
    return bool(is_last and are_counts and (among_bits or _beyond_codes(candidate)))


def _counts_the_others(candidate: Candidate) -> bool:
    given = ~np.isnan(candidate.numbers)
    kinds = (is_yes, lambda text: spelling(text) == "0", lambda text: not is_void(text))
    return any(
        group.sum() > 1
        and (candidate.slices.where(kind)[group].sum(axis=0)[given] == candidate.given).all()
        for group in (candidate.earlier, candidate.others)
        for kind in kinds
    )


def _beyond_codes(candidate: Candidate) -> bool:
    """Whether it holds a number that no other candidate does."""
    return not np.isin(candidate.given, candidate.slices.numbers[candidate.others]).all()


def numbers_beside_words(candidate: Candidate) -> Use | None:
    """`Precinct, 1, 2, 1` or `flag, 0, 0, 1` where votes are `yes` and `no`."""
    texts = [text for text in candidate.texts if not is_void(text)]
    if not texts or not all(is_numeric(text.rstrip("% ")) for text in texts):
        return None
    if not _others_are_worded(candidate) or _in_a_series(candidate):
        return None
    could_vote = set(map(spelling, texts)) == {"0", "1"}
    if could_vote and candidate.slices.are_rows and not candidate.at_an_end:
        return counted_though("it is written unlike the rest")
    known = headings.has_word(candidate.label, KNOWN_LABELS)
    return left_out("it holds numbers, and the votes are words", sure=known or not could_vote)


def _follows_the_tallies(candidate: Candidate) -> bool:
    """Whether one of its words goes with more yes votes than the other ever does."""
    yes = candidate.slices.where(is_yes)[candidate.others].sum(axis=0)
    codes = candidate.slices.codes[candidate.at]
    kinds = [yes[codes == code] for code in np.unique(codes) if code]
    if len(kinds) != 2:
        return False
    low, high = sorted(kinds, key=np.mean)
    return bool(low.max() <= high.min() and low.mean() < high.mean())


def other_words(candidate: Candidate) -> Use | None:
    """`Result, Failed, Passed` or a row of titles. Other unknown words become a question."""
    if not candidate.slices.are_rows or not candidate.at_an_end or not _is_foreign(candidate):
        return None
    known = headings.is_about(candidate.label, KNOWN_LABELS | headings.ORDINANCE)
    if candidate.is_unnamed or known or all(map(worded_result, candidate.texts)):
        role = Role.GROUP if headings.is_about(candidate.label, headings.GROUP) else Role.LEFT_OUT
        role = Role.TITLE if headings.is_about(candidate.label, headings.SUBJECT) else role
        return left_out("it holds no votes", sure=True, role=role)
    if len(candidate.given):
        unlike = len(set(candidate.given)) > 2 or candidate.given.max() > 9
        return left_out("its numbers are unlike the votes", sure=False) if unlike else None
    if _follows_the_tallies(candidate):
        return left_out("it gives the outcome of each vote", sure=False)
    if candidate.leads and len(set(candidate.texts)) == len(candidate.texts) > 2:
        return left_out("it is taken for titles", sure=False, role=Role.TITLE)
    return None


def outcome(candidate: Candidate) -> Use | None:
    """`Passed?, yes, no` in the words of the votes. A member's own votes can look the same."""
    label_agrees = headings.is_about(candidate.label, headings.FACTS)
    if not candidate.at_an_end or not candidate.texts:
        return None
    agrees = len(set(candidate.texts)) == 1 or _follows_the_tallies(candidate)
    if label_agrees and (agrees or not candidate.slices.are_rows):
        return left_out_by_label("its label is that of a fact about each vote")
    if agrees and candidate.label.endswith(("?", ":")):
        return counted_though("it looks like the outcome of each vote")
    return None


def no_full_name(candidate: Candidate) -> Use | None:
    """`Consent` among `Ada Ash` and `Bo Birch`."""
    labels = candidate.slices.labels
    if not candidate.label or " " in candidate.label or not candidate.at_an_end:
        return None
    if candidate.slices.are_rows and not (candidate.trails and _follows_the_tallies(candidate)):
        return None
    one_word = sum(" " not in label for label in labels)
    if sum(map(is_personal_name, labels)) >= 3 * one_word:
        return counted_though("it has no full name, unlike the rest")
    return None


def not_a_name(candidate: Candidate) -> Use | None:
    """A member called `Total` or `Passed`, whose votes say otherwise."""
    if headings.is_about(candidate.label, headings.FACTS | SUMMARY):
        return counted_though("its label can mean something else")
    return None


def fact(candidate: Candidate) -> Use | None:
    """`Incumbent` at either end, or `Is_Incumbent` beside `Ord 1` and `Ord 2`."""
    label_agrees = headings.is_about(candidate.label, headings.FACTS)
    mentions = headings.has_word(candidate.label, headings.FACTS) and _rest_is_one_series(candidate)
    if (label_agrees or mentions) and candidate.at_an_end and candidate.others.any():
        return left_out_by_label("its heading is that of a fact about each member")
    return counted_though("its heading can mean something else") if label_agrees else None


def numbered_group(candidate: Candidate) -> Use | None:
    """`Ward, 1, 1, 1` or `Pool, 1, 1, 1` among votes that are numbers too."""
    known = headings.is_about(candidate.label, headings.BESIDE_VOTES | headings.PERSON)
    own = {spelling(text) for text in candidate.texts}
    if candidate.slices.are_rows or not known or not len(candidate.given) or own == {"0", "1"}:
        return None
    coded = not all(map(is_bit, own))
    if coded and _beyond_codes(candidate) and candidate.others.any():
        return left_out("its heading and its numbers are not those of a vote", sure=True)
    if _rest_is_one_series(candidate) or (coded and candidate.leads and candidate.others.any()):
        return left_out_by_label("its heading is not that of an ordinance")
    return None if vote(candidate.label) else counted_though("its heading can mean something else")


def outside_the_series(candidate: Candidate) -> Use | None:
    """`Titular` beside `Ord 1`, `Ord 2` and `Ord 3`."""
    if (
        not candidate.slices.are_rows
        and candidate.label
        and candidate.at_an_end
        and _rest_is_one_series(candidate)
    ):
        numbered = any(map(str.isdigit, candidate.label))
        return None if numbered else counted_though("it is not numbered like the others")
    return None


MEMBER_RULES: list[Rule] = [
    dates,
    tally,
    numbers_beside_words,
    other_words,
    outcome,
    numbered_group,
    not_a_name,
    no_full_name,
    unnamed,
]
ORDINANCE_RULES: list[Rule] = [
    dates,
    tally,
    numbers_beside_words,
    other_words,
    fact,
    numbered_group,
    outside_the_series,
]
