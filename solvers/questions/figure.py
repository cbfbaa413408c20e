"""Charts that stand alone, and the pieces that they share.

They are written as Vega-Lite, since building Altair's objects takes longer than solving most
questions. Names are always values in the data, never fields.
"""

import json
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
Data = dict[str, pd.DataFrame]

# The Okabe-Ito set, which colour-blind readers can tell apart.
COLOURS = ["#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9"]
BLUE, ORANGE = COLOURS[:2]
GREY = "#8A8F98"
IS_DARK = "background && luminance(background) < 0.4"
INK = {"expr": f"{IS_DARK} ? '#FAFAFA' : '#31333F'"}
QUIET_INK = {"expr": f"{IS_DARK} ? '#B8BCC6' : '#5A5E6B'"}
PAPER = {"expr": "background || 'white'"}
WIDTH = 720  # pixels, where no page sets it
SAVED_TEXT_WIDTH = WIDTH - 100  # Other fonts run wider than a page's.
SUBTITLE_LINES = 2
ROOM = f"(containerSize()[0] || {WIDTH})"  # an expression for the width of the whole chart
LEGEND = {"orient": "bottom", "offset": 10}
WRAPPED_AT = (260, 320, 355, 400, 500, 600, 720, 900)  # the widths for which titles are wrapped
TITLE_SIZE, TEXT_SIZE = 17, 12  # pixels
TITLE_LETTER, TEXT_LETTER = 9.3, 5.4  # the pixels that a letter takes on a page, on average
# Streamlit's own grey is too faint to read, and it moves or drops an axis's labels.
GUIDE = {
    "labelColor": QUIET_INK,
    "titleColor": QUIET_INK,
    "labelFontSize": TEXT_SIZE,
    "titleFontSize": TEXT_SIZE,
    "titleFontWeight": 600,
}
# Legends start at the chart's left edge, one under another. Side by side, two overflow a phone.
STACKED = {"expr": "{direction: 'vertical', frame: 'bounds'}"}
CONFIG = {
    "axis": {
        **GUIDE,
        "labelFlush": False,
        "labelOverlap": False,
        "labelSeparation": 8,
        "labelPadding": 6,
        "titlePadding": 8,
        "domain": False,
    },
    "legend": {
        **GUIDE,
        "titlePadding": 4,
        "padding": 0,
        "rowPadding": 3,
        "symbolStrokeWidth": 2,
        "layout": STACKED,
    },
    "text": {"fontSize": TEXT_SIZE},
    "view": {"stroke": None},
}


@dataclass(frozen=True)
class Figure:
    title: str
    layers: list[Spec]
    data: Data
    """What the layers draw, by name."""
    height: int
    subtitle: str = ""
    """The input, the rules in force, what is left out, and any caution about the answer."""
    key: str = ""
    """What it shows, and how to read it. This stands under the plot."""
    marked: str = ""
    """What is in focus, where the plot itself says so."""

    def about(self, source: str, phrases: Sequence[str], cautions: Sequence[str] = ()) -> Self:
        """Return this figure with a subtitle that names its input, its rules and any cautions.

        If that passes two lines, the last phrases are only counted.
        """
        caution = f" Caution: {'; '.join(cautions)}." if cautions else ""
        # One phrase is never counted, since it is hardly longer than the words that would hide it.
        for hidden in (0, *range(2, len(phrases))):
            more = [f"and {hidden} more choices"] if hidden else []
            rules = "; ".join([*phrases[: len(phrases) - hidden], *more]).replace('"', "")
            subtitle = (f"{source}: {rules}." if source else f"{capitalised(rules)}.") + caution
            if len(_wrapped(subtitle, TEXT_LETTER, SAVED_TEXT_WIDTH)) <= SUBTITLE_LINES:
                break
        return replace(self, subtitle=subtitle)

    def spec(self, width: int | None = None) -> Spec:
        """Return all but the data. With no width, the titles wrap to fit their container."""
        title = {
            "text": _wrapped(self.title, TITLE_LETTER, width),
            "subtitle": _wrapped(self.subtitle, TEXT_LETTER, width),
            "fontSize": TITLE_SIZE,
            "subtitleFontSize": TEXT_SIZE,
            "subtitleLineHeight": TEXT_SIZE + 4,
            "subtitlePadding": 5,
            "anchor": "start",
            "color": INK,
            "subtitleColor": QUIET_INK,
            "offset": 12,
            "limit": 0,  # Otherwise Streamlit cuts off the end of a full line.
        }
        return {
            "title": title,
            "layer": [*self.layers, *_key(self.key, width)],
            "height": self.height,
            "padding": dict.fromkeys(["left", "top", "right", "bottom"], 8),
            "config": CONFIG,
        }

    def altair(self) -> Chart:
        """Only a page answers clicks, and Altair would declare a layer's selection twice."""
        import altair as alt

        spec = self.spec(SAVED_TEXT_WIDTH)
        layers = [{key: each[key] for key in each if key != "params"} for each in spec["layer"]]
        size = {"width": WIDTH, "autosize": {"type": "fit", "contains": "padding"}}
        chart: alt.LayerChart = alt.LayerChart.from_dict({**spec, **size, "layer": layers})
        chart.datasets = {
            name: json.loads(frame.to_json(orient="records")) for name, frame in self.data.items()
        }
        return chart


def _key(key: str, width: int | None) -> list[Spec]:
    """A chart can have only one title, so its key is the title of a legend with no entries."""
    # Vega-Lite hands a legend's title on as it is, so an expression must be in Vega's form.
    title = _wrapped(key, TEXT_LETTER, width, "signal")
    legend = {**LEGEND, "title": title, "titleFontWeight": 400, "titleLimit": 0, "values": []}
    encoding = {"strokeDash": text("key", legend=legend)}
    return [{"data": {"values": []}, "mark": "rule", "encoding": encoding}] if key else []


def _wrapped(words: str, letter: float, width: int | None, form: str = "expr") -> list[str] | Spec:
    """Vega-Lite wraps no text, so an expression picks among lines that are wrapped here."""

    def lines(pixels: int) -> list[str]:
        return wrap(words, int((pixels - 16) / letter), break_on_hyphens=False)

    if width is not None:
        return lines(width)
    choice = json.dumps(lines(WRAPPED_AT[0]))
    for pixels in WRAPPED_AT[1:]:
        choice = f"containerSize()[0] >= {pixels} ? {json.dumps(lines(pixels))} : {choice}"
    return {form: choice}


def layer(data: str, mark: str, style: Spec | None = None, **channels: Any) -> Spec:
    return {"data": {"name": data}, "mark": {"type": mark, **(style or {})}, "encoding": channels}


def number(field: str, **more: Any) -> Spec:
    return {"field": field, "type": "quantitative", **more}


def text(field: str, **more: Any) -> Spec:
    return {"field": field, "type": "nominal", **more}


def names_axis(title: str | None, order: list[str], field: str = "short", **axis: Any) -> Spec:
    """Return the encoding of a field of names, in this order."""
    limit = {"expr": f"{ROOM} * 0.45"}
    axis = {"labelLimit": limit, "grid": False, "ticks": False, **axis}
    return text(field, title=title, scale={"domain": order}, axis={"labelColor": INK, **axis})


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
    later = range(lowest + step // 2 + 1, highest + 1)
    ticks = [lowest, *later[-later.start % step :: step]]
    # Vega thins the values down to the count of ticks, which by default can lose the lowest.
    return {
        "values": ticks,
        "tickCount": len(ticks),
        "format": ",d",
        "labelOverlap": "greedy",
        **more,
    }
