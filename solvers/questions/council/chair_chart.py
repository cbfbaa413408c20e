"""Approvals per chairperson: a row for each chair, or stacks of dots, or bars, by the size."""

import numpy as np
import pandas as pd

from ...arrays import Ints
from ...reader import pick
from ..figure import (
    GREY,
    INK,
    LEGEND,
    PAPER,
    ROOM,
    Data,
    Figure,
    Spec,
    layer,
    names_axis,
    number,
    span,
    text,
    whole_axis,
)
from ..labels import shortened
from .shades import Shades
from .solution import CouncilSolution

CLICK = "chair"  # the name of the selection that a click on a dot makes
MOST_NAMES = 26  # More names than this do not fit down the side of the first screen.
MOST_DOTS = 750
HEIGHT = 450
TITLE = "Approvals per chairperson"
PASSED = "Ordinances that pass"
STACK_WIDTH = 0.8  # of the distance between two results
USUAL_PLOT = 680, 230  # pixels across and up, for which the stacks are shaped
FLOOR, HEADROOM = 14, 22  # pixels under a stack for the pair's mark, and above it for its count
LEAST_PITCH, MOST_PITCH = 4, 18  # pixels from one dot to the next
UNIT = "(scale('x', 1) - scale('x', 0))"  # an expression for the pixels between two results


def draw(answer: CouncilSolution, shades: Shades) -> Figure:
    who = " and ".join(shortened(answer.people.labels(answer.sitting_out()), 20))
    pair = pd.DataFrame({"Approved": [answer.passing_without_pair()], "Sitting out": [who]})
    label = f"{answer.all_voting:,} if nobody sits out"
    data = {
        "chosen": pair if answer.question.focus_settings() else pair[:0],
        "line": pd.DataFrame({"at": [answer.all_voting], "label": [label]}),
    }
    members = len(answer.people)
    form = _rows if members <= MOST_NAMES else _stacks if members <= MOST_DOTS else _bars
    return form(answer, shades, data)


def _rows(answer: CouncilSolution, shades: Shades, data: Data) -> Figure:
    """Draw dots, since bars from 0 would all look alike, and bars from elsewhere would mislead."""
    rows = np.argsort(-answer.result.approved, kind="stable")
    frame = _chairs(answer, shades, rows)
    frame["short"] = shortened(frame["Chair"].tolist())
    chosen = data["chosen"].assign(short=frame["short"][rows == answer.pair()[0]].item())
    lowest, highest = _reach(answer, chosen)
    grid: Spec = {"grid": True, "gridDash": [1, 3], "gridColor": GREY, "gridOpacity": 0.6}
    place: Spec = {
        "x": _results("Approved", lowest, highest, max(0.5, (highest - lowest) / 7)),
        "y": names_axis(None, frame["short"].tolist(), **grid),
    }
    beside = {"align": "left", "dx": 13, "color": INK, "aria": False}
    layers = [
        *_baseline(),
        _mark_of_pair(chosen, "circle", **place),
        _dots(shades, {"size": 130}, **place),
        layer("chairs", "text", beside, text=number("Approved"), **place),
    ]
    return Figure(
        TITLE,
        layers,
        {**data, "chairs": frame, "chosen": chosen},
        max(min(HEIGHT, 240 + 24 * len(rows)), 240 + 16 * len(rows)),
        key=f"{PASSED} under each chair, with their best deputy.",
    )


