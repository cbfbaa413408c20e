"""The charts of a Council answer."""

import json
from collections.abc import Callable
from itertools import pairwise

import numpy as np
import pandas as pd

from ...arrays import Ints, run_starts
from ...errors import InputError, counted
from ...reader import pick
from ..figure import (
    BLUE,
    GREY,
    INK,
    LEGEND,
    ORANGE,
    QUIET_INK,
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
from ..setting import in_short
from . import chair_chart, words
from .chair_chart import CLICK as CLICK
from .chair_chart import MOST_DOTS, PASSED
from .chair_chart import MOST_NAMES as MOST_NAMES
from .shades import shades
from .solution import STATUSES, CouncilSolution

MOST_TALLIES = 20
MOST_IN_HEATMAP = 110
PALE_BLUE = "#E3F0F8"
CAPTION_LETTERS = (36, 60, 85, 110, 140)  # the lengths to which an ordinance's title is cut
LETTER = 6.3  # the pixels that a letter of a title or a tally takes, with some to spare


def is_worth_drawing(answer: CouncilSolution, name: str) -> bool:
    """Return False for a chart that would show no more than a sentence says."""
    if name == "pairs":
        return len(answer.people) <= MOST_IN_HEATMAP and bool(answer.chamber.pivotal.any())
    if name == "decisive":
        return bool(answer.chamber.decisive().any())
    if name == "ordinances":
        return not answer.unvoted.all()
    return has_dots(answer) or bool(np.ptp(answer.result.approved))


def has_dots(answer: CouncilSolution) -> bool:
    """Return True if the chart of chairs has a dot for each, which can be clicked."""
    return len(answer.people) <= MOST_DOTS


def chairs(answer: CouncilSolution, colour_by: str | None = None) -> Figure:
    """Draw each chair's result, against that with nobody sitting out and any pair in focus."""
    return _titled(answer, chair_chart.draw(answer, shades(answer, colour_by)), 2)


def ordinances(answer: CouncilSolution, most: int = MOST_TALLIES) -> Figure:
    """Draw the votes to spare as each vote was held, so that a single vote shows."""
    frame, rest = _closest_votes(answer, most)
    lowest, highest = min([-1, *frame["To spare"]]), max([1, *frame["To spare"]])
    tally_width = 16 + LETTER * max(map(len, frame["Tally"]), default=0)
    scale = {**span(lowest, highest), "range": [tally_width + 10, {"expr": "width - 10"}]}
    axis = whole_axis(lowest, highest, grid=False)
    x = number("To spare", title="Yes votes to spare", scale=scale, axis=axis)
    y = text("place", scale={"padding": 0.9}, axis=None)
    kinds = list(words.MEANINGS)
    colours = {"domain": kinds, "range": [BLUE, ORANGE, GREY]}
    shapes = {"domain": kinds, "range": ["circle", "diamond", "square"]}
    meaning = f"datum.label + ': ' + {json.dumps(words.MEANINGS)}[datum.label]"
    legend = {**LEGEND, "direction": "vertical", "labelExpr": meaning, "labelLimit": 0}
    colour = text("Status", scale=colours, legend=legend)
    caption = f"datum.cut{CAPTION_LETTERS[0]}"
    for letters in CAPTION_LETTERS[1:]:
        fits = f"length(datum.cut{letters}) * {LETTER} <= width"
        caption = f"{fits} ? datum.cut{letters} : {caption}"
    left: Spec = {"x": {"value": 0}, "y": y}
    title = {"align": "left", "dy": -15, "color": INK, "text": {"expr": caption}}
    guide = {"color": GREY, "opacity": 0.25, "aria": False}
    # The zero is marked in each row, since one long line would run through the titles.
    zero = {"color": INK, "yOffset": -6, "y2Offset": 6, "aria": False}
    layers = [
        layer("ordinances", "rule", guide, x={"value": tally_width}, x2={"value": "width"}, y=y),
        layer("ordinances", "rule", {"strokeWidth": 3}, x=x, x2={"datum": 0}, y=y, color=colour),
        layer("ordinances", "rule", zero, x={"datum": 0}, y=y, y2={"field": "place"}),
        layer(
            "ordinances",
            "point",
            {"filled": True, "size": 130, "opacity": 1},
            x=x,
            y=y,
            color=colour,
            shape=text("Status", scale=shapes, legend=legend),
            tooltip=[text("Ordinance"), text("Tally"), text("Status"), number("To spare")],
        ),
        layer("ordinances", "text", {**title, "limit": {"expr": "width"}}, **left),
        layer(
            "ordinances", "text", {"align": "left", "color": QUIET_INK}, text=text("Tally"), **left
        ),
    ]
    key = "The closest come first. With 0 to spare, an ordinance just passes."
    key += f" Not shown: {rest:,} more, none closer." if rest else ""
    height = 250 + 36 * len(frame)
    figure = Figure("How close each vote was", layers, {"ordinances": frame}, height, key=key)
    return _titled(answer, figure, 0)


def _closest_votes(answer: CouncilSolution, most: int) -> tuple[pd.DataFrame, int]:
    """Return the rows of the chart of ordinances, and how many ordinances are in none of them."""
    margin, status = answer.chamber.margin_without().astype(np.int64), answer.statuses()
    # None to spare and one short are equally close: one vote would change either.
    closeness = (2 * np.abs(2 * margin + 1) + (margin < 0)) * len(STATUSES) + status
    rows = _closest_rows(np.flatnonzero(~answer.unvoted), closeness, most)
    firsts = [int(row[0]) for row in rows]

    def captions(letters: int) -> list[str]:
        names = iter(answer.captions([int(row[0]) for row in rows if len(row) == 1], letters))
        shared = "{:,} ordinances that are equally close"
        return [next(names) if len(row) == 1 else shared.format(len(row)) for row in rows]

    frame = pd.DataFrame(
        {
            "place": range(len(rows)),
            "Ordinance": captions(CAPTION_LETTERS[-1]),
            **{f"cut{letters}": captions(letters) for letters in CAPTION_LETTERS},
            "Tally": [words.tally(answer, row) for row in rows],
            "To spare": margin[firsts],
            "Status": pick(STATUSES, status[firsts]),
        }
    )
    return frame, int(np.count_nonzero(~answer.unvoted)) - sum(map(len, rows))


def decisive(answer: CouncilSolution, colour_by: str | None = None) -> Figure:
    counts, (groups, group_of, colour) = answer.chamber.decisive(), shades(answer, colour_by)
    rows = _closest_rows(np.arange(len(counts)), -counts, MOST_NAMES)
    firsts = np.array([row[0] for row in rows])
    labels = [
        answer.people.label(row[0])
        if len(row) == 1
        else f"{len(row):,} members with {counts[row[0]]:,}"
        for row in rows
    ]
    frame = pd.DataFrame(
        {
            "Member": [answer.people.some(row, quote=False) for row in rows],
            "short": shortened(labels),
            "Decisive": counts[firsts],
            "Group": pick(groups, group_of[firsts]),
        }
    )
    is_one = np.array([len(row) == 1 for row in rows])
    most = max(1, int(counts.max()))
    place: Spec = {
        "x": number(
            "Decisive", title="Ordinances", scale=span(0, most * 1.15), axis=whole_axis(0, most)
        ),
        "y": names_axis(None, frame["short"].tolist()),
        "tooltip": [text("Member"), number("Decisive")],
    }
    beside = {"align": "left", "dx": 4, "color": INK, "aria": False}
    layers = [
        layer("single", "bar", color=colour if is_one.any() else {"value": BLUE}, **place),
        layer("tied", "bar", {"filled": False, "color": GREY}, **place),
        layer("members", "text", beside, text=number("Decisive"), **place),
    ]
    key = "Results that would change if this member alone sat out."
    if rest := len(counts) - sum(map(len, rows)):
        key += f" Not shown: {counted(rest, 'member')} with fewer."
    data = {"members": frame, "single": frame[is_one], "tied": frame[~is_one].drop(columns="Group")}
    return _titled(
        answer, Figure("Who was decisive", layers, data, 210 + 22 * len(rows), key=key), 1
    )


def _closest_rows(entries: Ints, keys: Ints, most: int) -> list[Ints]:
    """Return the entries of each row of a chart, lowest key first, without ever cutting a tie.

    Each has a row of its own as long as whole ties fit. After that, a tie shares one row.

    >>> [row.tolist() for row in _closest_rows(np.arange(6), np.array([1, 2, 2, 2, 0, 0]), 4)]
    [[4], [5], [0], [1, 2, 3]]
    """
    order = entries[np.argsort(keys[entries], kind="stable")]
    starts = np.flatnonzero(run_starts(keys[order]))
    alone = len(order) if len(order) <= most else starts[starts < most].max()
    edges = np.union1d(np.arange(alone), np.append(starts, len(order)))[: most + 1]
    return [order[start:stop] for start, stop in pairwise(edges)]


def pairs(answer: CouncilSolution) -> Figure:
    members = len(answer.people)
    if members > MOST_IN_HEATMAP:
        raise InputError(f"The chart of every pair shows up to {MOST_IN_HEATMAP} members.")
    approved = answer.chamber.approved_by_pair()
    order = np.lexsort((-approved.sum(axis=1), -approved.max(axis=1)))
    chair, deputy = np.nonzero(approved >= 0)
    short, counts = shortened(answer.people.labels(range(members))), approved[chair, deputy]
    frame = pd.DataFrame(
        {"Chair": pick(short, chair), "Deputy": pick(short, deputy), "Approved": counts}
    )
    ends = sorted({int(counts.min()), int(counts.max())})
    legend = {"orient": "top", "format": "d", "values": ends, "gradientLength": 140, "offset": 16}
    shared: Spec = {
        "x": names_axis(
            "Deputy",
            pick(short, order),
            "Deputy",
            labelOverlap=True,
            labelSeparation=0,
            labelAngle=-90,
        ),
        "y": names_axis("Chair", pick(short, order), "Chair", labelOverlap=True, labelSeparation=0),
        "tooltip": [text("Chair"), text("Deputy"), number("Approved", title=PASSED)],
    }
    scale = {"range": [PALE_BLUE, BLUE], "zero": False}
    colour = number("Approved", title=PASSED, scale=scale, legend=legend)
    layers = [layer("pairs", "rect", {"aria": False}, color=colour, **shared)]
    if members <= MOST_NAMES:
        # At this luminance, black and white stand out equally well.
        ink = {"expr": "luminance(scale('color', datum.Approved)) > 0.179 ? 'black' : 'white'"}
        fits = {"expr": f"bandwidth('x') > {7 * len(str(ends[-1])) + 2} ? 1 : 0"}
        style = {"color": ink, "opacity": fits}
        layers.append(layer("pairs", "text", style, text=number("Approved"), **shared))
    some = "" if members <= MOST_NAMES else f" Only some of the {members} are named."
    key, height = f"{PASSED} when these two sit out.{some}", min(1000, 320 + 22 * members)
    return _titled(
        answer, Figure("Approvals per pair", layers, {"pairs": frame}, height, key=key), 2
    )


def _titled(answer: CouncilSolution, figure: Figure, sitting_out: int) -> Figure:
    phrases = [words.rule(answer, sitting_out), *in_short(answer.question.scope())]
    return figure.about(answer.source, phrases, words.cautions(answer))


CHARTS: dict[str, Callable[[CouncilSolution], Figure]] = {
    "chairs": chairs,
    "ordinances": ordinances,
    "pairs": pairs,
    "decisive": decisive,
}
