"""One choice within a question, as the banner, the command and a download's name each give it."""

from collections.abc import Iterable
from typing import NamedTuple

from ..formats.reading import flag_with


class Setting(NamedTuple):
    phrase: str
    """Users' text in it is quoted."""
    flags: list[str]
    tag: str
    """Its part of a download's name."""


def repeated(flag: str, values: Iterable[str]) -> list[str]:
    return [part for value in values for part in flag_with(flag, value)]


def by_column(conditions: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    """COL=VALUE pairs, with the values of each column together."""
    columns: dict[str, list[str]] = {}
    for column, value in conditions:
        columns.setdefault(column, []).append(value)
    return columns
