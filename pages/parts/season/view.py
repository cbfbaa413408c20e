"""The sections of the season page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
import streamlit as st

from solvers import InputError
from solvers.errors import counted, quoted
from solvers.questions.season import words
from solvers.questions.season.answer import SeasonAnswer
from solvers.questions.season.files import SeasonFile
from solvers.questions.season.question import REPORT

from ..banner import show_dropped
from ..cache import cached
from ..charts import draw
from ..controls import control
from ..downloads import download, show_command
from ..golf.cap import cap_control
from ..progress import cached_work
from ..tables import show_table
from ..tabs import open_tab
from ..text import markdown, say, show_error
from .files import SeasonState


def answered(state: SeasonState, files: list[SeasonFile]) -> SeasonAnswer | None:
    """The solved answer, with nothing in focus. The files are listed even where there is none."""
    question = state.question.unfocused()
    if not any(file.events for file in files):
        return None
    try:
        return cached_work(
            "season-answer",
            (question, *files),
            "Solving",
            lambda progress: SeasonAnswer(question, files).solve(progress),
        )
    except InputError as error:
        show_error(error)
        return None


class SeasonView:
    def __init__(self, state: SeasonState, solved: SeasonAnswer) -> None:
        self.state, self.solved = state, solved
        self._drop_missing_contest()
        cap = solved.focused(state.question).cap()
        self.answer = solved.focused(replace(state.question, cap=cap))
        self.counted = [file.name for file in solved.files if file.events or file.same_as]

    def headline(self) -> None:
        answer = self.answer
        with st.container(key="banner"):
            say("; ".join(words.rules_in_force(answer)) + ".", lead="In force:")
        show_dropped(self.state)
        if cautions := answer.cautions():
            st.warning(markdown("  \n".join(cautions[:5])))
        say(words.headline(answer), large=True)
        warned = sum(bool(file.report.notes) for file in answer.files if file.events)
        left_out = sum(len(event.roster.unfinished) for event in answer.events)
        below = f" Left out: {counted(left_out, 'unfinished card')}." * bool(left_out)
        below += f" See Files, below, for warnings on {counted(warned, 'file')}." * bool(warned)
        say(words.lowest_safe_cap(answer) + below)

    def chart(self) -> None:
        changed = partial(_set_cap, self.state)
        cap_control(self.state, self.answer.cap(), self.solved.effects.caps, changed)
        draw(self.answer.figure())

    def details(self) -> None:
        at_the_cap = self.state.question.rules.cap_in_words(self.answer.cap())
        table = self._table
        sections: dict[str, Callable[[], None]] = {
            "Every cap": partial(table, "caps", "Each cap is compared with no cap."),
            "Changed winners": partial(
                table, "winners", f"Contests that others win under {at_the_cap}."
            ),
            "Players": partial(table, "players", f"Places gained and lost under {at_the_cap}."),
            "Holes": partial(
                table, "holes", f"Under {at_the_cap}. Holes of one name are added up."
            ),
            "One contest": self._contest,
            "Events": partial(table, "events", "Each event is ranked on its own."),
        }
        open_tab("season", sections)

    def summary(self) -> None:
        answer, question = self.answer, self.answer.question
        st.subheader("Tell the league", anchor=False)
        st.caption(
            "One page with the answer, the chart and the caps. It opens offline, and prints on A4."
        )
        download(
            "Summary (HTML)",
            "season-report",
            question.download_name(REPORT),
            lambda _: [answer.report().encode(errors="replace")],
        )
        if not answer.uncounted:  # the command would stop at such a file
            with st.expander("The summary on the command line"):
                show_command(question.command(self.counted, REPORT))

    def _table(self, name: str, about: str, answer: SeasonAnswer | None = None) -> None:
        answer = answer or self.answer
        question = answer.question
        table = cached("season-table", (self.solved, question, name), lambda: answer.rows(name))
        st.caption(about if len(table.order) else f"{about} There are none.")

        def button(sort: str) -> None:
            file = question.download_name(name)
            download("Table (CSV)", f"season-{name}", file, lambda _: table.sorted_by(sort).csv())

        sort = show_table(self.state, name, table, button)
        st.caption("The same on the command line")
        show_command(question.command(self.counted, name, sort))

    def _contest(self) -> None:
        """At first, one whose winner changes, or else the one in which most places do."""
        solved, question = self.solved, self.answer.question
        card = self._most_changed()
        events = [event.name for event in solved.events]
        event = question.event or events[solved.event_of[card]]
        present = np.unique(solved.division_of[solved.event_of == events.index(event)])
        divisions = [solved.divisions[at] for at in present.tolist()]
        likely = [question.division, solved.divisions[solved.division_of[card]], divisions[0]]
        division = next(each for each in likely if each in divisions) if question.by else None
        with st.container(horizontal=True):
            control(
                st.selectbox,
                "Event",
                "season-event",
                event,
                partial(_set_event, self.state),
                options=events,
            )
            if question.by:
                changed = partial(_set_contest, self.state, event)
                control(
                    st.selectbox,
                    "Division",
                    "season-division",
                    division,
                    changed,
                    options=divisions,
                )
        focused = solved.focused(replace(question, event=event, division=division))
        self._table("standings", "With and without the cap.", focused)

    def _most_changed(self) -> int:
        effects, capped = self.solved.effects, self.answer.capped()
        contest, uncapped = effects.contests.contest, effects.uncapped
        weight = (capped.rank != uncapped.rank) + len(contest) * (capped.wins != uncapped.wins)
        return int(self.solved.first_cards[np.bincount(contest, weight).argmax()])

    def _drop_missing_contest(self) -> None:
        question = self.state.question
        known = {"event": [e.name for e in self.solved.events], "division": self.solved.divisions}
        for kind, names in known.items():
            if (name := getattr(question, kind)) is not None and name not in names:
                self.state.drop([f"the {kind} {quoted(name)}"], **{kind: None})


def _set_cap(state: SeasonState, cap: int | None) -> None:
    state.change(cap=cap)


def _set_event(state: SeasonState, event: str) -> None:
    state.change(event=event)


def _set_contest(state: SeasonState, event: str, division: str) -> None:
    state.change(event=event, division=division)
