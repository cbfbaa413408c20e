"""One division's rank curves as data frames, cut down to what a browser can draw."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ... import golf, limits
from ...arrays import Ints, run_starts
from ...golf.caps import in_words
from ...golf.curves import curve_in
from ..labels import shortened
from ..names import NameIndex
from .solution import Division, GolfSolution

EVERY_CAP = 60  # up to this many caps, the field is drawn at each
SAMPLED_CAPS = 24
MOST_GREY = 150
MOST_STEPS = 300
MOST_NAMED = 16
MOST_LEADERS = 4  # among the players in colour, unless the user picks others
SLIDER_STOPS = 200
SAMPLED_PLAYERS = 2000
TRIMMED_SHARE = 0.05  # of all scores, above the cap that a page starts at


@dataclass(frozen=True)
class CapAxis:
    """The step for a cap is drawn from half a stroke below it to half a stroke above."""

    first: int
    last: int

    @property
    def is_log(self) -> bool:
        return self.last >= 100 * max(1, self.first)

    def position(self, caps: np.ndarray) -> np.ndarray:
        """Return where caps stand, from 0 at the left edge to 1 at the right."""
        scale = np.log1p if self.is_log else np.asarray
        left, right = scale(self.first - 0.5), scale(self.last + 0.5)
        return (scale(np.clip(caps, self.first - 0.5, self.last + 0.5)) - left) / (right - left)

    def spread(self, count: int) -> Ints:
        if self.is_log:
            caps = np.geomspace(self.first + 1, self.last + 1, count) - 1
        else:
            caps = np.linspace(self.first, self.last, count)
        return np.unique(caps.round().astype(np.int64))


class RankCurves:
    """The curves of one division. Players are counted from 0 within it."""

    def __init__(self, division: Division, people: NameIndex) -> None:
        self.division, self.field = division, division.field
        self.people = people.within(division.rows)
        first, last = self.field.caps.lowest, max(self.field.caps.lowest, self.field.last_cap)
        if last - first >= EVERY_CAP:  # Everyone ties up to the lowest score.
            first = min(max(first, int(self.field.scores.min())), last)
        self.axis = CapAxis(first, last)
        self.sampled = last - first >= EVERY_CAP

    def labels(self, players: Ints) -> list[str]:
        return self.people.labels(players)

    def some(self, players: Ints) -> str:
        return self.people.some(players, MOST_NAMED, quote=False)

    def caps_on_axis(self, count: int, axis: CapAxis) -> Ints:
        """Return every cap considered, or about `count` of them where there are more."""
        caps = self.field.caps
        many = axis.last - axis.first >= max(count, EVERY_CAP)
        spread = axis.spread(count) if many else np.arange(axis.first, axis.last + 1)
        chosen = np.unique(caps.at_or_above(spread))
        return chosen[chosen <= caps.highest] if chosen[0] <= caps.highest else caps.starts[:1]

    @cached_property
    def _grid(self) -> tuple[Ints, Ints]:
        caps = self.caps_on_axis(SAMPLED_CAPS, self.axis)
        return caps, np.array([self.field.ranks_at(cap) for cap in caps.tolist()], np.int32)

    @cached_property
    def grey_players(self) -> Ints:
        """Return everyone, or players spread evenly over the uncapped standings."""
        order = np.argsort(self.division.solve().uncapped_rank, kind="stable")
        return order[np.linspace(0, len(order) - 1, min(len(order), MOST_GREY)).round().astype(int)]

    def notable(self) -> list[int]:
        """Return the leaders with no cap and then at ever lower caps, and those who gain most."""
        result, leads = self.division.solve(), self.division.leads
        uncapped = np.flatnonzero(result.uncapped_rank == result.uncapped_rank.min())
        capped = sorted((lead.players for lead in leads[::-1] if len(lead.players) <= 2), key=len)
        ties = [uncapped, *capped]
        ahead = (player for tie in ties if len(tie) < self.field.players for player in tie.tolist())
        leaders = list(dict.fromkeys(ahead))[:MOST_LEADERS]
        gainers = np.argsort(result.best_rank - result.uncapped_rank, kind="stable")[:4].tolist()
        return list(dict.fromkeys([*leaders, *gainers]))[: max(4, len(leaders) + 1)]

    def winners(self) -> pd.DataFrame:
        leads = [lead for lead in self.division.leads if lead.to_cap >= self.axis.first]
        left = np.array([max(lead.from_cap, self.axis.first) - 0.5 for lead in leads])
        right = np.array([min(lead.to_cap, self.axis.last) + 0.5 for lead in leads])
        return pd.DataFrame(
            {
                "Caps": [in_words(lead.from_cap, lead.to_cap) for lead in leads],
                "Lowest total": [self.some(lead.players) for lead in leads],
                "players": [len(lead.players) for lead in leads],
                "left": left,
                "right": right,
                "share": self.axis.position(right) - self.axis.position(left),
            }
        )

    def field_lines(self) -> pd.DataFrame:
        """Return the corners of the grey curves. Each is in pieces where caps are skipped."""
        (caps, ranks), ends = self._grid, self.field.caps.ends
        piece = np.searchsorted(ends, caps)
        lasts = np.flatnonzero(np.roll(run_starts(piece), -1))
        steps = np.insert(np.arange(len(caps)), lasts + 1, lasts)
        edges = np.insert(caps - 0.5, lasts + 1, ends[piece[lasts]].clip(max=self.axis.last) + 0.5)
        ranks, piece = ranks[steps][:, self.grey_players].T, piece[steps]
        is_end = run_starts(piece) | ~run_starts(steps)
        line, at = np.nonzero((np.diff(ranks, prepend=0) != 0) | is_end)
        return pd.DataFrame(
            {"line": line, "piece": piece[at], "x": edges[at], "Rank": ranks[line, at]}
        )

    def hover_points(self, players: Ints) -> pd.DataFrame:
        """Return who holds each drawn rank at each drawn cap, with tied players together."""
        caps, ranks = self._grid
        drawn = np.union1d(players, self.grey_players) if len(caps) <= 20 else players
        points = []
        for cap, at_cap in zip(caps.tolist(), ranks, strict=True):
            order = np.argsort(at_cap, kind="stable")
            levels = np.unique(at_cap[drawn])
            starts, stops = (np.searchsorted(at_cap[order], levels, s) for s in ("left", "right"))
            points += [
                (cap, level, self.some(order[start:stop]))
                for level, start, stop in zip(levels.tolist(), starts, stops, strict=True)
            ]
        return pd.DataFrame(points, columns=["Cap", "Rank", "Players"])

    def player_lines(self, players: Ints) -> tuple[pd.DataFrame, bool]:
        """Return the corners of these players' curves, and whether any curve was thinned."""
        corners: list[tuple[object, ...]] = []
        thinned = False
        for player, label in zip(players, self.labels(players), strict=True):
            curve = curve_in(self.field, int(player))
            thinned |= len(curve.rank) > MOST_STEPS
            corners += [(label, *corner) for corner in self._corners(curve)]
        return pd.DataFrame(corners, columns=["Player", "piece", "x", "Rank"]), thinned

    def _corners(self, curve: golf.Curve) -> list[tuple[int, float, int]]:
        # A line breaks where caps are skipped.
        piece = np.cumsum(np.append(0, curve.from_cap[1:] != curve.to_cap[:-1] + 1))
        lasts = np.flatnonzero(np.roll(run_starts(piece), -1))
        kept = np.union1d(thin(curve, self.axis), np.flatnonzero(run_starts(piece)))
        steps = np.concatenate([kept, lasts])
        edges = np.concatenate([curve.from_cap[kept] - 0.5, curve.to_cap[lasts] + 0.5])
        edges = edges.clip(self.axis.first - 0.5, self.axis.last + 0.5)
        return list(zip(piece[steps], edges, curve.rank[steps], strict=True))

    def best_points(self, players: Ints) -> pd.DataFrame:
        """Return each player's best point, and the `height` of the name at their line's end."""
        result, labels = self.division.solve(), self.labels(players)
        spans = result.best_cap[players].tolist(), result.best_until[players].tolist()
        frame = pd.DataFrame(
            {
                "Player": labels,
                "short": shortened(labels, 16),
                "Best rank": result.best_rank[players],
                "At caps": list(map(in_words, *spans)),
                "x": result.best_cap[players].clip(self.axis.first),
                "end": self._grid[1][-1][players],
                "height": self._heights(players),
            }
        )
        return _nested(frame, ["x", "Best rank"])

    def _heights(self, players: Ints) -> np.ndarray:
        """Return the ranks at the last cap, moved apart where they crowd."""
        ends, gap = self._grid[1][-1][players], (self.field.players - 1) / 13
        order, room = np.argsort(ends, kind="stable"), gap * np.arange(len(players))
        pushed_down = np.maximum.accumulate(ends[order] - room) + room
        lowest = self.field.players - room[::-1]
        return np.minimum(pushed_down, lowest)[np.argsort(order)]


