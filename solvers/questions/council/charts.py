"""The charts of a Council answer."""

import json
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from ...arrays import Ints, run_starts
from ...errors import InputError, counted
from ...formats.roster import pick
from ..figure import (
    BLUE,
    COLOURS,
    GREY,
    INK,
    LEGEND,
    ORANGE,
    PAPER,
    ROOM,
    Data,
    Figure,
    Spec,
    layer,
    number,
    reading_doubts,
    span,
    text,
    whole_axis,
)
from ..labels import shortened
from ..setting import in_short
from . import words
from .solution import STATUSES, CouncilSolution

CLICK = "chair"  # the name of the selection that a click on a dot makes
OTHER = "All others"
MOST_NAMES = 26  # More names than this do not fit down the side of the first screen.
MOST_TALLIES = 20
MOST_IN_HEATMAP = 110
HEIGHT = 450
PALE_BLUE = "#E3F0F8"
TITLE = "Approvals per chairperson"
PASSED = "Ordinances that pass"


def is_worth_drawing(answer: CouncilSolution, name: str) -> bool:
    """Return False for a chart that would show no more than a sentence says."""
    if name == "pairs":
        return len(answer.people) <= MOST_IN_HEATMAP and bool(answer.chamber.pivotal.any())
    if name == "decisive":
        counts = answer.chamber.decisive()
        return bool(counts.any() and np.count_nonzero(counts == counts.max()) < MOST_NAMES)
    if name == "ordinances":
        return not answer.unvoted.all()
    return len(answer.people) <= MOST_NAMES or bool(np.ptp(answer.result.approved))


def chairs(answer: CouncilSolution, colour_by: str | None = None) -> Figure:
    """Draw each chair's result, against the result with everyone voting and any pair in focus."""
    who = " and ".join(shortened(answer.people.labels(answer.sitting_out()), 20))
    pair = pd.DataFrame({"Approved": [answer.passing_without_pair()], "Sitting out": [who]})
    label = f"{answer.all_voting:,} if nobody sits out"
    data = {
        "chosen": pair if answer.question.focus_settings() else pair[:0],
        "line": pd.DataFrame({"at": [answer.all_voting], "label": [label]}),
    }
    draw = _chairs_per_result if len(answer.people) > MOST_NAMES else _dots
    return _titled(answer, draw(answer, colour_by, data), 2)


def _dots(answer: CouncilSolution, colour_by: str | None, data: Data) -> Figure:
    """Draw dots, since bars from 0 would all look alike, and bars from elsewhere would mislead."""
    rows = np.argsort(-answer.result.approved, kind="stable")
    labels, (shades, shade_of, colour) = answer.people.labels(rows), _shades(answer, colour_by)
    frame = pd.DataFrame(
        {
            "row": rows,
            "Chair": labels,
            "short": shortened(labels),
            "Approved": answer.result.approved[rows],
            "Best deputy": answer.people.labels(answer.result.deputy[rows]),
            "shade": pick(shades, shade_of[rows]),
        }
    )
    chosen = data["chosen"].assign(short=frame["short"][rows == answer.pair()[0]].item())
    lowest, highest = _reach(answer, chosen)
    pad = max(0.5, (highest - lowest) / 7)
    scale, axis = span(lowest - pad, highest + pad), whole_axis(lowest, highest, grid=False)
    place: Spec = {
        "x": number("Approved", title=PASSED, scale=scale, axis=axis),
        "y": _names(
            None,
            frame["short"].tolist(),
            grid=True,
            gridDash=[1, 3],
            gridColor=GREY,
            gridOpacity=0.6,
        ),
    }
    tooltip = [text("Chair"), number("Approved", title=PASSED), text("Best deputy")]
    style = {"size": 130, "opacity": 1, "cursor": "pointer"}
    points = layer("chairs", "circle", style, color=colour, tooltip=tooltip, **place)
    select = {"type": "point", "fields": ["row"], "toggle": False}
    points["params"] = [{"name": CLICK, "select": select}]
    beside = {"align": "left", "dx": 13, "color": INK, "aria": False}
    layers = [
        *_line(),
        _mark_of_pair(chosen, "circle", **place),
        points,
        layer("chairs", "text", beside, text=number("Approved"), **place),
    ]
    return Figure(
        TITLE,
        layers,
        {**data, "chairs": frame, "chosen": chosen},
        max(min(HEIGHT, 240 + 24 * len(rows)), 240 + 16 * len(rows)),
        key=f"{PASSED} under each chair, with their best deputy.",
    )


