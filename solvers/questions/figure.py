"""Charts that stand alone, and the pieces that they share.

They are written as Vega-Lite, since building Altair's objects takes longer than solving most
questions. Names are always values in the data, never fields.
"""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from textwrap import wrap
from typing import TYPE_CHECKING, Any, Self, TypeAlias

import pandas as pd

from ..errors import capitalised

if TYPE_CHECKING:
    import altair as alt

Chart: TypeAlias = "alt.LayerChart"
Spec = dict[str, Any]

# The Okabe-Ito set, which colour-blind readers can tell apart.
COLOURS = ["#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9"]
BLUE, ORANGE = COLOURS[:2]
GREY = "#8A8F98"
INK = {"expr": "background && luminance(background) < 0.4 ? '#FAFAFA' : '#31333F'"}
PAPER = {"expr": "background || 'white'"}
LEGEND = {"orient": "bottom", "title": None, "columns": 4, "labelLimit": 160, "offset": 8}
WIDTH = 720  # pixels, where no page sets it
WRAPPED_AT = (260, 320, 400, 500, 600, 720, 900)  # the widths for which titles are wrapped
TITLE_SIZE, SUBTITLE_SIZE = 15, 12  # pixels
LETTER_WIDTH = 0.54  # as a share of the size of the font


@dataclass(frozen=True)
class Figure:
    title: str
    layers: list[Spec]
    data: dict[str, pd.DataFrame]
    """What the layers draw, by name."""
    height: int
    subtitle: str = ""
    """The input, and the rules in force."""
    key: str = ""
    """How to read it."""
    marked: str = ""
    """What is in focus, where the plot itself says so."""

    def about(self, source: str, phrases: Sequence[str]) -> Self:
        """Return this figure with a subtitle that names its input and its rules."""
        rules = "; ".join(phrases).replace('"', "")
        subtitle = f"{source}: {rules}." if source else f"{capitalised(rules)}."
        return replace(self, subtitle=subtitle)

    def spec(self, width: int | None = None) -> Spec:
        """Return all but the data. With no width, the titles wrap to fit their container."""
        title = {
            "text": _wrapped([self.title], TITLE_SIZE, width),
            "subtitle": _wrapped([self.subtitle, self.key], SUBTITLE_SIZE, width),
            "fontSize": TITLE_SIZE,
            "subtitleFontSize": SUBTITLE_SIZE,
            "anchor": "start",
            "color": INK,
            "subtitleColor": INK,
            "offset": 10,
        }
        padding = dict.fromkeys(["left", "top", "right", "bottom"], 8)
        return {"title": title, "layer": self.layers, "height": self.height, "padding": padding}

    def altair(self) -> Chart:
        import altair as alt

        chart: alt.LayerChart = alt.LayerChart.from_dict({**self.spec(WIDTH), "width": WIDTH})
        chart.datasets = {
            name: json.loads(frame.to_json(orient="records")) for name, frame in self.data.items()
        }
        return chart


def _wrapped(paragraphs: list[str], size: int, width: int | None) -> list[str] | Spec:
    """Vega-Lite wraps no text, so an expression picks among lines that are wrapped here."""

    def lines(pixels: int) -> list[str]:
        letters = int((pixels - 16) / (size * LETTER_WIDTH))
        return [line for paragraph in paragraphs for line in wrap(paragraph, letters)]

    if width is not None:
        return lines(width)
    choice = json.dumps(lines(WRAPPED_AT[0]))
    for pixels in WRAPPED_AT[1:]:
        choice = f"containerSize()[0] >= {pixels} ? {json.dumps(lines(pixels))} : {choice}"
    return {"expr": choice}


def layer(data: str, mark: str, style: Spec | None = None, **channels: Any) -> Spec:
    return {"data": {"name": data}, "mark": {"type": mark, **(style or {})}, "encoding": channels}


def number(field: str, **more: Any) -> Spec:
    return {"field": field, "type": "quantitative", **more}


def text(field: str, **more: Any) -> Spec:
    return {"field": field, "type": "nominal", **more}


def span(first: float, last: float) -> Spec:
    """Return a scale with exactly these ends."""
    return {"domain": [first, last], "nice": False, "zero": False}


def whole_axis(lowest: int, highest: int, most_ticks: int = 10, **more: Any) -> Spec:
    """Return an axis with ticks on whole numbers only, starting with the lowest."""
    step = next(
        size * 10**power
        for power in range(12)
        for size in (1, 2, 5)
        if size * 10**power * most_ticks >= highest - lowest
    )
    later = range(lowest + (step + 1) // 2, highest + 1)
    ticks = [lowest, *later[-later.start % step :: step]]
    return {"values": ticks, "format": ",d", "labelOverlap": "greedy", **more}


def shortened(labels: Sequence[str], most: int = 26) -> list[str]:
    """Cut the middle out of long labels, and number any that then look alike.

    >>> shortened(["Member for North Ward", "Member for South Ward", "Bo"], 10)
    ['Membe…Ward (1)', 'Membe…Ward (2)', 'Bo']
    """
    head, tail = most // 2, most - most // 2 - 1
    short = [each if len(each) <= most else f"{each[:head]}…{each[-tail:]}" for each in labels]
    alike, seen = Counter(short), Counter[str]()
    for at, label in enumerate(short):
        if alike[label] > 1:
            seen[label] += 1
            short[at] = f"{label} ({seen[label]})"
    return short
