"""The chart of a golf answer: rank against cap."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from ...errors import counted
from ...problems import GOLF
from ..figure import (
    COLOURS,
    GREY,
    INK,
    IS_DARK,
    PAPER,
    QUIET_INK,
    Figure,
    Spec,
    layer,
    number,
    span,
    text,
    whole_axis,
)
from ..setting import in_short
from .curves import CapAxis, RankCurves, shared_stretches
from .solution import GolfSolution

STRIP_TOP, STRIP_BOTTOM = -40, -18  # pixels above the plot
MOST_LEADS = 500
FITS = "6 * length({}) < datum.share * width - 2"  # a text, in a box of the strip
HEIGHT = 450
LINE, DIAMOND = 2.5, 13  # pixels across
LINE_RIM, DIAMOND_RIM = 3.5, 8  # the pixels that each gains for every tied one drawn inside it
LEAST_CLEARANCE = 14  # pixels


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
        "shared": shared_stretches(corners),
        "bests": lines.best_points(chosen),
        "hovers": lines.hover_points(chosen),
        "winners": winners.assign(shade=[shades.get(n, GREY) for n in winners["Lowest total"]]),
        "heading": pd.DataFrame({"label": ["Lowest total"]}),
    }
    # The first and the last rank stand clear of the edges, by half of the largest mark.
    clear = max(
        LEAST_CLEARANCE, (DIAMOND + DIAMOND_RIM * max(data["bests"]["inside"], default=0)) / 2
    )
    unit = answer.question.rules.axis_title()
    grey = layer(
        "field",
        "line",
        {"interpolate": "step-after", "color": GREY, "strokeWidth": 1, "aria": False},
        x=number("x", title=f"{unit} (log scale)" if axis.is_log else unit, **_cap_scale(axis)),
        y=number(
            "Rank",
            title="Rank",
            scale={**span(players, 1), "range": [{"expr": f"height - {clear}"}, clear]},
            axis=whole_axis(1, players, 12 if players <= 12 else 6, grid=False, labelOverlap=False),
        ),
        detail=[text("line"), text("piece")],
        opacity={"value": 0.5 if players <= 30 else 0.22},
    )
    within = f" in {lines.division.label}" if lines.division.label else ""
    layers = [grey, *_marked_cap(), *_in_colour(labels), *_strip(players)]
    return Figure(f"Rank versus cap{within}", layers, data, HEIGHT, key=_key(lines, thinned))


def _key(lines: RankCurves, thinned: bool) -> str:
    grey, players = len(lines.grey_players), lines.field.players
    sentences = [
        "A line is a player, and a diamond their best rank. Tied ones lie one inside another."
    ]
    if grey < players or lines.sampled:
        some = f"{grey:,} of the {players:,} players" if grey < players else "the field"
        sentences.append(f"Grey shows {some}{' at a sample of caps' if lines.sampled else ''}.")
    if thinned:
        sentences.append("Coloured lines are thinned.")
    if lines.axis.first > lines.field.caps.lowest:
        sentences.append("Everyone ties at lower caps.")
    return " ".join(sentences)


def at_the_cap(answer: GolfSolution, lines: RankCurves, figure: Figure) -> Figure:
    """Mark the cap. That takes one row of data, so a browser need not draw the curves again."""
    cap, axis, field = answer.cap(), lines.axis, lines.field
    words = answer.question.rules.cap_in_words(answer.question.cap)
    # The right edge stands for every higher cap only if no score is above it.
    is_drawn = axis.first <= cap and min(cap, field.highest_scores.max()) <= axis.last
    at = min(cap, axis.last + 0.5)
    on_the_right = bool(axis.position(np.array(at)) > 0.5)
    rule = pd.DataFrame({"x": [float(at)], "label": [words], "right": [on_the_right]})
    data = {**figure.data, "rule": rule if is_drawn else rule[:0]}
    figure = replace(figure, data=data, marked=words if is_drawn else "")
    phrases = [GOLF.size(field.players, field.holes)]
    if unfinished := len(answer.roster.unfinished):
        whose = "" if lines.field.players == len(answer.people) else "the file's "
        phrases.append(f"{whose}{counted(unfinished, 'unfinished card')} left out")
    if answer.rules.ties == "worst":
        phrases.append("ties share the worse place")
    phrases += in_short(answer.question.settings())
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
    """Every mark stands on its rank. Tied ones are drawn one inside another, so that all show."""
    colour = text("Player", scale={"domain": labels, "range": COLOURS}, legend=None)
    size = {"expr": f"pow({DIAMOND} + {DIAMOND_RIM} * datum.inside, 2)"}
    diamond = {"filled": True, "size": size, "opacity": 1, "shape": "diamond"}
    # A name keeps its line's hue, at a lightness that can be read on the background.
    hue = "hcl(scale('color', datum.Player))"
    ink = {"expr": f"hcl({hue}.h, {hue}.c, {IS_DARK} ? 70 : 44)"}
    return [
        layer(
            "lines",
            "line",
            {"interpolate": "step-after", "strokeWidth": LINE},
            x=number("x"),
            y=number("Rank"),
            color=colour,
            detail=text("piece"),
        ),
        layer(
            "shared",
            "rule",
            {"strokeWidth": {"expr": f"{LINE} + {LINE_RIM} * datum.inside"}, "aria": False},
            x=number("x"),
            x2={"field": "until"},
            y=number("Rank"),
            color=colour,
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
            "rule",
            {"x2Offset": 12, "strokeWidth": 1.5, "aria": False},
            x={"value": "width"},
            x2={"value": "width"},
            y=number("end"),
            y2={"field": "height"},
            color=colour,
        ),
        layer(
            "bests",
            "text",
            {"align": "left", "dx": 15, "fontWeight": "bold", "color": ink},
            x={"value": "width"},
            y=number("height"),
            text=text("short"),
        ),
    ]


def _strip(players: int) -> list[Spec]:
    """A box shows the first of its labels that fits whole, or else none."""
    shared = {"x": number("left"), "tooltip": [text("Caps"), text("Lowest total")]}
    tie = f"(datum.players == {players} ? 'All' : datum.players) + ' tie'"
    label = "''"
    for each in ("'tie'", tie):
        label = f"datum.players > 1 && {FITS.format(each)} ? {each} : {label}"
    names = "datum['Lowest total']"
    label = f"datum.players < 3 && {FITS.format(names)} ? {names} : {label}"
    style = {"align": "left", "dx": 3, "color": INK, "fontSize": 11, "text": {"expr": label}}
    heading = {"align": "left", "dx": 6, "color": QUIET_INK}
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
        layer("winners", "text", style, y=middle, **shared),
        layer("heading", "text", heading, x={"value": "width"}, y=middle, text=text("label")),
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


CHARTS: dict[str, Callable[[GolfSolution], Figure]] = {"ranks": ranks}
