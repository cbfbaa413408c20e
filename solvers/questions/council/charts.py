"""The charts of a Council answer."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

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
from . import words
from .solution import LOST, PIVOTAL, SAFE, STATUSES, CouncilSolution

CLICK = "chair"  # the name of the selection that a click on a dot makes
OTHER = "All others"
MOST_NAMES = 26  # More names than this do not fit down the side of the first screen.
MOST_TALLIES = 40
MOST_IN_HEATMAP = 110
MOST_NUMBERED_CELLS = 20  # members, in a heatmap that prints its numbers
HEIGHT = 470
PASSED = "Ordinances that pass"


def chairs(answer: CouncilSolution, colour_by: str | None = None) -> Figure:
    draw = _chairs_per_result if len(answer.people) > MOST_NAMES else _dots
    figure = draw(answer, answer.group(colour_by))
    pair = words.sitting_out(answer).replace('"', "")
    return _titled(answer, replace(figure, key=f"{figure.key} {pair}."))


def _dots(answer: CouncilSolution, group: Group | None) -> Figure:
    """Draw dots, since bars from 0 would all look alike, and bars from elsewhere would mislead."""
    rows = np.argsort(-answer.result.approved, kind="stable")
    labels = answer.people.labels(rows)
    frame = pd.DataFrame(
        {
            "row": rows,
            "Chair": labels,
            "short": shortened(labels),
            "Approved": answer.result.approved[rows],
            "Best deputy": answer.people.labels(answer.result.deputy[rows]),
        }
    )
    chosen = frame.loc[rows == answer.pair()[0], ["short"]].assign(Approved=_passing(answer))
    if group:
        frame["Group"] = pick(group.labels, group.member_of[rows])
    frame, colour = _coloured(frame)
    lowest, highest = _reach(frame["Approved"], answer)
    pad = max(0.5, (highest - lowest) / 12)
    scale, axis = span(lowest - pad, highest + pad), whole_axis(lowest, highest, grid=False)
    place: Spec = {
        "x": number("Approved", title=PASSED, scale=scale, axis=axis),
        "y": _names(None, frame["short"].tolist(), grid=True),
    }
    tooltip = [text("Chair"), number("Approved", title=PASSED), text("Best deputy")]
    style = {"size": 130, "opacity": 1, "cursor": "pointer"}
    points = layer("chairs", "circle", style, color=colour, tooltip=tooltip, **place)
    select = {"type": "point", "fields": ["row"], "toggle": False}
    points["params"] = [{"name": CLICK, "select": select}]
    ring = {"size": 330, "color": INK, "strokeWidth": 2, "opacity": 1, "aria": False}
    beside = {"align": "left", "dx": 13, "color": INK, "aria": False}
    layers = [
        *_line(),
        layer("chosen", "point", ring, **place),
        points,
        layer("chairs", "text", beside, text=number("Approved"), **place),
    ]
    return Figure(
        "Ordinances that pass under each chair, with their best deputy",
        layers,
        {"chairs": frame, "chosen": chosen, "line": _all_voting(answer)},
        max(min(HEIGHT, 210 + 24 * len(rows)), 190 + 14 * len(rows)),
        key="The ring marks the chosen case.",
    )


def _chairs_per_result(answer: CouncilSolution, group: Group | None) -> Figure:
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
    tooltip = [number("Approved", title=PASSED), number("Chairs")]
    if group:
        tooltip.append(text("shade", title="Group"))
    bars = layer(
        "chairs",
        "rect",
        x=number(
            "left",
            title=PASSED,
            scale=span(lowest - 0.6, highest + 0.6),
            axis=whole_axis(lowest, highest, 15, grid=False),
        ),
        x2={"field": "right"},
        y=number("upper", title="Chairs", axis=whole_axis(0, int(upper.max()), 6)),
        y2={"field": "lower"},
        color=colour,
        tooltip=tooltip,
    )
    arrow = {"shape": "triangle-up", "filled": True, "size": 150, "color": INK, "opacity": 1}
    layers = [bars, *_line(), layer("chosen", "point", arrow, x=number("Approved"), y={"datum": 0})]
    chosen = pd.DataFrame({"Approved": [_passing(answer)]})
    data = {"chairs": frame, "chosen": chosen, "line": _all_voting(answer)}
    if highest - lowest <= 12:
        data["totals"] = frame.groupby("left", as_index=False)[["upper"]].max()
        style, total = {"align": "left", "dy": -8, "color": INK}, number("upper", format=",d")
        place = {"x": number("left"), "y": number("upper")}
        layers.append(layer("totals", "text", style, text=total, **place))
    title = "How many chairs get each result, each with their best deputy"
    return Figure(title, layers, data, HEIGHT, key="The triangle marks the chosen case.")


def ordinances(answer: CouncilSolution, most: int = MOST_TALLIES) -> Figure:
    """Draw each ordinance's yes votes from the number needed, so that a single vote shows."""
    rows, chamber = answer.closest(most), answer.chamber
    labels = [answer.title(row) for row in rows.tolist()]
    details = {
        kind.capitalize(): [answer.detail(kind, row) for row in rows.tolist()]
        for kind in ("date", "recorded")
        if kind in answer.roster.details
    }
    frame = pd.DataFrame(
        {
            "Ordinance": labels,
            "short": shortened(labels, 48),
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
            title="Yes votes to spare",
            scale=span(-reach * 1.1, reach * 1.1),
            axis={"format": "+,d", "tickMinStep": 1},
        ),
        "y": _names(None, frame["short"].tolist()),
        "color": text("Status", scale=colours, legend=LEGEND),
        "tooltip": [*map(text, ["Ordinance", *details, "Status"]), number("Yes"), number("Needed")],
    }
    shapes = {"domain": kinds, "range": ["circle", "diamond", "square"]}
    layers = [
        *_line(),
        layer("ordinances", "rule", {"strokeWidth": 3, "aria": False}, x2={"datum": 0}, **shared),
        layer(
            "ordinances",
            "point",
            {"filled": True, "size": 130, "opacity": 1},
            shape=text("Status", scale=shapes, legend=LEGEND),
            **shared,
        ),
    ]
    data = {"ordinances": frame, "line": pd.DataFrame({"at": [0], "label": ["just enough"]})}
    some = len(rows) < np.count_nonzero(~answer.unvoted)
    title = f"The {len(rows):,} closest votes" if some else "How close each vote was"
    key = "Safe ones pass whichever two members sit out; for pivotal ones it depends on who."
    return _titled(answer, Figure(title, layers, data, 200 + 20 * len(rows), key=key))


