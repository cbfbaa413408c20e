"""The sections of the season page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st

from solvers.errors import counted
from solvers.questions.season import words
from solvers.questions.season.answer import SeasonAnswer
from solvers.questions.season.events import Season
from solvers.questions.season.question import REPORT, SeasonQuestion
from solvers.questions.season.solution import odd_event_note, undecided

from ..answering import focused
from ..charts import draw
from ..controls import as_options, select
from ..downloads import AnswerOutputs
from ..frame import Frame
from ..golf.cap import choose_cap
from ..input.notes import show_notes
from ..tables import show_table
from ..tabs import show_tabs
from ..text import markdown, say
from ..work import SeasonState
from .files import offer_files, show_files

MOST_WAITING = 3  # events whose questions stand above the headline at once
ALL = "\0all"  # No name holds this character.


def as_counted(question: SeasonQuestion, season: Season) -> SeasonQuestion:
    """Return the question without the events that wait for a decision, or files not read yet."""
    waiting = tuple(event.name for event in undecided(season, question))
    for file in season.files:
        if file.report.error:
            question = question.without_file(file.name)
    return replace(question, without_events=question.without_events + waiting)


def show_waiting(state: SeasonState, season: Season) -> None:
    notes = [odd_event_note(season, each) for each in undecided(season, state.question)]
    notes = [replace(n, text=f"{n.text} It is not counted until you decide.") for n in notes]
    show_notes(notes[:MOST_WAITING], state.follow, "season-odd", state.view)


class SeasonView:
    def __init__(self, state: SeasonState, solved: SeasonAnswer) -> None:
        self.state, self.solved, self.season = state, solved, solved.season
        question = as_counted(state.question, self.season)
        self.cap = solved.advised_cap() if question.cap is None else question.cap
        self.answer = focused(solved, replace(question, cap=self.cap))
        self.files = [file.name for file in self.season.files if not file.report.error]
        self.outputs = AnswerOutputs(state, self.answer, self.files)

    def show(self, frame: Frame) -> None:
        answer, effects = self.answer, self.solved.effects
        with frame.notices:
            if cautions := answer.cautions():
                st.warning(markdown("  \n".join(cautions)))
        with frame.headline:
            self._headline()
        with frame.focus:
            caps = [*effects.caps, self.solved.advised_cap()]
            choose_cap(self.state, self.cap, caps, exact=bool(effects.remarks()))
            self._offer_summary()
        with frame.chart:
            draw(answer.figure())
        sections = {
            "Every cap": self._caps,
            "Players and holes": self._players_and_holes,
            "Standings": self._standings,
            "Files": self._files,
        }
        show_tabs("season", self.state.view, sections)
        self.outputs.repeat_this(partial(offer_files, self.state))

    def _headline(self) -> None:
        answer = self.answer
        say(words.headline(answer), large=True)
        sentences = [words.lowest_caps(answer), words.left_out(answer)]
        if warned := len(words.files_with_warnings(answer)):
            sentences.append(f"The Files tab has warnings on {counted(warned, 'file')}.")
        say(" ".join(filter(None, sentences)))

    def _offer_summary(self) -> None:
        # The summary names the files that are not read yet, at which the command would stop.
        is_whole = len(self.files) == len(self.season.files)
        self.outputs.offer(
            "Summary for the league",
            self.answer.question.file_name("season", REPORT),
            lambda _: [self.answer.report().encode(errors="replace")],
            self.outputs.command(REPORT) if is_whole else None,
        )

    def _at_the_cap(self) -> str:
        return self.state.question.rules.cap_in_words(self.cap)

    def _caps(self) -> None:
        if remarks := self.answer.remarks():
            st.markdown(" ".join(remarks))
        show_table(self.outputs, "caps", "Caps (CSV)")
        if self.answer.counts().winners_changed:
            st.subheader(f"Winners that change with {self._at_the_cap()}", anchor=False)
            show_table(self.outputs, "winners", "Winners (CSV)")

    def _players_and_holes(self) -> None:
        st.subheader(f"Players, with {self._at_the_cap()}", anchor=False)
        show_table(self.outputs, "players", "Players (CSV)")
        st.subheader(f"Holes, with {self._at_the_cap()}", anchor=False)
        show_table(self.outputs, "holes", "Holes (CSV)")

    def _standings(self) -> None:
        state, solved = self.state, self.solved
        with st.container(horizontal=True):
            _choose(
                "event",
                state.question.event,
                [each.event.name for each in solved.counted],
                lambda name: state.ask(replace(state.question, event=name)),
            )
            _choose(
                "division",
                state.question.division,
                list(filter(None, solved.divisions)),
                lambda name: state.ask(replace(state.question, division=name)),
            )
        show_table(self.outputs, "standings", "Standings (CSV)")

    def _files(self) -> None:
        show_table(self.outputs, "events", "Events (CSV)")
        show_files(self.state, self.season)


def _choose(
    noun: str, shown: str | None, names: list[str], changed: Callable[[str | None], None]
) -> None:
    """Draw a box for one of the names or all of them, unless there are none."""
    if options := as_options(filter(None, [*names, shown])):
        select(
            noun.capitalize(),
            f"season-{noun}",
            shown or ALL,
            lambda name: changed(None if name == ALL else name),
            {ALL: f"All {noun}s", **options},
            width=360,
        )
