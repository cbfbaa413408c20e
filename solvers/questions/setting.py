"""One choice within a question, as a page, the command and a download's name each give it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from ..errors import counted, listed, quoted
from ..formats.reading import EVERY_VALUE, FLAGS, NOTHING, SEPARATORS, Reading, flag_with
from ..problems import Problem

Undone = TypeVar("Undone")
Kind = Literal["person", "deputy", "column", "event", "par", "division"]

MOST_NAMED = 3  # More names or lines than these in one choice are only counted.
MOST_IN_SHORT = 4  # This many choices fit under a chart's title.


class Setting(NamedTuple, Generic[Undone]):
    phrase: str
    """It gives the value too. Users' text in it is quoted."""
    flags: list[str]
    tag: str
    """Its part of a download's name."""
    undone: Undone
    """The question without this choice."""
    needs: tuple[Kind, str] | None = None
    """What it names, and so what the file must have."""


def named(role: str, name: str, undone: Undone, kind: Kind) -> Setting[Undone]:
    """Return the setting for someone or something in focus, whose flag is named after its role."""
    flags = flag_with(f"--{role}", name)
    return Setting(f"{role} {quoted(name)}", flags, f"{role} {name}", undone, (kind, name))


def in_short(settings: Sequence[Setting[Any]]) -> list[str]:
    """Return the first few phrases, and then how many more there are."""
    phrases = [each.phrase for each in settings]
    if len(phrases) > MOST_IN_SHORT + 1:
        phrases[MOST_IN_SHORT:] = [f"and {counted(len(phrases) - MOST_IN_SHORT, 'more choice')}"]
    return phrases


def by_column(conditions: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    """Return COL=VALUE pairs with the values of each column together."""
    columns: dict[str, list[str]] = {}
    for column, value in conditions:
        columns.setdefault(column, []).append(value)
    return columns


def only_where(column: str, values: Sequence[str]) -> str:
    if EVERY_VALUE in values:
        return f"every {quoted(column)} counts"
    return f"only {quoted(column)} {listed(values, MOST_NAMED)}"


def reading_settings(
    reading: Reading, problem: Problem, asking: Callable[[Reading], Undone]
) -> Iterator[Setting[Undone]]:
    """List how a file is read. `asking` gives the question with another reading."""
    nouns = {"person": problem.person, "item": problem.item, "value": problem.value}
    for name, value in reading.said().items():
        flag = FLAGS[name]
        for part, words in _parts(name, value):
            others = tuple(each for each in value if each not in part) if flag.adds else ()
            rest: dict[str, Any] = {name: others or getattr(Reading(), name)}
            is_empty = not part or part == (NOTHING,)
            phrase = flag.choices.get(part) or (is_empty and flag.if_empty) or flag.phrase
            yield Setting(
                phrase.format(given=words, **nouns),
                Reading(**{name: part}).flags(),
                words.removeprefix("only ") if name in ("sheets", "where") else "",
                asking(reading.revised(replace(reading, **rest))),
            )


def _parts(name: str, value: Any) -> list[tuple[Any, str]]:
    """Split a field's value into those that are undone on their own, each with its words."""
    if FLAGS[name].kind == "conditions":
        return [
            (tuple((column, each) for each in values), only_where(column, values))
            for column, values in by_column(value).items()
        ]
    if FLAGS[name].adds and len(value) <= MOST_NAMED:
        return [((each,), quoted(each)) for each in value]
    if isinstance(value, tuple):
        return [(value, listed(value, MOST_NAMED))]
    words = {character: word for word, character in SEPARATORS.items() if name == "separator"}
    return [(value, quoted(words.get(value, value)) if isinstance(value, str) else f"{value:,}")]
