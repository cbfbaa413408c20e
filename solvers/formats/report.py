"""How a file was read, as far as reading it got."""

from dataclasses import dataclass

from ..errors import InputError
from ..problems import Problem
from .notes import Note
from .reading import Reading
from .roster import Roster


@dataclass(frozen=True, eq=False)
class Report:
    """Holds either a roster or an error. An error that is a question is among the notes too."""

    problem: Problem
    asked: Reading
    is_table: bool = True
    """False for judge input."""
    summary: str = ""
    notes: tuple[Note, ...] = ()
    roster: Roster | None = None
    error: InputError | None = None

    def answerable(self) -> Roster:
        """The roster, or else the error raised."""
        if self.roster is None:
            raise self.error or InputError("Nothing was read.")
        return self.roster
