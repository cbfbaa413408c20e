"""The rank-versus-cap chart: a pure function from data frames."""

import altair as alt
import pandas as pd

from .golf_frames import CapAxis
from .style import COLOURS, GREY, INK, Chart, whole_axis

STRIP_TOP, STRIP_BOTTOM = -34, -12  # pixels above the plot


def rank_curves(
    *,
    field: pd.DataFrame,
    lines: pd.DataFrame,
    bests: pd.DataFrame,
    hovers: pd.DataFrame,
    winners: pd.DataFrame,
    axis: CapAxis,
    players: int,
    cap: int,
    title: str,
) -> Chart:
    """The field in grey, chosen players in colour, the winners above, and a rule at `cap`."""
    x = alt.X("x:Q", title=title, scale=_cap_scale(axis), axis=_cap_ticks(axis))
    y = alt.Y(
        "Rank:Q",
        title="Rank",
        scale=alt.Scale(domain=[players + 0.5, 0.5], nice=False, zero=False),
        axis=whole_axis(1, players, 12, grid=False, labelOverlap=False),
    )
    chosen = bests["Player"].tolist()
    colour = alt.Color("Player:N", scale=alt.Scale(domain=chosen, range=COLOURS), legend=None)
    shade = dict(zip(chosen, COLOURS, strict=False))
    strip = alt.Chart(
        winners.assign(shade=[shade.get(name, GREY) for name in winners["Lowest total"]])
    ).encode(x="left:Q", tooltip=["Caps:N", "Lowest total:N"])
    marks = alt.Chart(bests).encode(color=colour)
    return alt.layer(
        alt.Chart(field)
        .mark_line(interpolate="step-after", color=GREY, strokeWidth=1, aria=False)
        .encode(x=x, y=y, detail="line:N", opacity=alt.value(0.5 if players <= 30 else 0.22)),
        alt.Chart(pd.DataFrame({"x": [min(max(cap, axis.first), axis.last)]}))
        .mark_rule(color=INK, strokeDash=[4, 3])
        .encode(x="x:Q"),
        alt.Chart(lines)
        .mark_line(interpolate="step-after", strokeWidth=2.5)
        .encode(x="x:Q", y="Rank:Q", color=colour, detail="piece:N"),
        alt.Chart(hovers)
        .mark_circle(size=250, opacity=0, aria=False)
        .encode(x="Cap:Q", y="Rank:Q", tooltip=["Cap:Q", "Rank:Q", "Players:N"]),
        marks.mark_point(filled=True, size=130, opacity=1, shape="diamond").encode(
            x="x:Q", y="Best rank:Q", tooltip=["Player:N", "Best rank:Q", "At caps:N"]
        ),
        marks.mark_text(align="left", dx=6, limit=90, fontWeight="bold").encode(
            x=alt.value("width"), y="height:Q", text="Player:N"
        ),
        strip.mark_rect(fillOpacity=0.35, stroke=GREY, strokeWidth=0.5).encode(
            x2="right:Q",
            y=alt.value(STRIP_TOP),
            y2=alt.value(STRIP_BOTTOM),
            fill=alt.Fill("shade:N", scale=None),
        ),
        strip.mark_text(
            align="left",
            dx=4,
            color=INK,
            limit=alt.ExprRef("max(1, datum.share * width - 6)"),
            opacity=alt.ExprRef("datum.share * width > 22 ? 1 : 0"),
        ).encode(y=alt.value((STRIP_TOP + STRIP_BOTTOM) / 2), text="label:N"),
    ).properties(height=400)


def _cap_scale(axis: CapAxis) -> alt.Scale:
    domain = [axis.first - 0.5, axis.last + 0.5]
    if axis.is_log:  # a cap of par plus 0 has no logarithm
        return alt.Scale(type="log" if axis.first else "symlog", domain=domain, nice=False)
    return alt.Scale(domain=domain, nice=False, zero=False)


def _cap_ticks(axis: CapAxis) -> alt.Axis:
    if axis.is_log:
        powers = [10**power for power in range(10) if axis.first <= 10**power <= axis.last]
        return alt.Axis(values=powers, format=",d", labelOverlap="greedy")
    return whole_axis(axis.first, axis.last, 15, grid=False)
