"""Council charts: pure functions from data frames."""

from typing import Literal

import altair as alt
import pandas as pd

from .style import BLUE, COLOURS, GREY, INK, ORANGE, Chart, tooltips, whole_axis

CLICK = "chair"  # the name of the selection that a click on a bar makes
OTHER = "All others"
LEGEND = alt.Legend(orient="top", title=None, columns=4, labelLimit=110)


def approvals(frame: pd.DataFrame, everyone_votes: int) -> Chart:
    """A bar for each chair. The axis starts just under the lowest, so that 100 and 102 differ."""
    floor = max(0, min(int(frame["Approved"].min()), everyone_votes) - 1)
    top = max(int(frame["Approved"].max()), everyone_votes, floor + 1)
    frame, colour = _coloured(frame)
    base = alt.Chart(frame.assign(floor=floor)).encode(
        x=alt.X(
            "Approved:Q",
            title=f"Ordinances approved (the axis starts at {floor:,})",
            scale=alt.Scale(domain=[floor, top + (top - floor) / 12], nice=False, zero=False),
            axis=whole_axis(floor, top),
        ),
        y=_names_axis("Chair", frame),
    )
    bars = (
        base.mark_bar(cursor="pointer")
        .encode(
            x2=alt.X2("floor:Q"),
            color=colour,
            tooltip=tooltips("Chair:N", "Approved:Q", "Best deputy:N"),
        )
        .add_params(alt.selection_point(name=CLICK, fields=["row"], toggle=False))
    )
    numbers = base.mark_text(align="left", dx=4, color=INK).encode(text=alt.Text("Approved:Q"))
    return alt.layer(bars, numbers, *_everyone_votes(everyone_votes)).properties(
        height=alt.Step(24 if len(frame) <= 25 else 16)
    )


def chairs_per_result(frame: pd.DataFrame, everyone_votes: int) -> Chart:
    lowest = min(int(frame["Approved"].min()), everyone_votes)
    highest = max(int(frame["Approved"].max()), everyone_votes)
    frame, colour = _coloured(frame)
    upper = frame.groupby("Approved")["Chairs"].cumsum()
    frame = frame.assign(
        left=frame["Approved"] - 0.4,
        right=frame["Approved"] + 0.4,
        upper=upper,
        lower=upper - frame["Chairs"],
    )
    totals = frame.groupby("left", as_index=False)["upper"].max()
    bars = (
        alt.Chart(frame)
        .mark_rect()
        .encode(
            x=alt.X(
                "left:Q",
                title="Ordinances approved",
                scale=alt.Scale(domain=[lowest - 0.6, highest + 0.6], nice=False, zero=False),
                axis=whole_axis(lowest, highest, 15, grid=False),
            ),
            x2=alt.X2("right:Q"),
            y=alt.Y("upper:Q", title="Chairs", axis=whole_axis(0, int(upper.max()), 6)),
            y2=alt.Y2("lower:Q"),
            color=colour,
            tooltip=tooltips("Approved:Q", "Chairs:Q", *["Group:N"] * ("Group" in frame)),
        )
    )
    numbers = (
        alt.Chart(totals)
        .mark_text(align="left", dy=-8, color=INK)
        .encode(x=alt.X("left:Q"), y=alt.Y("upper:Q"), text=alt.Text("upper:Q", format=",d"))
    )
    layers = [bars, numbers] if highest - lowest <= 12 else [bars]
    return alt.layer(*layers, *_everyone_votes(everyone_votes)).properties(height=320)


def tallies(frame: pd.DataFrame) -> Chart:
    """Each ordinance's yes votes, measured from the threshold so that a single vote shows."""
    reach = max(2, int(frame["To spare"].abs().max()))
    classes = ["Safe", "Pivotal", "Lost"]
    base = alt.Chart(frame.assign(threshold=0)).encode(
        x=alt.X(
            "To spare:Q",
            title="Yes votes above or below the threshold",
            scale=alt.Scale(domain=[-reach * 1.1, reach * 1.1], nice=False),
            axis=alt.Axis(format="+,d", tickMinStep=1),
        ),
        y=_names_axis("Ordinance", frame),
        color=alt.Color(
            "Class:N", scale=alt.Scale(domain=classes, range=[BLUE, ORANGE, GREY]), legend=LEGEND
        ),
        tooltip=tooltips("Ordinance:N", "Yes:Q", "Needed:Q", "Class:N"),
    )
    shapes = alt.Scale(domain=classes, range=["circle", "diamond", "square"])
    return alt.layer(
        *_line_at(0, "threshold"),
        base.mark_rule(strokeWidth=3).encode(x2=alt.X2("threshold:Q")),
        base.mark_point(filled=True, size=130, opacity=1).encode(
            shape=alt.Shape("Class:N", scale=shapes, legend=LEGEND)
        ),
    ).properties(height=alt.Step(20))


def heatmap(frame: pd.DataFrame) -> Chart:
    order = frame["Chair"].unique().tolist()
    lowest, highest = int(frame["Approved"].min()), int(frame["Approved"].max())
    axis = alt.Axis(labelLimit=110, labelOverlap=True, grid=False)
    return (
        alt.Chart(frame)
        .mark_rect(aria=False)
        .encode(
            x=alt.X("Deputy:N", scale=alt.Scale(domain=order), axis=axis),
            y=alt.Y("Chair:N", scale=alt.Scale(domain=order), axis=axis),
            color=alt.Color(
                "Approved:Q",
                scale=alt.Scale(scheme="viridis"),
                legend=alt.Legend(orient="top", format="d", values=sorted({lowest, highest})),
            ),
            tooltip=tooltips("Chair:N", "Deputy:N", "Approved:Q"),
        )
        .properties(height=min(900, 200 + 22 * len(order)))
    )


def _names_axis(field: str, frame: pd.DataFrame) -> alt.Y:
    scale = alt.Scale(domain=frame[field].tolist())
    return alt.Y(
        f"{field}:N", title=None, scale=scale, axis=alt.Axis(labelLimit=130, labelOverlap=False)
    )


def _everyone_votes(count: int) -> list[alt.Chart]:
    return _line_at(count, f"{count:,} if nobody sits out", align="right")


def _line_at(
    value: int, label: str, align: Literal["center", "right"] = "center"
) -> list[alt.Chart]:
    base = alt.Chart(pd.DataFrame({"at": [value], "label": [label]})).encode(x=alt.X("at:Q"))
    return [
        base.mark_rule(color=INK, strokeDash=[4, 3]),
        base.mark_text(align=align, dy=-9, color=INK).encode(
            y=alt.YValue(0), text=alt.Text("label:N")
        ),
    ]


def _coloured(frame: pd.DataFrame) -> tuple[pd.DataFrame, alt.Color | alt.ColorValue]:
    """The largest groups get a colour each, and any others share grey."""
    if "Group" not in frame:
        return frame, alt.ColorValue(BLUE)
    sizes = frame.get("Chairs", pd.Series(1, frame.index)).groupby(frame["Group"]).sum()
    named = sorted(sizes.nlargest(len(COLOURS)).index)
    domain = named + [OTHER] * (len(sizes) > len(named))
    colour = alt.Color(
        "shade:N", scale=alt.Scale(domain=domain, range=[*COLOURS, GREY]), legend=LEGEND
    )
    return frame.assign(shade=frame["Group"].where(frame["Group"].isin(named), OTHER)), colour
