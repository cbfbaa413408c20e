"""Every name and number in golf's sentences and chart, against the definition."""

import random
from dataclasses import replace
from itertools import groupby

import numpy as np
import pytest

from solvers import ask_golf
from solvers.questions.golf import words
from solvers.questions.golf.answer import GolfAnswer
from solvers.questions.golf.question import golf_question
from solvers.questions.keywords import Keywords
from solvers.reader import Roster
from solvers.reader.model.roster import Group
from tests import definition
from tests.solvers.questions.said import facts, rows, some

pytestmark = pytest.mark.slow

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
DIVISIONS = ["Junior", "Open"]
NO_CAP = 9  # above every score
REPORT = ask_golf(b"2 1  1 2").report


class Case:
    """A made-up card with rules, a subset and a focus, and what the definition makes of it."""

    def __init__(self, seed):
        draw = random.Random(seed)
        names, holes = NAMES[: draw.randint(3, 7)], ["Oak", "Pond", "Mill"][: draw.randint(2, 3)]
        scores = [[draw.choice([1, 2, 2, 3, 4, 7]) for _ in holes] for _ in names]
        par = [draw.randint(1, 3) for _ in holes]
        groups = {"Division": Group(DIVISIONS, np.arange(len(names)) % 2)}
        roster = Roster(names, holes, np.array(scores), groups, par=tuple(par))
        subset = draw.choice([{}, {}, {"without": "Ada", "without_item": "Oak"}])
        first = 1 if subset else 0
        self.names, self.par = names[first:], draw.choice([None, None, par[first:]])
        self.cards = {name: scores[names.index(name)][first:] for name in self.names}
        self.ties, by = draw.choice(["worst", "best"]), draw.choice([None, None, "Division"])
        self.bounds = draw.choice(
            [{}, {}, {"min_cap": 3}, {"max_cap": 3}, {"min_cap": 2, "max_cap": 7}]
        )
        self.cap, self.player = draw.choice([None, None, 1, 2, 3, 5, 8]), draw.choice(self.names)
        asked = {"ties": self.ties, "over_par": bool(self.par), "by": by, "cap": self.cap}
        question = golf_question(Keywords(asked | self.bounds | subset | {"player": self.player}))
        self.answer = GolfAnswer(question, replace(REPORT, roster=roster))
        self.fields = {}
        for name in self.names:
            label = DIVISIONS[names.index(name) % 2] if by else ""
            self.fields.setdefault(label, []).append(name)
        self.curves = {}
        for field in self.fields.values():
            cards = [self.cards[name] for name in field]
            by_cap = definition.standings(cards, NO_CAP, self.ties, par=self.par, **self.bounds)
            for at, name in enumerate(field):
                self.curves[name] = {cap: ranks[at] for cap, ranks in by_cap.items()}
        self.best = {name: min(self.curves[name].values()) for name in self.names}

    def field_of(self, name):
        return next(field for field in self.fields.values() if name in field)

    def rank(self, name, cap=NO_CAP):
        field = self.field_of(name)
        ranks = definition.ranks([self.cards[each] for each in field], cap, self.ties, self.par)
        return ranks[field.index(name)]

    def rank_unless_skipped(self, name, cap):
        field = self.field_of(name)
        sometimes_apart = any(rank > 1 for each in field for rank in self.curves[each].values())
        is_skipped = self.ties == "best" and sometimes_apart and self.leaders(field, cap) == field
        return [] if is_skipped else [self.rank(name, cap)]

    def leaders(self, field, cap=NO_CAP):
        totals = definition.totals([self.cards[name] for name in field], cap, self.par)
        return [name for name, total in zip(field, totals, strict=True) if total == min(totals)]

    def best_caps(self, name):
        return [cap for cap, rank in self.curves[name].items() if rank == self.best[name]]


@pytest.fixture(scope="module")
def cases():
    return [Case(seed) for seed in range(250)]


def test_the_headline_counts_those_who_can_rank_1(cases):
    for case in cases:
        first = [name for name in case.names if case.best[name] == 1]
        count = [len(first), len(case.names)]
        for name in first if len(first) <= 3 else []:
            wins_uncapped = case.curves[name].get(NO_CAP) == 1
            count += [name] if wins_uncapped else [name, case.best_caps(name)[0]]
        tied = [label for label, each in case.fields.items() if min(map(case.rank, each)) > 1]
        if len(tied) == 1:
            winners = case.leaders(case.fields[tied[0]])
            count += winners if len(winners) <= 3 else [len(winners)]
        count += filter(None, tied)
        headline = words.headline(case.answer)
        assert facts(headline) == [
            *case.bounds.values(),
            *(count if first else [min(case.best.values())]),
        ]
        assert ("finish first" in headline) == bool(first)
        assert ("in their division" in headline) == (len(case.fields) > 1 and bool(first))


def test_who_gains(cases):
    for case in cases:
        gains = {name: case.rank(name) - case.best[name] for name in case.names}
        most, count = max(gains.values()), sum(gain > 0 for gain in gains.values())
        name, *others = (name for name in case.names if gains[name] == most)
        alone = [name, case.rank(name), case.best[name], case.best_caps(name)[0]]
        expected = [count, *([*some([name, *others], 3), most] if others else alone)]
        assert facts(words.over_all_caps(case.answer)) == (expected if count else [])


