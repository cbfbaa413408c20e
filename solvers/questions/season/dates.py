"""The dates of a season's events, as their titles, columns and file names write them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from itertools import product

# It looks ahead, so that `week-10-2030` does not use up the start of `week-10-2030-05-21`.
DATE = re.compile(
    r"(?<![^\W_])(?=(\d{4}[-/._]\d\d?[-/._]\d\d?|20\d{6}|\d\d?[-/._]\d\d?[-/._](?:\d{4}|\d\d)"
    r"|\d\d?[-_ ][a-z]{3,9}[-_ ]\d{4}|[a-z]{3,9}[-_ ]\d\d?,?[-_ ]\d{4})(?!\d))",
    re.IGNORECASE,
)
PLAIN = ("%Y %m %d", "%Y%m%d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
DAY_FIRST, MONTH_FIRST = ("%d %m %Y", "%d %m %y"), ("%m %d %Y", "%m %d %y")


def dates_in(texts: Sequence[str]) -> list[str]:
    """Return the date on the first dated line of each text, as `2030-05-21`, or else nothing.

    All the texts together must show whether the day or the month comes first.

    >>> dates_in(["5/6/2030", "Week 3", "5/13/2030", "league 20 May 2030.csv"])
    ['2030-05-06', '', '2030-05-13', '2030-05-20']
    >>> dates_in(["5/6/2030", "5/5/2030"])
    ['', '2030-05-05']
    """
    ways = [[_date(text, PLAIN + order) for text in texts] for order in (DAY_FIRST, MONTH_FIRST)]
    one, other = sorted(ways, key=lambda dates: dates.count(""))
    if one.count("") < other.count(""):
        return one
    return [date if date == rival else "" for date, rival in zip(one, other, strict=True)]


def _date(text: str, forms: Sequence[str]) -> str:
    for line in text.splitlines():
        for form, written in product(forms, DATE.findall(line)):
            with suppress(ValueError):
                return datetime.strptime(re.sub(r"[\W_]+", " ", written), form).date().isoformat()
    return ""
