"""What the text of a cell means: a number, a vote, a missing score."""

import re
import unicodedata
from decimal import Decimal
from enum import Enum
from functools import lru_cache

NUMBER = re.compile(r"[-+]?(\d{1,30}([.,]\d{0,30})?|[.,]\d{1,30})(e[-+]?\d{1,2})?")
PADDED = re.compile(r"0\d{2,}")
DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d? \w{3,9} \d{4}")


def identities(names: list[str]) -> list[str]:
    """Names that differ only in letter case, width, spacing or a final stop are one name.

    Folding them all as one text is much quicker. Cells hold no NUL, and no outer spaces.
    """
    folded = unicodedata.normalize("NFKC", "\0".join([*names, ""])).casefold()
    return " ".join(folded.split()).replace(".\0", "\0").split("\0")[:-1]


def identity(name: str) -> str:
    return identities([name.strip()])[0] or name


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def number(text: str) -> Decimal | None:
    plain = unaccented(text).lower().replace("−", "-")
    return Decimal(plain.replace(",", ".")) if NUMBER.fullmatch(plain) else None


def spelling(text: str) -> str:
    """One spelling for all the ways to type a value: `Sí.` is `si`, and `1.0` is `1`."""
    value = number(text)
    if value is not None:
        whole = value == int(value)
        return str(int(value)) if whole else f"{value:f}".rstrip("0")
    return identity(unaccented(text).replace("_", " ").strip("'") or text)


def phrases(text: str) -> frozenset[str]:
    """A set of words, with `_` for a space inside one."""
    return frozenset(word.replace("_", " ") for word in text.split())


class Vote(Enum):
    YES = "yes"
    NO = "no"
    NEITHER = "neither"


NO_VALUE = phrases("? - -- – — . na n/a nan null #n/a") | {""}

# English, then German, French, Spanish and Portuguese.
YES = phrases("""
    yes y yea aye for true in_favor in_favour
    ja dafur fur wahr zustimmung   oui pour vrai
    si a_favor favor verdadero afirmativo   sim verdadeiro favoravel
""")
NO = phrases("""
    no n nay noe against false opposed
    nein dagegen gegen falsch ablehnung   non contre faux
    contra en_contra falso negativo   nao contrario
""")
NEITHER = phrases("""
    absent abstain abstains abstained abstaining abstention abs not_voting did_not_vote nv
    not_present present excused recused
    enthaltung enthalten abwesend entschuldigt nicht_abgegeben nichtabgegeben ungultig
    absente excuse excusee non-votant non_votant
    abstencion ausente no_vota no_voto   abstencao absteve-se nao_votou obstrucao
""")
# Initials of ja, oui, sí and sim. They mean yes only beside `n` and no other word for yes.
YES_INITIALS = phrases("j o s")

UNFINISHED = NO_VALUE | phrases("x dnf dns dq dsq wd nr nc ret rtd cut mc")


@lru_cache(maxsize=4096)
def vote(text: str) -> Vote | None:
    """What a word says, or None for numbers and unknown words."""
    word = spelling(text)
    if word in YES:
        return Vote.YES
    if word in NO:
        return Vote.NO
    return Vote.NEITHER if word in NEITHER or word in NO_VALUE else None


@lru_cache(maxsize=4096)
def is_numeric(text: str) -> bool:
    """Whether a cell reads as a quantity. `007` is a name."""
    return number(text) is not None and not PADDED.fullmatch(text)


@lru_cache(maxsize=4096)
def is_unfinished(text: str) -> bool:
    return spelling(text) in UNFINISHED
