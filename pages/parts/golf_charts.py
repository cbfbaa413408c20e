"""The rank-versus-cap chart: a pure function, drawing named data frames from `golf_frames`."""

import altair as alt

from .golf_frames import CapAxis
from .style import COLOURS, GREY, INK, Chart, tooltips, whole_axis

STRIP_TOP, STRIP_BOTTOM = -34, -12  # pixels above the plot


def rank_curves(chosen: list[str], axis: CapAxis, players: int, title: str) -> Chart:
    """The field in grey, chosen players in colour, the winners above, and a rule at one cap."""
    x = alt.X("x:Q", title=title, scale=_cap_scale(axis), axis=_cap_ticks(axis))
    y = alt.Y(
        "Rank:Q",
        title="Rank",
        scale=alt.Scale(domain=[players + 0.5, 0.5], nice=False, zero=False),
        axis=whole_axis(1, players, 7, grid=False),
    )
    colour = alt.Color("Player:N", scale=alt.Scale(domain=chosen, range=COLOURS), legend=None)
    strip = _layer("winners").encode(
        x=alt.X("left:Q"), tooltip=tooltips("Caps:N", "Lowest total:N")
    )
    marks = _layer("bests").encode(color=colour)
    return alt.layer(
        _layer("field")
        .mark_line(interpolate="step-after", color=GREY, strokeWidth=1, aria=False)
        .encode(
            x=x,
            y=y,
            detail=alt.Detail("line:N"),
            opacity=alt.OpacityValue(0.5 if players <= 30 else 0.22),
        ),
        _layer("rule").mark_rule(color=INK, strokeDash=[4, 3]).encode(x=alt.X("x:Q")),
        _layer("lines")
        .mark_line(interpolate="step-after", strokeWidth=2.5)
        .encode(x=alt.X("x:Q"), y=alt.Y("Rank:Q"), color=colour, detail=alt.Detail("piece:N")),
        _layer("hovers")
        .mark_circle(size=250, opacity=0, aria=False)
        .encode(
            x=alt.X("Cap:Q"), y=alt.Y("Rank:Q"), tooltip=tooltips("Cap:Q", "Rank:Q", "Players:N")
        ),
        marks.mark_point(filled=True, size=130, opacity=1, shape="diamond").encode(
            x=alt.X("x:Q"),
            y=alt.Y("Best rank:Q"),
            tooltip=tooltips("Player:N", "Best rank:Q", "At caps:N"),
        ),
        marks.mark_text(align="left", dx=6, limit=90, fontWeight="bold").encode(
            x=alt.XValue("width"), y=alt.Y("height:Q"), text=alt.Text("Player:N")
        ),
        strip.mark_rect(fillOpacity=0.35, stroke=GREY, strokeWidth=0.5).encode(
            x2=alt.X2("right:Q"),
            y=alt.YValue(STRIP_TOP),
            y2=alt.Y2Value(STRIP_BOTTOM),
            fill=alt.Fill("shade:N", scale=None),
        ),
        strip.mark_text(
            align="left",
            dx=4,
            color=INK,
            limit=alt.ExprRef("max(1, datum.share * width - 6)"),
            opacity=alt.ExprRef("datum.share * width > 22 ? 1 : 0"),
        ).encode(y=alt.YValue((STRIP_TOP + STRIP_BOTTOM) / 2), text=alt.Text("label:N")),
    ).properties(height=400)


def _layer(dataset: str) -> alt.Chart:
    return alt.Chart(alt.NamedData(dataset))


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
