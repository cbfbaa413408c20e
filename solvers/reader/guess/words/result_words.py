"""The words in which a file records whether an ordinance passed."""

import re
from functools import lru_cache
from itertools import pairwise

from ...model.plan import Vote
from ...model.spelling import phrases, spelling
from .headings import tokens
from .vote_words import vote

# English, then German, French, Spanish and Portuguese.
PASSED = phrases("""
    pass passed passes adopted approved carried carries agreed accepted confirmed
    angenommen beschlossen genehmigt   adopte adoptee approuve approuvee
    aprobado aprobada   aprovado aprovada
""")
FAILED = phrases("""
    fail failed fails rejected defeated lost denied negatived
    abgelehnt   rejete rejetee   rechazado rechazada   rejeitado rejeitada reprovado
""")
NEGATIONS = phrases("not nicht non pas no nao")
# In `No. 12` and `5 yes, 2 no`, the word denies nothing.
NUMBERED_NO = re.compile(r"\b(no|non|nao) \d|\d (no|non|nao)\b")
LONGEST_RESULT = 6  # words; a longer text is a remark or a title


@lru_cache(maxsize=4096)
def worded_result(text: str) -> str:
    """Return "passed" for `Motion carried`, "failed" for `Not adopted`, and "" if unsure."""
    words = tokens(text)
    passed, failed = not PASSED.isdisjoint(words), not FAILED.isdisjoint(words)
    if sum(not word.isdecimal() for word in words) > LONGEST_RESULT or passed == failed:
        return ""
    negations = NEGATIONS.intersection(NUMBERED_NO.sub(" ", " ".join(words)).split())
    denied = any(a in NEGATIONS and b in PASSED for a, b in pairwise(words))
    if negations or denied:
        return "failed" if negations and denied else ""
    return "passed" if passed else "failed"


def result(text: str) -> str:
    """Return what a cell means under a label such as `Passed?`, where yes and 1 will do too."""
    if vote(text) is Vote.YES or spelling(text) == "1":
        return "passed"
    if vote(text) is Vote.NO or spelling(text) == "0":
        return "failed"
    return worded_result(text)
