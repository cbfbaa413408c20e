"""The sections of the golf page."""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st

from solvers import limits
from solvers.answers import skipped_caps
from solvers.arrays import Ints
from solvers.errors import counted
from solvers.formats import export, judge
from solvers.golf.caps import in_words
from solvers.golf.curves import all_curves, curve_in

from .choices import Subset
from .downloads import download
from .golf_charts import rank_curves
from .golf_frames import MOST_GREY, GolfFrames
from .memory import choose, remembered, show_as
from .style import COLOURS, GREY
from .tables import searchable_table
from .tabs import open_tab
from .text import code

SLIDER_STOPS = 200
TABS_KEY, LEADERBOARD, ONE_PLAYER = "golf-tab", "Leaderboard at the cap", "One player"


class GolfView:
    def __init__(self, frames: GolfFrames, subset: Subset) -> None:
        self.frames, self.field, self.result = frames, frames.field, frames.result
        self.people, self.items, self.key = subset.people, subset.items, subset.token
        self.show_player = partial(choose, f"{self.key}-player", tabs_key=TABS_KEY, tab=ONE_PLAYER)
        self.over_par = self.field.rules.par is not None
        self.unit = "Cap, in strokes over par" if self.over_par else "Cap"
        # The chosen cap outlasts a change of rules, moving to the nearest one still considered.
        self.cap_key = f"{self.key}-cap-{self.over_par}"
        start = int(self.result.best_cap[frames.gains.argmax()])
        wanted = np.array([st.session_state.get(self.cap_key, max(start, frames.axis.first))])
        self.cap = min(int(self.field.caps.at_or_above(wanted)[0]), self.field.caps.highest)

    def headline(self) -> None:
        gains, players = self.frames.gains, len(self.people)
        first, climber = int(np.count_nonzero(self.result.best_rank == 1)), int(gains.argmax())
        with st.container(horizontal=True, border=True, gap="medium", vertical_alignment="center"):
            st.metric("Can finish first", f"{first:,} of {players:,}", width="content")
            st.metric("Gain from a cap", f"{np.count_nonzero(gains > 0):,}", width="content")
            st.metric(
                "Largest gain", counted(max(0, int(gains[climber])), "place"), width="content"
            )
            if gains[climber] > 0:
                st.markdown(
                    f"{code(self.people.label(climber))} goes from rank "
                    f"{self.result.uncapped_rank[climber]:,} to {self.result.best_rank[climber]:,} "
                    f"at {self._named(int(self.result.best_cap[climber]))}.",
                    width="content",
                )

    def chart(self) -> None:
        frames = self.frames
        st.subheader("Rank at every cap", anchor=False)
        spot, notes = st.empty(), st.empty()
        left, right = st.columns(2, gap="medium")
        with left:
            self._cap_control()
        with right:
            chosen = self.people.pick_many(
                "Players in colour",
                f"{self.key}-chosen",
                frames.notable,
                max_selections=len(COLOURS),
            )
        spec, thinned = remembered(
            "golf-chart", (frames, tuple(chosen.tolist())), lambda: self._spec(chosen)
        )
        rule = pd.DataFrame({"x": [min(max(self.cap, frames.axis.first), frames.axis.last)]})
        spot.vega_lite_chart(spec={**spec, "datasets": {**spec["datasets"], "rule": rule}})
        remarks = [
            "The strip on top shows who has the lowest total; a diamond marks a best rank.",
            skipped_caps(self.field),
            "Coloured curves are thinned for drawing, keeping their best points." * thinned,
            "Grey curves are thinned to a sample of caps." * frames.sampled,
            f"Grey shows {MOST_GREY} of the players." * (len(self.people) > MOST_GREY),
            "Everyone ties at lower caps." * (frames.axis.first > self.field.caps.lowest),
        ]
        notes.caption(" ".join(filter(None, remarks)))

    def downloads(self, stem: str) -> None:
        names, result, field = self.frames.answer.roster.names, self.result, self.field
        steps = int(result._steps.sum())
        with st.container(horizontal=True):
            download("Table (CSV)", f"{stem}.csv", lambda: export.golf_csv(names, result))
            if steps <= limits.CURVE_ROWS_IN_BROWSER:
                download(
                    "Curves (CSV)",
                    f"{stem}-curves.csv",
                    lambda: export.curves_csv(names, all_curves(field)),
                )
            download("Judge format", f"{stem}.txt", lambda: [judge.write_answers(result.best_rank)])
            download(
                "Judge format, one line",
                f"{stem}-one-line.txt",
                lambda: [judge.write_answers(result.best_rank, one_line=True)],
            )
            if steps > limits.CURVE_ROWS_IN_BROWSER:
                st.caption(
                    f"The curves come to {steps:,} rows, past the browser's limit of "
                    f"{limits.CURVE_ROWS_IN_BROWSER:,}. `swingboard golf --curves` writes them all."
                )

    def details(self) -> None:
        sections = {
            "Best ranks": self._table,
            LEADERBOARD: self._leaderboard,
            ONE_PLAYER: self._one_player,
            "Who wins": self._winners,
        }
        open_tab(TABS_KEY, sections)

    def _spec(self, chosen: Ints) -> tuple[dict[str, Any], bool]:
        """Made once for a choice of players, so that the slider changes nothing but one number."""
        frames = self.frames
        lines, thinned = frames.player_lines(chosen)
        title = self.unit + " (log scale)" * frames.axis.is_log
        labels, winners = self.people.labels(chosen), frames.winners().nlargest(500, "share")
        shades = dict(zip(labels, COLOURS, strict=False))
        spec = rank_curves(labels, frames.axis, len(self.people), title).to_dict()
        spec.pop("config", None)  # Altair's default size
        spec["datasets"] = {
            "field": frames.field_lines,
            "lines": lines,
            "bests": frames.best_points(chosen),
            "hovers": frames.hover_points(chosen),
            "winners": winners.assign(shade=[shades.get(n, GREY) for n in winners["Lowest total"]]),
        }
        return spec, thinned

    def _named(self, cap: int) -> str:
        return f"a cap of {'par plus ' * self.over_par}{cap:,}"

    def _cap_control(self) -> None:
        cap_key = self.cap_key

        def moved(widget: str) -> None:
            tab = ONE_PLAYER if st.session_state.get(TABS_KEY) == ONE_PLAYER else LEADERBOARD
            choose(cap_key, st.session_state[widget], TABS_KEY, tab)

        stops = sorted({*self.frames.caps_on_axis(SLIDER_STOPS).tolist(), self.cap})
        slider, box = f"{self.key}-slider", f"{self.key}-exact"
        with st.container(horizontal=True, gap="medium"):
            if len(stops) > 1:
                show_as(slider, self.cap)
                st.select_slider(
                    self.unit,
                    stops,
                    format_func="{:,}".format,
                    key=slider,
                    on_change=moved,
                    args=(slider,),
                )
            if self.frames.sampled:
                show_as(box, self.cap)
                st.number_input(
                    "Exact cap",
                    0,
                    2 * limits.HIGHEST_SCORE,
                    key=box,
                    on_change=moved,
                    args=(box,),
                    width=130,
                )

    def _table(self) -> None:
        searchable_table(
            self.people,
            self.frames.best_ranks,
            f"{self.key}-table",
            order=self.frames.best_first,
            on_click=self.show_player,
        )

    def _leaderboard(self) -> None:
        ranks = self.field.ranks_at(self.cap)
        st.markdown(f"Standings at {self._named(self.cap)}, against those with no cap.")
        searchable_table(
            self.people,
            lambda rows: self.frames.leaderboard(self.cap, ranks, rows),
            f"{self.key}-leaderboard",
            order=np.argsort(ranks, kind="stable"),
            on_click=self.show_player,
        )

    def _one_player(self) -> None:
        player = self.people.pick_one(
            "Player", f"{self.key}-player", int(self.frames.gains.argmax())
        )
        curve = curve_in(self.field, player)
        best, best_cap = int(self.result.best_rank[player]), int(self.result.best_cap[player])
        rank = int(self.field.ranks_at(self.cap)[player])
        with st.container(horizontal=True, gap="medium"):
            st.metric("Best rank", f"{best:,}", width="content")
            st.metric("Worst rank", f"{curve.rank.max():,}", width="content")
            st.metric("Uncapped rank", f"{self.result.uncapped_rank[player]:,}", width="content")
            st.metric("At the chosen cap", f"{rank:,}", width="content")
        at_best = curve.rank == best
        spans = list(
            map(in_words, curve.from_cap[at_best].tolist(), curve.to_cap[at_best].tolist())
        )
        with st.container(height=120 if len(spans) > 30 else "content", border=False):
            st.markdown(f"**Caps that give the best rank:** {'; '.join(spans)}.")
        if st.button(f"Choose {self._named(best_cap)}", disabled=best_cap == self.cap):
            st.session_state[self.cap_key] = best_cap
            st.rerun()  # the whole page, since the chart's rule moves too
        trimmed = self.frames.trimmed(player, self.cap, self.items)
        st.markdown(
            f"The chosen cap, {'par plus ' * self.over_par}{self.cap:,}, trims "
            f"{counted(len(trimmed), 'hole')} and saves "
            f"{counted(int(trimmed['Saved'].sum()), 'stroke')}."
        )
        if len(trimmed):
            st.dataframe(trimmed, hide_index=True)

    def _winners(self) -> None:
        st.dataframe(self.frames.winners()[["Caps", "Lowest total"]], hide_index=True)
