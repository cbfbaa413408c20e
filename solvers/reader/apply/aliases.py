"""One person under two names, such as `Bo` and `Bo (Orr)`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import islice

import numpy as np

from ...arrays import Bools
from ...errors import InputError, quoted
from ..model.notes import Doubt, Note, Remedy
from ..model.reading import NOTHING, Reading
from ..model.roster import Numbered, pick
from ..model.spelling import identity, loosely
from .block import Block
from .joining import Lineup

MOST_PAIRS = 5_000  # pairs of people whose names are compared
MOST_MEETINGS = 2_000_000  # pairs of people whose items are compared
MOST_ASKED = 3  # pairs that have an answer of their own
ALIKE = 0.85  # the share of letters that a mistyped name has right


def _readings(pair: str) -> Iterator[tuple[str, str]]:
    """Yield each way to split ALIAS=NAME, since a name may hold `=` itself."""
    for sign in re.finditer("=", pair):
        yield pair[: sign.start()].strip(), pair[sign.end() :].strip()


def check_aliases(blocks: Sequence[Block], asked: Reading) -> None:
    """Refuse two names of one person unless the file has both."""
    for pair in set(asked.same_person) - {NOTHING}:
        known = {identity(name) for block in blocks for name in block.names}
        if not any(known.issuperset(map(identity, both)) for both in _readings(pair)):
            raise InputError(
                f"Found {quoted(pair)} as one person; expected two names of the file, with = "
                "between them."
            )


def with_aliases(lineup: Lineup, asked: Reading) -> Lineup:
    """Return the lineup with one seat for each person who has two names."""
    name_of = {identity(alias): name for p in asked.same_person for alias, name in _readings(p)}
    if not name_of:
        return lineup
    names = list(lineup.names)
    seat_of = {identity(name): seat for seat, name in enumerate(names)}
    moved = np.arange(len(names))
    for alias in filter(seat_of.__contains__, name_of):
        seat = seat_of.setdefault(identity(name_of[alias]), seat_of[alias])
        if seat == seat_of[alias]:  # On this night of a season, only the alias played.
            names[seat] = name_of[alias]
        moved[moved == moved[seat_of[alias]]] = moved[seat]
    kept, moved = np.unique(moved, return_inverse=True)
    return replace(lineup, names=pick(names, kept), seats=[moved[seats] for seats in lineup.seats])


def doubt_aliases(lineup: Lineup, present: Bools, asked: Reading) -> list[Note]:
    """Ask about names that look alike, and that are never `present` on the same item."""
    names = lineup.names
    if NOTHING in asked.same_person or isinstance(names, Numbered):
        return []
    apart = islice(_never_together(present), MOST_PAIRS)
    pairs = {alias: main for alias, main in apart if _look_alike(names[alias], names[main])}
    if not pairs:
        return []
    cases = [f"{quoted(names[main])} and {quoted(names[alias])}" for alias, main in pairs.items()]
    given = tuple(f"{names[alias]}={names[main]}" for alias, main in pairs.items())
    singly = zip(cases, given, strict=True) if 1 < len(pairs) <= MOST_ASKED else ()
    aliases = np.isin(np.arange(len(names)), list(pairs))
    remedies = [
        Remedy("One person", Reading(same_person=given)),
        Remedy("Different people", Reading(same_person=(NOTHING,))),
        *(Remedy(f"{case} are one", Reading(same_person=(pair,))) for case, pair in singly),
        Remedy("Leave out the second", lineup.without(aliases)),
    ]
    kind = "These never take part together: {}. Is it one person under two names?"
    return [Doubt.listing(kind, cases, *remedies)]


def _never_together(present: Bools) -> Iterator[tuple[int, int]]:
    """Yield each such pair once, the one who is present less often first."""
    counts = present.sum(axis=1)
    partly = np.flatnonzero((counts > 0) & (counts < present.shape[1]))
    partly = partly[np.argsort(-counts[partly], kind="stable")]
    seldom = np.flatnonzero(2 * counts[partly] <= present.shape[1])
    for at in seldom[: MOST_MEETINGS // max(1, len(partly))].tolist():
        meets = present[np.ix_(partly[:at], np.flatnonzero(present[partly[at]]))].any(axis=1)
        yield from ((int(partly[at]), other) for other in partly[:at][~meets].tolist())


def _look_alike(one: str, other: str) -> bool:
    """Return True if one name has all the words of the other, or only a slip tells them apart.

    >>> _look_alike("Bo (Orr)", "Bo"), _look_alike("Jon Ash", "John Ash"), _look_alike("P1", "P2")
    (True, True, False)
    """
    one, other = loosely(one), loosely(other)
    few, many = sorted((set(re.findall(r"\w+", name)) for name in (one, other)), key=len)
    if re.findall(r"\d+", one) != re.findall(r"\d+", other):
        return False
    letters = SequenceMatcher(None, one, other)
    return few <= many or (letters.quick_ratio() >= ALIKE and letters.ratio() >= ALIKE)
