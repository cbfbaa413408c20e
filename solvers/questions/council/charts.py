"""The charts of a Council answer."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from ...arrays import Ints
from ...errors import InputError
from ...formats.roster import Group, pick
from ..figure import (
    BLUE,
    COLOURS,
    GREY,
    INK,
    LEGEND,
    ORANGE,
    Figure,
    Spec,
    layer,
    number,
    shortened,
    span,
    text,
    whole_axis,
)
from . import words as council_words
from .answer import LOST, PIVOTAL, SAFE, STATUSES, CouncilAnswer

CLICK = "chair"  # the name of the selection that a click on a dot makes
OTHER = "All others"
MOST_DOWN_THE_SIDE = 20  # more names than this stand along the bottom
MOST_DOTS = 60
MOST_TALLIES = 40
MOST_IN_HEATMAP = 110
HEIGHT = 470


def chairs(answer: CouncilAnswer, colour_by: str | None = None) -> Figure:
    if len(answer.people) > MOST_DOTS:
        return _chairs_per_result(answer, answer.group(colour_by))
    return dots(answer, np.argsort(-answer.result.approved, kind="stable"), colour_by)


def dots(answer: CouncilAnswer, rows: Ints, colour_by: str | None = None) -> Figure:
    """Dots, since bars from 0 would all look alike, and bars from elsewhere would mislead."""
    upright = len(rows) > MOST_DOWN_THE_SIDE
    labels, group = answer.people.labels(rows), answer.group(colour_by)
    frame = pd.DataFrame(
        {
            "row": rows,
            "Chair": labels,
            "short": shortened(labels, 18 if upright else 26),
            "Approved": answer.result.approved[rows],
            "Best deputy": answer.people.labels(answer.result.deputy[rows]),
        }
    )
    if group:
        frame["Group"] = pick(group.labels, group.member_of[rows])
    frame, colour = _coloured(frame)
    lowest, highest = _reach(frame["Approved"], answer)
    pad = max(0.5, (highest - lowest) / 12)
    along, across = "yx" if upright else "xy"
    place = {
        along: number(
            "Approved",
            title="Ordinances approved",
            scale=span(lowest - pad, highest + pad),
            axis=whole_axis(lowest, highest, grid=False),
        ),
        across: _names("Chair", frame["short"].tolist(), grid=True),
    }
    tooltip = [text("Chair"), number("Approved"), text("Best deputy")]
    style = {"size": 70 if upright else 170, "opacity": 1, "cursor": "pointer"}
    points = layer("chairs", "circle", style, color=colour, tooltip=tooltip, **place)
    select = {"type": "point", "fields": ["row"], "toggle": False}
    points["params"] = [{"name": CLICK, "select": select}]
    layers = [*_line(along), points]
    if not upright:
        beside = {"align": "left", "dx": 11, "color": INK, "aria": False}
        layers.append(layer("chairs", "text", beside, text=number("Approved"), **place))
    data = {"chairs": frame, "line": _all_voting(answer)}
    height = HEIGHT if upright else min(HEIGHT, 170 + 24 * len(rows))
    return _titled(
        answer, Figure("Ordinances that can pass under each chair", layers, data, height)
    )


def _chairs_per_result(answer: CouncilAnswer, group: Group | None) -> Figure:
    approved, groups = answer.result.approved, len(group.labels) if group else 1
    keys = approved.astype(np.int64) * groups + (group.member_of if group else 0)
    keys, counts = np.unique(keys, return_counts=True)
    frame = pd.DataFrame({"Approved": keys // groups, "Chairs": counts})
    if group:
        frame["Group"] = pick(group.labels, keys % groups)
    frame, colour = _coloured(frame)
    if group:
        frame = frame.groupby(["Approved", "shade"], as_index=False)[["Chairs"]].sum()
    upper = frame.groupby("Approved")["Chairs"].cumsum()
    frame = frame.assign(upper=upper, lower=upper - frame["Chairs"])
    frame = frame.assign(left=frame["Approved"] - 0.4, right=frame["Approved"] + 0.4)
    lowest, highest = _reach(frame["Approved"], answer)
    bars = layer(
        "chairs",
        "rect",
        x=number(
            "left",
            title="Ordinances approved",
            scale=span(lowest - 0.6, highest + 0.6),
            axis=whole_axis(lowest, highest, 15, grid=False),
        ),
        x2={"field": "right"},
        y=number("upper", title="Chairs", axis=whole_axis(0, int(upper.max()), 6)),
        y2={"field": "lower"},
        color=colour,
        tooltip=[
            number("Approved"),
            number("Chairs"),
            *[text("shade", title="Group")] * bool(group),
        ],
    )
    layers = [bars, *_line("x")]
    data = {"chairs": frame, "line": _all_voting(answer)}
    if highest - lowest <= 12:
        data["totals"] = frame.groupby("left", as_index=False)[["upper"]].max()
        style, total = {"align": "left", "dy": -8, "color": INK}, number("upper", format=",d")
        place = {"x": number("left"), "y": number("upper")}
        layers.append(layer("totals", "text", style, text=total, **place))
    return _titled(answer, Figure("How many chairs get each result", layers, data, HEIGHT))


def ordinances(answer: CouncilAnswer, most: int = MOST_TALLIES) -> Figure:
    """Each ordinance's yes votes, measured from the threshold so that a single vote shows."""
    rows, chamber = answer.closest(most), answer.chamber
    labels = answer.items.labels(rows)
    details = {kind.capitalize(): pick(each, rows) for kind, each in answer.roster.details.items()}
    frame = pd.DataFrame(
        {
            "Ordinance": labels,
            "short": shortened(labels, 34),
            "Yes": chamber.tally[rows],
            "Needed": chamber.needed[rows],
            "To spare": chamber.margin[rows],
            "Status": pick(STATUSES, answer.statuses()[rows]),
            **details,
        }
    )
    reach = int(np.abs(chamber.margin[rows]).max(initial=2))
    kinds = [SAFE, PIVOTAL, LOST]
    colours = {"domain": kinds, "range": [BLUE, ORANGE, GREY]}
    shared: Spec = {
        "x": number(
            "To spare",
            title="Yes votes above or below the threshold",
            scale=span(-reach * 1.1, reach * 1.1),
            axis={"format": "+,d", "tickMinStep": 1},
        ),
        "y": _names("Ordinance", frame["short"].tolist()),
        "color": text("Status", scale=colours, legend=LEGEND),
        "tooltip": [*map(text, ["Ordinance", *details, "Status"]), number("Yes"), number("Needed")],
    }
    shapes = {"domain": kinds, "range": ["circle", "diamond", "square"]}
    layers = [
        *_line("x"),
        layer("ordinances", "rule", {"strokeWidth": 3, "aria": False}, x2={"datum": 0}, **shared),
        layer(
            "ordinances",
            "point",
            {"filled": True, "size": 130, "opacity": 1},
            shape=text("Status", scale=shapes, legend=LEGEND),
            **shared,
        ),
    ]
    data = {"ordinances": frame, "line": pd.DataFrame({"at": [0], "label": ["threshold"]})}
    some = len(rows) < np.count_nonzero(~answer.unvoted)
    title = f"The {len(rows):,} closest votes" if some else "Each vote against the threshold"
    return _titled(answer, Figure(title, layers, data, 170 + 20 * len(rows)))


