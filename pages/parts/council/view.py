"""The sections of the Council page."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from solvers import limits
from solvers.errors import listed, quoted
from solvers.questions.council import charts, words
from solvers.questions.council.answer import CouncilAnswer
from solvers.questions.council.tables import CHANGES_FIRST
from solvers.questions.figure import Figure
from solvers.questions.question import JUDGE

from ..controls.changes import control
from ..controls.pickers import Picker
from ..controls.tabs import show_tabs
from ..layout.frame import Frame
from ..layout.text import markdown, say
from ..results.answering import focused
from ..results.charts import draw
from ..results.downloads import AnswerOutputs, offer_input
from ..results.tables import show_judge_answers, show_table
from ..state.cache import cached
from ..state.work import CouncilState
from .rules import colour_column

PAIR = "Chair and deputy"
BEST, NOBODY = "\0best", "\0nobody"  # No name holds this character.
CLOSEST_IN_PLACE_OF_CHAIRS = 6


class CouncilView:
    def __init__(self, state: CouncilState, solved: CouncilAnswer) -> None:
        self.state, self.solved, self.people = state, solved, solved.people
        self.answer = focused(solved, state.question)
        files, is_table = [state.source.file_name], solved.report.is_table
        self.outputs = AnswerOutputs(state, self.answer, files, is_table=is_table)
        self.colour_by = colour_column(state, solved.roster)

    def show(self, frame: Frame) -> None:
        with frame.headline:
            say(words.headline(self.answer), large=True)
            show_judge_answers(self.solved)
            say(words.over_all_chairs(self.answer))
        with frame.focus:
            self._choose_pair()
        with frame.chart:
            self._chart()
        sections = {"Chairs": self._chairs, PAIR: self._pair, "Who was decisive": self._decisive}
        show_tabs("council", self.state.view, sections)
        self.outputs.repeat_this(partial(offer_input, self.state.source))

    def _choose_pair(self) -> None:
        state, people = self.state, self.people
        chair, deputy = self.answer.pair()

        def set_chair(key: str) -> None:
            state.ask(replace(state.question, chair=key))
            if key == state.question.deputy:
                state.ask(replace(state.question, deputy=None))
                state.dropped = [f"deputy {quoted(key)}, who is now the chair"]

        def set_deputy(key: str) -> None:
            """The chair on show becomes a choice too, and is never replaced in silence."""
            named, question = None if key in (BEST, NOBODY) else key, state.question
            kept = question.chair or people.key(chair)
            state.ask(replace(question, chair=kept, deputy=named, no_deputy=key == NOBODY))

        Picker("Chair", "council-chair", people, state.view).one(people.key(chair), set_chair)
        shown = NOBODY if deputy is None else people.key(deputy) if state.question.deputy else BEST
        Picker("Deputy", "council-deputy", people, state.view).one(
            shown, set_deputy, {BEST: "Their best deputy", NOBODY: "Nobody"}, but=chair
        )
        say(words.pair(self.answer))

    def _chart(self) -> None:
        solved = self.solved
        if not charts.is_worth_drawing(solved, "chairs") and not solved.unvoted.all():
            draw(charts.ordinances(solved, CLOSEST_IN_PLACE_OF_CHAIRS), *words.statuses(solved))
            return
        key = (self.answer, self.colour_by)
        figure = cached("council-chart", key, lambda: charts.chairs(self.answer, self.colour_by))
        if charts.has_dots(solved):
            self._dots(figure)
        else:
            draw(figure, words.headline(solved))

    def _dots(self, figure: Figure) -> None:
        state, keys = self.state, tuple(self.people.keys)

        def clicked(row: int | None) -> None:
            if row is not None:
                open_chair(state, keys[row])

        drawn = control("council-dots", None, clicked, keys, _clicked_row)
        draw(figure, words.headline(self.solved), key=drawn.key, on_select="rerun")

    def _chairs(self) -> None:
        def judge_format() -> None:
            if not self.solved.report.is_table:
                self.outputs.button("Judge answers", JUDGE)

        opened = partial(open_chair, self.state)
        order = "" if self.people.numbered else "approved:desc"
        show_table(
            self.outputs, "chairs", "Chairs (CSV)", opened, usual_order=order, beside=judge_format
        )

    def _pair(self) -> None:
        answer, members = self.answer, len(self.people)
        say(words.pair(answer))
        say(*words.deputies(answer))

        def every_pair() -> None:
            if members <= limits.PAIRS.most:
                self.outputs.button("Every pair (CSV)", "pairs")

        label = "This pair (CSV)"
        show_table(self.outputs, "pair", label, usual_order=CHANGES_FIRST, beside=every_pair)
        if charts.is_worth_drawing(answer, "pairs"):
            figure = cached("council-heatmap", self.solved, lambda: charts.pairs(self.solved))
            _draw_below(figure, *words.deputies(answer))
        elif members > limits.PAIRS.most:
            st.caption(f"Every pair can be downloaded for up to {limits.PAIRS.most:,} members.")

    def _decisive(self) -> None:
        answer = self.answer
        say(words.decisive(answer))
        show_table(self.outputs, "decisive", "Members (CSV)", usual_order="decisive:desc")
        if unsure := answer.roster.maybe_no:
            blank = "Noes and absences are blank, since these could be either"
            st.caption(markdown(f"{blank}: {listed(unsure)}."))
        if charts.is_worth_drawing(answer, "decisive"):
            _draw_below(charts.decisive(answer, self.colour_by), words.decisive(answer))
        st.subheader("Ordinances", anchor=False)
        say(*words.statuses(answer))
        show_table(self.outputs, "ordinances", "Ordinances (CSV)")
        if charts.is_worth_drawing(answer, "ordinances"):
            _draw_below(charts.ordinances(answer), *words.statuses(answer))


def _draw_below(figure: Figure, *findings: str) -> None:
    """A chart under a table is kept narrow enough to be read with it."""
    with st.container(width=900):
        draw(figure, *findings)


def _clicked_row(reported: Any) -> int | None:
    points = (reported or {}).get("selection", {}).get(charts.CLICK)
    return int(points[0]["row"]) if points else None


def open_chair(state: CouncilState, key: str) -> None:
    """A row or a dot stands for a chair with their best deputy."""
    state.ask(replace(state.question, chair=key, deputy=None, no_deputy=False))
    state.view.open_tab(PAIR)