def shared_stretches(corners: pd.DataFrame) -> pd.DataFrame:
    """Return the level stretches on which several of these lines run together, once for each."""
    edges = np.unique(corners["x"])
    stretches = [pd.DataFrame(columns=["Player", "x", "until", "Rank"])]
    for (player, _), piece in corners.groupby(["Player", "piece"], sort=False):
        line = piece.sort_values("x", kind="stable")
        within = edges[(edges >= line["x"].min()) & (edges <= line["x"].max())]
        ranks = line["Rank"].to_numpy()[np.searchsorted(line["x"], within[:-1], "right") - 1]
        columns = {"Player": player, "x": within[:-1], "until": within[1:], "Rank": ranks}
        stretches.append(pd.DataFrame(columns))
    frame = pd.concat(stretches, ignore_index=True).infer_objects()
    return _nested(frame[frame.duplicated(["x", "Rank"], keep=False)], ["x", "Rank"])


def _nested(marks: pd.DataFrame, place: list[str]) -> pd.DataFrame:
    """Give each mark the number of others `inside` it at its place, and put the outermost first."""
    nested = marks.assign(inside=marks.groupby(place).cumcount())
    return nested.sort_values("inside", ascending=False, kind="stable")


def thin(curve: golf.Curve, axis: CapAxis) -> Ints:
    """Choose the steps to draw: the best, worst and last in each narrow band of the axis."""
    if len(curve.rank) <= MOST_STEPS:
        return np.arange(len(curve.rank))
    band = (axis.position(curve.from_cap) * (MOST_STEPS // 3 - 1)).astype(np.int64)
    starts = np.flatnonzero(run_starts(band)).tolist()
    kept = [0]
    for start, ranks in zip(starts, np.split(curve.rank, starts[1:]), strict=True):
        kept += [start + int(at) for at in (ranks.argmin(), ranks.argmax(), len(ranks) - 1)]
    return np.unique(kept)


def suggested_cap(answer: GolfSolution) -> int:
    """Return a cap that a league might adopt, which is near the score of a bad hole."""
    field = answer.divisions[0].field
    scores = answer.roster.values[:SAMPLED_PLAYERS].astype(np.int64) - field.par
    wanted = np.array([np.quantile(scores, 1 - TRIMMED_SHARE, method="lower")])
    return min(int(field.caps.at_or_above(wanted)[0]), field.caps.highest, limits.HIGHEST_SCORE)


def slider_stops(answer: GolfSolution) -> list[int]:
    """Return the caps that count in any division, or a spread of them, and two more above."""
    lines = [RankCurves(each, answer.people) for each in answer.divisions]
    whole = CapAxis(min(each.axis.first for each in lines), max(each.axis.last for each in lines))
    caps = np.unique(np.concatenate([each.caps_on_axis(SLIDER_STOPS, whole) for each in lines]))
    spread = np.linspace(0, len(caps) - 1, min(len(caps), SLIDER_STOPS)).round().astype(np.intp)
    stops: list[int] = caps[spread].tolist()
    highest = min(max(each.field.caps.highest for each in answer.divisions), limits.HIGHEST_SCORE)
    return [cap for cap in [*stops, stops[-1] + 1, stops[-1] + 2] if cap <= highest]
