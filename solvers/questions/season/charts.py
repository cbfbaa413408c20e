"""The chart of a season: how much each cap would have changed."""

import json
from collections.abc import Callable
from textwrap import wrap

import pandas as pd

from ..figure import BLUE, GREY, INK, ORANGE, ROOM, Figure, Spec, layer, number, span, text
from . import words
from .comparison import LONGEST_BAR, TITLE, bars, key, measures
from .solution import SeasonSolution

AROUND, ROW = 200, 32  # pixels of height for the titles, and for each cap
IS_NARROW = f"{ROOM} < 600"


def caps(answer: SeasonSolution) -> Figure:
    """Draw a row for each cap and a column for each measure, with all bars on one scale."""
    shares = pd.DataFrame(
        {
            "Cap": bar.cap,
            "Row": bar.row,
            "Measure": bar.measure.name,
            "Count": bar.number,
            "Of": bar.measure.whole,
            "Share": bar.number / bar.measure.whole,
            "Percent": bar.percent,
            "Start": bar.column,
            "End": bar.column + LONGEST_BAR * bar.length,
        }
        for bar in bars(answer)
    )
    rows = shares["Row"].unique().tolist()
    labels = {"labelColor": INK, "labelFontSize": 13, "ticks": False, "grid": False}
    y = text("Row", title=None, scale={"domain": rows, "padding": 0}, axis=labels)
    x = number("Start", title=None, scale=span(0, 3), axis=_headings(answer))
    colour = {"condition": {"test": "datum.Start == 2", "value": ORANGE}, "value": BLUE}
    tooltip = [text("Row", title="Cap"), text("Measure"), number("Count"), number("Of")]
    count = "' (' + format(datum.Count, ',') + ')'"
    label = f"datum.Percent + ({IS_NARROW} || !datum.Count ? '' : {count})"
    beside = {"align": "left", "dx": 4, "color": INK, "aria": False, "text": {"expr": label}}
    bar: Spec = {"height": {"band": 0.62}}
    layers = [
        layer("chosen", "rect", {"color": GREY, "opacity": 0.18, "aria": False}, y=y),
        layer("shares", "bar", bar, x=x, x2={"field": "End"}, y=y, color=colour, tooltip=tooltip),
        layer("shares", "text", beside, x=number("End"), y=y),
    ]
    chosen = shares.loc[shares["Cap"] == answer.cap(), ["Cap", "Row"]].head(1)
    data = {"shares": shares, "chosen": chosen}
    figure = Figure(TITLE, layers, data, AROUND + ROW * len(rows), key=key(answer))
    return figure.about(words.source(answer), words.rules_in_force(answer))


def _headings(answer: SeasonSolution) -> Spec:
    """Return an axis whose ticks are the starts of the columns, and whose labels head them."""
    each = measures(answer)
    wide = json.dumps([[measure.name, measure.unit] for measure in each])
    narrow = json.dumps([[*wrap(measure.name, 12), f"% of {measure.whole:,}"] for measure in each])
    return {
        "orient": "top",
        "values": [0, 1, 2],
        "labelExpr": f"({IS_NARROW} ? {narrow} : {wide})[datum.value]",
        "labelAlign": "left",
        "labelBaseline": "top",
        "labelPadding": {"expr": f"{IS_NARROW} ? 50 : 36"},
        "labelColor": INK,
        "labelFontWeight": 600,
        "labelLineHeight": 15,
        "labelLimit": 0,
        "labelOverlap": False,
        "ticks": False,
        "grid": True,
        "gridColor": GREY,
        "gridOpacity": 0.5,
    }


CHARTS: dict[str, Callable[[SeasonSolution], Figure]] = {"caps": caps}
