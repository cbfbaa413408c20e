"""Columns next to the votes, which may be votes in other words, or no votes at all."""

from ...model.plan import Role, Use
from ...model.spelling import DATE, is_void, spelling
from ...model.table import Column
from ..draft import Draft
from ..rules import left_out, left_out_in_doubt
from ..words import headings
from .vote_columns import has_descriptive_heading, is_coded

OTHER_WORDS = "it does not use the same words as the votes"


def leave_out_what_precedes_the_names(draft: Draft) -> None:
    """Leave out numbers that the names cut off from the votes, as in `Session, Name, Parks`."""
    label, votes = draft.label_column, draft.values
    if label is None or label.index > votes[-1].index:
        return
    names_repeat = label.distinct < label.filled
    for column in votes:
        counts = column.distinct > 1 and not column.share(lambda text: spelling(text) == "0")
        describing = has_descriptive_heading(column) or (counts and names_repeat)
        if column.index < label.index and column.numeric and describing:
            is_plain = column.distinct == 1 or not votes[-1].numeric
            draft.columns[column.index] = _describing(column, is_plain)


def _describing(column: Column, is_plain: bool) -> Use:
    why = "it describes the rows"
    if is_plain:
        return left_out(why, label_agrees=has_descriptive_heading(column))
    return left_out_in_doubt(why)


def doubt_neighbours(draft: Draft) -> None:
    votes, label = draft.values, draft.label_column
    if not votes:
        return
    doubt = _as_an_ordinance if draft.layout == "rows" else _as_a_member
    for column in draft.table.columns:
        unexplained = column.heading and column.index not in draft.columns and column is not label
        if unexplained and not has_descriptive_heading(column) and (use := doubt(column, votes)):
            draft.columns[column.index] = use


def _as_a_member(column: Column, votes: list[Column]) -> Use | None:
    """With members as columns, one more or less moves the threshold."""
    if column.index < votes[0].index:
        return None
    if not column.filled:
        return left_out_in_doubt("it has no votes")
    if column.share(DATE.match) > 0.8 or (column.numeric and not votes[0].numeric):
        return None
    return left_out_in_doubt(OTHER_WORDS) if is_coded(column) else None


def _as_an_ordinance(column: Column, votes: list[Column]) -> Use | None:
    first, last = votes[0].index, votes[-1].index
    beside = column.index in (first - 1, last + 1) and _is_written_alike(column, votes[0])
    if is_coded(column) and (beside or first < column.index < last):
        return left_out_in_doubt(OTHER_WORDS, role=Role.GROUP)
    return None


def _is_written_alike(column: Column, votes: Column) -> bool:
    """Return True if it has two or three words in the letter case of the votes.

    Before the votes only lower case counts, since words with capitals there are usually a party.
    """
    known = headings.has_word(column.heading, headings.BESIDE_VOTES | headings.PERSON)
    if known or column.numeric or votes.numeric:
        return False
    cases = [str.islower, str.istitle, str.isupper] if column.index > votes.index else [str.islower]
    texts = [text for each in (column, votes) for text in each.common if not is_void(text)]
    same_case = any(all(case(text.split()[0]) for text in texts) for case in cases)
    return same_case and column.distinct <= min(3, column.filled - 1)
