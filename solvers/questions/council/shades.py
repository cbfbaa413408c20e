"""The colours of members, by a column such as party."""

import re
from typing import NamedTuple

import numpy as np

from ...arrays import Ints
from ...reader import Group, Roster, pick
from ..figure import BLUE, COLOURS, GREY, LEGEND, ROOM, Spec, text
from ..labels import shortened
from .solution import CouncilSolution

OTHER = "All others"
MEASURE = re.compile(r"[-+]?[\d.,\s]+%|[-+]?\d*[.,]\d*[1-9]\d*")  # 85% or 0.85, but no code
LEAST_IN_COLOUR = 2 / 3  # of the members, in the groups that get a colour


class Shades(NamedTuple):
    labels: list[str]
    of_member: Ints
    """Each member's place in `labels`."""
    colour: Spec
    """The encoding of the field `Group`, which holds a label."""

    def tooltip(self) -> list[Spec]:
        return [text("Group")] if "field" in self.colour else []


def colour_columns(roster: Roster) -> list[str]:
    """Return the columns that name a few groups of members, the likeliest first."""
    return [column for column, group in roster.groups.items() if _names_a_few(group)]


def _names_a_few(group: Group) -> bool:
    sizes, members = np.sort(np.bincount(group.member_of))[::-1], len(group.member_of)
    is_few = sizes[0] > 1 and sizes[: len(COLOURS)].sum() >= LEAST_IN_COLOUR * members
    return bool(is_few) and not any(map(MEASURE.fullmatch, group.labels))


def shades(answer: CouncilSolution, column: str | None) -> Shades:
    """Colour by a column. It is by default the likeliest, and the empty name gives none.

    The largest groups of the whole file get a colour each, so that no subset changes them. Any
    others share grey.
    """
    whole = answer.report.answerable()
    column = next(iter(colour_columns(whole)), "") if column is None else column
    if column not in whole.groups:
        return Shades([""], np.zeros(len(answer.people), dtype=np.intp), {"value": BLUE})
    groups, member_of = whole.groups[column].labels, whole.groups[column].member_of
    largest = np.argsort(-np.bincount(member_of), kind="stable")[: len(COLOURS)]
    named = sorted(largest.tolist(), key=groups.__getitem__)
    labels, colours = [*shortened([groups[at] for at in named], 18), OTHER], [*COLOURS, GREY]
    of_group = np.full(len(groups), len(named))
    of_group[named] = range(len(named))
    of_member = of_group[answer.roster.groups[column].member_of]
    present = np.unique(of_member)
    scale = {"domain": pick(labels, present), "range": pick(colours, present)}
    entry = 30 + 6 * max(map(len, scale["domain"]))  # pixels
    columns = {"expr": f"max(1, floor({ROOM} * 0.65 / {entry}))"}
    # Vega-Lite pastes a field's title into an expression, so the file's heading is the legend's.
    legend = {**LEGEND, "columns": columns, "title": " ".join(column.split())}
    return Shades(labels, of_member, text("Group", title="Group", scale=scale, legend=legend))
