"""How a file was read, as far as reading it got."""

from dataclasses import dataclass, field

from ..errors import InputError
from .reading import Reading
from .roster import Roster
from .table import Table
from .words import Vote


@dataclass(frozen=True)
class VoteValue:
    text: str
    count: int
    meaning: Vote | None


@dataclass
class Account:
    """Ends with either a roster or an error; the rest is filled in for the controls to show."""

    reading: Reading
    """What was asked for, with what detection proposed."""
    table: Table | None = None
    """The first sheet read, or the one with the error, before the row filter."""
    values: list[VoteValue] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    roster: Roster | None = None
    error: InputError | None = None

    @property
    def summary(self) -> str:
        return "; ".join(self.remarks)

    def answerable(self) -> Roster:
        """The roster, or else the error raised."""
        if self.roster is None:
            raise self.error or InputError("Nothing was read.")
        return self.roster
