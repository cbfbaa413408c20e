"""What the user has loaded and chosen on a page.

Controls show what is here and change it; they keep nothing themselves. Nothing here is worked out
from the files, so a copy is cheap, and it is all that a reload needs.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from solvers.formats import Reading, Remedy
from solvers.questions.question import Question

from .source import Input, Source

Asked = TypeVar("Asked", bound=Question)


@dataclass
class View:
    """The choices that change what is on screen, but no answer."""

    tab: str = ""
    panels: dict[str, bool] = field(default_factory=dict)
    """By its title, whether a panel is open. One that was never touched is missing."""
    orders: dict[str, str] = field(default_factory=dict)
    """By its name, the column that a table is sorted by."""
    searches: dict[str, str] = field(default_factory=dict)
    filter_column: str = ""
    """The column that the reading panel offers to filter rows by."""
    options: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """What is picked so far under a question that takes several answers."""

    more_was_needed: bool = False
    """Whether a choice under "More" was in force in the last run."""

    def open_tab(self, title: str) -> None:
        self.tab = title

    def search(self, box: str, query: str) -> None:
        self.searches = self.searches | {box: query}

    def pick_options(self, name: str, options: tuple[str, ...]) -> None:
        self.options = self.options | {name: options}

    def forget_the_file(self) -> None:
        self.searches, self.filter_column, self.options = {}, "", {}


@dataclass
class PageState(Generic[Asked]):
    name: str
    """It starts the names of the page's controls."""
    question: Asked
    view: View = field(default_factory=View)
    chosen: frozenset[str] = frozenset()
    """The question's fields that the user has set. The page suggests a value for some others."""
    suggested: frozenset[str] = frozenset()
    dropped: list[str] = field(default_factory=list)
    """The choices that had to go. They are shown until the user changes something."""

    def change(self, **fields: Any) -> None:
        """Record a choice that the user made."""
        self.question, self.dropped = replace(self.question, **fields), []
        self.chosen, self.suggested = self.chosen.union(fields), self.suggested.difference(fields)

    def drop(self, phrases: Iterable[str], **fields: Any) -> None:
        """Undo some choices, and keep their phrases to tell the user."""
        self.question = replace(self.question, **fields)
        self.chosen = self.chosen.difference(fields)
        self.dropped = list(dict.fromkeys([*self.dropped, *phrases]))

    def suggest(self, name: str, value: Callable[[], object]) -> None:
        """Fill in a field that a control must show. It then stays, as if it had been chosen."""
        if name not in self.chosen and getattr(self.question, name) is None:
            self.question = replace(self.question, **{name: value()})  # type: ignore[arg-type]
            self.suggested |= {name}

    def let_go(self, name: str, phrase: str) -> None:
        """Empty a field that no longer fits. The user is told, unless the page had suggested it."""
        self.drop([] if name in self.suggested else [phrase], **{name: None})
        self.suggested -= {name}

    def follow(self, remedy: Remedy) -> None:
        self.question, self.dropped = self.question.following(remedy), []

    def forget_suggestions(self, *names: str) -> None:
        """Let the page suggest these fields again, or all of them if none is named."""
        stale = self.suggested.intersection(names) if names else self.suggested
        self.question = replace(self.question, **dict.fromkeys(stale))  # type: ignore[arg-type]
        self.suggested -= stale

    def back_to_standard_rules(self) -> None:
        before = self.question
        self.question, self.dropped = before.under_standard_rules(), []
        self.chosen = frozenset(
            name for name in self.chosen if getattr(before, name) == getattr(self.question, name)
        )


@dataclass
class FileState(PageState[Asked]):
    """The state of a page that answers one file. What arrives is offered, and read before use."""

    source: Source | None = None
    offered: Source | None = None
    answered: Input | None = None
    """The last input that gave a roster. The question's names refer to that roster."""
    refusal: str = ""
    doubtful: Input | None = None
    """The input that was refused, if another reading of it might work."""
    carried: list[str] = field(default_factory=list)
    """A phrase for each choice about reading that was kept from the last file."""
    last_paste: Source | None = None
    pastes: int = 0
    arrivals: int = 0
    picked: tuple[str, ...] | None = None
    """The people whom a chart picks out. None leaves that to the page."""

    def offer(self, source: Source | None) -> None:
        self.offered, self.refusal, self.doubtful = source, "", None
        self.arrivals += 1

    def accept(self, given: Input) -> None:
        self.source, self.offered, self.refusal, self.doubtful = given.source, None, "", None
        self.set_reading(given.reading)
        self.view.forget_the_file()

    def set_reading(self, reading: Reading) -> None:
        self.change(reading=reading)
        self.carried = []

    def edit_reading(self, source: Source, edit: Callable[[Reading], Reading]) -> None:
        """Change how a source is read, unless another has taken its place."""
        if self.source is not None and self.source.digest == source.digest:
            self.set_reading(edit(self.question.reading))

    def pick(self, keys: Iterable[str]) -> None:
        self.picked = tuple(keys)

    def sources(self) -> list[Source]:
        inputs = [each.source for each in (self.answered, self.doubtful) if each]
        return [each for each in (self.source, self.offered, self.last_paste, *inputs) if each]
