"""The sections of the Council page."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from solvers import limits
from solvers.errors import quoted
from solvers.questions.council import charts, words
from solvers.questions.council.answer import CouncilAnswer
from solvers.questions.council.tables import CHANGES_FIRST
from solvers.questions.figure import Figure
from solvers.questions.question import JUDGE

from ..cache import cached
from ..changes import control
from ..charts import draw
from ..downloads import FileOutputs
from ..frame import chart_height
from ..pickers import Picker
from ..source import Source
from ..tables import answer_table
from ..tabs import show_tabs
from ..text import say
from ..work import CouncilState

PAIR = "Chair and deputy"
BEST, NOBODY = "\0best", "\0nobody"  # No name holds this character.
MOST_CHANGES = 50  # ordinances that are listed in full above the table of a pair
CLOSEST_IN_PLACE_OF_CHAIRS = 10


class CouncilView:
    def __init__(self, state: CouncilState, solved: CouncilAnswer, source: Source) -> None:
        self.state, self.solved, self.people = state, solved, solved.people
        state.suggest("chair", lambda: self.people.key(solved.focused(state.question).pair()[0]))
        self.answer = solved.focused(state.question)
        self.outputs = FileOutputs(self.answer, source, state.view)
        is_known = state.colour_by in ("", *solved.roster.groups)
        self.colour_by = state.colour_by if is_known else None

    def headline(self) -> None:
        say(words.headline(self.answer), large=True)
        say(words.over_all_chairs(self.answer))

    def choose_pair(self) -> None:
        state, question = self.state, self.state.question
        chair = self.people.key(self.answer.pair()[0])
        Picker("Chair", "council-chair", self.people, state.view).one(
            chair, partial(_set_chair, state)
        )
        deputy = NOBODY if question.no_deputy else question.deputy or BEST
        Picker("Deputy", "council-deputy", self.people, state.view).one(
            deputy, partial(_set_deputy, state), {BEST: "Their best deputy", NOBODY: "Nobody"}
        )
        say(words.pair(self.answer))

    def chart(self) -> None:
        solved, approved = self.solved, self.solved.result.approved
        height = chart_height(len(solved.report.notes) + len(solved.warnings))
        if approved.min() == approved.max() and not solved.unvoted.all():
            figure = charts.ordinances(solved, CLOSEST_IN_PLACE_OF_CHAIRS)
            draw(replace(figure, height=min(figure.height, max(height, 380))))
            return
        key = (solved, self.state.question, self.colour_by)
        figure = cached("council-chart", key, lambda: charts.chairs(self.answer, self.colour_by))
        if len(self.people) <= charts.MOST_NAMES:
            self._dots(figure)
        else:
            draw(replace(figure, height=height))

    def details(self) -> None:
        sections = {"Chairs": self._chairs, PAIR: self._pair, "Who was decisive": self._decisive}
        show_tabs("council", self.state.view, sections)
        self.outputs.repeat_this(self.outputs.offer_input)

    def _dots(self, figure: Figure) -> None:
        state, keys = self.state, tuple(self.people.keys)

        def clicked(row: int | None) -> None:
            if row is not None:
                _open_chair(state, keys[row])

        drawn = control("council-dots", None, clicked, keys, _clicked_row)
        draw(figure, key=drawn.key, on_select="rerun")

    def _chairs(self) -> None:
        def judge_format() -> None:
            if not self.solved.report.is_table:
                self.outputs.button("Judge answers", JUDGE)

        opened = partial(_open_chair, self.state)
        answer_table(self.outputs, "chairs", "Chairs (CSV)", opened, beside=judge_format)

    def _pair(self) -> None:
        answer, members = self.answer, len(self.people)
        say(words.pair(answer), *words.changes(answer, MOST_CHANGES))
        say(*words.deputies(answer))

        def every_pair() -> None:
            if members <= limits.PAIRS.most:
                self.outputs.button("Every pair (CSV)", "pairs")

        label = "This pair (CSV)"
        answer_table(self.outputs, "pair", label, sort=CHANGES_FIRST, beside=every_pair)
        if members <= charts.MOST_IN_HEATMAP:
            draw(cached("council-heatmap", self.solved, lambda: charts.pairs(self.solved)))
        elif members > limits.PAIRS.most:
            st.caption(f"Every pair can be downloaded for up to {limits.PAIRS.most:,} members.")

    def _decisive(self) -> None:
        answer = self.answer
        say(words.decisive(answer))
        answer_table(self.outputs, "decisive", "Members (CSV)", sort="decisive:desc")
        if answer.chamber.decisive().any():
            draw(charts.decisive(answer, self.colour_by))
        st.subheader("How close each vote was", anchor=False)
        say(*words.statuses(answer))
        answer_table(self.outputs, "ordinances", "Ordinances (CSV)")
        if not answer.unvoted.all():
            draw(charts.ordinances(answer))


def _clicked_row(reported: Any) -> int | None:
    points = (reported or {}).get("selection", {}).get(charts.CLICK)
    return int(points[0]["row"]) if points else None


def _set_chair(state: CouncilState, key: str) -> None:
    state.change(chair=key)
    if state.question.deputy == key:
        state.drop([f"deputy {quoted(key)}, who is now the chair"], deputy=None)


def _set_deputy(state: CouncilState, key: str) -> None:
    """The chair on show becomes a choice too, and is never replaced in silence."""
    chair = state.question.chair
    if key == chair:
        state.drop([f"deputy {quoted(key)}, since a chair cannot be their own deputy"])
    else:
        deputy = None if key in (BEST, NOBODY) else key
        state.change(chair=chair, deputy=deputy, no_deputy=key == NOBODY)


def _open_chair(state: CouncilState, key: str) -> None:
    """A row or a dot stands for a chair with their best deputy."""
    focus = state.question.focus_settings()
    phrases = [setting.phrase for field, setting in focus.items() if field != "chair"]
    state.change(chair=key, deputy=None, no_deputy=False)
    state.drop(phrases)
    state.view.open_tab(PAIR)