def _chairs_per_result(answer: CouncilSolution, colour_by: str | None, data: Data) -> Figure:
    shades, shade_of, colour = _shades(answer, colour_by)
    keys = answer.result.approved.astype(np.int64) * len(shades) + shade_of
    keys, counts = np.unique(keys, return_counts=True)
    results, shade_of = np.divmod(keys, len(shades))
    frame = pd.DataFrame({"Approved": results, "Chairs": counts, "shade": pick(shades, shade_of)})
    upper, chosen = frame.groupby("Approved")["Chairs"].cumsum(), data["chosen"]
    frame = frame.assign(upper=upper, lower=upper - counts, left=results - 0.4, right=results + 0.4)
    lowest, highest = _reach(answer, chosen)
    pad = max(0.6, 2 - (highest - lowest) / 2)  # A few bars are not to fill the whole width.
    group = [text("shade", title=colour["title"])] if "title" in colour else []
    bars = layer(
        "chairs",
        "rect",
        x=number(
            "left",
            title=PASSED,
            scale=span(lowest - pad, highest + pad),
            axis=whole_axis(lowest, highest, 15, grid=False),
        ),
        x2={"field": "right"},
        y=number(
            "upper",
            title="Chairs",
            scale=span(0, upper.max() * 1.1),
            axis=whole_axis(0, int(upper.max()), 6),
        ),
        y2={"field": "lower"},
        color=colour,
        tooltip=[number("Approved", title=PASSED), number("Chairs"), *group],
    )
    pair = _mark_of_pair(chosen, "triangle-up", x=number("Approved"), y={"datum": 0})
    layers = [*_line(), bars, pair]
    if highest - lowest <= 12:
        data["totals"] = frame.groupby("Approved", as_index=False)[["upper"]].max()
        style = {"align": "left", "dx": 4, "dy": -8, "color": INK}
        place = {"x": number("Approved"), "y": number("upper")}
        layers.append(layer("totals", "text", style, text=number("upper", format=",d"), **place))
    key = "How many chairs get each result, with their best deputy."
    return Figure(TITLE, layers, {**data, "chairs": frame}, HEIGHT, key=key)


def ordinances(answer: CouncilSolution, most: int = MOST_TALLIES) -> Figure:
    """Draw the votes to spare, so that a single vote shows. The closest come first."""
    margin, status = answer.chamber.margin_without().astype(np.int64), answer.statuses()
    # None to spare and one short are equally close: one vote would change either.
    closeness = (2 * np.abs(2 * margin + 1) + (margin < 0)) * len(STATUSES) + status
    rows = _closest_rows(np.flatnonzero(~answer.unvoted), closeness, most)
    firsts = [int(row[0]) for row in rows]

    def captions(letters: int) -> list[str]:
        names = iter(answer.captions([int(row[0]) for row in rows if len(row) == 1], letters))
        return [next(names) if len(row) == 1 else f"{len(row):,} ordinances" for row in rows]

    frame = pd.DataFrame(
        {
            "place": range(len(rows)),
            "Ordinance": captions(80),
            "short": captions(36),
            "To spare": margin[firsts],
            "Status": pick(STATUSES, status[firsts]),
        }
    )
    lowest, highest = int(margin[firsts].min(initial=-1)), int(margin[firsts].max(initial=1))
    pad, kinds = (highest - lowest) / 10, list(words.MEANINGS)
    shared: Spec = {
        "x": number(
            "To spare",
            title="Yes votes to spare",
            scale=span(lowest - pad, highest + pad),
            axis=whole_axis(lowest, highest, grid=False),
        ),
        "y": text(
            "place",
            title=None,
            scale={"padding": 0.9},
            axis={"labels": False, "ticks": False, "grid": True},
        ),
    }
    colours = {"domain": kinds, "range": [BLUE, ORANGE, GREY]}
    shapes = {"domain": kinds, "range": ["circle", "diamond", "square"]}
    meaning = f"datum.label + ': ' + {json.dumps(words.MEANINGS)}[datum.label]"
    legend = {**LEGEND, "direction": "vertical", "labelExpr": meaning, "labelLimit": 0}
    colour = text("Status", scale=colours, legend=legend)
    caption = {"expr": f"{ROOM} < 660 ? datum.short : datum.Ordinance"}
    above = {"align": "left", "dy": -15, "color": INK, "limit": {"expr": "width"}, "text": caption}
    layers = [
        *_line(GREY),
        layer("ordinances", "rule", {"strokeWidth": 3}, x2={"datum": 0}, color=colour, **shared),
        layer(
            "ordinances",
            "point",
            {"filled": True, "size": 130, "opacity": 1},
            color=colour,
            shape=text("Status", scale=shapes, legend=legend),
            tooltip=[text("Ordinance"), text("Status"), number("To spare")],
            **shared,
        ),
        layer("ordinances", "text", above, x={"value": 0}, y=shared["y"]),
    ]
    data = {"ordinances": frame, "line": pd.DataFrame({"at": [0], "label": ["just enough"]})}
    rest = np.count_nonzero(~answer.unvoted) - sum(map(len, rows))
    key = "The closest come first." + (f" Not shown: {rest:,} more, none closer." if rest else "")
    figure = Figure("How close each vote was", layers, data, 270 + 33 * len(rows), key=key)
    return _titled(answer, figure, 0)


