"""Short forms of long names and titles, for charts and warnings."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from textwrap import wrap


def shortened(labels: Sequence[str], most: int = 26) -> list[str]:
    """Cut long labels between words, and keep the words that tell them apart.

    >>> shortened(["Member for the North Ward", "Member for the South Ward", "Bo Li of Hull"], 16)
    ['Member… North…', 'Member… South…', 'Bo Li of Hull']
    """

    def cut(words: list[str], letters: int) -> str:
        lines = wrap(" ".join(words), max(letters, 4), break_on_hyphens=False)
        return "".join(lines[:1]) + ("…" if lines[1:] else "")

    def brief(label: str) -> str:
        words = label.split()
        pairings = (enumerate(zip_longest(words, other.split())) for other in labels)
        shared = max(next((at for at, (a, b) in each if a != b), 0) for each in pairings)
        if len(" ".join(words[: shared + 1])) <= most or not 0 < shared < len(words):
            return cut(words, most)
        telling = cut(words[shared:], max(most // 2, min(most, len(words[shared]))))
        return f"{cut(words[:shared], max(most - len(telling) - 2, len(words[0])))} {telling}"

    short = {label: brief(label) if len(label) > most else label for label in labels}
    alike = Counter(short.values())
    return [short[label] if alike[short[label]] == 1 else label for label in labels]
