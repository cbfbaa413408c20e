"""Which rows and columns of a roll call are neither members nor ordinances."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ....arrays import Bools
from ...lines import Lines
from ...plan import Role, Use
from ...spelling import DATE, is_numeric, is_void, spelling
from ..rules import (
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
from ..shape.layout import is_personal_name
from ..words import headings
from ..words.result_words import worded_result
from ..words.vote_words import is_bit, is_worded, is_yes, vote

KNOWN_LABELS = headings.BESIDE_VOTES | headings.AVERAGE | headings.SUBJECT
SUMMARY = headings.TALLY | headings.AVERAGE


def sort_members(lines: Lines) -> dict[int, Use]:
    return _sort(lines, MEMBER_RULES)


def sort_ordinances(lines: Lines) -> dict[int, Use]:
    return _sort(lines, ORDINANCE_RULES)


def _sort(lines: Lines, rules: Sequence[Rule]) -> dict[int, Use]:
    foreign = _foreign(lines)
    summary = labelled(lines, lambda label: headings.is_about(label, SUMMARY))
    known = labelled(lines, lambda label: not label or headings.has_word(label, KNOWN_LABELS))
    suspects = near_ends_or(foreign | (known & any(lines.labels)))
    return judge(lines, rules, suspects, ~foreign & ~summary)


def _foreign(lines: Lines) -> Bools:
    """The lines that have cells, but none written as the votes are."""
    filled = ~lines.where(is_void)
    usual = lines.where(is_worded)
    if not usual.any() or 2 * usual.any(axis=1).sum() < lines.where(is_bit).any(axis=1).sum():
        lines_with = Counter(code for row in lines.codes.tolist() for code in set(row))
        recurring = [code for code, count in lines_with.items() if count > 1]
        usual |= np.isin(lines.codes, recurring) | lines.where(is_bit)
    foreign: Bools = np.asarray(filled.any(axis=1) & ~(usual & filled).any(axis=1))
    return foreign if not foreign.all() else ~foreign


def _is_foreign(line: Line) -> bool:
    own = {spelling(text) for text in line.texts if not is_void(text)}
    if not own or not line.others.any() or any(map(is_worded, own)):
        return False
    theirs = np.unique(line.lines.codes[line.others]).tolist()
    return own.isdisjoint(spelling(line.lines.words[code]) for code in theirs)


def _others_are_worded(line: Line) -> bool:
    worded = line.lines.where(lambda text: not is_void(text) and not is_numeric(text))
    return bool(2 * worded[line.others].any(axis=1).sum() > line.others.sum())


def _in_a_series(line: Line) -> bool:
    """Headed like some other line: `C` beside `A`, or `Ord 3` beside `Ord 1`."""
    own = headings.family(line.label)
    labels = (label for at, label in enumerate(line.lines.labels) if at != line.at)
    return bool(own) and own in map(headings.family, labels)


def _rest_is_one_series(line: Line) -> bool:
    labels = [line.lines.labels[at] for at in np.flatnonzero(line.others)]
    families = Counter(map(headings.family, labels))
    family, size = next(iter(families.most_common(1)), ("", 0))
    return "#" in family and size >= max(2, len(labels) - 1) and not _in_a_series(line)


def dates(line: Line) -> Use | None:
    """`Date, 2024-01-02, 2024-02-03`."""
    if line.texts and all(map(DATE.match, line.texts)) and line.others.any():
        return left_out("it holds dates", sure=True, role=Role.DATE)
    return None


def tally(line: Line) -> Use | None:
    """How often one vote occurs in the others, as `Total, 2, 2` or `No, 1, 1`, under any label."""
    says_so = headings.is_about(line.label, SUMMARY) or (
        is_worded(line.label) and line.lines.are_rows
    )
    if 2 * len(line.given) <= len(line.texts) or _in_a_series(line):
        return None
    beyond = _beyond_codes(line)
    if (says_so or _could_count(line)) and _counts_the_others(line):
        return left_out("it counts the votes of the others", sure=line.given.max() > 1)
    return left_out_by_label("it is labelled as a count") if says_so and beyond else None


def _could_count(line: Line) -> bool:
    """With no label to say so, it takes numbers that are no votes, after the other lines."""
    among_bits = 2 * (np.nan_to_num(line.lines.numbers) <= 1).all(axis=1).sum() > len(line.lines)
    is_last = line.others[line.at :].sum() < 4 and line.earlier.sum() > 1 + line.lines.are_rows
    are_counts = len(line.given) > 1 and line.given.max() > 1
    return bool(is_last and are_counts and (among_bits or _beyond_codes(line)))


def _counts_the_others(line: Line) -> bool:
    given = ~np.isnan(line.numbers)
    kinds = (is_yes, lambda text: spelling(text) == "0", lambda text: not is_void(text))
    return any(
        group.sum() > 1 and (line.lines.where(kind)[group].sum(axis=0)[given] == line.given).all()
        for group in (line.earlier, line.others)
        for kind in kinds
    )


def _beyond_codes(line: Line) -> bool:
    """Whether it holds a number that no other line does."""
    return not np.isin(line.given, line.lines.numbers[line.others]).all()


def numbers_beside_words(line: Line) -> Use | None:
    """`Precinct, 1, 2, 1` or `flag, 0, 0, 1` where votes are `yes` and `no`."""
    texts = [text for text in line.texts if not is_void(text)]
    if not texts or not all(is_numeric(text.rstrip("% ")) for text in texts):
        return None
    if not _others_are_worded(line) or _in_a_series(line):
        return None
    could_vote = set(map(spelling, texts)) == {"0", "1"}
    if could_vote and line.lines.are_rows and not line.at_an_end:
        return counted_though("it is written unlike the rest")
    known = headings.has_word(line.label, KNOWN_LABELS)
    return left_out("it holds numbers, and the votes are words", sure=known or not could_vote)


def _follows_the_tallies(line: Line) -> bool:
    """Whether one of its words goes with more yes votes than the other ever does."""
    yes = line.lines.where(is_yes)[line.others].sum(axis=0)
    codes = line.lines.codes[line.at]
    kinds = [yes[codes == code] for code in np.unique(codes) if code]
    if len(kinds) != 2:
        return False
    low, high = sorted(kinds, key=np.mean)
    return bool(low.max() <= high.min() and low.mean() < high.mean())


def other_words(line: Line) -> Use | None:
    """`Result, Failed, Passed` or a row of titles. Other unknown words become a question."""
    if not line.lines.are_rows or not line.at_an_end or not _is_foreign(line):
        return None
    known = headings.is_about(line.label, KNOWN_LABELS | headings.ORDINANCE)
    if line.is_unnamed or known or all(map(worded_result, line.texts)):
        role = Role.GROUP if headings.is_about(line.label, headings.GROUP) else Role.LEFT_OUT
        role = Role.TITLE if headings.is_about(line.label, headings.SUBJECT) else role
        return left_out("it holds no votes", sure=True, role=role)
    if len(line.given):
        unlike = len(set(line.given)) > 2 or line.given.max() > 9
        return left_out("its numbers are unlike the votes", sure=False) if unlike else None
    if _follows_the_tallies(line):
        return left_out("it gives the outcome of each vote", sure=False)
    if line.leads and len(set(line.texts)) == len(line.texts) > 2:
        return left_out("it is taken for titles", sure=False, role=Role.TITLE)
    return None


def outcome(line: Line) -> Use | None:
    """`Passed?, yes, no` in the words of the votes. A member's own votes can look the same."""
    says_so = headings.is_about(line.label, headings.FACTS)
    if not line.at_an_end or not line.texts:
        return None
    agrees = len(set(line.texts)) == 1 or _follows_the_tallies(line)
    if says_so and (agrees or not line.lines.are_rows):
        return left_out_by_label("its label is that of a fact about each vote")
    if agrees and line.label.endswith(("?", ":")):
        return counted_though("it looks like the outcome of each vote")
    return None


