"""How a file was read, as far as reading it got."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ...errors import InputError, counted, quoted
from ...problems import Problem
from .notes import Doubt, Note, Remark, Remedy, notes_of
from .reading import Reading
from .roster import Numbered, Roster

# Judge input must load none of the table reader.
if TYPE_CHECKING:
    from .grid import Book
    from .plan import Plan, Vote

NAMES_SHOWN = 2


@dataclass(frozen=True)
class VoteWord:
    """One way that a vote is written in the file, with how often, and what it is taken to mean."""

    text: str
    count: int
    meaning: "Vote | None"


@dataclass(frozen=True, eq=False)
class Report:
    """It holds a roster with its remarks, or else an error, which may be some questions."""

    problem: Problem
    asked: Reading
    book: "Book | None" = None
    """None for judge input."""
    plans: tuple["Plan", ...] = ()
    vote_words: tuple[VoteWord, ...] = ()
    amounts: str = ""
    """How much was counted, such as "5 players, 9 holes; 1 unfinished card left out"."""
    summary: str = ""
    """The amounts, the first names, and what each row and column was taken for."""
    remarks: tuple[Remark, ...] = ()
    roster: Roster | None = None
    """Where the file is read as events, this is the first of them."""
    events: dict[str, Roster] = field(default_factory=dict)
    rounds: int = 1
    """How many rounds or sheets were joined."""
    error: InputError | None = None

    @property
    def is_table(self) -> bool:
        return self.book is not None

    @property
    def notes(self) -> tuple[Note, ...]:
        """Return all that there is to say: the remarks, the questions or the fault."""
        return notes_of(self.error) if self.error else self.remarks

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        return tuple(note for note in self.notes if isinstance(note, Doubt))

    @property
    def size(self) -> str:
        """Return a phrase such as "5 players and 9 holes", or nothing if there is no roster."""
        if len(self.events) > 1:
            cards = sum(len(each.names) for each in self.events.values())
            return f"{counted(len(self.events), 'event')} and {counted(cards, 'card')}"
        shape = self.roster.values.shape if self.roster else ()
        return " and ".join(map(counted, shape, (self.problem.person, self.problem.item)))

    @property
    def who_and_what(self) -> str:
        """Return a phrase such as `5 members ("Ada", "Bo", …) and 2 ordinances ("A", "B")`.

        It is empty if there is no roster.
        """
        if self.roster is None:
            return ""
        people = _counted_and_named(self.roster.names, self.problem.person)
        items = _counted_and_named(self.roster.items, self.problem.item)
        return f"{people} and {items}"

    @property
    def swapped(self) -> Remedy | None:
        """Return the remedy that reads the people as items and the items as people.

        There is none for judge input, for a season, for joined rounds or sheets, or where the
        swap would leave too few people.
        """
        if self.roster is None or len(self.plans) != 1:
            return None
        plan, problem = self.plans[0], self.problem
        if plan.rounds or self.events or len(self.roster.items) < problem.fewest:
            return None
        if plan.layout == "long":
            changes = Reading(layout="long", name=plan.item, item=plan.name, value=plan.value)
        elif plan.layout == "rows":
            changes = Reading(layout="columns", item=plan.name)
        else:
            changes = Reading(layout="rows", name=plan.item)
        return Remedy(f"Swap {problem.person}s and {problem.item}s", changes)

    def as_counted(self, plan: "Plan") -> "Plan":
        """Return one of the plans, with its unfinished cards marked as left out."""
        for note in self.remarks:
            plan = plan.without_unfinished(
                note.unfinished, [each.table.grid for each in self.plans]
            )
        return plan

    def answerable(self) -> Roster:
        """Return the roster, or raise the error that stopped the reading."""
        if self.roster is None:
            raise self.error or InputError("Nothing was read.")
        return self.roster


def first_names(names: Sequence[str]) -> str:
    """Return the first few names in quotation marks, or nothing where the file gives no names."""
    if isinstance(names, Numbered):
        return ""
    shown = [quoted(name) for name in names[:NAMES_SHOWN]]
    if len(names) > NAMES_SHOWN:
        shown.append("…")
    return ", ".join(shown)


def _counted_and_named(names: Sequence[str], noun: str) -> str:
    amount, first = counted(len(names), noun), first_names(names)
    return f"{amount} ({first})" if first else amount