def _stacks(answer: CouncilSolution, shades: Shades, data: Data) -> Figure:
    """Pack the dots of each result into a stack, group by group. The browser sizes them to fit."""
    rows = np.lexsort((shades.of_member, answer.result.approved))
    frame, chosen = _chairs(answer, shades, rows), data["chosen"]
    lowest, highest = _reach(answer, chosen)
    stacks, pad = frame.groupby("Approved"), _room_beside_stacks(lowest, highest)
    sizes = stacks["row"].transform("size")
    abreast = _dots_abreast(int(sizes.max()), highest - lowest + 2 * pad)
    up, across = np.divmod(stacks.cumcount(), abreast)
    frame = frame.assign(Chairs=sizes, up=up, across=across - (np.minimum(sizes, abreast) - 1) / 2)
    widest = f"{UNIT} * {STACK_WIDTH / abreast}"
    tallest = f"(height - {FLOOR + HEADROOM}) / {up.max() + 1}"
    pitch = f"min({MOST_PITCH}, {tallest}, max({LEAST_PITCH}, {widest}))"
    in_stack = {
        "xOffset": {"expr": f"datum.across * min({pitch}, {widest})"},
        "yOffset": {"expr": f"-{FLOOR} - (datum.up + 0.5) * {pitch}"},
    }
    size = {"size": {"expr": f"pow(0.88 * {pitch}, 2)"}}
    ring = {"size": {"expr": f"pow({pitch} + 3, 2)"}, "stroke": INK, "opacity": 1, "aria": False}
    place: Spec = {"x": _results("Approved", lowest, highest, pad), "y": {"value": "height"}}
    above = {"expr": f"-{FLOOR + 8} - (datum.up + 1) * {pitch}"}
    layers = [
        *_baseline(),
        _mark_of_pair(chosen, "triangle-up", **place),
        _dots(shades, in_stack | size, number("Chairs", title="Chairs with that result"), **place),
        layer("ringed", "point", in_stack | ring, **place),
        _counts(answer, {"yOffset": above}, **place),
    ]
    ringed = frame[rows == answer.pair()[0]][: len(chosen)]
    totals = frame.drop_duplicates("Approved", keep="last")[["Approved", "Chairs", "up"]]
    data = {**data, "chairs": frame, "ringed": ringed, "totals": totals}
    key = "Each dot is a chair, with their best deputy. A number counts the chairs under it."
    return Figure(TITLE, layers, data, HEIGHT, key=key)


def _dots_abreast(tallest: int, results: float) -> int:
    """Return the width of a stack, in dots, at which the dots can be largest."""
    abreast = np.arange(1, tallest + 1)
    across = USUAL_PLOT[0] / results * STACK_WIDTH / abreast
    up = USUAL_PLOT[1] / np.ceil(tallest / abreast)
    return int(abreast[np.minimum(np.minimum(across, up), MOST_PITCH).argmax()])


def _bars(answer: CouncilSolution, shades: Shades, data: Data) -> Figure:
    kinds = len(shades.labels)
    keys = answer.result.approved.astype(np.int64) * kinds + shades.of_member
    keys, counts = np.unique(keys, return_counts=True)
    results, shade = np.divmod(keys, kinds)
    frame = pd.DataFrame(
        {"Approved": results, "Chairs": counts, "Group": pick(shades.labels, shade)}
    )
    upper, chosen = frame.groupby("Approved")["Chairs"].cumsum(), data["chosen"]
    left, right = results - STACK_WIDTH / 2, results + STACK_WIDTH / 2
    frame = frame.assign(upper=upper, lower=upper - counts, left=left, right=right)
    lowest, highest = _reach(answer, chosen)
    bars = layer(
        "chairs",
        "rect",
        x=_results("left", lowest, highest, _room_beside_stacks(lowest, highest)),
        x2={"field": "right"},
        y=number(
            "upper",
            title="Chairs",
            scale=span(0, upper.max() * 1.1),
            axis=whole_axis(0, int(upper.max()), 6),
        ),
        y2={"field": "lower"},
        color=shades.colour,
        tooltip=[number("Approved", title=PASSED), number("Chairs"), *shades.tooltip()],
    )
    layers = [
        *_baseline(),
        bars,
        _mark_of_pair(chosen, "triangle-up", x=number("Approved"), y={"datum": 0}),
        _counts(answer, {"yOffset": -8}, x=number("Approved"), y=number("Chairs")),
    ]
    totals = frame.groupby("Approved", as_index=False)[["Chairs"]].sum()
    key = "How many chairs get each result, with their best deputy."
    return Figure(TITLE, layers, {**data, "chairs": frame, "totals": totals}, HEIGHT, key=key)


