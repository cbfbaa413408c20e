"""Fits a question to the people and items that were read, and offers the last file's choices."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

import numpy as np

from ..reader import Reading
from .council.question import CouncilQuestion
from .golf.question import CapQuestion
from .names import NameIndex
from .question import Question
from .season.events import Season
from .season.question import SeasonQuestion
from .setting import Kind, by_column
from .solution import Asked
from .subset import IndexedRoster, Subset

AboutASeason = TypeVar("AboutASeason", bound=SeasonQuestion)
Find = Callable[[NameIndex, str], int | None]
Whole = IndexedRoster | Season
"""Everyone and everything that was read, before any subset."""


def items_of(whole: Whole) -> NameIndex:
    return whole.holes if isinstance(whole, Season) else whole.items


def numbering(whole: Whole, reading: Reading) -> int:
    """Return a hash of what decides who is number 3, or `Smith (#3)`."""
    names = [tuple(each.names) for each in (whole.people, items_of(whole)) if not each.numbered]
    return hash((*names, reading.without(lambda flag: flag.only)))


def fitted(question: Asked, whole: Whole, *, renumbered: bool = False) -> tuple[Asked, list[str]]:
    """Return the question without whatever names something that is not there, and its phrases.

    If the `numbering` has changed, that includes everyone who was known only by a position.
    """
    find = _named if renumbered else NameIndex.find
    kept, lost = _split(question.subset, whole, find)
    dropped = [each.phrase for each in replace(question, subset=lost).subset_settings()]
    question = replace(question, subset=kept)
    if isinstance(question, SeasonQuestion) and isinstance(whole, Season):
        question = _with_full_names(question, whole)
    while True:
        choices = [*question.settings(), *question.focus_settings().values()]
        stale = [c for c in choices if c.needs and not _has(whole, question, find, *c.needs)]
        if not stale:
            return question, dropped
        question = stale[0].undone
        dropped.append(stale[0].phrase)


def as_before(question: Asked, last: Question, read: Callable[[Reading], Whole | None]) -> Asked:
    """Return a new file's question with those choices of the last that need no guessing.

    A reading counts only if the new file can be read so, and is then different.
    """
    reading, bare = last.reading.without(lambda flag: flag.names_lines), read(Reading())
    whole = read(reading)
    if whole is None or _is_the_same(whole, bare):
        reading, whole = Reading(), bare
    if whole is None:
        return question
    return replace(question, reading=reading, subset=_split(last.subset, whole, _named)[0])


def _with_full_names(question: AboutASeason, season: Season) -> AboutASeason:
    """Name events with their files, so that they are still found when another file is added."""

    def in_full(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(event.names[-1] if (event := season.find(name)) else name for name in names)

    without, keep = in_full(question.without_events), in_full(question.keep_events)
    return replace(question, without_events=without, keep_events=keep)


def _named(index: NameIndex, key: str) -> int | None:
    """Find a name. A number, or a key such as `Smith (#3)`, may be someone else by now."""
    is_name = not index.numbered and key not in index.namesakes and key in index.names
    return index.find(key) if is_name else None


def _is_the_same(one: Whole, other: Whole | None) -> bool:
    if one is other or not isinstance(one, IndexedRoster) or not isinstance(other, IndexedRoster):
        return one is other
    a, b = one.roster, other.roster
    same_numbers = all(np.array_equal(getattr(a, p), getattr(b, p)) for p in ("values", "noes"))
    return same_numbers and (a.par, [*a.items], [*a.names]) == (b.par, [*b.items], [*b.names])


def _split(subset: Subset, whole: Whole, find: Find) -> tuple[Subset, Subset]:
    """Return the part of a subset that is found, under its present keys, and the rest."""
    kept, lost = [], []
    for keys, index in [
        (subset.only, whole.people),
        (subset.without, whole.people),
        (subset.only_items, items_of(whole)),
        (subset.without_items, items_of(whole)),
    ]:
        found = {key: find(index, key) for key in keys}
        kept.append(tuple(index.key(at) for at in found.values() if at is not None))
        lost.append(tuple(key for key, at in found.items() if at is None))
    groups = tuple(pair for pair in subset.groups if pair[1] in whole.group_labels(pair[0]))
    others = tuple(pair for pair in subset.groups if pair not in groups)
    return (
        Subset(kept[0], kept[1], kept[2], kept[3], groups),
        Subset(lost[0], lost[1], lost[2], lost[3], others),
    )


def _has(whole: Whole, question: Question, find: Find, kind: Kind, name: str) -> bool:
    if kind == "column":
        return bool(whole.group_labels(name))
    if isinstance(whole, Season):
        return _season_has(whole, question, kind, name)
    at, kept = find(whole.people, name), question.subset.people_kept(whole)
    if kind == "deputy" and isinstance(question, CouncilQuestion) and name == question.chair:
        return False
    return at is not None and (kept is None or bool(kept[at]))


def _season_has(season: Season, question: Question, kind: Kind, name: str) -> bool:
    if kind == "division":
        by = question.by if isinstance(question, CapQuestion) else None
        kept = by_column(question.subset.groups)
        return by is not None and name in kept.get(by, season.group_labels(by))
    return (season.par_takers.find(name) if kind == "par" else season.find(name)) is not None
