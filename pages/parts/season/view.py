"""The sections of the season page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st

from solvers.questions.season import words
from solvers.questions.season.answer import SeasonAnswer
from solvers.questions.season.question import REPORT

from ..controls.tabs import show_tabs
from ..controls.widgets import as_options, select
from ..golf.cap import choose_cap
from ..layout.frame import Frame
from ..layout.text import say
from ..results.answering import focused
from ..results.charts import draw
from ..results.downloads import AnswerOutputs
from ..results.tables import show_table
from ..state.work import SeasonState
from .files import offer_files, show_files

ALL = "\0all"  # No name holds this character.


class SeasonView:
    def __init__(self, state: SeasonState, solved: SeasonAnswer) -> None:
        self.state, self.solved, self.season = state, solved, solved.season
        if (name := state.question.event) is not None:
            event = solved.selection.standing_for(name)
            state.question = replace(state.question, event=event.full_name if event else None)
        self.cap = solved.advised_cap() if state.question.cap is None else state.question.cap
        self.answer = focused(solved, replace(state.question, cap=self.cap))
        self.outputs = AnswerOutputs(state, self.answer, [file.name for file in self.season.files])

    def show(self, frame: Frame) -> None:
        answer, effects = self.answer, self.solved.effects
        with frame.headline:
            self._headline()
        with frame.focus:
            caps = [*effects.caps, self.solved.advised_cap()]
            choose_cap(self.state, self.cap, caps, exact=bool(effects.remarks()))
            self._offer_summary()
        with frame.chart:
            draw(answer.figure(), words.headline(answer))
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
        cards = words.left_out(answer)
        say(words.lowest_caps(answer) + (f" {cards}: see the Files tab." if cards else ""))

    def _offer_summary(self) -> None:
        self.outputs.offer(
            "Summary for the league",
            self.answer.question.file_name("season", REPORT),
            lambda _: [self.answer.report().encode(errors="replace")],
            self.outputs.command(REPORT),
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
                {
                    each.event.full_name: solved.selection.labels[each.event]
                    for each in solved.counted
                },
                lambda name: state.ask(replace(state.question, event=name)),
            )
            _choose(
                "division",
                state.question.division,
                as_options(filter(None, [*solved.divisions, state.question.division])),
                lambda name: state.ask(replace(state.question, division=name)),
            )
        show_table(self.outputs, "standings", "Standings (CSV)")

    def _files(self) -> None:
        show_table(self.outputs, "events", "Events (CSV)")
        show_files(self.state, self.season)


def _choose(
    noun: str, shown: str | None, options: dict[str, str], changed: Callable[[str | None], None]
) -> None:
    """Draw a box for one of the options or all of them, unless there are none."""
    if options:
        select(
            noun.capitalize(),
            f"season-{noun}",
            shown or ALL,
            lambda name: changed(None if name == ALL else name),
            {ALL: f"All {noun}s", **options},
            width=360,
        )
