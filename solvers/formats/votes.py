"""Cells to votes: what counts as yes, and what the user should know about the roll call."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..arrays import Bools, Ints
from ..errors import InputError, counted, listed, quoted
from ..problems import COUNCIL
from . import headings
from .account import Account, VoteValue
from .cells.grid import BLANK
from .joining import Lineup
from .reading import Reading
from .roster import Roster, pick
from .table import Table
from .words import YES_INITIALS, Vote, number, spelling, vote

# Voteview: 2 and 3 are paired and announced yeas, 4 and 5 the same for nays, 7 to 9 not voting.
CAST_CODES = {str(code): Vote.NEITHER for code in range(10)} | {"1": Vote.YES, "6": Vote.NO}
MOST_VALUES = 200


def read_votes(lineup: Lineup, table: Table, account: Account) -> Roster:
    reading, words = account.reading, table.grid.words
    cells = lineup.merge([block.cells for block in lineup.blocks])
    if len(cells) < COUNCIL.fewest:
        raise InputError(
            f"Found {COUNCIL.size(*cells.shape)}; expected at least {COUNCIL.smallest}."
        )
    counts = np.zeros(len(words), dtype=np.int64)
    for part in np.array_split(cells, cells.size // 2**22 + 1):
        counts += np.bincount(part.ravel("K"), minlength=len(words))
    present = np.flatnonzero(counts)
    if len(present) > MOST_VALUES:
        raise InputError(
            f"Found {len(present):,} different values, like {listed(pick(words, present[-3:]))}; "
            "expected a few kinds of vote. Choose the votes with --columns or --value."
        )

    spelled = {code: spelling(words[code]) for code in present.tolist()}
    meanings = _meanings(set(spelled.values()), reading, table)
    totals: Counter[str] = Counter()
    shown: dict[str, str] = {}
    for code, word in spelled.items():
        totals[word] += int(counts[code])
        shown.setdefault(word, words[code])
    account.values = [VoteValue(shown[w], count, meanings[w]) for w, count in totals.most_common()]

    unknown = [value.text for value in account.values if value.meaning is None]
    if reading.yes is None and unknown:
        example = min(unknown[::-1], key=lambda text: spelling(text) in ("0", "1"))
        raise _yes_question(lineup, words.index(example), example, account.values)
    for flag, given in (("--yes", reading.yes), ("--no", reading.no)):
        absent = [text for text in given or () if spelling(text.strip()) not in totals]
        if absent:
            message = (
                f"No vote is written {listed(absent)} ({flag}); found {listed([*shown.values()])}."
            )
            if flag == "--yes" and len(absent) == len(given or ()):
                raise InputError(message, flag=flag)
            account.warnings.append(message)

    def marked(meaning: Vote) -> Bools:
        marks = np.zeros(len(words), dtype=np.bool_)
        marks[[code for code, word in spelled.items() if meanings[word] is meaning]] = True
        return np.ascontiguousarray(marks[cells])

    yes = marked(Vote.YES)
    neither = sum(value.count for value in account.values if value.meaning is Vote.NEITHER)
    other = sum(value.count for value in account.values if value.meaning is None)
    account.remarks.append(COUNCIL.size(*cells.shape))
    kinds = [f"{neither:,} absent, abstaining or blank"] if neither else []
    kinds += [counted(other, "other value")] if other else []
    if kinds:
        account.remarks.append(f"{' and '.join(kinds)} counted as not yes")
    account.warnings += _turnover(lineup.names, cells)
    if reading.layout == "rows" and totals.keys() <= {"0", "1", ""}:
        account.warnings += _options_of_one_vote(lineup.items, yes)
    return Roster(
        lineup.names,
        lineup.items,
        yes.view(np.uint8),
        lineup.groups(words),
        marked(Vote.NO) if kinds else None,
        () if reading.no is not None else tuple(unknown),
        recorded=None if cells.all() else cells != BLANK,
    )


def _meanings(present: set[str], reading: Reading, table: Table) -> dict[str, Vote | None]:
    """Known words speak for themselves. Numbers do only as 0 and 1 alone, or as Voteview's."""
    columns = [table.column(reading.value)] if reading.value else table.spans(reading.columns)
    known: dict[str, Vote] = {}
    # Look beyond the row filter: 0 and 1 beside a 2 in other rows may not mean no and yes.
    everywhere = present | {spelling(text) for column in columns for text in column.common}
    if all("".join(headings.tokens(column.heading)) == "castcode" for column in columns):
        known = CAST_CODES
    elif {word for word in everywhere if number(word) is not None} <= {"0", "1"}:
        known = {"1": Vote.YES, "0": Vote.NO}
    initials = present & YES_INITIALS
    if len(initials) == 1 and "n" in present and Vote.YES not in map(vote, present):
        known = known | dict.fromkeys(initials, Vote.YES)

    meanings = {word: known.get(word) or vote(word) for word in present}
    for meaning, given in ((Vote.NO, reading.no), (Vote.YES, reading.yes)):
        if given is not None:
            chosen = {spelling(text.strip()) for text in given}
            for word in present:
                if word in chosen:
                    meanings[word] = meaning
                elif meanings[word] is meaning:
                    # A yes that was unticked may now be a no, as where 0 means yes.
                    meanings[word] = None if meaning is Vote.YES else Vote.NEITHER
    return meanings


def _yes_question(lineup: Lineup, code: int, text: str, values: Sequence[VoteValue]) -> InputError:
    block = next(block for block in lineup.blocks if (block.cells == code).any())
    person, item = divmod(int(np.argmax(block.cells == code)), block.cells.shape[1])
    unknown = [value.text for value in values if value.meaning is None]
    known = [value.text for value in values if value.meaning is Vote.YES]
    return InputError(
        f"Found {quoted(text)}, which is not a known vote. Which of "
        f"{listed(known + unknown, 12)} count as yes? Name each with --yes.",
        block.place(person, item),
        flag="--yes",
    )


def _turnover(names: Sequence[str], cells: Ints) -> list[str]:
    recorded = cells != BLANK
    together = int(recorded.sum(axis=0).max())
    if together == len(names):
        return []
    extra = len(names) - together
    seldom = np.argsort(recorded.sum(axis=1), kind="stable")[: extra + 1 if extra > 1 else 1]
    return [
        f"There are {counted(len(names), 'member')}, but no more than {together:,} ever vote "
        f"together, as when seats change hands. All of them count, which can raise the threshold "
        f"({len(names) // 2:,} yes votes, against {together // 2:,} for {together:,} members). "
        f"Recorded least often: {listed(pick(names, seldom))}."
    ]


def _options_of_one_vote(items: Sequence[str], yes: Bools) -> list[str]:
    """Neighbouring columns in which every member has exactly one 1."""
    members, ordinances = yes.shape
    tallies = np.append(0, np.cumsum(yes.sum(axis=0)))
    for start in range(ordinances):
        stop = int(np.searchsorted(tallies, tallies[start] + members, side="right")) - 1
        if stop - start < 2 or tallies[stop] - tallies[start] != members:
            continue
        labels = items[start:stop]
        # Two opposite votes along party lines look the same, so ask for more than the pattern.
        telling = stop - start == ordinances or sum(vote(label) is not None for label in labels) > 1
        if (telling or (stop - start > 2 and members >= 20)) and yes[:, start:stop].any(
            axis=1
        ).all():
            return [
                f"Every member has exactly one 1 in {listed(labels)}. These look like the options "
                "of a single vote, but are counted as separate ordinances. If so, keep only the "
                "yes column with --columns."
            ]
    return []
