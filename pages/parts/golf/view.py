"""The sections of the golf page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st

from solvers import golf, limits
from solvers.questions.figure import COLOURS
from solvers.questions.golf import charts, words
from solvers.questions.golf.answer import GolfAnswer
from solvers.questions.golf.curves import RankCurves, slider_stops, suggested_cap
from solvers.questions.golf.question import GolfQuestion
from solvers.questions.question import JUDGE, ONE_LINE
from solvers.questions.setting import Setting
from solvers.questions.table_names import CURVES

from ..cache import cached
from ..charts import draw, first_screen
from ..controls import control
from ..downloads import Outputs
from ..input.inbox import Source
from ..pickers import found, pick_many, pick_one, searched_for
from ..state import PageState
from ..tables import answer_table
from ..tabs import current_tab, open_tab, switch_tab
from ..text import markdown, say
from .cap import cap_control, chosen_cap, set_cap

LEADERBOARD, ONE_PLAYER = "Leaderboard at the cap", "One player"
COLOURED, DIVISION = "colouring", "division"


def cap_in_force(state: PageState[GolfQuestion], answer: GolfAnswer) -> list[Setting]:
    return [state.question.rules.cap_setting(chosen_cap(state, partial(suggested_cap, answer)))]


class GolfView:
    def __init__(self, state: PageState[GolfQuestion], solved: GolfAnswer, source: Source) -> None:
        self.state, self.solved, self.people = state, solved, solved.people
        if key := searched_for("golf-player", self.people):
            _choose_player(state, key)
        self.cap = chosen_cap(state, partial(suggested_cap, solved))
        named = solved.focused(state.question).player()
        self.player = int(solved.gains().argmax()) if named is None else named
        question = replace(state.question, cap=self.cap, player=self.people.key(self.player))
        self.answer = solved.focused(question)
        self.outputs = Outputs(self.answer, source)

    def headline(self) -> None:
        say(words.at_the_cap(self.answer), large=True)
        say(words.over_all_caps(self.answer))

    def chart(self) -> None:
        left, right = st.columns([6, 5], gap="medium")
        with left:
            stops = [*slider_stops(self.solved), golf.ENDLESS]
            cap_control(self.state, self.cap, stops, partial(_move_cap, self.state))
        with right, st.container(horizontal=True):
            lines = self._division()
            chosen = self._coloured(lines)
        curves = cached(
            "golf-chart", (lines, *chosen), lambda: charts.curves(self.solved, lines, chosen)
        )
        draw(first_screen(charts.at_the_cap(self.answer, lines, curves), self.solved))
        st.caption(markdown(" ".join(self.answer.remarks()[:6])))

    def details(self) -> None:
        table, opened = partial(answer_table, self.state, self.outputs), partial(_open, self.state)
        sections: dict[str, Callable[[], None]] = {
            "Best ranks": partial(table, "best", opened),
            LEADERBOARD: partial(table, "standings", opened),
            ONE_PLAYER: self._one_player,
            "Who wins": partial(table, "winners"),
            "What each cap changes": self._caps,
        }
        open_tab("golf", sections)

    def downloads(self) -> None:
        labels = {CURVES: "Curves (CSV)", JUDGE: "Judge format", ONE_LINE: "Judge format, one line"}
        steps = sum(int(each.solve()._steps.sum()) for each in self.solved.divisions)
        if steps > limits.CURVE_ROWS_IN_BROWSER:
            del labels[CURVES]
            st.caption(
                f"The curves come to {steps:,} rows, past the browser's limit of "
                f"{limits.CURVE_ROWS_IN_BROWSER:,}. This command writes them all."
            )
            self.outputs.command(CURVES)
        self.outputs.others(labels)

    def _division(self) -> RankCurves:
        """The chart shows one division: the one picked, or else that of the player in focus."""
        divisions = {each.label: each for each in self.solved.divisions}
        picked = divisions.get(self.state.view.get(DIVISION, ""))
        division = picked or self.solved.place_of(self.player)[0]
        if len(divisions) > 1:
            changed = self.state.viewer(DIVISION)
            options = {"options": list(divisions), "width": 130}
            control(st.selectbox, "Chart of", "golf-division", division.label, changed, **options)
        return cached("golf-lines", division, lambda: RankCurves(division, self.people))

    def _coloured(self, lines: RankCurves) -> list[int]:
        state, people = self.state, lines.people
        keys = state.lists.get(COLOURED)
        chosen = found(people, keys or ())
        if keys is None or (keys and not chosen):
            chosen = lines.notable()
        in_focus = found(people, filter(None, [state.question.player]))
        if in_focus and in_focus[0] not in chosen:
            chosen = chosen[: len(COLOURS) - 1] + in_focus
        changed = partial(_set_coloured, state)
        with st.container():
            pick_many(
                "Players in colour",
                "golf-coloured",
                people,
                chosen,
                changed,
                max_selections=len(COLOURS),
                wrap=False,
            )
        return chosen

    def _caps(self) -> None:
        st.caption(" ".join(["Each cap is compared with no cap.", *self.solved.effects.remarks()]))
        answer_table(self.state, self.outputs, "caps")

    def _one_player(self) -> None:
        changed = partial(_choose_player, self.state)
        pick_one("Player", "golf-player", self.people, self.player, changed)
        say(*words.one_player(self.answer, self.player))
        division, at = self.solved.place_of(self.player)
        best_cap = int(division.solve().best_cap[at])
        st.button(
            f"Choose {self.state.question.rules.cap_in_words(best_cap)}",
            on_click=set_cap,
            args=(self.state, best_cap),
            disabled=best_cap == self.cap,
        )
        answer_table(self.state, self.outputs, "trimmed")


def _move_cap(state: PageState[GolfQuestion], cap: int | None) -> None:
    set_cap(state, cap)
    if current_tab("golf") != ONE_PLAYER:
        switch_tab("golf", LEADERBOARD)


def _choose_player(state: PageState[GolfQuestion], key: str) -> None:
    state.change(player=key)
    state.view.pop(DIVISION, None)


def _open(state: PageState[GolfQuestion], key: str) -> None:
    _choose_player(state, key)
    switch_tab("golf", ONE_PLAYER)


def _set_coloured(state: PageState[GolfQuestion], keys: list[str]) -> None:
    """The player in focus is always in colour, so taking their colour away lets them go."""
    state.lists[COLOURED] = keys
    if state.question.player not in keys:
        state.change(player=None)