def decisive(answer: CouncilSolution, colour_by: str | None = None) -> Figure:
    counts, (shades, shade_of, colour) = answer.chamber.decisive(), _shades(answer, colour_by)
    rows = _closest_rows(np.arange(len(counts)), -counts, MOST_NAMES)
    firsts = np.array([row[0] for row in rows])
    labels = [
        answer.people.label(row[0])
        if len(row) == 1
        else f"{len(row):,} members with {counts[row[0]]:,}"
        for row in rows
    ]
    frame = pd.DataFrame(
        {
            "Member": labels,
            "short": shortened(labels),
            "Decisive": counts[firsts],
            "shade": pick(shades, shade_of[firsts]),
        }
    )
    is_one = np.array([len(row) == 1 for row in rows])
    most = max(1, int(counts.max()))
    place: Spec = {
        "x": number(
            "Decisive", title="Ordinances", scale=span(0, most * 1.15), axis=whole_axis(0, most)
        ),
        "y": _names(None, frame["short"].tolist()),
        "tooltip": [text("Member"), number("Decisive")],
    }
    beside = {"align": "left", "dx": 4, "color": INK, "aria": False}
    layers = [
        layer("single", "bar", color=colour if is_one.any() else {"value": BLUE}, **place),
        layer("tied", "bar", {"filled": False, "color": GREY}, **place),
        layer("members", "text", beside, text=number("Decisive"), **place),
    ]
    key = "Results that would change if this member alone sat out."
    if rest := len(counts) - sum(map(len, rows)):
        key += f" Not shown: {counted(rest, 'member')} with fewer."
    data = {"members": frame, "single": frame[is_one], "tied": frame[~is_one].drop(columns="shade")}
    return _titled(
        answer, Figure("Who was decisive", layers, data, 210 + 22 * len(rows), key=key), 1
    )


def _closest_rows(entries: Ints, keys: Ints, most: int) -> list[Ints]:
    """Return the entries of each row of a chart, lowest key first, without ever cutting a tie.

    Each has a row of its own as long as whole ties fit. After that, a tie shares one row.

    >>> [row.tolist() for row in _closest_rows(np.arange(6), np.array([1, 2, 2, 2, 0, 0]), 4)]
    [[4], [5], [0], [1, 2, 3]]
    """
    order = entries[np.argsort(keys[entries], kind="stable")]
    starts = np.flatnonzero(run_starts(keys[order]))
    alone = len(order) if len(order) <= most else starts[starts < most].max()
    edges = np.union1d(np.arange(alone), np.append(starts, len(order)))[: most + 1]
    return [order[start:stop] for start, stop in pairwise(edges)]


