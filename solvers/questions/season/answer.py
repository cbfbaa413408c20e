"""The answer to a season question."""

from dataclasses import replace

from ...formats import Note
from ..answer import Answer
from .files import Wording
from .question import SeasonQuestion
from .solution import SeasonSolution


class SeasonAnswer(SeasonSolution, Answer[SeasonQuestion]):
    chart_names = ("caps",)

    @property
    def notes(self) -> list[str]:
        return self.worded_notes(Note.with_keywords)

    def worded_notes(self, wording: Wording) -> list[str]:
        of_files = [note for file in self.season.files for note in file.notes(wording)]
        of_events = [wording(note, "") for note in self.notices]
        return of_files + self.cautions() + self.remarks() + of_events

    def report(self) -> str:
        """Return a summary to send to the league, as one HTML page."""
        from .report import write_report

        cap = self.advised_cap() if self.question.cap is None else self.question.cap
        return write_report(self.focused(replace(self.question, cap=cap)))
