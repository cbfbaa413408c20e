"""How a file was read, as far as reading it got."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..errors import InputError
from ..problems import Problem
from .notes import Note
from .reading import Reading
from .roster import Roster

if TYPE_CHECKING:  # judge input loads none of the table reader
    from .cells.grid import Book
    from .plan import Plan, Vote


@dataclass(frozen=True)
class VoteWord:
    text: str
    count: int
    meaning: "Vote | None"


@dataclass(frozen=True, eq=False)
class Report:
    """Holds either a roster or an error. An error that is a question is among the notes too."""

    problem: Problem
    asked: Reading
    book: "Book | None" = None
    """None for judge input."""
    plans: tuple["Plan", ...] = ()
    vote_words: tuple[VoteWord, ...] = ()
    summary: str = ""
    notes: tuple[Note, ...] = ()
    roster: Roster | None = None
    error: InputError | None = None

    @property
    def is_table(self) -> bool:
        return self.book is not None

    @property
    def amounts(self) -> str:
        """The summary's first sentence, which says how much was counted."""
        return self.summary.partition(". ")[0]

    def as_counted(self, plan: "Plan") -> "Plan":
        """One of the plans, with its unfinished cards marked as left out."""
        for note in self.notes:
            plan = plan.without_unfinished(
                note.unfinished, [each.table.grid for each in self.plans]
            )
        return plan

    def answerable(self) -> Roster:
        """The roster, or else the error raised."""
        if self.roster is None:
            raise self.error or InputError("Nothing was read.")
        return self.roster
