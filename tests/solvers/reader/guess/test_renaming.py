"""Calling someone by a word that the reader knows changes nothing, or it asks or says so."""

import random
from itertools import product

import pytest

from solvers.problems import COUNCIL, GOLF
from solvers.reader.guess.words import headings, vote_words
from solvers.reader.model import spelling as words
from tests.files import delimited, report_of

pytestmark = pytest.mark.slow

KNOWN = sorted(
    {
        word.title()
        for module in (headings, vote_words, words)
        for value in vars(module).values()
        if isinstance(value, frozenset)
        for word in value
    }
    - {""}
)
PEOPLE = ["Ada", "Bo", "Cy", "Di", "Ed"]
GROUPS = ["Red", "Blue", "Red", "Blue", "Red"]
ITEMS = {COUNCIL: ["Parks", "Roads", "Trees", "Bikes"], GOLF: ["Mill", "Loop", "Cave", "Maze"]}


def table(problem, layout, people, groups, items, cells):
    if layout == "rows":
        return [
            ["Name", "Group", *items],
            *map(list, zip(people, groups, *zip(*cells, strict=True), strict=True)),
        ]
    if layout == "columns":
        return [[problem.item, *people], *map(list, zip(items, *cells, strict=True))]
    rows = [
        [person, group, item, cell]
        for person, group, row in zip(people, groups, cells, strict=True)
        for item, cell in zip(items, row, strict=True)
    ]
    return [[problem.person, "group", problem.item, problem.value], *rows]


def values_and_cells(problem, draw):
    if problem is GOLF:
        values = [[draw.randint(2, 7) for _ in ITEMS[problem]] for _ in PEOPLE]
        return values, values
    values = [[draw.randint(0, 1) for _ in ITEMS[problem]] for _ in PEOPLE]
    written = draw.choice([("no", "yes"), ("0", "1")])
    return values, [[written[vote] for vote in row] for row in values]


@pytest.mark.parametrize(
    ("problem", "layout", "renamed"),
    [
        each
        for each in product(
            [COUNCIL, GOLF], ["rows", "columns", "long"], ["person", "group", "item"]
        )
        if each[1:] != ("columns", "group")
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_a_known_word_as_a_name(problem, layout, renamed):
    draw = random.Random(f"{problem.name} {layout} {renamed}")
    silent = []
    for word in KNOWN:
        labels = {"person": [*PEOPLE], "group": [*GROUPS], "item": [*ITEMS[problem]]}
        old = draw.choice(labels[renamed])
        labels[renamed] = [word if label == old else label for label in labels[renamed]]
        values, cells = values_and_cells(problem, draw)
        rows = table(problem, layout, *labels.values(), cells)
        report = report_of(delimited(rows), problem)
        if report.doubts or (report.roster and report.roster.values.tolist() == values):
            continue
        said = " ".join([*map(str, report.notes), str(report.error)])
        is_par = word == "Par" and "par in" in report.summary
        if f'"{word}"' not in said and not is_par:
            silent.append((" / ".join(",".join(map(str, row)) for row in rows[:7]), said))
    assert silent == []
