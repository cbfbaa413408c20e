"""Which rows and columns of a roll call are neither members nor ordinances."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ....arrays import Bools
from ...model.plan import Basis, Role, Use
from ...model.slices import Slices
from ...model.spelling import DATE, is_numeric, is_void, spelling
from ..rules import (
    Candidate,
    Rule,
    apply_rules,
    counted_though,
    find_suspects,
    labelled,
    left_out,
    left_out_by_label,
    left_out_in_doubt,
    outside_the_series,
    unnamed,
)
from ..shape.layout import is_personal_name
from ..words import headings
from ..words.result_words import worded_result
from ..words.vote_words import is_bit, is_worded, is_yes, vote

KNOWN_LABELS = headings.BESIDE_VOTES | headings.AVERAGE | headings.SUBJECT
COULD_BE_A_FACT = "its heading could be that of a fact, such as a ward or a party"
SUMMARY = headings.TALLY | headings.AVERAGE


def find_non_members(slices: Slices) -> dict[int, Use]:
    return _find(slices, MEMBER_RULES)


def find_non_ordinances(slices: Slices) -> dict[int, Use]:
    return _find(slices, ORDINANCE_RULES)


def _find(slices: Slices, rules: Sequence[Rule]) -> dict[int, Use]:
    foreign = _foreign(slices)
    summary = labelled(slices, lambda label: headings.is_about(label, SUMMARY))
    suspects = find_suspects(slices, foreign, KNOWN_LABELS)
    return apply_rules(slices, rules, suspects, ~foreign & ~summary)


def _foreign(slices: Slices) -> Bools:
    """Mark the slices that have cells, but none written as the votes are."""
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


def dates(candidate: Candidate) -> Use | None:
    """Leave out a slice of dates, such as `Date, 2024-01-02, 2024-02-03`."""
    if candidate.texts and all(map(DATE.match, candidate.texts)) and candidate.others.any():
        return left_out("it holds dates", role=Role.DATE)
    return None


def tally(candidate: Candidate) -> Use | None:
    """Leave out a count of one kind of vote, such as `Total, 2, 2`, under any label."""
    label_agrees = headings.is_about(candidate.label, SUMMARY) or (
        is_worded(candidate.label) and candidate.slices.are_rows
    )
    if 2 * len(candidate.given) <= len(candidate.texts) or candidate.is_in_a_series:
        return None
    if (label_agrees or _could_count(candidate)) and _counts_the_others(candidate):
        why = "it counts the votes of the others"
        if candidate.given.max() <= 1:  # These could be votes.
            return left_out_in_doubt(why)
        return left_out(why, label_agrees=label_agrees)
    is_a_count = label_agrees and _beyond_codes(candidate)
    return left_out_by_label("it is labelled as a count") if is_a_count else None


def _could_count(candidate: Candidate) -> bool:
    """Return True if it stands after the other slices, and has numbers that are no votes."""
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
    """Return True if it holds a number that no other slice does."""
    return not np.isin(candidate.given, candidate.slices.numbers[candidate.others]).all()


def numbers_beside_words(candidate: Candidate) -> Use | None:
    """Leave out numbers, such as `Precinct, 1, 2, 1`, where the votes are words."""
    texts = [text for text in candidate.texts if not is_void(text)]
    if not texts or not all(is_numeric(text.rstrip("% ")) for text in texts):
        return None
    if not _others_are_worded(candidate) or candidate.is_in_a_series:
        return None
    could_vote = set(map(spelling, texts)) == {"0", "1"}
    if could_vote and candidate.slices.are_rows and not candidate.at_an_end:
        return counted_though("its votes are numbers, and the others are words")
    known = headings.has_word(candidate.label, KNOWN_LABELS)
    why = "it holds numbers, and the votes are words"
    return left_out_in_doubt(why) if could_vote and not known else left_out(why, label_agrees=known)


def _follows_the_tallies(candidate: Candidate) -> bool:
    """Return True if one of its words goes with more yes votes than the other ever does."""
    yes = candidate.slices.where(is_yes)[candidate.others].sum(axis=0)
    codes = candidate.slices.codes[candidate.at]
    kinds = [yes[codes == code] for code in np.unique(codes) if code]
    if len(kinds) != 2:
        return False
    low, high = sorted(kinds, key=np.mean)
    return bool(low.max() <= high.min() and low.mean() < high.mean())


def other_words(candidate: Candidate) -> Use | None:
    """Leave out a row of titles or of results, such as `Result, Failed, Passed`, at either end."""
    if not candidate.slices.are_rows or not candidate.at_an_end or not _is_foreign(candidate):
        return None
    known = headings.is_about(candidate.label, KNOWN_LABELS | headings.ORDINANCE)
    if candidate.is_unnamed or known or all(map(worded_result, candidate.texts)):
        role = Role.GROUP if headings.is_about(candidate.label, headings.GROUP) else Role.LEFT_OUT
        role = Role.TITLE if headings.is_about(candidate.label, headings.SUBJECT) else role
        return left_out("it holds no votes", label_agrees=known, role=role)
    if len(candidate.given):
        unlike = len(set(candidate.given)) > 2 or candidate.given.max() > 9
        return left_out_in_doubt("its numbers are unlike the votes") if unlike else None
    if _follows_the_tallies(candidate):
        return left_out_in_doubt("it gives the outcome of each vote")
    if candidate.leads and len(set(candidate.texts)) == len(candidate.texts) > 2:
        return left_out_in_doubt("it is taken for titles", role=Role.TITLE)
    return None


def outcome(candidate: Candidate) -> Use | None:
    """Leave out results in the words of the votes, such as `Passed, yes, no`, or doubt them."""
    label_agrees = headings.is_about(candidate.label, headings.FACTS)
    if candidate.at_an_end and candidate.texts:
        fits = len(set(candidate.texts)) == 1 or _follows_the_tallies(candidate)
        if fits and headings.is_about(candidate.label, headings.OUTCOME):
            return Use(Role.LEFT_OUT, Basis.BOTH, "it gives each vote's outcome", is_remarked=True)
        if label_agrees and (fits or not candidate.slices.are_rows):
            return left_out_by_label("its label is that of a fact about each vote")
        if fits and candidate.label.endswith(("?", ":")):
            return counted_though("it looks like the outcome of each vote")
    if headings.is_about(candidate.label, headings.FACTS | SUMMARY):
        return counted_though("its label could be that of a total or a result")
    return None


def no_full_name(candidate: Candidate) -> Use | None:
    """Doubt a member with one name, such as `Consent`, at either end of full names."""
    labels = candidate.slices.labels
    if not candidate.label or " " in candidate.label or not candidate.at_an_end:
        return None
    if candidate.slices.are_rows and not (candidate.trails and _follows_the_tallies(candidate)):
        return None
    one_word = sum(" " not in label for label in labels)
    if sum(map(is_personal_name, labels)) >= 3 * one_word:
        return counted_though("its name is one word, and the others have full names")
    return None


def fact(candidate: Candidate) -> Use | None:
    """Leave out a fact about each member, such as `Incumbent`, at either end of the votes."""
    label_agrees = headings.is_about(candidate.label, headings.FACTS)
    hints_at_one = (
        headings.has_word(candidate.label, headings.FACTS) and candidate.rest_is_one_series
    )
    if (label_agrees or hints_at_one) and candidate.at_an_end and candidate.others.any():
        return left_out_by_label("its heading is that of a fact about each member")
    return counted_though(COULD_BE_A_FACT) if label_agrees else None


def numbered_group(candidate: Candidate) -> Use | None:
    """Leave out a column such as `Ward, 1, 2, 1` among votes that are numbers too."""
    known = headings.is_about(candidate.label, headings.BESIDE_VOTES | headings.PERSON)
    own = {spelling(text) for text in candidate.texts}
    if candidate.slices.are_rows or not known or not len(candidate.given) or own == {"0", "1"}:
        return None
    coded = not all(map(is_bit, own))
    if coded and _beyond_codes(candidate) and candidate.others.any():
        return left_out("its heading and its numbers are not those of a vote", label_agrees=True)
    if candidate.rest_is_one_series or (coded and candidate.leads and candidate.others.any()):
        return left_out_by_label("its heading is not that of an ordinance")
    return None if vote(candidate.label) else counted_though(COULD_BE_A_FACT)


MEMBER_RULES: list[Rule] = [
    dates,
    tally,
    numbers_beside_words,
    other_words,
    numbered_group,
    outcome,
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
