"""What the text of a cell means: a name, a number or a missing value.

Two texts can be the same in two ways. People are compared by `identity`, which keeps accents, since
Pär and Par may be two players. Columns, sheets and the values in cells are compared by `spelling`,
which drops accents too.
"""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

import numpy as np

from ..arrays import Ints

NUMBER = re.compile(r"[-+]?(\d{1,30}([.,]\d{0,30})?|[.,]\d{1,30})(e[-+]?\d{1,2})?")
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
    """Return the form under which two names are the same person."""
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
    """Return one form for all the ways to type a heading or value: `Sí.` is `si`, `1.0` is `1`."""
    value = number(text)
    if value is not None:
        whole = value == int(value)
        return str(int(value)) if whole else f"{value:f}".rstrip("0")
    return identity(unaccented(text).replace("_", " ").strip("'\ufe0f") or text)


def find_label(wanted: str, labels: Iterable[str]) -> str | None:
    """Return the label of a column or sheet that `wanted` stands for, or None.

    A label that is written exactly so comes before one that only has the same `spelling`.

    >>> find_label("categoria", ["Nombre", "Categoría"])
    'Categoría'
    """
    labels = list(labels)
    if wanted in labels:
        return wanted
    form = spelling(wanted.strip())
    return next((label for label in labels if spelling(label) == form), None)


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