def test_what_the_cap_does(cases):
    for case in cases:
        sentence, cap, fields = words.at_the_cap(case.answer), case.cap, case.fields
        before = [name for field in fields.values() for name in case.leaders(field)]
        assert "first" not in sentence
        if cap is None:
            assert facts(sentence) == some(before, 3)
            assert (" has the" in sentence) == (len(before) == 1)
            continue
        moved = sum(case.rank(name, cap) != case.rank(name) for name in case.names)
        changed = [
            key for key, each in fields.items() if case.leaders(each, cap) != case.leaders(each)
        ]
        if len(fields) == 1:
            changed = some(case.leaders(case.names, cap), 3) + some(before, 3) * len(changed)
        assert facts(sentence) == [cap, *[moved] * (moved > 0), *changed]
        inside = case.bounds.get("min_cap", 0) <= cap <= case.bounds.get("max_cap", NO_CAP)
        assert facts(words.outside_the_range(case.answer)) == [*case.bounds.values()] * (not inside)


def test_one_player(cases):
    for case in cases:
        name = case.player
        ranks, caps, *capped = words.one_player(case.answer, case.names.index(name))
        worst = max(case.curves[name].values())
        uncapped = case.rank_unless_skipped(name, NO_CAP)
        assert facts(ranks) == [name, case.best[name], worst, *case.bounds.values(), *uncapped]
        ends = []
        for _, run in groupby(enumerate(case.best_caps(name)), lambda each: each[1] - each[0]):
            run = [cap for _, cap in run]
            ends += sorted({run[0], run[-1]} - {NO_CAP})
        assert facts(caps) == ends and ("and up" in caps) == (NO_CAP in case.best_caps(name))
        if case.cap is not None:
            card = case.cards[name]
            over = [
                s - p - case.cap for s, p in zip(card, case.par or [0] * len(card), strict=True)
            ]
            saved = [strokes for strokes in over if strokes > 0]
            rank = case.rank_unless_skipped(name, case.cap)
            assert facts(*capped) == [case.cap, *rank, len(saved), sum(saved)]
            assert min(rank, default=worst) >= case.best[name] or "outside" in capped[0]


def heights(corners, caps):
    """Where a line of (piece, x, rank) stands at each cap that it passes."""
    found = {}
    for _, piece in groupby(sorted(corners), lambda corner: corner[0]):
        piece = list(piece)
        for cap in caps:
            if piece[0][1] < cap < piece[-1][1]:
                found[cap] = [rank for _, x, rank in piece if x < cap][-1]
    return found


def test_the_chart(cases):
    for case in cases[:120]:
        figure, field = case.answer.figure(), case.field_of(case.player)
        left, right = figure.layers[0]["encoding"]["x"]["scale"]["domain"]
        axis = range(int(left + 0.5), int(right + 0.5))
        curves = {n: {c: r for c, r in case.curves[n].items() if c in axis} for n in field}
        grey = rows(figure, "field", "line", "piece", "x", "Rank")
        grey = [heights([c[1:] for c in grey if c[0] == at], axis) for at in range(len(field))]
        assert sorted(map(str, grey)) == sorted(map(str, curves.values()))
        marks = rows(figure, "bests", "short", "Best rank", "x", "end")
        for name, best, cap, end in marks:
            corners = rows(figure, "lines", "Player", "piece", "x", "Rank")
            assert heights([c[1:] for c in corners if c[0] == name], axis) == curves[name]
            assert (best, cap) == (case.best[name], case.best_caps(name)[0])
            assert end == [*curves[name].values()][-1]
        leaders = case.leaders(field)[:4] if case.leaders(field) != field else []
        assert {case.player, *leaders} <= {name for name, *_ in marks}
        strip = rows(figure, "winners", "left", "right", "Lowest total", "players")
        assert {c: box[2:] for box in strip for c in axis if box[0] < c < box[1]} == {
            cap: (", ".join(case.leaders(field, cap)), len(case.leaders(field, cap)))
            for cap in curves[case.player]
        }
        for cap, rank, names in rows(figure, "hovers", "Cap", "Rank", "Players"):
            assert names == ", ".join(name for name in field if curves[name][cap] == rank)
        assert facts(figure.subtitle)[:2] == [len(field), len(case.cards[case.player])]


def test_a_cap_is_marked_only_where_the_chart_shows_its_totals(cases):
    for case in cases:
        figure, cap = case.answer.figure(), case.cap or NO_CAP
        left, right = figure.layers[0]["encoding"]["x"]["scale"]["domain"]
        cards = [case.cards[name] for name in case.field_of(case.player)]
        totals = [definition.totals(cards, c, case.par) for c in (cap, min(cap, int(right)))]
        marks = [(x, facts(label)) for x, label in rows(figure, "rule", "x", "label")]
        is_shown = cap > left and totals[0] == totals[1]
        assert marks == [(min(cap, right), [cap] if case.cap else [])] * is_shown
