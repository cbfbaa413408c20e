"""Flags or Python keywords to a question. The two have the same names."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np

from ..errors import InputError, quoted
from ..formats.reading import Reading
from .subset import Subset

if TYPE_CHECKING:
    from .council.answer import CouncilQuestion
    from .golf.answer import GolfQuestion
    from .golf.rules import CapRules
    from .season.answer import SeasonQuestion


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
        """From COL=VALUE texts, pairs, or a mapping from each column to one value or several."""
        given = self.left.pop(name, ())
        found: list[tuple[str, str]] = []
        for each in given.items() if isinstance(given, Mapping) else _several(given):
            pair = _condition(each) if isinstance(each, str) else each
            if not isinstance(pair, tuple | list) or len(pair) != 2:
                raise _wrong(name, each, "COL=VALUE")
            found += [(_text(name, pair[0]), _text(name, value)) for value in _several(pair[1])]
        return tuple(found)


def reading_from(given: Keywords) -> Reading:
    return Reading(
        sheets=given.texts("sheet") or (),
        header_row=given.whole("header_row"),
        layout=given.one_of("layout", "rows", "columns", "long"),
        name=given.text("name"),
        item=given.text("item"),
        value=given.text("value"),
        columns=given.texts("columns") or (),
        where=given.conditions("where"),
        no_join=given.switch("no_join"),
        on_conflict=given.one_of("on_conflict", "first", "last"),
        yes=given.texts("yes"),
        no=given.texts("no"),
        keep_rows=given.texts("keep_row") or (),
        skip_rows=given.texts("skip_row") or (),
        separator=given.text("separator"),
        encoding=given.text("encoding"),
    )


def subset_from(given: Keywords) -> Subset:
    named = [given.texts(name) or () for name in ("only", "without", "only_item", "without_item")]
    return Subset(named[0], named[1], named[2], named[3], given.conditions("group"))


def cap_rules_from(given: Keywords, usual_ties: str = "worst") -> "CapRules":
    from .golf.rules import CapRules

    par = " ".join(given.texts("par") or ()).strip()
    return CapRules(
        given.one_of("ties", "worst", "best") or usual_ties,  # type: ignore[arg-type]
        given.whole("min_cap"),
        given.whole("max_cap"),
        given.switch("over_par") or bool(par),
        par,
    )


def council_question(given: Keywords) -> "CouncilQuestion":
    from .council.answer import CouncilQuestion

    return CouncilQuestion(
        reading_from(given),
        subset_from(given),
        given.text("needed"),
        given.switch("majority_of_voting"),
        given.text("chair"),
        given.text("deputy"),
    )


def golf_question(given: Keywords) -> "GolfQuestion":
    from .golf.answer import GolfQuestion

    return GolfQuestion(
        reading_from(given),
        subset_from(given),
        cap_rules_from(given),
        given.text("by"),
        given.whole("cap"),
        given.text("player"),
    )


def season_question(given: Keywords, per_file: Iterable[tuple[str, Keywords]]) -> "SeasonQuestion":
    from .season.answer import SeasonQuestion

    def reading(keywords: Keywords) -> Reading:
        return replace(reading_from(keywords), each=keywords.text("each"))

    own: dict[str, Reading] = {}
    for name, keywords in per_file:
        own[name] = own.get(name, Reading()).changed_by(reading(keywords))
    return SeasonQuestion(
        reading(given),
        rules=cap_rules_from(given, "best"),
        by=given.text("by"),
        per_file=tuple(own.items()),
        cap=given.whole("cap"),
        event=given.text("event"),
        division=given.text("division"),
    )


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
