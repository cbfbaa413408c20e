"""What the text of a cell means: a name, a number, a missing value."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

import numpy as np

from ..arrays import Ints

NUMBER = re.compile(r"[-+]?(\d{1,30}([.,]\d{0,30})?|[.,]\d{1,30})(e[-+]?\d{1,2})?")
PADDED = re.compile(r"0\d{2,}")
DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d? \w{3,9} \d{4}")
ERROR = re.compile(r"#(DIV/0!|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!)|Err:\d{3}")


def identities(names: list[str]) -> list[str]:
    """Names that differ only in letter case, width, spacing or a final stop are one name.

    Folding them all as one text is much quicker. Cells hold no NUL, and no outer spaces.
    """
    folded = unicodedata.normalize("NFKC", "\0".join([*names, ""])).casefold()
    return " ".join(folded.split()).replace(".\0", "\0").split("\0")[:-1]


def identity(name: str) -> str:
    return identities([name.strip()])[0] or name


def merged(texts: list[str]) -> tuple[list[str], Ints]:
    """Each text once, whatever its letter case and spacing, and which of them each one is."""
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
    """One spelling for all the ways to type a value: `Sí.` is `si`, and `1.0` is `1`."""
    value = number(text)
    if value is not None:
        whole = value == int(value)
        return str(int(value)) if whole else f"{value:f}".rstrip("0")
    return identity(unaccented(text).replace("_", " ").strip("'\ufe0f") or text)


def phrases(text: str) -> frozenset[str]:
    """A set of words, with `_` for a space inside one."""
    return frozenset(word.replace("_", " ") for word in text.split())


NO_VALUE = phrases("? - -- – — . na n/a nan null #n/a") | {""}
UNFINISHED = NO_VALUE | phrases("x dnf dns dq dsq wd nr nc ret rtd cut mc")
GAVE_UP = 999  # the score that some programs write for a hole that was not finished


@lru_cache(maxsize=4096)
def is_numeric(text: str) -> bool:
    """Whether a cell reads as a quantity. `007` is a name."""
    return number(text) is not None and not PADDED.fullmatch(text)


@lru_cache(maxsize=4096)
def is_void(text: str) -> bool:
    """Whether a cell says nothing of what its column holds: a blank, a dash or an error."""
    return spelling(text) in NO_VALUE or bool(ERROR.fullmatch(text))


@lru_cache(maxsize=4096)
def is_unfinished(text: str) -> bool:
    return spelling(text) in UNFINISHED