def pairs(answer: CouncilSolution) -> Figure:
    members = len(answer.people)
    if members > MOST_IN_HEATMAP:
        raise InputError(f"The chart of every pair shows up to {MOST_IN_HEATMAP} members.")
    approved = answer.chamber.approved_by_pair()
    order = np.lexsort((-approved.sum(axis=1), -approved.max(axis=1)))
    chair, deputy = np.nonzero(approved >= 0)
    short, counts = shortened(answer.people.labels(range(members))), approved[chair, deputy]
    frame = pd.DataFrame(
        {"Chair": pick(short, chair), "Deputy": pick(short, deputy), "Approved": counts}
    )
    ends = sorted({int(counts.min()), int(counts.max())})
    legend = {"orient": "top", "format": "d", "values": ends, "gradientLength": 140, "offset": 16}
    shared: Spec = {
        "x": _names(
            "Deputy",
            pick(short, order),
            "Deputy",
            labelOverlap=True,
            labelSeparation=0,
            labelAngle=-90,
        ),
        "y": _names("Chair", pick(short, order), "Chair", labelOverlap=True, labelSeparation=0),
        "tooltip": [text("Chair"), text("Deputy"), number("Approved", title=PASSED)],
    }
    scale = {"range": [PALE_BLUE, BLUE], "zero": False}
    colour = number("Approved", title=PASSED, scale=scale, legend=legend)
    layers = [layer("pairs", "rect", {"aria": False}, color=colour, **shared)]
    if members <= MOST_NAMES:
        # At this luminance, black and white stand out equally well.
        ink = {"expr": "luminance(scale('color', datum.Approved)) > 0.179 ? 'black' : 'white'"}
        fits = {"expr": f"bandwidth('x') > {7 * len(str(ends[-1])) + 2} ? 1 : 0"}
        style = {"color": ink, "opacity": fits}
        layers.append(layer("pairs", "text", style, text=number("Approved"), **shared))
    some = "" if members <= MOST_NAMES else f" Only some of the {members} are named."
    key, height = f"{PASSED} when these two sit out.{some}", min(1000, 320 + 22 * members)
    return _titled(
        answer, Figure("Approvals per pair", layers, {"pairs": frame}, height, key=key), 2
    )


def _titled(answer: CouncilSolution, figure: Figure, sitting_out: int) -> Figure:
    phrases = [words.rule(answer, sitting_out), *in_short(answer.question.scope())]
    return figure.about(
        answer.source, phrases, words.doubts(answer) + reading_doubts(answer.report)
    )


def _names(title: str | None, order: list[str], field: str = "short", **axis: Any) -> Spec:
    limit = {"expr": f"{ROOM} * 0.45"}
    axis = {"labelLimit": limit, "grid": False, "ticks": False, **axis}
    return text(field, title=title, scale={"domain": order}, axis={"labelColor": INK, **axis})


def _mark_of_pair(chosen: pd.DataFrame, shape: str, **place: Spec) -> Spec:
    style = {"size": 330, "stroke": INK, "strokeWidth": 2, "opacity": 1, "fill": PAPER}
    legend = {**LEGEND, "labelLimit": {"expr": f"{ROOM} * 0.5"}}
    key = text("Sitting out", scale={"range": [shape]}, legend=legend if len(chosen) else None)
    return layer("chosen", "point", style, shape=key, **place)


def _reach(answer: CouncilSolution, chosen: pd.DataFrame) -> tuple[int, int]:
    """Return the lowest and the highest number of ordinances that the axis must show."""
    counts = np.concatenate([answer.result.approved, [answer.all_voting], chosen["Approved"]])
    return int(counts.min()), int(counts.max())


def _line(colour: str | Spec = INK) -> list[Spec]:
    """Return a dashed line with its label, from the data called `line`."""
    align = {"expr": "scale('x', datum.at) > width / 2 ? 'right' : 'left'"}
    style = {"align": align, "dy": -9, "color": INK}
    return [
        layer("line", "rule", {"color": colour, "strokeDash": [4, 3]}, x=number("at")),
        layer("line", "text", style, text=text("label"), x=number("at"), y={"value": 0}),
    ]


def _shades(answer: CouncilSolution, column: str | None) -> tuple[list[str], Ints, Spec]:
    """Return the labels of a column such as party, each member's, and the encoding of colour.

    The column is by default the likeliest, and the empty name gives none. The largest groups of
    the whole file get a colour each, so that no subset changes them. Any others share grey.
    """
    groups = answer.report.answerable().groups
    column = next(iter(groups), "") if column is None else column
    if column not in groups:
        return [""], np.zeros(len(answer.people), dtype=np.intp), {"value": BLUE}
    labels = groups[column].labels
    largest = np.argsort(-np.bincount(groups[column].member_of), kind="stable")[: len(COLOURS)]
    named = sorted(largest.tolist(), key=labels.__getitem__)
    shades, colours = [*shortened([labels[at] for at in named], 18), OTHER], [*COLOURS, GREY]
    shade_of = np.full(len(labels), len(named))
    shade_of[named] = range(len(named))
    shade_of = shade_of[answer.roster.groups[column].member_of]
    present = np.unique(shade_of)
    scale = {"domain": pick(shades, present), "range": pick(colours, present)}
    entry = 30 + 6 * max(map(len, scale["domain"]))  # pixels
    legend = {**LEGEND, "columns": {"expr": f"max(1, floor({ROOM} * 0.65 / {entry}))"}}
    return shades, shade_of, text("shade", title=column, scale=scale, legend=legend)
