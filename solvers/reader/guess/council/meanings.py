"""What each word in the columns of votes means. An unknown word is a question."""

import numpy as np

from ....errors import InputError, listed, quoted
from ...model.notes import Choice, Doubt, Remedy
from ...model.plan import Vote
from ...model.reading import Reading
from ...model.roster import pick
from ...model.spelling import ERROR, number, spelling
from ...model.table import Column, named
from ..draft import Draft
from ..words.vote_words import YES_INITIALS, vote
from .voteview import CAST_CODES, are_cast_codes

MOST_VALUES = 200


def guess_meanings(draft: Draft, unfiltered: set[str]) -> None:
    """Give each word its meaning, or ask.

    `unfiltered` has the words of all rows, since 0 and 1 beside a 2 may not mean no and yes.
    """
    columns = draft.values
    texts = _texts(draft, columns)
    spelled: dict[str, str] = {}
    for text in texts:
        spelled.setdefault(spelling(text), text)
    known = _known(set(spelled), unfiltered, columns)
    meanings = {word: known.get(word) or vote(word) for word in spelled}
    draft.meanings = _as_asked(meanings, draft.asked)

    unknown = [spelled[word] for word, meaning in draft.meanings.items() if meaning is None]
    unknown = [text for text in unknown if not ERROR.fullmatch(text)]  # Those are refused later.
    if unknown and draft.asked.yes is None:
        yes = [spelled[word] for word, meaning in draft.meanings.items() if meaning is Vote.YES]
        draft.notes.append(_question(draft, yes, unknown))


def _texts(draft: Draft, columns: list[Column]) -> list[str]:
    codes = np.unique(np.concatenate([column.tally[0] for column in columns]))
    words = draft.table.grid.words
    if len(codes) > MOST_VALUES:
        raise InputError(
            f"Found {len(codes):,} different values, like {listed(pick(words, codes[-3:]))}; "
            "expected a few kinds of vote. Choose the columns that hold the votes.",
            draft.table.place,
        )
    return pick(words, codes)


def _known(present: set[str], unfiltered: set[str], columns: list[Column]) -> dict[str, Vote]:
    """Return the meanings of codes, which are known only as 0 and 1 alone, or as Voteview's."""
    known: dict[str, Vote] = {}
    if are_cast_codes(columns):
        known = CAST_CODES
    elif {word for word in present | unfiltered if number(word) is not None} <= {"0", "1"}:
        known = {"1": Vote.YES, "0": Vote.NO}
    initials = present & YES_INITIALS
    if len(initials) == 1 and "n" in present and Vote.YES not in map(vote, present):
        known = known | dict.fromkeys(initials, Vote.YES)
    return known


def _as_asked(meanings: dict[str, Vote | None], asked: Reading) -> dict[str, Vote | None]:
    meanings = {"": Vote.NEITHER} | meanings
    for meaning, given in ((Vote.NO, asked.no), (Vote.YES, asked.yes)):
        if given is None:
            continue
        chosen = {spelling(text.strip()) for text in given}
        for word in meanings:
            if word in chosen:
                meanings[word] = meaning
            elif meanings[word] is meaning:
                # A yes that was unticked may now be a no, as where 0 means yes.
                meanings[word] = None if meaning is Vote.YES else Vote.NEITHER
    return meanings


def _question(draft: Draft, yes: list[str], unknown: list[str]) -> Doubt:
    table = draft.table
    example = min(unknown[::-1], key=lambda text: spelling(text) in ("0", "1"))
    code = table.grid.words.index(example)
    column = next(column for column in draft.values if code in column.tally[0])
    row = int(table.rows[np.argmax(column.codes == code)])

    likeliest = sorted(unknown, key=lambda text: spelling(text) != "1")
    is_a_yes = "is a yes too" if yes else "is a yes"
    remedies = [
        Remedy(f"{quoted(text)} {is_a_yes}", Reading(yes=(*yes, text))) for text in likeliest[:3]
    ]
    if yes:
        only = Remedy(f"Only {listed(yes)} is a yes", Reading(yes=tuple(yes)))
        remedies = [*_ways_out(draft, set(map(spelling, unknown))), only, *remedies]
    return Doubt(
        f"Found {quoted(example)}, which is not a known vote. Which of "
        f"{listed(yes + unknown, 12)} count as yes?",
        tuple(remedies),
        table.grid.place(row, column.index),
        choice=Choice("yes", (*yes, *unknown), tuple(yes)),
        lines=(int(table.grid.lines[row]),),
    )


def _ways_out(draft: Draft, unknown: set[str]) -> list[Remedy]:
    """Rows or columns of nothing but unknown words may hold no votes at all."""
    table, votes = draft.table, draft.values
    if len(votes) < 2:
        return []
    odd = np.any([c.matches(lambda text: spelling(text) in unknown) for c in votes], axis=0)
    known = np.any([c.matches(lambda t: t and spelling(t) not in unknown) for c in votes], axis=0)
    if len(rows := table.rows[odd & ~known]):
        return [Remedy(f"There are no votes on {table.lines(rows)}", table.skipping(rows))]
    columns = [c for c in votes if c.filled and set(map(spelling, c.common)) <= unknown]
    if 0 < 2 * len(columns) <= len(votes):
        rest = [column for column in votes if column not in columns]
        return [Remedy(f"There are no votes in the {named(columns, 3)}", table.choosing(rest))]
    return []
