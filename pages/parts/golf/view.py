"""The sections of the golf page."""

from dataclasses import replace
from functools import partial

import streamlit as st

from solvers import golf, limits
from solvers.contest.statements import erratum
from solvers.problems import GOLF
from solvers.questions.figure import BLUE, COLOURS
from solvers.questions.golf import charts, words
from solvers.questions.golf.answer import GolfAnswer
from solvers.questions.golf.curves import SLIDER_STOPS, RankCurves, slider_stops, suggested_cap
from solvers.questions.question import JUDGE, ONE_LINE
from solvers.questions.table_names import CURVES

from ..controls.pickers import Picker, found
from ..controls.tabs import show_tabs
from ..controls.widgets import as_options, button, select
from ..layout.frame import Frame
from ..layout.text import markdown, say
from ..results.answering import focused
from ..results.charts import draw
from ..results.downloads import AnswerOutputs, offer_input, show_command
from ..results.tables import show_judge_answers, show_table
from ..state.cache import cached
from ..state.work import GolfState
from .cap import choose_cap, set_cap

ONE_PLAYER = "One player"
CHART_OF = "golf-division"
MOST_REMARKS = 6
# A chip takes the colour of its player's line, and dark text where that colour is light.
CHIP = ".st-key-coloured [data-tag]:nth-child(%d of [data-tag]) { background: %s; color: %s; }"
CHIP_COLOURS = "".join(
    CHIP % (at, colour, "white" if colour == BLUE else "black")
    for at, colour in enumerate(COLOURS, 1)
)


