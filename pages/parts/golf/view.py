"""The sections of the golf page."""

from dataclasses import replace
from functools import partial

import streamlit as st

from solvers import golf, limits
from solvers.questions.figure import COLOURS
from solvers.questions.golf import charts, words
from solvers.questions.golf.answer import GolfAnswer
from solvers.questions.golf.curves import SLIDER_STOPS, RankCurves, slider_stops, suggested_cap
from solvers.questions.question import JUDGE, ONE_LINE
from solvers.questions.table_names import CURVES

from ..cache import cached
from ..charts import draw
from ..controls import as_options, button, select
from ..downloads import FileOutputs, show_command
from ..frame import chart_height
from ..pickers import Picker, found
from ..source import Source
from ..tables import answer_table
from ..tabs import show_tabs
from ..text import markdown, say
from ..work import GolfState
from .cap import choose_cap, set_cap

ONE_PLAYER = "One player"
MOST_REMARKS = 6
# A chip takes the colour of its player's line, and dark text where that colour is light.
CHIP = ".st-key-coloured [data-tag]:nth-child(%d of [data-tag]) { background: %s; color: %s; }"
DARK_COLOURS = ("#0072B2", "#D55E00")
CHIP_COLOURS = "".join(
    CHIP % (at, colour, "white" if colour in DARK_COLOURS else "black")
    for at, colour in enumerate(COLOURS, 1)
)


class GolfView:
    def __init__(self, state: GolfState, solved: GolfAnswer, source: Source) -> None:
        self.state, self.solved, self.people = state, solved, solved.people
        state.suggest("cap", partial(suggested_cap, solved))
        state.suggest("player", lambda: self.people.key(int(solved.gains().argmax())))
        self.answer = solved.focused(state.question)
        self.player = self.answer.player() or 0
        self.outputs = FileOutputs(self.answer, source, state.view)
        divisions = {each.label: each for each in solved.divisions}
        division = divisions.get(state.division or "") or solved.place_of(self.player)[0]
        self.curves = cached("golf-curves", division, lambda: RankCurves(division, self.people))
        self.coloured = self._coloured()

    def headline(self) -> None:
        say(words.at_the_cap(self.answer), large=True)
        sentences = [words.outside_the_range(self.answer), words.over_all_caps(self.answer)]
        say(" ".join(filter(None, sentences)))

    def choose_cap_and_players(self) -> None:
        state, stops = (
            self.state,
            cached("golf-stops", self.solved, partial(slider_stops, self.solved)),
        )
        choose_cap(state, [*stops, golf.ENDLESS], has_gaps=_has_gaps(stops, self.solved))
        if len(self.solved.divisions) > 1:
            labels = as_options(each.label for each in self.solved.divisions)
            changed = partial(setattr, state, "division")
            select("Chart of", "golf-division", self.curves.division.label, changed, labels)
        people = self.curves.people
        with st.container(key="coloured"):
            st.html(f"<style>{CHIP_COLOURS}</style>")
            picker = Picker("Players in colour", "golf-coloured", people, state.view)
            keys = [people.key(at) for at in self.coloured]
            picker.many(keys, state.pick, max_selections=len(COLOURS), wrap=True)

    def chart(self) -> None:
        solved, curves = self.solved, self.curves
        key = (curves, *self.coloured)
        figure = cached("golf-chart", key, lambda: charts.curves(solved, curves, self.coloured))
        height = chart_height(len(solved.report.notes))
        draw(replace(charts.at_the_cap(self.answer, curves, figure), height=height))
        if remarks := self.answer.remarks():
            st.caption(markdown(" ".join(remarks[:MOST_REMARKS])))

    def details(self) -> None:
        sections = {
            "Best ranks": self._best_ranks,
            "Leaderboard": self._leaderboard,
            ONE_PLAYER: self._one_player,
        }
        show_tabs("golf", self.state.view, sections)
        self.outputs.repeat_this(self.outputs.offer_input)

    def _coloured(self) -> list[int]:
        keys = self.state.picked
        chosen = found(self.curves.people, keys or ())
        if keys is None or (keys and not chosen):
            chosen = self.curves.notable()
        if keys is None and "player" in self.state.chosen:
            in_focus = found(self.curves.people, [self.people.key(self.player)])
            chosen = list(dict.fromkeys([*in_focus, *chosen]))
        return chosen

    def _best_ranks(self) -> None:
        def judge_formats() -> None:
            if not self.solved.report.is_table:
                self.outputs.button("Judge answers", JUDGE)
                self.outputs.button("Judge answers on one line", ONE_LINE)

        opened = partial(_open_player, self.state)
        answer_table(self.outputs, "best", "Best ranks (CSV)", opened, beside=judge_formats)

    def _leaderboard(self) -> None:
        outputs = self.outputs
        answer_table(outputs, "standings", "Leaderboard (CSV)", partial(_open_player, self.state))
        st.subheader("Who wins at each cap", anchor=False)
        answer_table(outputs, "winners", "Winners (CSV)")
        st.subheader("Each cap, compared with no cap", anchor=False)
        if remarks := self.solved.effects.remarks():
            st.caption(" ".join(remarks))
        answer_table(outputs, "caps", "Caps (CSV)")

    def _one_player(self) -> None:
        state = self.state
        picker = Picker("Player", "golf-player", self.people, state.view)
        picker.one(self.people.key(self.player), partial(_set_player, state))
        say(*words.one_player(self.answer, self.player))
        division, at = self.solved.place_of(self.player)
        best_cap = int(division.solve().best_cap[at])
        if best_cap != state.question.cap:
            label = f"Choose {state.question.rules.cap_in_words(best_cap)}"
            button(label, f"golf-choose-{best_cap}", partial(set_cap, state, best_cap))
        answer_table(self.outputs, "trimmed", "Trimmed holes (CSV)", beside=self._all_curves)

    def _all_curves(self) -> None:
        steps = sum(int(each.solve()._steps.sum()) for each in self.solved.divisions)
        if steps <= limits.CURVE_ROWS_IN_BROWSER:
            self.outputs.button("Everyone's rank at every cap (CSV)", CURVES)
            return
        st.caption(
            f"Everyone's rank at every cap comes to {steps:,} rows, past the browser's limit of "
            f"{limits.CURVE_ROWS_IN_BROWSER:,}. This command writes them all."
        )
        show_command(self.outputs.command(CURVES))


def _has_gaps(stops: list[int], solved: GolfAnswer) -> bool:
    """Return True if the slider passes over caps that are considered."""
    return any(each.field.last_cap - stops[0] >= SLIDER_STOPS for each in solved.divisions)


def _set_player(state: GolfState, key: str) -> None:
    state.change(player=key)
    state.division = None
    if state.picked is not None and key not in state.picked:
        state.pick([*state.picked[: len(COLOURS) - 1], key])


def _open_player(state: GolfState, key: str) -> None:
    _set_player(state, key)
    state.view.open_tab(ONE_PLAYER)
