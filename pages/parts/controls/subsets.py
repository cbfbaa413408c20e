"""Controls for the people and items that a question keeps."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from solvers.questions.fitting import Whole, items_of
from solvers.questions.setting import by_column
from solvers.questions.subset import Subset

from ..layout.text import code
from ..state.page import Asked, PageState
from .pickers import Picker
from .widgets import as_options, select_many

MOST_GROUPS = 3

Keys = tuple[str, ...]


def choose_subset(state: PageState[Asked], whole: Whole, columns: Iterable[str]) -> None:
    """`columns` are those that sort the people into groups, from the likeliest."""

    def change(edit: Callable[[Subset, Keys], Subset], keys: Keys) -> None:
        state.ask(replace(state.question, subset=edit(state.question.subset, keys)))

    def group(column: str) -> None:
        changed = partial(change, lambda subset, values: subset.with_group(column, values))
        label, name = f"Keep only this {code(column)}", f"{state.name}-group-{column}"
        options = as_options(whole.group_labels(column))
        select_many(label, name, chosen.get(column, []), changed, options, placeholder="All")

    subset, people, items = state.question.subset, whole.people, items_of(whole)
    chosen = by_column(subset.groups)
    for column in dict.fromkeys([*list(columns)[:MOST_GROUPS], *chosen]):
        group(column)
    for doing, names, keys, edit in [
        ("Leave out", people, subset.without, lambda s, keys: replace(s, without=keys)),
        ("Keep only", people, subset.only, lambda s, keys: replace(s, only=keys)),
        ("Leave out", items, subset.without_items, lambda s, keys: replace(s, without_items=keys)),
        ("Keep only", items, subset.only_items, lambda s, keys: replace(s, only_items=keys)),
    ]:
        label = f"{doing} these {names.noun}s"
        picker = Picker(label, f"{state.name}-{label}", names, state.view)
        placeholder = "All" if doing == "Keep only" else "None"
        picker.many(keys, partial(change, edit), placeholder=placeholder, wrap=True)
