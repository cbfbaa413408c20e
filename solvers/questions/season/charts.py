"""The chart of a season: how much each cap would have changed."""

import pandas as pd

from ..figure import COLOURS, GREY, INK, LEGEND, Figure, Spec, layer, number, text
from . import words
from .solution import SeasonSolution

HEIGHT = 450


def caps(answer: SeasonSolution) -> Figure:
    rows = answer.worth_comparing()
    series = words.measures(answer, rows)
    shares = pd.DataFrame(
        {"Cap": row.cap, "Measure": name, "Count": count, "Of": whole, "Share": count / whole}
        for name, (counts, whole) in series.items()
        for row, count in zip(rows, counts, strict=True)
    )
    rules = answer.question.rules
    axis = {"labelAngle": 0, "format": ",d"}
    cap: Spec = {"field": "Cap", "type": "ordinal", "title": rules.axis_title(), "axis": axis}
    cap["scale"] = {"paddingInner": 0.25}  # The gap shows which bars belong to one cap.
    highest = max(0.05, shares["Share"].max()) * 1.08
    place: Spec = {
        "x": cap,
        "xOffset": text("Measure", scale={"domain": list(series), "paddingInner": 0.05}),
        "y": number(
            "Share",
            title=words.share_title(answer),
            scale={"domain": [0, highest]},
            axis={"format": ".0%", "tickCount": 5},
        ),
    }
    legend = {**LEGEND, "labelLimit": 240, "columns": {"expr": "containerSize()[0] < 640 ? 1 : 3"}}
    colour = text("Measure", scale={"domain": list(series), "range": COLOURS[:3]}, legend=legend)
    tooltip = [number("Cap"), text("Measure"), number("Count"), number("Of")]
    fits = {"expr": "bandwidth('x') > 9 * length('' + datum.Count) + 14 ? 1 : 0"}
    above = {"dy": -7, "color": INK, "fontSize": 11, "aria": False, "opacity": fits}
    layers = [
        layer("chosen", "rect", {"color": GREY, "opacity": 0.2}, x=cap),
        layer("shares", "bar", color=colour, tooltip=tooltip, **place),
        layer("shares", "text", above, text=number("Count", format=",d"), **place),
    ]
    data = {"shares": shares, "chosen": pd.DataFrame({"Cap": [answer.cap()]})}
    key = f"The numbers are counts, and the shaded band is {rules.cap_in_words(answer.cap())}."
    figure = Figure("What each cap would have changed", layers, data, HEIGHT, key=key)
    return figure.about(words.source(answer), words.rules_in_force(answer))
