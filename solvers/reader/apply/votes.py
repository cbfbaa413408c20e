"""Cells to votes, by the meanings that the plans give their words."""

from collections import ChainMap

import numpy as np

from ...arrays import Bools, Ints
from ...errors import InputError, listed, quoted
from ...problems import COUNCIL
from ..model.grid import BLANK
from ..model.notes import Choice, Note, Remark, Remedy, ask
from ..model.plan import Vote
from ..model.reading import NOTHING, Reading
from ..model.report import VoteWord
from ..model.roster import Roster
from ..model.spelling import ERROR, spelling
from .aliases import doubt_aliases, with_aliases
from .block import FAULTY_FORMULA, Block
from .joining import line_up


def read_votes(
    blocks: list[Block], asked: Reading, notes: list[Note], found: list[VoteWord]
) -> Roster:
    """Return the roster, and fill `found` with each way that a vote is written."""
    lineup = with_aliases(line_up(blocks, asked.no_join), asked)
    cells = lineup.merge([block.cells for block in lineup.blocks])
    if len(cells) < COUNCIL.fewest:
        raise InputError(
            f"Found {COUNCIL.size(*cells.shape)}; expected at least {COUNCIL.smallest}."
        )
    words = blocks[0].plan.table.grid.words
    counts = _count(cells, len(words))
    spelled = {code: spelling(words[code]) for code in np.flatnonzero(counts).tolist()}
    _refuse_errors(blocks, [code for code in spelled if ERROR.fullmatch(words[code])])
    meanings = dict(ChainMap(*(block.plan.meanings for block in blocks)))
    found += _vote_words(spelled, counts, words, meanings)
    notes += _unused_words(asked, found)

    def marked(meaning: Vote) -> Bools:
        marks = np.zeros(len(words), dtype=np.bool_)
        marks[[code for code, word in spelled.items() if meanings[word] is meaning]] = True
        return np.ascontiguousarray(marks[cells])

    only_yes_and_no = all(word.meaning in (Vote.YES, Vote.NO) for word in found)
    noes = None if only_yes_and_no else marked(Vote.NO)
    if any(block.not_no is not None for block in blocks):
        noes = marked(Vote.NO) & (lineup.merge(list(map(_not_no, blocks))) == 0)
    unknown = tuple(word.text for word in found if word.meaning is None)
    roster = Roster(
        lineup.names,
        lineup.items,
        marked(Vote.YES).view(np.uint8),
        noes=noes,
        maybe_no=unknown if asked.no is None else (),
        recorded=cells != BLANK if counts[BLANK] else None,
        presidents=tuple(dict.fromkeys(name for b in blocks for name in b.plan.presidents)),
    )
    if roster.recorded is not None:
        notes += doubt_aliases(lineup, roster.recorded, asked)
    return lineup.describe(roster)


def _not_no(block: Block) -> Ints:
    return np.zeros_like(block.cells) if block.not_no is None else block.not_no.view(np.int8)


def _count(cells: Ints, codes: int) -> Ints:
    counts = np.zeros(codes, dtype=np.int64)
    # The cells are counted in parts, since bincount makes a wider copy of them.
    for part in np.array_split(cells, cells.size // 2**22 + 1):
        counts += np.bincount(part.ravel("K"), minlength=codes)
    return counts


def _vote_words(
    spelled: dict[int, str], counts: Ints, words: list[str], meanings: dict[str, Vote | None]
) -> list[VoteWord]:
    """Return the ways to write a vote, the commonest first, each as it was first written."""
    found = []
    for word in dict.fromkeys(spelled.values()):
        codes = [code for code in spelled if spelled[code] == word]
        found.append(VoteWord(words[codes[0]], int(counts[codes].sum()), meanings[word]))
    return sorted(found, key=lambda word: -word.count)


def _refuse_errors(blocks: list[Block], codes: list[int]) -> None:
    for block in blocks if codes else ():
        if (faulty := np.isin(block.cells, codes)).any():
            raise block.fault(faulty, lambda _: FAULTY_FORMULA, COUNCIL.person)


def _unused_words(asked: Reading, found: list[VoteWord]) -> list[Note]:
    """Remark on a word that was given for yes or no, but is not in the file."""
    texts = tuple(word.text for word in found)
    present = {*map(spelling, texts), NOTHING}
    notes: list[Note] = []
    for choice, given in ((Choice("yes", texts), asked.yes), (Choice("no", texts), asked.no)):
        used = tuple(text for text in given or () if spelling(text.strip()) in present)
        absent = [text for text in given or () if text not in used]
        text = (
            f"You chose {listed(absent)} as {choice.field}, but no vote is written so. "
            f"The votes are {listed(texts)}."
        )
        if absent and not used and choice.field == "yes":
            ways = (Remedy(f"{quoted(t)} is a yes", choice.changes((t,))) for t in texts[:3])
            raise ask(text, *ways, choice=choice)
        if absent:
            notes.append(Remark(text))
    return notes