class GolfView:
    def __init__(self, state: GolfState, solved: GolfAnswer) -> None:
        self.state, self.solved, self.people = state, solved, solved.people
        question = state.question
        self.cap = suggested_cap(solved) if question.cap is None else question.cap
        self.player = self._player_in_focus()
        player = self.people.key(self.player)
        cap = None if self.cap == golf.ENDLESS else self.cap
        self.answer = focused(solved, replace(question, cap=cap, player=player))
        files, is_table = [state.source.file_name], solved.report.is_table
        self.outputs = AnswerOutputs(state, self.answer, files, is_table=is_table)
        division, _ = solved.place_of(self.player)
        self.curves = cached("golf-curves", division, lambda: RankCurves(division, self.people))

    def _player_in_focus(self) -> int:
        """Return the chosen player, or else whoever gains most in the chosen division.

        The chart is always of this player's division.
        """
        solved, state = self.solved, self.state
        if (chosen := self.people.find(state.question.player)) is not None:
            return chosen
        divisions = {each.label: each for each in solved.divisions}
        rows = divisions.get(state.view.selected.get(CHART_OF, ""), solved.divisions[0]).rows
        return int(rows[solved.gains()[rows].argmax()])

    def show(self, frame: Frame) -> None:
        with frame.headline:
            say(words.headline(self.answer), large=True)
            show_judge_answers(self.solved)
            say(words.over_all_caps(self.answer), *self._erratum())
        with frame.focus:
            self._choose_cap()
            self._choose_players()
        with frame.chart:
            self._chart()
        sections = {
            "Best ranks": self._best_ranks,
            "Leaderboard": self._leaderboard,
            ONE_PLAYER: self._one_player,
        }
        show_tabs("golf", self.state.view, sections)
        self.outputs.repeat_this(partial(offer_input, self.state.source))

    def _erratum(self) -> list[str]:
        is_standard = not self.state.question.settings()
        return erratum(GOLF, self.solved.roster.values) if is_standard else []

    def _choose_cap(self) -> None:
        stops = cached("golf-caps", self.solved, partial(slider_stops, self.solved))
        choose_cap(
            self.state, self.cap, [*stops, golf.ENDLESS], exact=_has_gaps(stops, self.solved)
        )
        say(f"{words.at_the_cap(self.answer)} {words.outside_the_range(self.answer)}".strip())

    def _choose_players(self) -> None:
        view, people, label = self.state.view, self.curves.people, self.curves.division.label
        if len(self.solved.divisions) > 1:
            labels = as_options(each.label for each in self.solved.divisions)
            select("Chart of", CHART_OF, label, self._set_division, labels)
        with st.container(key="coloured"):
            st.html(f"<style>{CHIP_COLOURS}</style>")
            Picker("Players in colour", "golf-coloured", people, view).many(
                [people.key(at) for at in self._coloured()],
                partial(view.pick_options, _colours_of(label)),
                max_selections=len(COLOURS),
                wrap=True,
            )

    def _coloured(self) -> list[int]:
        """Return the players in colour. Each division has its own."""
        keys = self.state.view.options.get(_colours_of(self.curves.division.label))
        chosen = found(self.curves.people, keys or ())
        if keys is None or (keys and not chosen):
            in_focus = found(self.curves.people, filter(None, [self.state.question.player]))
            chosen = list(dict.fromkeys([*in_focus, *self.curves.notable()]))
        return chosen[: len(COLOURS)]

    def _chart(self) -> None:
        solved, curves, coloured = self.solved, self.curves, self._coloured()
        key = (curves, *coloured)
        figure = cached("golf-chart", key, lambda: charts.curves(solved, curves, coloured))
        findings = words.headline(self.answer), words.at_the_cap(self.answer)
        draw(charts.at_the_cap(self.answer, curves, figure), *findings)
        if remarks := self.answer.remarks():
            st.caption(markdown(" ".join(remarks[:MOST_REMARKS])))

    def _set_division(self, label: str) -> None:
        self.state.ask(replace(self.state.question, player=None))
        self.state.view.select(CHART_OF, label)

    def _set_player(self, key: str) -> None:
        """Put a player in focus, and in colour in their division's chart."""
        state, at = self.state, self.people.find(key)
        state.ask(replace(state.question, player=key))
        label = self.solved.place_of(at or 0)[0].label
        picked = state.view.options.get(_colours_of(label))
        if picked is not None and key not in picked:
            state.view.pick_options(_colours_of(label), (*picked[: len(COLOURS) - 1], key))

    def _open_player(self, key: str) -> None:
        self._set_player(key)
        self.state.view.open_tab(ONE_PLAYER)

    def _best_ranks(self) -> None:
        def judge_formats() -> None:
            if not self.solved.report.is_table:
                self.outputs.button("Judge answers", JUDGE)
                self.outputs.button("Judge answers on one line", ONE_LINE)

        label, order = "Best ranks (CSV)", "" if self.people.numbered else "best_rank"
        show_table(
            self.outputs, "best", label, self._open_player, usual_order=order, beside=judge_formats
        )

    def _leaderboard(self) -> None:
        outputs = self.outputs
        show_table(outputs, "standings", "Leaderboard (CSV)", self._open_player)
        st.subheader("Who wins at each cap", anchor=False)
        show_table(outputs, "winners", "Winners (CSV)")
        st.subheader("Each cap, compared with no cap", anchor=False)
        if remarks := self.solved.effects.remarks():
            st.caption(" ".join(remarks))
        show_table(outputs, "caps", "Caps (CSV)")

    def _one_player(self) -> None:
        state = self.state
        picker = Picker("Player", "golf-player", self.people, state.view)
        picker.one(self.people.key(self.player), self._set_player)
        say(*words.one_player(self.answer, self.player))
        division, at = self.solved.place_of(self.player)
        best_cap = int(division.solve().best_cap[at])
        if best_cap != self.cap:
            label = f"Choose {state.question.rules.cap_in_words(best_cap)}"
            button(label, f"golf-choose-{best_cap}", partial(set_cap, state, best_cap))
        show_table(self.outputs, "trimmed", "Trimmed holes (CSV)", beside=self._all_curves)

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


def _colours_of(division: str) -> str:
    return f"golf-coloured-{division}"
