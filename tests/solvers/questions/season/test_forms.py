"""One random season, kept in four ways, gives every table as it is counted from the definition."""

import random
from typing import NamedTuple

import pytest

from solvers import ask_season
from tests import definition
from tests.files import delimited, workbook

pytestmark = pytest.mark.slow

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]
PARS = {"Oak": [3, 4, 3, 3], "Elm": [4, 2, 5, 3]}
HOLES = ["H1", "H2", "H3", "H4"]


class Night(NamedTuple):
    date: str
    course: str
    cards: list
    """Each is a player, a division and the scores."""


class Card(NamedTuple):
    """Each pair holds the value with no cap, and then with the cap."""

    date: str
    division: str
    player: str
    totals: tuple
    ranks: tuple
    wins: tuple


def random_season(draw):
    """Return the nights that count, and those with a shuffled copy of one at the end."""
    nights = []
    for day in range(draw.randint(2, 4)):
        players = draw.sample(NAMES, draw.randint(4, 6))
        cards = [(p, draw.choice("AB"), [draw.randint(2, 8) for _ in HOLES]) for p in players]
        nights.append(Night(f"2030-05-1{day}", list(PARS)[day % 2], cards))
    copied = draw.choice(nights)
    shuffled = draw.sample(copied.cards, len(copied.cards))
    return nights, [*nights, Night("2030-06-01", copied.course, shuffled)]


def sheet(night):
    rows = [[name, division, night.course, *scores] for name, division, scores in night.cards]
    return [["Name", "Division", "Course", *HOLES], ["Par", "", "", *PARS[night.course]], *rows]


def as_files(nights):
    return {night.date: delimited(sheet(night)) for night in nights}, {}


def as_sheets(nights):
    return workbook(**{night.date: sheet(night) for night in nights}), {}


def as_dated_table(nights):
    pars = [["", "Par", "", course, *par] for course, par in PARS.items()]
    rows = [[night.date, *row] for night in nights for row in sheet(night)[2:]]
    return delimited([["Date", *sheet(nights[0])[0]], *pars, *rows]), {"each": "Date"}


def as_long_table(nights):
    rows = [
        [night.date, night.course, name, division, *cells]
        for night in nights
        for name, division, scores in night.cards
        for cells in zip(HOLES, PARS[night.course], scores, strict=True)
    ]
    header = ["Date", "Course", "Name", "Division", "Hole", "Par", "Score"]
    return delimited([header, *rows]), {"each": "Date"}


def by_definition(nights, cap, ties, over_par):
    for night in nights:
        par = PARS[night.course] if over_par else None
        for division in dict.fromkeys(card[1] for card in night.cards):
            names, _, scores = zip(*(c for c in night.cards if c[1] == division), strict=True)
            totals = [definition.totals(scores, each, par) for each in (99, cap)]
            ranks = [definition.ranks(scores, each, ties, par) for each in (99, cap)]
            for at, name in enumerate(names):
                own = tuple(each[at] for each in totals)
                wins = tuple(each[at] == min(each) for each in totals)
                yield Card(night.date, division, name, own, (ranks[0][at], ranks[1][at]), wins)


def counts(cap, cards):
    saved = [card.totals[0] - card.totals[1] for card in cards]
    moved = sum(card.ranks[0] != card.ranks[1] for card in cards)
    changed = {card[:2] for card in cards if card.wins[0] != card.wins[1]}
    unseated = {card[:2] for card in cards if card.wins == (True, False)}
    return [cap, sum(map(bool, saved)), sum(saved), moved, len(changed), len(unseated)]


def winners(cards):
    for contest in dict.fromkeys(card[:2] for card in cards):
        rivals = [card for card in cards if card[:2] == contest]
        before, after = (", ".join(c.player for c in rivals if c.wins[at]) for at in (0, 1))
        if before != after:
            yield [*contest, before, after]


def players(nights, cards):
    rows = []
    for name in dict.fromkeys(card[0] for night in nights for card in night.cards):
        own = [card for card in cards if card.player == name]
        gains = [card.ranks[0] - card.ranks[1] for card in own]
        up, down = sum(max(gain, 0) for gain in gains), sum(max(-gain, 0) for gain in gains)
        rows.append([name, len(own), *counts(0, own)[1:3], up, down, up - down])
    return sorted(rows, key=lambda row: -row[-1])


def holes(nights, cap, over_par):
    for course, par in PARS.items():
        scores = [card[2] for night in nights if night.course == course for card in night.cards]
        for at, hole in enumerate(HOLES):
            over = [max(0, card[at] - cap - (par[at] if over_par else 0)) for card in scores]
            yield [hole, len(over), sum(map(bool, over)), sum(over), course]


@pytest.mark.parametrize("form", [as_files, as_sheets, as_dated_table, as_long_table])
@pytest.mark.parametrize("seed", range(12))
def test_every_form_gives_every_table(seed, form):
    draw = random.Random(seed)
    nights, with_copy = random_season(draw)
    cap, rules = draw.randint(1, 5), (draw.choice(["best", "worst"]), seed % 2 == 0)
    sources, reading = form(with_copy)
    answer = ask_season(
        sources, by="Division", cap=cap, ties=rules[0], over_par=rules[1], **reading
    )

    def table(name):
        return answer.table(name).values.tolist()

    assert len(answer.notes) == 1 and "as a copy" in answer.notes[0]
    caps = range(0 if rules[1] else 1, 9)
    every = [counts(each, list(by_definition(nights, each, *rules))) for each in caps]
    assert table("caps") == every[: [row[1] for row in every].index(0) + 1]
    safe = [row[0] for row in every if not row[4]]
    lasting = max((row[0] + 1 for row in every if row[4]), default=caps[0])
    assert (answer.effects.lowest_safe_cap(), answer.advised_cap()) == (safe[0], lasting)
    exact = answer.effects.contests.caps_that_keep_the_winners()
    assert [each for each in caps if ((exact.starts <= each) & (each <= exact.ends)).any()] == safe

    cards = list(by_definition(nights, cap, *rules))
    assert sorted(table("standings")) == sorted(
        [
            c.ranks[1],
            c.player,
            c.totals[1],
            c.ranks[0],
            c.totals[0],
            c.ranks[0] - c.ranks[1],
            *c[:2],
        ]
        for c in cards
    )
    assert table("winners") == list(winners(cards))
    assert table("players") == players(nights, cards)
    assert sorted(table("holes")) == sorted(holes(nights, cap, rules[1]))
    assert [[row[0], row[3]] for row in table("events")] == [[n.date, len(n.cards)] for n in nights]
