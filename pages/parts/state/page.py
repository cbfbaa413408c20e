"""What the user has loaded and chosen on a page.

Controls show what is here and change it; they keep nothing themselves. Nothing here is worked out
from the files, so a copy is cheap, and it is all that a reload needs.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, TypeVar

from solvers.questions.question import Question
from solvers.questions.subset import Subset
from solvers.reader import Reading, Remedy

from .source import Source

Asked = TypeVar("Asked", bound=Question)


def phrases_of(question: Question) -> list[str]:
    return [each.phrase for each in question.settings()]


@dataclass
class View:
    """The choices that change what is on screen, but no answer. They belong to one input."""

    tab: str = ""
    panels: dict[str, bool] = field(default_factory=dict)
    """By its title, whether a panel is open. One that was never touched is missing."""
    orders: dict[str, str] = field(default_factory=dict)
    """By its name, the column that a table is sorted by."""
    searches: dict[str, str] = field(default_factory=dict)
    options: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By its name, what is picked in a box for several, such as one division's coloured players."""
    selected: dict[str, str] = field(default_factory=dict)
    """By its name, what is picked in a box for one, such as the division in the chart."""

    def open_tab(self, title: str) -> None:
        self.tab = title

    def search(self, box: str, query: str) -> None:
        self.searches = self.searches | {box: query}

    def pick_options(self, name: str, options: tuple[str, ...]) -> None:
        self.options = self.options | {name: options}

    def select(self, name: str, option: str) -> None:
        self.selected = self.selected | {name: option}


@dataclass
class PageState(Generic[Asked]):
    name: str
    """It starts the names of the page's controls."""
    question: Asked
    """It holds only what the user chose. A page fills in the rest of the focus as it draws."""
    view: View = field(default_factory=View)
    dropped: list[str] = field(default_factory=list)
    """The choices that had to go. They are shown until the user changes something."""
    last: Asked | None = None
    """The last question about another input that has choices to offer."""
    numbering: int | None = None
    """That of the roster to which the question was last fitted, if it was."""

    def ask(self, question: Asked) -> None:
        self.question, self.dropped = question, []

    def follow(self, remedy: Remedy) -> None:
        self.ask(self.question.following(remedy))

    def undo(self, flags: list[str]) -> None:
        """Take back the choice that has these flags, if it is still in force."""
        undone = (each.undone for each in self.question.settings() if each.flags == flags)
        self.ask(next(undone, self.question))

    @property
    def has_own_choices(self) -> bool:
        """Return True if a reading or a subset was chosen for this input."""
        return self.question.reading != Reading() or self.question.subset != Subset()

    def start_afresh(self) -> None:
        """Keep the user's rules for another input, and nothing else."""
        if self.has_own_choices:
            self.last = self.question
        self.ask(self.question.afresh())
        self.view = View(self.view.tab)


class Answered(NamedTuple, Generic[Asked]):
    source: Source
    question: Asked


@dataclass(kw_only=True)
class FileState(PageState[Asked]):
    """The state of a page that answers one file. What arrives is offered, and read before use."""

    source: Source
    offered: Source | None = None
    refusal: str = ""
    refused: Source | None = None
    """The input that was not loaded. Another reading, or another page, may take it."""
    way_back: Answered[Asked] | None = None
    """What the page held before an input that has no answer yet, or that another page sent."""
    last_paste: Source | None = None
    pastes: int = 0
    arrivals: int = 0

    def offer(self, source: Source | None) -> None:
        self.offered, self.refusal, self.refused = source, "", None
        self.arrivals += 1

    def accept(self, source: Source, question: Asked | None = None) -> None:
        """Make a source the page's own, and name the choices that go with the last one.

        The same bytes again are the same file.
        """
        before = Answered(self.source, self.question)
        if source.digest != self.source.digest:
            self.way_back = self.way_back or before
            self.start_afresh()
        self.ask(question or self.question)
        if before.source.origin != "example":
            kept = phrases_of(self.question)
            self.dropped = [phrase for phrase in phrases_of(before.question) if phrase not in kept]
        self.source, self.numbering = source, None
        self.offer(None)

    def take_over(self, source: Source, question: Asked) -> None:
        """Show what another page sends, and keep a way back."""
        self.way_back = self.way_back or Answered(self.source, self.question)
        self.accept(replace(source, is_visiting=True))
        self.ask(question)

    def go_back(self) -> None:
        if back := self.way_back:
            self.accept(back.source)
            self.ask(back.question)
            self.way_back = None

    def edit_reading(self, source: Source, edit: Callable[[Reading], Reading]) -> None:
        """Change how a source is read, unless another has taken its place."""
        if self.source.digest == source.digest:
            self.ask(replace(self.question, reading=edit(self.question.reading)))

    def sources(self) -> list[Source]:
        before = self.way_back and self.way_back.source
        held = (self.source, self.offered, self.refused, self.last_paste, before)
        return [each for each in held if each]
