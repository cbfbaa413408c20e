"""Flags or Python keywords to a question. The two have the same names."""

import re
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any

import numpy as np

from ..errors import InputError, quoted
from ..reader import FLAGS, Flag, Reading
from .subset import Subset


class Keywords:
    """Each value is checked as it is taken. None stands for one that was not given."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        self.left = {name: value for name, value in given.items() if value is not None}

    def switch(self, name: str) -> bool:
        value = self.left.pop(name, False)
        if not isinstance(value, Real | np.bool_):
            raise _wrong(name, value, "True or False")
        return bool(value)

    def whole(self, name: str) -> int | None:
        value = self.left.pop(name, None)
        if value is not None and not _is_whole(value):
            raise _wrong(name, value, "a whole number")
        return None if value is None else int(value)

    def text(self, name: str) -> str | None:
        return _text(name, self.left.pop(name)) if name in self.left else None

    def one_of(self, name: str, *options: str) -> Any:
        value = self.text(name)
        if value is not None and value not in options:
            raise _wrong(name, value, f"one of {', '.join(options)}")
        return value

    def texts(self, name: str) -> tuple[str, ...] | None:
        if name not in self.left:
            return None
        return tuple(_text(name, each) for each in _several(self.left.pop(name)))

    def conditions(self, name: str) -> tuple[tuple[str, str], ...]:
        """Take COL=VALUE texts, pairs, or a mapping from each column to one value or several."""
        given = self.left.pop(name, ())
        found: list[tuple[str, str]] = []
        for each in given.items() if isinstance(given, Mapping) else _several(given):
            pair = _condition(each) if isinstance(each, str) else each
            if not isinstance(pair, tuple | list) or len(pair) != 2:
                raise _wrong(name, each, "COL=VALUE")
            found += [(_text(name, pair[0]), _text(name, value)) for value in _several(pair[1])]
        return tuple(found)


def reading_from(given: Keywords, *, in_a_season: bool = False) -> Reading:
    """Take every keyword that says how to read a file."""
    values = {
        field: _take(given, flag)
        for field, flag in FLAGS.items()
        if flag.keyword in given.left and (in_a_season or flag.only != "season")
    }
    return Reading(**values)


def _take(given: Keywords, flag: Flag) -> Any:
    if flag.choices:
        return given.one_of(flag.keyword, *flag.choices)
    takers = {
        "text": given.text,
        "whole": given.whole,
        "switch": given.switch,
        "texts": given.texts,
        "conditions": given.conditions,
    }
    return takers[flag.kind](flag.keyword)


def subset_from(given: Keywords) -> Subset:
    named = [given.texts(name) or () for name in ("only", "without", "only_item", "without_item")]
    return Subset(named[0], named[1], named[2], named[3], given.conditions("group"))


def _condition(text: str) -> tuple[str, str] | None:
    r"""The first `=` that is not written `\=` ends the column's name."""
    column, *value = re.split(r"(?<!\\)=", text, maxsplit=1)
    return (column.replace("\\=", "="), value[0]) if value else None


def _several(value: Any) -> Iterable[Any]:
    return value if isinstance(value, Iterable) and not isinstance(value, str | bytes) else [value]


def _is_whole(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and value % 1 == 0


def _text(name: str, value: Any) -> str:
    """A number may stand for a name, a line or a vote, and a Fraction for a share."""
    if not isinstance(value, str | Real):
        raise _wrong(name, value, "text or a number")
    return str(int(value)) if _is_whole(value) else str(value)  # type: ignore[arg-type]


def _wrong(name: str, value: Any, expected: str) -> InputError:
    return InputError(f"Found {quoted(str(value))} as {name}; expected {expected}.")
