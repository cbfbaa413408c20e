"""One choice within a question, as the banner, the command and a download's name each give it."""

from collections.abc import Iterable
from typing import NamedTuple


class Setting(NamedTuple):
    phrase: str
    """Users' text in it is quoted."""
    flags: list[str]
    tag: str
    """Its part of a download's name."""


def by_column(conditions: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    """COL=VALUE pairs, with the values of each column together."""
    columns: dict[str, list[str]] = {}
    for column, value in conditions:
        columns.setdefault(column, []).append(value)
    return columns
