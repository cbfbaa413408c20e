"""One choice within a question, as a page, the command and a download's name each give it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from ..errors import counted, listed, plural, quoted
from ..problems import Problem
from ..reader import EVERY_VALUE, FLAGS, NOTHING, SEPARATORS, Reading, flag_with

Undone = TypeVar("Undone")
Kind = Literal["person", "deputy", "column", "event", "par", "division"]

MOST_NAMED = 3  # More names or lines than these in one choice are only counted.
SHORT_LIST = 36  # letters; a list of names that is no longer is always given whole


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
    brief: str | None = None
    """What a saved chart says in place of the phrase. It is empty for nothing at all."""


def named(role: str, name: str, undone: Undone, kind: Kind) -> Setting[Undone]:
    """Return the setting for someone or something in focus, whose flag is named after its role."""
    flags = flag_with(f"--{role}", name)
    return Setting(f"{role} {quoted(name)}", flags, f"{role} {name}", undone, (kind, name))


def in_short(settings: Sequence[Setting[Any]]) -> list[str]:
    """Return what a saved chart says of these choices."""
    briefs = (each.phrase if each.brief is None else each.brief for each in settings)
    return list(filter(None, briefs))


def all_or_count(texts: Sequence[str], noun: str) -> str:
    """Name every one of these in full if that is short, and else count them.

    >>> all_or_count(["1", "2", "3", "4"], "hole")
    'holes "1", "2", "3", "4"'
    >>> all_or_count(["The motion to adjourn until next spring"], "ordinance")
    '1 ordinance'
    """
    if _is_short(texts):
        return f"{plural(noun, len(texts))} {listed(texts, len(texts))}"
    return counted(len(texts), noun)


def _is_short(texts: Sequence[str]) -> bool:
    return len(", ".join(texts)) <= SHORT_LIST


def _some(texts: Sequence[str]) -> str:
    """List the first few, or all if the list is short or would hide only one."""
    is_whole = _is_short(texts) or len(texts) == MOST_NAMED + 1
    return listed(texts, len(texts) if is_whole else MOST_NAMED)


def by_column(conditions: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    """Return COL=VALUE pairs with the values of each column together."""
    columns: dict[str, list[str]] = {}
    for column, value in conditions:
        columns.setdefault(column, []).append(value)
    return columns


def only_where(column: str, values: Sequence[str]) -> str:
    if EVERY_VALUE in values:
        return f"every {quoted(column)} counts"
    return f"only {quoted(column)} {_some(values)}"


def briefly_where(column: str, values: Sequence[str]) -> str:
    if EVERY_VALUE in values or _is_short(values):
        return only_where(column, values)
    return f"only {counted(len(values), 'value')} of {quoted(column)}"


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
            phrase = phrase.format(given=words, **nouns)
            yield Setting(
                phrase,
                Reading(**{name: part}).flags(),
                words.removeprefix("only ") if name in ("sheets", "where") else "",
                asking(reading.revised(replace(reading, **rest))),
                brief=_brief(name, part, phrase),
            )


def _brief(name: str, value: Any, phrase: str) -> str:
    """A chart tells how a file was read only where that leaves something out, or is a rule."""
    if name == "where":
        return briefly_where(*by_column(value).popitem())
    if name == "skip_rows":
        is_counted = not _is_short(value) and not any(".." in line for line in value)
        return f"{counted(len(value), 'line')} left out" if is_counted else phrase
    if name == "sheets":
        return all_or_count(value, "sheet")
    if name == "columns":
        return phrase if _is_short(value) else "only the chosen columns"
    return phrase if name in ("pickup", "each") else ""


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
        return [(value, _some(value))]
    words = {character: word for word, character in SEPARATORS.items() if name == "separator"}
    return [(value, quoted(words.get(value, value)) if isinstance(value, str) else f"{value:,}")]
