"""The chart of the worked round in docs/methods.md: two players' totals against the cap."""

from itertools import pairwise

import pandas as pd

from ..figure import BLUE, GREY, INK, ORANGE, PAPER, Figure, layer, number, span, text, whole_axis

CARDS = {"Ada": (4, 4, 4, 12), "Ben": (1, 7, 7, 7)}

Card = tuple[int, ...]


def total(card: Card, cap: float) -> float:
    return sum(min(score, cap) for score in card)


def crossings(one: Card, other: Card) -> list[float]:
    """Return the caps, whole or not, at which two totals pass each other between breakpoints.

    >>> crossings((4, 4, 4), (1, 9, 9))
    [5.5]
    """
    gaps = [(cap, total(one, cap) - total(other, cap)) for cap in sorted({*one, *other})]
    return [
        left + (right - left) * before / (before - after)
        for (left, before), (right, after) in pairwise(gaps)
        if before * after < 0
    ]


def totals_against_the_cap() -> Figure:
    first, second = CARDS.values()
    last = max(*first, *second) + 2
    corners = pd.DataFrame(
        {"Player": name, "Cap": cap, "Total": total(card, cap), "is_score": cap in card}
        for name, card in CARDS.items()
        for cap in sorted({0, *card, last})
    )
    data = {
        "lines": corners,
        "breakpoints": corners[corners["is_score"]],
        "ends": corners[corners["Cap"] == last],
        "crossings": pd.DataFrame(
            {"Cap": cap, "Total": total(first, cap), "label": f"They cross at {cap:g}"}
            for cap in crossings(first, second)
        ),
    }
    place = {
        "x": number("Cap", scale=span(0, last), axis=whole_axis(0, last, last, grid=False)),
        "y": number("Total"),
    }
    colour = text("Player", scale={"range": [BLUE, ORANGE]}, legend=None)
    ring = {"size": 160, "color": INK, "fill": PAPER, "opacity": 1}
    above = {"align": "right", "dx": -6, "dy": -14, "color": INK}
    beside = {"align": "left", "dx": 6, "fontWeight": "bold", "color": INK}
    layers = [
        layer("crossings", "rule", {"color": GREY, "strokeDash": [4, 3]}, **place, y2={"datum": 0}),
        layer("crossings", "point", ring, **place),
        layer("lines", "line", {"strokeWidth": 2.5}, **place, color=colour),
        layer("breakpoints", "circle", {"size": 90, "opacity": 1}, **place, color=colour),
        layer("crossings", "text", above, **place, text=text("label")),
        layer("ends", "text", beside, **place, text=text("Player")),
    ]
    cards = " ".join(f"{name} scores {', '.join(map(str, card))}." for name, card in CARDS.items())
    key = "A dot is a breakpoint, and a ring a crossing. The lower line leads."
    return Figure("Two totals against the cap", layers, data, 420, subtitle=cards, key=key)
