"""Controls for the people and items that a question keeps."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from solvers.questions.names import NameIndex
from solvers.questions.setting import by_column
from solvers.questions.subset import IndexedRoster

from .controls import as_options, select_many
from .pickers import Picker
from .state import PageState
from .text import code

MOST_GROUPS = 3


def choose_subset(state: PageState[Any], whole: IndexedRoster) -> None:
    roster = whole.roster
    choose_groups(state, roster.groups, lambda column: roster.group(column)[1].labels)
    choose_names(state, whole.people, whole.items)


def choose_groups(
    state: PageState[Any], columns: Iterable[str], labels: Callable[[str], list[str]]
) -> None:
    chosen = by_column(state.question.subset.groups)
    for column in dict.fromkeys([*list(columns)[:MOST_GROUPS], *chosen]):
        values = chosen.get(column, [])
        select_many(
            f"Only this {code(column)}",
            f"{state.name}-group-{column}",
            values,
            partial(_set_group, state, column),
            as_options([*labels(column), *values]),
            placeholder="All",
        )


def choose_names(state: PageState[Any], people: NameIndex, items: NameIndex) -> None:
    boxes = [
        (f"Leave out these {people.noun}s", "without", people, "Nobody"),
        (f"Keep only these {people.noun}s", "only", people, "All"),
        (f"Leave out these {items.noun}s", "without_items", items, "None"),
        (f"Keep only these {items.noun}s", "only_items", items, "All"),
    ]
    for label, field, names, placeholder in boxes:
        picker = Picker(label, f"{state.name}-{field}", names, state.view)
        keys = getattr(state.question.subset, field)
        picker.many(keys, partial(_set_names, state, field), placeholder=placeholder, wrap=True)


def _set_group(state: PageState[Any], column: str, values: tuple[str, ...]) -> None:
    subset = state.question.subset
    others = [pair for pair in subset.groups if pair[0] != column]
    state.change(subset=replace(subset, groups=(*others, *((column, each) for each in values))))


def _set_names(state: PageState[Any], field: str, keys: tuple[str, ...]) -> None:
    state.change(subset=replace(state.question.subset, **{field: keys}))