def pairs(answer: CouncilAnswer) -> Figure:
    members = len(answer.people)
    if members > MOST_IN_HEATMAP:
        raise InputError(f"The chart of every pair shows up to {MOST_IN_HEATMAP} members.")
    approved = np.array([answer.by_deputy(chair) for chair in range(members)])
    chair, deputy = np.nonzero(approved >= 0)
    labels = answer.people.labels(range(members))
    short, counts = shortened(labels), approved[chair, deputy]
    frame = pd.DataFrame(
        {"Chair": pick(short, chair), "Deputy": pick(short, deputy), "Approved": counts}
    )
    ends = sorted({int(counts.min()), int(counts.max())})
    legend = {"orient": "right", "format": "d", "values": ends}
    shared: Spec = {
        "x": _names("Deputy", short, "Deputy", labelOverlap=True),
        "y": _names("Chair", short, "Chair", labelOverlap=True),
        "tooltip": [text("Chair"), text("Deputy"), number("Approved")],
    }
    colour = number("Approved", scale={"scheme": "viridis"}, legend=legend)
    layers = [layer("pairs", "rect", {"aria": False}, color=colour, **shared)]
    if members <= MOST_DOWN_THE_SIDE:
        ink = {"expr": f"datum.Approved >= {sum(ends) / len(ends)} ? 'black' : 'white'"}
        layers.append(layer("pairs", "text", {"color": ink}, text=number("Approved"), **shared))
    title, height = "Ordinances that pass when each pair sits out", min(1000, 260 + 22 * members)
    return _titled(answer, Figure(title, layers, {"pairs": frame}, height))


def _titled(answer: CouncilAnswer, figure: Figure) -> Figure:
    return figure.under(council_words.rule(answer), answer.question.settings())


def _names(title: str, order: list[str], field: str = "short", **axis: Any) -> Spec:
    axis = {"labelLimit": 260, "labelOverlap": False, "labelFlush": False, "grid": False, **axis}
    return text(field, title=title, scale={"domain": order}, axis=axis)


def _reach(approved: "pd.Series[int]", answer: CouncilAnswer) -> tuple[int, int]:
    return min(int(approved.min()), answer.all_voting), max(int(approved.max()), answer.all_voting)


def _all_voting(answer: CouncilAnswer) -> pd.DataFrame:
    count = answer.all_voting
    return pd.DataFrame({"at": [count], "label": [f"{count:,} if nobody sits out"]})


def _line(along: str) -> list[Spec]:
    """A dashed line with its label, from the data called `line`."""
    label = {"y": {"value": 0}} if along == "x" else {"x": {"value": "width"}}
    place, style = {along: number("at")}, {"align": "right", "dy": -9, "color": INK}
    return [
        layer("line", "rule", {"color": INK, "strokeDash": [4, 3]}, **place),
        layer("line", "text", style, text=text("label"), **place, **label),
    ]


def _coloured(frame: pd.DataFrame) -> tuple[pd.DataFrame, Spec]:
    """The largest groups get a colour each, and any others share grey."""
    if "Group" not in frame:
        return frame, {"value": BLUE}
    sizes = frame.get("Chairs", pd.Series(1, frame.index)).groupby(frame["Group"]).sum()
    named = sorted(sizes.nlargest(len(COLOURS)).index)
    shades = dict(zip(named, shortened(named), strict=True))
    domain = [*shades.values()] + [OTHER] * (len(sizes) > len(named))
    colour = text("shade", scale={"domain": domain, "range": [*COLOURS, GREY]}, legend=LEGEND)
    return frame.assign(shade=frame["Group"].map(shades).fillna(OTHER)), colour


FIGURES: dict[str, Callable[[CouncilAnswer], Figure]] = {
    "chairs": chairs,
    "ordinances": ordinances,
    "pairs": pairs,
}