def no_full_name(line: Line) -> Use | None:
    """`Consent` among `Ada Ash` and `Bo Birch`."""
    labels = line.lines.labels
    if not line.label or " " in line.label or not line.at_an_end:
        return None
    if line.lines.are_rows and not (line.trails and _follows_the_tallies(line)):
        return None
    one_word = sum(" " not in label for label in labels)
    if sum(map(is_personal_name, labels)) >= 3 * one_word:
        return counted_though("it has no full name, unlike the rest")
    return None


def not_a_name(line: Line) -> Use | None:
    """A member called `Total` or `Passed`, whose votes say otherwise."""
    if headings.is_about(line.label, headings.FACTS | SUMMARY):
        return counted_though("its label can mean something else")
    return None


def fact(line: Line) -> Use | None:
    """`Incumbent` at either end, or `Is_Incumbent` beside `Ord 1` and `Ord 2`."""
    says_so = headings.is_about(line.label, headings.FACTS)
    mentions = headings.has_word(line.label, headings.FACTS) and _rest_is_one_series(line)
    if (says_so or mentions) and line.at_an_end and line.others.any():
        return left_out_by_label("its heading is that of a fact about each member")
    return counted_though("its heading can mean something else") if says_so else None


def numbered_group(line: Line) -> Use | None:
    """`Ward, 1, 1, 1` or `Pool, 1, 1, 1` among votes that are numbers too."""
    known = headings.is_about(line.label, headings.BESIDE_VOTES | headings.PERSON)
    own = {spelling(text) for text in line.texts}
    if line.lines.are_rows or not known or not len(line.given) or own == {"0", "1"}:
        return None
    coded = not all(map(is_bit, own))
    if coded and _beyond_codes(line) and line.others.any():
        return left_out("its heading and its numbers are not those of a vote", sure=True)
    if _rest_is_one_series(line) or (coded and line.leads and line.others.any()):
        return left_out_by_label("its heading is not that of an ordinance")
    return None if vote(line.label) else counted_though("its heading can mean something else")


def outside_the_series(line: Line) -> Use | None:
    """`Titular` beside `Ord 1`, `Ord 2` and `Ord 3`."""
    if not line.lines.are_rows and line.label and line.at_an_end and _rest_is_one_series(line):
        numbered = any(map(str.isdigit, line.label))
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
