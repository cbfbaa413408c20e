"""Naming, finding and telling apart people or items, among three or among three million."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice

import numpy as np

from ..arrays import Ints
from ..errors import InputError, listed, quoted
from ..reader import Numbered, pick

# Letters whose stroke or ligature is not an accent to Unicode.
PLAIN_LETTERS = {
    "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th",
    "’": "'",
}  # fmt: skip
NEARLY = 0.1  # how much less alike than the nearest name another may be, and still be offered
MOST_COMPARED = 20_000  # names looked through for the nearest to an unknown one


def plain(text: str) -> str:
    """Return a text in the form that searches compare.

    >>> plain("Søren  Łukáč")
    'soren lukac'
    """
    if not text.isascii():
        from ..reader import unaccented

        text = unaccented(text).casefold().translate(str.maketrans(PLAIN_LETTERS))
    return " ".join(text.lower().split())


def matching(wanted: str, labels: Sequence[str]) -> list[int]:
    """Return where the labels stand that are most like `wanted`. Several leave it in doubt.

    >>> [matching(each, ["Júnior", "Junior", "Søren"]) for each in ("JUNIOR", "soren", "Jûnior")]
    [[1], [2], [0, 1]]
    """
    from ..reader import Labels  # Judge input starts sooner without it.

    meant = {wanted} if wanted in labels else set(Labels(labels).meant(wanted))
    found = [at for at, label in enumerate(labels) if label in meant]
    return found or [at for at, label in enumerate(labels) if plain(label) == plain(wanted)]


def unknown(noun: str, name: str, known: Sequence[str]) -> InputError:
    """Return the error for a name that is not among `known`, with the nearest that are."""
    from difflib import SequenceMatcher

    wanted, spelled = plain(name), {each: plain(each) for each in known[:MOST_COMPARED]}
    nearest = [each for each, form in spelled.items() if wanted and wanted in form][:3]
    if not nearest:
        likeness = {
            each: SequenceMatcher(None, form[:80], wanted[:80]).ratio()
            for each, form in spelled.items()
        }
        ranked = sorted(likeness, key=likeness.__getitem__, reverse=True)[:3]
        nearest = [each for each in ranked if likeness[each] >= likeness[ranked[0]] - NEARLY]
    offer = f" The nearest: {listed(nearest)}." if nearest else ""
    return InputError(f"There is no {noun} {quoted(name)}.{offer}")


class NameIndex:
    """All the people or items of a file, or some of them.

    A *key* is how a question refers to one: the name, `Smith (#3)` for a namesake, or the number
    where there are no names. A *label* is what a page shows: the key, but `Player 3` for a number.
    Both count rows in the whole file, so neither changes when others are left out.
    """

    def __init__(self, names: Sequence[str], noun: str) -> None:
        self.names, self.noun = names, noun
        self.numbered = isinstance(names, Numbered)
        self.whole = self
        self.rows: Ints | None = None
        """Where each stands in `whole`, ascending; None for all of them."""

    def __len__(self) -> int:
        return len(self.names)

    def part(self, rows: Ints | None, names: Sequence[str]) -> "NameIndex":
        if rows is None:
            return self
        part = NameIndex(names, self.noun)
        part.whole, part.rows, part.numbered = self, rows, self.numbered
        return part

    def within(self, indices: Ints) -> "NameIndex":
        """Return an index of some of these, in the same order."""
        if len(indices) == len(self):
            return self
        rows = indices if self.rows is None else self.rows[indices]
        return self.whole.part(rows, pick(self.names, indices))

    @cached_property
    def namesakes(self) -> set[str]:
        if self.numbered or len(set(self.names)) == len(self.names):
            return set()
        return {name for name, count in Counter(self.names).items() if count > 1}

    @cached_property
    def _plain(self) -> list[str]:
        return list(map(plain, self.names))

    def key(self, index: int) -> str:
        name = self.names[index]
        if name and name not in self.whole.namesakes:
            return name
        return f"{name} (#{1 + (index if self.rows is None else self.rows[index])})".lstrip()

    @cached_property
    def keys(self) -> list[str]:
        return [self.key(index) for index in range(len(self))]

    def label(self, index: int) -> str:
        key = self.key(index)
        return f"{self.noun.capitalize()} {key}" if self.numbered else key

    def labels(self, indices: Ints | Iterable[int]) -> list[str]:
        return [self.label(int(index)) for index in indices]

    def some(self, indices: Ints, most: int = 8, *, quote: bool = True) -> str:
        """List the first few labels, and say how many more there are."""
        return listed(self.labels(indices[:most]), most, quote=quote, total=len(indices))

    def index(self, key: str) -> int:
        """Return the position that a key or label stands for, in any letter case or accents."""
        whole = self.whole
        rows = whole._matching(key)
        if len(rows) > 1:
            raise InputError(
                f"More than one {self.noun} is called {quoted(key)}. "
                f"Choose from {listed(whole.labels(rows))}."
            )
        if not rows and self.numbered:
            span = f"They are numbered from 1 to {len(whole):,}."
            raise InputError(f"There is no {self.noun} {quoted(key)}. {span}")
        if not rows:
            raise unknown(self.noun, key, whole.names)
        if (index := self._here(rows[0])) is None:
            raise InputError(f"The {self.noun} {quoted(key)} is among those left out.")
        return index

    def find(self, key: str | None) -> int | None:
        """Return the same as `index`, with None in place of an error."""
        rows = [] if key is None else self.whole._matching(key)
        return self._here(rows[0]) if len(rows) == 1 else None

    def search(self, query: str, most: int) -> list[int]:
        """Return exact matches, then names that contain the query, then the row of that number."""
        query, row = plain(query), self.whole._row_numbered(query)
        by_number = [] if row is None or (at := self._here(row)) is None else [at]
        if self.numbered:
            return by_number
        exact = [self._plain.index(query)] if query in self._plain else []
        partial = islice((at for at, name in enumerate(self._plain) if query in name), most)
        return list(dict.fromkeys([*exact, *partial, *by_number]))[:most]

    def _here(self, row: int) -> int | None:
        if self.rows is None:
            return row
        index = int(np.searchsorted(self.rows, row))
        return index if index < len(self.rows) and self.rows[index] == row else None

    def _row_numbered(self, text: str) -> int | None:
        digits = plain(text).removeprefix(self.noun).lstrip(" #").replace(",", "")
        fits = re.fullmatch("[0-9]{1,9}", digits) and 1 <= int(digits) <= len(self)
        return int(digits) - 1 if fits else None

    def _matching(self, key: str) -> list[int]:
        if self.numbered:
            row = self._row_numbered(key)
            return [] if row is None else [row]
        if key not in self.namesakes and key in self.names:
            return [self.names.index(key)]
        if told_apart := re.fullmatch(r"(?s)(.*)\((#[0-9]+)\)", key):
            row = self._row_numbered(told_apart[2])
            if row is not None and plain(self.names[row]) == plain(told_apart[1]):
                return [row]
        wanted = plain(key)
        rows = [row for row, name in enumerate(self._plain) if name == wanted]
        return [rows[at] for at in matching(key, [self.names[row] for row in rows])]