def decisive(answer: CouncilSolution, colour_by: str | None = None) -> Figure:
    counts, group = answer.chamber.decisive(), answer.group(colour_by)
    rows = np.argsort(-counts, kind="stable")[:MOST_TALLIES]
    labels = answer.people.labels(rows)
    frame = pd.DataFrame({"Member": labels, "short": shortened(labels), "Decisive": counts[rows]})
    if group:
        frame["Group"] = pick(group.labels, group.member_of[rows])
    frame, colour = _coloured(frame)
    most = max(1, int(counts.max()))
    place: Spec = {
        "x": number(
            "Decisive", title="Ordinances", scale=span(0, most * 1.08), axis=whole_axis(0, most)
        ),
        "y": _names(None, frame["short"].tolist()),
    }
    beside = {"align": "left", "dx": 4, "color": INK, "aria": False}
    layers = [
        layer(
            "members", "bar", color=colour, tooltip=[text("Member"), number("Decisive")], **place
        ),
        layer("members", "text", beside, text=number("Decisive"), **place),
    ]
    title = "Results that would change if this member alone sat out"
    key = f"The first {len(rows)} of {len(counts):,} are shown." if len(rows) < len(counts) else ""
    figure = Figure(title, layers, {"members": frame}, 170 + 20 * len(rows), key=key)
    return _titled(answer, figure)


def pairs(answer: CouncilSolution) -> Figure:
    members = len(answer.people)
    if members > MOST_IN_HEATMAP:
        raise InputError(f"The chart of every pair shows up to {MOST_IN_HEATMAP} members.")
    approved = answer.chamber.approved_by_pair()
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
    colour = number("Approved", title="Pass", scale={"scheme": "viridis"}, legend=legend)
    layers = [layer("pairs", "rect", {"aria": False}, color=colour, **shared)]
    if members <= MOST_NUMBERED_CELLS:
        ink = {"expr": f"datum.Approved >= {sum(ends) / len(ends)} ? 'black' : 'white'"}
        layers.append(layer("pairs", "text", {"color": ink}, text=number("Approved"), **shared))
    title, height = "Ordinances that pass when each pair sits out", min(1000, 260 + 22 * members)
    return _titled(answer, Figure(title, layers, {"pairs": frame}, height))


def _titled(answer: CouncilSolution, figure: Figure) -> Figure:
    phrases = [words.rule(answer), *(each.phrase for each in answer.question.scope())]
    return figure.about(answer.source, phrases)


def _names(title: str | None, order: list[str], field: str = "short", **axis: Any) -> Spec:
    limit = {"expr": "min(330, (containerSize()[0] || 720) * 0.45)"}
    axis = {"labelLimit": limit, "labelOverlap": False, "labelFlush": False, "grid": False, **axis}
    return text(field, title=title, scale={"domain": order}, axis=axis)


def _passing(answer: CouncilSolution) -> int:
    return int(np.count_nonzero(answer.margin_of_pair() >= 0))


def _reach(approved: "pd.Series[int]", answer: CouncilSolution) -> tuple[int, int]:
    """Return the lowest and the highest number of ordinances that the axis must show."""
    counts = [int(approved.min()), int(approved.max()), answer.all_voting, _passing(answer)]
    return min(counts), max(counts)


def _all_voting(answer: CouncilSolution) -> pd.DataFrame:
    count = answer.all_voting
    return pd.DataFrame({"at": [count], "label": [f"{count:,} if nobody sits out"]})


def _line() -> list[Spec]:
    """Return a dashed line with its label, from the data called `line`."""
    align = {"expr": "scale('x', datum.at) > width / 2 ? 'right' : 'left'"}
    style = {"align": align, "dy": -9, "color": INK}
    return [
        layer("line", "rule", {"color": INK, "strokeDash": [4, 3]}, x=number("at")),
        layer("line", "text", style, text=text("label"), x=number("at"), y={"value": 0}),
    ]


def _coloured(frame: pd.DataFrame) -> tuple[pd.DataFrame, Spec]:
    """Give the largest groups a colour each, and let any others share grey."""
    if "Group" not in frame:
        return frame, {"value": BLUE}
    sizes = frame.get("Chairs", pd.Series(1, frame.index)).groupby(frame["Group"]).sum()
    named = sorted(sizes.nlargest(len(COLOURS)).index)
    shades = dict(zip(named, shortened(named), strict=True))
    domain = list(shades.values())
    if len(sizes) > len(named):
        domain.append(OTHER)
    colour = text("shade", scale={"domain": domain, "range": [*COLOURS, GREY]}, legend=LEGEND)
    return frame.assign(shade=frame["Group"].map(shades).fillna(OTHER)), colour
