"""The sections of the Council page."""

from dataclasses import replace
from functools import partial

import numpy as np
import streamlit as st

from solvers.errors import quoted
from solvers.questions.council import charts, words
from solvers.questions.council.answer import CouncilAnswer
from solvers.questions.council.question import CouncilQuestion
from solvers.questions.figure import Figure
from solvers.questions.question import JUDGE

from ..cache import cached
from ..charts import draw, first_screen
from ..downloads import Outputs
from ..input.inbox import Source
from ..pickers import found, pick_many, pick_one, searched_for
from ..state import PageState
from ..tables import answer_table
from ..tabs import open_tab, switch_tab
from ..text import say

PAIR = "Chair and deputy"
COMPARED = "comparing"
MOST_TURNED = 6  # listed beside the chart
CLOSEST_IN_PLACE_OF_CHAIRS = 10


class CouncilView:
    def __init__(
        self,
        state: PageState[CouncilQuestion],
        solved: CouncilAnswer,
        source: Source,
        colour_by: str,
    ) -> None:
        self.state, self.solved, self.people = state, solved, solved.people
        self.colour_by = colour_by
        for role in state.question.people_in_focus:
            if key := searched_for(f"council-{role}", self.people):
                _choose(state, role, key)
        self.chair, self.deputy = solved.focused(state.question).pair()
        chair, deputy = map(self.people.key, (self.chair, self.deputy))
        self.answer = solved.focused(replace(state.question, chair=chair, deputy=deputy))
        self.outputs = Outputs(self.answer, source)

    def headline(self) -> None:
        say(words.headline(self.answer), large=True)
        say(words.over_all_chairs(self.answer))

    def pair(self) -> None:
        for role, chosen in (("chair", self.chair), ("deputy", self.deputy)):
            changed = partial(_choose, self.state, role)
            pick_one(role.capitalize(), f"council-{role}", self.people, chosen, changed)
        say(words.pair(self.answer))
        if turned := words.changes(self.answer, MOST_TURNED):
            with st.container(height=170 if len(turned) > 2 else "content", border=False):
                say(*turned)

    def chart(self) -> None:
        approved, solved = self.solved.result.approved, self.solved
        if approved.min() == approved.max() and not solved.unvoted.all():
            draw(first_screen(charts.ordinances(solved, CLOSEST_IN_PLACE_OF_CHAIRS), solved))
            return
        figure = cached(
            "council-chart", (solved, self.colour_by), lambda: charts.chairs(solved, self.colour_by)
        )
        if len(self.people) <= charts.MOST_DOTS:
            self._dots(first_screen(figure, solved), "all")
        else:
            draw(first_screen(figure, solved))

    def details(self) -> None:
        sections = {
            "Chairs": self._chairs,
            PAIR: self._pair,
            "Ordinances": self._ordinances,
            "Every pair": self._heatmap,
        }
        open_tab("council", sections)

    def downloads(self) -> None:
        self.outputs.others({JUDGE: "Judge format"})

    def _dots(self, figure: Figure, name: str) -> None:
        state = self.state
        key = f"council-dots-{name}-{state.view.get('dots', 0)}"
        keys = {row: self.people.key(row) for row in figure.data["chairs"]["row"].tolist()}

        def clicked() -> None:
            for point in st.session_state[key]["selection"].get(charts.CLICK, [])[:1]:
                state.view["dots"] = (
                    state.view.get("dots", 0) + 1
                )  # a new chart, with none selected
                _open_chair(state, keys[int(point["row"])])

        draw(figure, key=key, on_select=clicked)

    def _chairs(self) -> None:
        answer_table(self.state, self.outputs, "chairs", partial(_open_chair, self.state))
        if len(self.people) > charts.MOST_DOTS:
            rows = found(self.people, self.state.lists.get(COMPARED, []))
            changed, most = self.state.lister(COMPARED), charts.MOST_DOTS
            pick_many(
                "Compare members",
                "council-compare",
                self.people,
                rows,
                changed,
                max_selections=most,
            )
            if rows:
                self._dots(charts.dots(self.solved, np.array(rows), self.colour_by), "compared")

    def _pair(self) -> None:
        say(words.pair(self.answer), *words.deputies(self.answer))
        answer_table(self.state, self.outputs, "pair")

    def _ordinances(self) -> None:
        say(*words.statuses(self.answer))
        answer_table(self.state, self.outputs, "ordinances")
        if not self.answer.unvoted.all():
            draw(charts.ordinances(self.answer))

    def _heatmap(self) -> None:
        if len(self.people) > charts.MOST_IN_HEATMAP:
            st.info(f"This chart shows up to {charts.MOST_IN_HEATMAP} members. Pick a pair above.")
        else:
            draw(cached("council-heatmap", self.solved, lambda: charts.pairs(self.solved)))


def _choose(state: PageState[CouncilQuestion], role: str, key: str) -> None:
    """Nobody is their own deputy, so the other seat goes to whoever is best."""
    other = "deputy" if role == "chair" else "chair"
    state.change(**{role: key})
    if getattr(state.question, other) == key:
        state.drop([f"{other} {quoted(key)}"], **{other: None})


def _open_chair(state: PageState[CouncilQuestion], key: str) -> None:
    state.change(chair=key, deputy=None)
    switch_tab("council", PAIR)
