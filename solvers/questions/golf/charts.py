"""The chart of a golf answer: rank against cap."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from ...problems import GOLF
from ..figure import COLOURS, GREY, INK, PAPER, Figure, Spec, layer, number, span, text, whole_axis
from .curves import MOST_GREY, CapAxis, RankCurves
from .solution import GolfSolution

STRIP_TOP, STRIP_BOTTOM = -40, -18  # pixels above the plot
MOST_LEADS = 500
HEIGHT = 470


def ranks(answer: GolfSolution) -> Figure:
    """Draw the division of the player in focus, or else the first."""
    player = answer.player()
    division, at = answer.place_of(player or 0)
    lines = RankCurves(division, answer.people)
    chosen = lines.notable() if player is None else list(dict.fromkeys([at, *lines.notable()]))
    return at_the_cap(answer, lines, curves(answer, lines, chosen))


def curves(answer: GolfSolution, lines: RankCurves, coloured: Sequence[int]) -> Figure:
    """Draw the field in grey, some players in colour and the winners above, but mark no cap."""
    chosen = np.array(coloured, dtype=np.intp)
    labels, axis, players = lines.labels(chosen), lines.axis, lines.field.players
    corners, thinned = lines.player_lines(chosen)
    winners = lines.winners().nlargest(MOST_LEADS, "share")
    shades = dict(zip(labels, COLOURS, strict=False))
    data = {
        "field": lines.field_lines(),
        "lines": corners,
        "bests": lines.best_points(chosen),
        "hovers": lines.hover_points(chosen),
        "winners": winners.assign(shade=[shades.get(n, GREY) for n in winners["Lowest total"]]),
    }
    unit = answer.question.rules.axis_title()
    grey = layer(
        "field",
        "line",
        {"interpolate": "step-after", "color": GREY, "strokeWidth": 1, "aria": False},
        x=number("x", title=f"{unit} (log scale)" if axis.is_log else unit, **_cap_scale(axis)),
        y=number(
            "Rank",
            title="Rank",
            scale=span(players + 0.5, 0.5),
            axis=whole_axis(1, players, 7, grid=False),
        ),
        detail=text("line"),
        opacity={"value": 0.5 if players <= 30 else 0.22},
    )
    within = f" in {lines.division.label}" if lines.division.label else ""
    layers = [grey, *_marked_cap(), *_in_colour(labels), *_strip()]
    return Figure(f"Rank at every cap{within}", layers, data, HEIGHT, key=_key(lines, thinned))


def _key(lines: RankCurves, thinned: bool) -> str:
    sentences = ["The strip shows who has the lowest total, and a diamond marks a best rank."]
    if thinned:
        sentences.append("Coloured curves are thinned, keeping their best points.")
    if lines.sampled:
        sentences.append("Grey curves use a sample of caps.")
    if lines.field.players > MOST_GREY:
        sentences.append(f"Grey shows {MOST_GREY} of the players.")
    if lines.axis.first > lines.field.caps.lowest:
        sentences.append("Everyone ties at lower caps.")
    return " ".join(sentences)


def at_the_cap(answer: GolfSolution, lines: RankCurves, figure: Figure) -> Figure:
    """Mark the cap. That takes one row of data, so a browser need not draw the curves again."""
    cap, axis = answer.question.cap, lines.axis
    words = answer.question.rules.cap_in_words(cap)
    at = axis.last + 0.5 if cap is None else min(max(cap, axis.first - 0.5), axis.last + 0.5)
    on_the_right = bool(axis.position(np.array(at)) > 0.5)
    rule = pd.DataFrame({"x": [float(at)], "label": [words], "right": [on_the_right]})
    figure = replace(figure, data={**figure.data, "rule": rule}, marked=words)
    phrases = [GOLF.size(lines.field.players, lines.field.holes)]
    if answer.rules.ties == "worst":
        phrases.append("ties share the worse place")
    phrases += [each.phrase for each in answer.question.settings()]
    return figure.about(answer.source, phrases)


def _marked_cap() -> list[Spec]:
    label = {
        "color": INK,
        "fontWeight": "bold",
        "align": {"expr": "datum.right ? 'right' : 'left'"},
    }
    return [
        layer("rule", "rule", {"color": INK, "strokeDash": [4, 3]}, x=number("x")),
        layer("rule", "text", label, x=number("x"), y={"value": -8}, text=text("label")),
    ]


def _in_colour(labels: list[str]) -> list[Spec]:
    colour = text("Player", scale={"domain": labels, "range": COLOURS}, legend=None)
    nudge = {"expr": "datum.nudge"}
    diamond = {"filled": True, "size": 170, "opacity": 1, "shape": "diamond", "xOffset": nudge}
    return [
        layer(
            "lines",
            "line",
            {"interpolate": "step-after", "strokeWidth": 2.5, "yOffset": nudge},
            x=number("x"),
            y=number("Rank"),
            color=colour,
            detail=text("piece"),
        ),
        layer(
            "hovers",
            "circle",
            {"size": 250, "opacity": 0, "aria": False},
            x=number("Cap"),
            y=number("Rank"),
            tooltip=[number("Cap"), number("Rank"), text("Players")],
        ),
        layer(
            "bests",
            "point",
            {**diamond, "stroke": PAPER, "strokeWidth": 1},
            x=number("x"),
            y=number("Best rank"),
            color=colour,
            tooltip=[text("Player"), number("Best rank"), text("At caps")],
        ),
        layer(
            "bests",
            "text",
            {"align": "left", "dx": 6, "fontWeight": "bold"},
            x={"value": "width"},
            y=number("height"),
            color=colour,
            text=text("short"),
        ),
    ]


def _strip() -> list[Spec]:
    shared = {"x": number("left"), "tooltip": [text("Caps"), text("Lowest total")]}
    style = {
        "align": "left",
        "dx": 4,
        "color": INK,
        "limit": {"expr": "max(1, datum.share * width - 6)"},
        "opacity": {"expr": "datum.share * width > 22 ? 1 : 0"},
    }
    middle = {"value": (STRIP_TOP + STRIP_BOTTOM) / 2}
    return [
        layer(
            "winners",
            "rect",
            {"fillOpacity": 0.35, "stroke": GREY, "strokeWidth": 0.5},
            x2={"field": "right"},
            y={"value": STRIP_TOP},
            y2={"value": STRIP_BOTTOM},
            fill=text("shade", scale=None),
            **shared,
        ),
        layer("winners", "text", style, y=middle, text=text("label"), **shared),
    ]


def _cap_scale(axis: CapAxis) -> Spec:
    domain = [axis.first - 0.5, axis.last + 0.5]
    if not axis.is_log:
        return {"scale": span(*domain), "axis": whole_axis(axis.first, axis.last, 15, grid=False)}
    powers = [10**power for power in range(10) if axis.first <= 10**power <= axis.last]
    return {
        # A cap of 0 over par has no logarithm.
        "scale": {"type": "log" if axis.first else "symlog", "domain": domain, "nice": False},
        "axis": {"values": powers, "format": ",d", "labelOverlap": "greedy"},
    }
