"""The words that are known to be votes."""

from functools import lru_cache

from ...model.plan import Vote
from ...model.spelling import NO_VALUE, is_numeric, phrases, spelling

# English, then German, French, Spanish and Portuguese, then ticks and crosses.
YES = phrases("""
    yes y yea aye for true in_favor in_favour
    ja dafur fur wahr zustimmung   oui pour vrai
    si a_favor favor verdadero afirmativo   sim verdadeiro favoravel
    ✓ ✔ ☑ ✅ 🗸
""")
NO = phrases("""
    no n nay noe against false opposed
    nein dagegen gegen falsch ablehnung   non contre faux
    contra en_contra falso negativo   nao contrario
    ✗ ✘ ✕ ✖ ❌ ❎ 🗴
""")
NEITHER = phrases("""
    absent abstain abstains abstained abstaining abstention abs not_voting did_not_vote nv
    not_present present excused recused
    enthaltung enthalten abwesend entschuldigt nicht_abgegeben nichtabgegeben ungultig
    absente excuse excusee non-votant non_votant
    abstencion ausente no_vota no_voto   abstencao absteve-se nao_votou obstrucao
""")
MEANINGS = (
    dict.fromkeys(YES, Vote.YES)
    | dict.fromkeys(NO, Vote.NO)
    | dict.fromkeys(NEITHER | NO_VALUE, Vote.NEITHER)
)
# Initials of ja, oui, sí and sim. They mean yes only beside `n` and no other word for yes.
YES_INITIALS = phrases("j o s")


@lru_cache(maxsize=4096)
def vote(text: str) -> Vote | None:
    """What a word says, or None for numbers and unknown words."""
    return MEANINGS.get(spelling(text))


def is_worded(text: str) -> bool:
    """Return True for a vote in words, and False for a blank or a dash."""
    return vote(text) is not None and spelling(text) not in NO_VALUE


def is_value(text: str) -> bool:
    """Return True for a number or a vote in words, as opposed to a name or a heading."""
    return is_numeric(text) or is_worded(text)


def is_bit(text: str) -> bool:
    return spelling(text) in ("0", "1")


def is_yes(text: str) -> bool:
    return vote(text) is Vote.YES or spelling(text) == "1"
