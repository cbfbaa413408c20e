"""Made-up examples, the statements' samples, and the templates that users fill in."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..contest.generate import generate
from ..contest.statements import statements_of
from ..output.spreadsheet import Cells, write_csv
from ..problems import COUNCIL, GOLF, Problem

WARDS = "Alder Birch Cedar Elm Hazel Holly Larch Maple Oak Rowan Willow"
BIRDS = "Crane Dunlin Egret Finch Heron Kestrel Lark Osprey Plover Robin Swift Wren"
MORE_BIRDS = "Avocet Curlew Dipper Gannet Linnet Merlin Pipit Puffin Raven Siskin Snipe Teal"
TOPICS = "Budget Buses Cycling Drains Festival Harbour Housing Library Lighting Market Museum "
TOPICS += "Parking Parks Pool Recycling Roads Schools Theatre Trees Water"


def _roll_call(names: list[str], topics: list[str], seed: int) -> bytes:
    votes = generate(COUNCIL, "close", len(names), len(topics), seed)
    parties = [("Hill", "Harbour", "Valley")[at % 3] for at in range(len(names))]
    cells = [["yes" if vote else "no" for vote in column] for column in votes.T]
    return b"".join(write_csv(["Member", "Party", *topics], [[names, parties, *cells]]))


def _scorecard(names: list[str], holes: int, seed: int) -> bytes:
    scores = generate(GOLF, "league", len(names), holes, seed)
    divisions = [("Open", "Open", "Junior")[at % 3] for at in range(len(names))]
    header = ["Player", "Division", *(f"H{hole + 1}" for hole in range(holes))]
    par: list[Cells] = [["Par"], [""], *([3] for _ in range(holes))]
    return b"".join(write_csv(header, [par, [names, divisions, *scores.T.tolist()]]))


def _numbered(noun: str, count: int) -> list[str]:
    return [f"{noun} {number + 1}" for number in range(count)]


def _file(name: str) -> bytes:
    return Path(__file__).with_name(name).read_bytes()


def _samples(problem: Problem) -> dict[str, Callable[[], bytes]]:
    return {
        title: partial(statement.sample, title)
        for statement in statements_of(problem)
        for title in statement.samples
    }


def template(problem: Problem) -> bytes:
    """Return a small made-up roll call or scorecard, as CSV."""
    return _file(f"{problem.name}-template.csv")


def season_template() -> bytes:
    """Return a made-up season of three events, as one CSV table with a date for each card."""
    return _file("season-template.csv")


EXAMPLES: dict[Problem, dict[str, Callable[[], bytes]]] = {
    COUNCIL: {
        "Town council (made up)": partial(
            _roll_call, [f"{tree} Ward" for tree in WARDS.split()], TOPICS.split(), 2
        ),
        "Assembly of 101 (made up)": partial(
            _roll_call, _numbered("Seat", 101), _numbered("Bill", 40), 1
        ),
        **_samples(COUNCIL),
    },
    GOLF: {
        "Club night (made up)": partial(_scorecard, BIRDS.split(), 18, 1),
        "Open with 150 players (made up)": partial(_scorecard, _numbered("Player", 150), 18, 1),
        **_samples(GOLF),
    },
}


class WrongAnswer(NamedTuple):
    input: str
    output: str
    mistake: str


WRONG_ANSWERS = {
    COUNCIL: WrongAnswer(
        "5 4\n1 1 0 1\n1 0 1 1\n0 1 0 1\n0 1 1 1\n0 0 0 0\n",
        "1\n2\n1\n1\n2\n",
        "rounds N/2 up, and so needs 3 yes votes in place of 2",
    ),
    GOLF: WrongAnswer(
        "3 3\n2 2 2\n4 2 1\n4 4 1\n", "1\n1\n1\n", "lets tied players share the better place"
    ),
}


def example_season() -> dict[str, bytes]:
    """Eight made-up nights of one league, by file name. Nearly everyone misses a week."""
    birds = BIRDS.split() + MORE_BIRDS.split()
    files = {}
    for night in range(1, 9):
        draw = random.Random(night)
        rows = [(at, bird) for at, bird in enumerate(birds) if draw.random() < 0.8]
        names = [bird for _, bird in rows]
        divisions = [("Open", "Open", "Junior")[at % 3] for at, _ in rows]
        holes: list[Cells] = [[3, *(_strokes(draw, at) for at, _ in rows)] for _ in range(18)]
        header = ["Player", "Division", *(f"H{hole + 1}" for hole in range(18))]
        columns = [["Par", *names], ["", *divisions], *holes]
        files[f"made-up-night-{night}.csv"] = b"".join(write_csv(header, [columns]))
    return files


def _strokes(draw: random.Random, player: int) -> int:
    """After two strokes, each one holes out with a chance that is lower for later players."""
    strokes = 2
    while draw.random() > (0.35 if strokes == 2 else 0.72) - 0.006 * player:
        strokes += 1
    return strokes


def first_example(problem: Problem) -> bytes:
    """Return the example that the problem's page opens on."""
    return next(iter(EXAMPLES[problem].values()))()
