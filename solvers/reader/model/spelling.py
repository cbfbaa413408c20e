"""What the text of a cell means: a name, a number or a missing value.

Two people, or two labels such as sheets, dates and divisions, are the same if they have one
`identity`: Pär and Par may be two players, and 5.1 and 5.10 two nights. `Labels` finds the label
that a user typed. Only a vote or a score is compared by `spelling`, which reads it as a number.
"""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

import numpy as np

from ...arrays import Ints

NUMBER = re.compile(r"[-+]?(\d{1,30}([.,]\d{0,30})?|[.,]\d{1,30})(e[-+]?\d{1,2})?")
WHOLE = re.compile(r"0*(\d+)(\.0)?")
PADDED = re.compile(r"0\d{2,}")
DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d? \w{3,9} \d{4}")
ERROR = re.compile(r"#(DIV/0!|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!)|Err:\d{3}")


def identities(names: list[str]) -> list[str]:
    """Return a form of each name that ignores letter case, width, spacing and a final stop.

    The names are folded as one text, which is much quicker. That relies on their holding no NUL
    and no outer spaces, which is true of cells.
    """
    folded = unicodedata.normalize("NFKC", "\0".join([*names, ""])).casefold()
    return " ".join(folded.split()).replace(".\0", "\0").split("\0")[:-1]


def identity(name: str) -> str:
    """Return the form under which two names are the same person, or two labels the same."""
    return identities([name.strip()])[0] or name


def merged(texts: list[str]) -> tuple[list[str], Ints]:
    """Return the texts that differ in `identity`, and the position among them of each text."""
    numbers: dict[str, int] = {}
    which = np.array([numbers.setdefault(form, len(numbers)) for form in identities(texts)])
    return [texts[at] for at in np.unique(which, return_index=True)[1].tolist()], which


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def number(text: str) -> Decimal | None:
    plain = unaccented(text).lower().replace("−", "-")
    return Decimal(plain.replace(",", ".")) if NUMBER.fullmatch(plain) else None


@lru_cache(maxsize=4096)
def spelling(text: str) -> str:
    """Return one form for all the ways to type a vote or a score: `Sí.` is `si`, `1.0` is `1`."""
    value = number(text)
    if value is not None:
        whole = value == int(value)
        return str(int(value)) if whole else f"{value:f}".rstrip("0")
    return identity(unaccented(text).replace("_", " ").strip("'\ufe0f") or text)


class Labels:
    """Finds what a user typed among the names of sheets or columns, or the values of a column.

    Letter case and spacing never matter. Accents, `_` for a space and the zeros of `07` or `7.0`
    may differ too, but only where that leaves one label to choose.

    >>> labels = Labels(["Júnior", "Junior", "JUNIOR", "Sénior", "5.10"])
    >>> labels.meant("junior"), labels.find("senior"), labels.find("5.1")
    (['Junior', 'JUNIOR'], 'Sénior', None)
    """

    def __init__(self, labels: Iterable[str]) -> None:
        self._near: dict[str, list[str]] = {}
        for label in labels:
            self._near.setdefault(loosely(label), []).append(label)

    def meant(self, wanted: str) -> list[str]:
        """Return every way in which the one label that `wanted` stands for is written."""
        near = self._near.get(loosely(wanted), [])
        same = [label for label in near if identity(label) == identity(wanted)]
        return same or (near if len(set(map(identity, near))) == 1 else [])

    def find(self, wanted: str) -> str | None:
        """Return the label that is written exactly so, or else the only one that is meant."""
        meant = self.meant(wanted)
        return wanted if wanted in meant else meant[0] if len(meant) == 1 else None


def loosely(label: str) -> str:
    """Return a form that also ignores accents, and the zeros of `07` and `7.0`."""
    plain = unaccented(identity(label)).replace("_", " ").strip("' ")
    return whole[1] if (whole := WHOLE.fullmatch(plain)) else plain


def phrases(text: str) -> frozenset[str]:
    """Split a text into a set of words, in which `_` stands for a space."""
    return frozenset(word.replace("_", " ") for word in text.split())


NO_VALUE = phrases("? - -- – — . na n/a nan null #n/a") | {""}
PICKED_UP = phrases("x pu p/u")
UNFINISHED = NO_VALUE | PICKED_UP | phrases("dnf dns dq dsq wd nr nc ret rtd cut mc")
GAVE_UP = 999  # the score that some programs write for a hole that was not finished


@lru_cache(maxsize=4096)
def is_numeric(text: str) -> bool:
    """Return True if a cell reads as a quantity. Digits with leading zeros, as 007, do not."""
    return number(text) is not None and not PADDED.fullmatch(text)


@lru_cache(maxsize=4096)
def is_void(text: str) -> bool:
    """Return True for a blank, a dash or an error, which do not show what a column holds."""
    return spelling(text) in NO_VALUE or bool(ERROR.fullmatch(text))


@lru_cache(maxsize=4096)
def is_unfinished(text: str) -> bool:
    """Return True if a cell marks a hole that has no score, as a blank or DNF does."""
    return spelling(text) in UNFINISHED
