"""The chart of a season: how much each cap would have changed."""

import pandas as pd

from ..figure import COLOURS, INK, LEGEND, Figure, layer, number, span, text
from .answer import SeasonAnswer
from .words import measures, rules_in_force

HEIGHT = 450


def caps(answer: SeasonAnswer) -> Figure:
    caps, series = answer.effects.caps, measures(answer)
    shares = pd.DataFrame(
        {"Cap": cap, "Measure": name, "Count": count, "Of": whole, "Share": count / whole}
        for name, (counts, whole) in series.items()
        for cap, count in zip(caps, counts, strict=True)
    )
    axis = {"labelAngle": 0, "labelOverlap": "greedy", "format": ",d"}
    title = answer.question.rules.axis_title()
    cap = {"field": "Cap", "type": "ordinal", "title": title, "axis": axis}
    share = number("Share", title="Share of all", scale=span(0, 1), axis={"format": ".0%"})
    legend = {**LEGEND, "labelLimit": 220, "columns": {"expr": "containerSize()[0] < 640 ? 1 : 3"}}
    colour = text("Measure", scale={"domain": list(series), "range": COLOURS[:3]}, legend=legend)
    shapes = {"domain": list(series), "range": ["circle", "square", "diamond"]}
    tooltip = [
        number("Cap"),
        text("Measure"),
        number("Count"),
        number("Of"),
        number("Share", format=".1%"),
    ]
    layers = [
        layer("chosen", "rule", {"color": INK, "strokeDash": [4, 3]}, x=cap),
        layer("shares", "line", x=cap, y=share, color=colour),
        layer(
            "shares",
            "point",
            {"filled": True, "size": 70 if len(caps) < 30 else 20, "opacity": 1},
            x=cap,
            y=share,
            color=colour,
            shape=text("Measure", scale=shapes, legend=legend),
            tooltip=tooltip,
        ),
    ]
    chosen = [answer.cap()] if answer.cap() in caps else []
    phrases = [
        *rules_in_force(answer),
        answer.question.rules.cap_in_words(answer.cap()) + " marked" * bool(chosen),
    ]
    subtitle = "; ".join(phrases).replace('"', "")
    return Figure(
        "What each cap would have changed",
        layers,
        {"shares": shares, "chosen": pd.DataFrame({"Cap": pd.Series(chosen, dtype="int64")})},
        HEIGHT,
        subtitle[0].upper() + subtitle[1:] + ".",
        " ".join(answer.remarks()),
    )