def _chairs(answer: CouncilSolution, shades: Shades, rows: Ints) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "row": rows,
            "Chair": answer.people.labels(rows),
            "Approved": answer.result.approved[rows],
            "Best deputy": answer.people.labels(answer.result.deputy[rows]),
            "Group": pick(shades.labels, shades.of_member[rows]),
        }
    )


def _dots(shades: Shades, style: Spec, *more: Spec, **place: Spec) -> Spec:
    """Return the layer of chairs that can be clicked. `more` is added to their tooltips."""
    result = [number("Approved", title=PASSED), text("Best deputy")]
    tooltip = [text("Chair"), *shades.tooltip(), *result, *more]
    style = {**style, "opacity": 1, "cursor": "pointer"}
    dots = layer("chairs", "circle", style, color=shades.colour, tooltip=tooltip, **place)
    select = {"type": "point", "fields": ["row"], "toggle": False}
    return {**dots, "params": [{"name": CLICK, "select": select}]}


def _counts(answer: CouncilSolution, style: Spec, **place: Spec) -> Spec:
    """Return the number over each stack, clear of the baseline, and upright if it is too wide."""
    on_the_line, count = f"datum.Approved == {answer.all_voting}", "format(datum.Chairs, ',')"
    is_upright = f"{UNIT} < 6.5 * length({count}) + 1"
    style = style | {
        "text": {"expr": f"{UNIT} > 8 ? {count} : ''"},
        "angle": {"expr": f"{is_upright} ? 270 : 0"},
        "align": {"expr": f"{is_upright} || {on_the_line} ? 'left' : 'center'"},
        "dx": {"expr": f"{is_upright} ? -5 : {on_the_line} ? 3 : 0"},
    }
    return layer("totals", "text", {**style, "color": INK, "aria": False}, **place)


def _mark_of_pair(chosen: pd.DataFrame, shape: str, **place: Spec) -> Spec:
    fit = {"size": 330} if shape == "circle" else {"size": 150, "yOffset": -FLOOR / 2}
    style = {**fit, "stroke": INK, "strokeWidth": 2, "opacity": 1, "fill": PAPER}
    legend = {**LEGEND, "labelLimit": {"expr": f"{ROOM} * 0.5"}}
    key = text("Sitting out", scale={"range": [shape]}, legend=legend if len(chosen) else None)
    return layer("chosen", "point", style, shape=key, **place)


def _baseline() -> list[Spec]:
    """Return the dashed line at the result with nobody sitting out, and its label."""
    align = {"expr": "scale('x', datum.at) > width / 2 ? 'right' : 'left'"}
    style = {"align": align, "dy": -9, "color": INK}
    return [
        layer("line", "rule", {"color": INK, "strokeDash": [4, 3]}, x=number("at")),
        layer("line", "text", style, text=text("label"), x=number("at"), y={"value": 0}),
    ]


def _results(field: str, lowest: int, highest: int, pad: float) -> Spec:
    axis = whole_axis(lowest, highest, 15, grid=False)
    return number(field, title=PASSED, scale=span(lowest - pad, highest + pad), axis=axis)


def _reach(answer: CouncilSolution, chosen: pd.DataFrame) -> tuple[int, int]:
    """Return the lowest and the highest number of ordinances that the axis must show."""
    counts = np.concatenate([answer.result.approved, [answer.all_voting], chosen["Approved"]])
    return int(counts.min()), int(counts.max())


def _room_beside_stacks(lowest: int, highest: int) -> float:
    """A few stacks are not to fill the whole width."""
    return max(0.6, 1.2 - (highest - lowest) / 4)
