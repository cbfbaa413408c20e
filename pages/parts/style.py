"""Chart colours: the Okabe-Ito set, which colour-blind readers can tell apart."""

import altair as alt

BLUE, ORANGE, GREEN, RED, PURPLE, SKY = COLOURS = [
    "#0072B2",
    "#E69F00",
    "#009E73",
    "#D55E00",
    "#CC79A7",
    "#56B4E9",
]
GREY = "#8A8F98"
INK = "currentColor"  # the page's text colour, so it follows light and dark

Chart = alt.Chart | alt.LayerChart | alt.FacetChart


def whole_axis(lowest: int, highest: int, most_ticks: int = 10, **more: object) -> alt.Axis:
    """Ticks on whole numbers only, starting with the lowest."""
    step = next(
        size * 10**power
        for power in range(12)
        for size in (1, 2, 5)
        if size * 10**power * most_ticks >= highest - lowest
    )
    later = range(lowest + (step + 1) // 2, highest + 1)
    ticks = [lowest, *later[-later.start % step :: step]]
    return alt.Axis(values=ticks, format=",d", labelOverlap="greedy", **more)  # type: ignore[arg-type]


def tooltips(*fields: str) -> list[alt.Tooltip]:
    """Like every channel in these charts, objects: Altair takes far longer over plain strings."""
    return [alt.Tooltip(field) for field in fields]
