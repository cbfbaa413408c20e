"""Each case adds one odd person or item to a plain table, and is read in all three layouts.

A case says whether the odd one is most likely counted, left out or par, and if that is asked.
"""

from typing import NamedTuple

import pytest

from solvers.problems import COUNCIL, GOLF
from solvers.reader.guess.council import rules as council_rules
from solvers.reader.guess.golf import hole_rules, player_rules
from tests.files import delimited, likeliest, report_of

LAYOUTS = ("rows", "columns", "long")
PEOPLE = ["Ada Ash", "Bo Birch", "Cy Cedar", "Di Dale", "Ed Elm"]
BILLS, HOLES = [f"Ord {at}" for at in range(1, 5)], [str(at) for at in range(1, 10)]
NAMED_HOLES = ["Mill", "Loop", "Cave", "Maze", "Ramp", "Moat", "Bend", "Pipe", "Well"]
WORDS = ["y y n y", "y n n y", "n y y y", "y n n n", "y y n y"]
CODES = [row.replace("y", "1").replace("n", "0") for row in WORDS]
CARDS = [
    "2 6 3 4 4 2 5 6 5",
    "3 5 3 5 6 3 6 2 4",
    "6 4 5 3 2 4 5 4 6",
    "4 5 6 6 4 2 6 5 3",
    "4 4 2 4 5 6 3 3 5",
]
TABLES = {
    "words": (COUNCIL, BILLS, WORDS),
    "codes": (COUNCIL, BILLS, CODES),
    "numbered": (GOLF, HOLES, CARDS),
    "named": (GOLF, NAMED_HOLES, CARDS),
    "two series": (GOLF, ["H1", "H2", "E1"], [card[:5] for card in CARDS]),
    "looped": (GOLF, ["Loop 1", "Loop 2", "Loop 3"], [card[:5] for card in CARDS]),
}


class Case(NamedTuple):
    table: str
    side: str
    """The odd one is a `person` or an `item`, and comes last unless this says `first person`."""
    label: str
    cells: str
    role: str
    is_asked: bool = False
    unlike: tuple[str, ...] = ()
    """The layouts in which it is read otherwise. It must not be misread unasked there."""


CASES = [
    Case("words", "person", "Datum", "2030-01-02 2030-01-02 2030-02-03 2030-02-03", "left out"),
    Case("codes", "person", "Celkem", "4 3 1 4", "left out"),
    Case("words", "item", "Obvod", "1 2 1 3 2", "left out"),
    Case("words", "person", "Result", "Passed Passed Failed Passed", "left out"),
    Case("words", "first person", "Title", "Parks Roads Trees Buses", "left out"),
    Case("words", "person", "Passed", "y y n y", "left out"),
    Case("words", "person", "Consent", "y y n y", "counted", True),
    Case("words", "person", "", "y y y y", "counted", True, unlike=("long",)),
    Case("words", "item", "Incumbent", "y y n y n", "left out"),
    Case("codes", "item", "Ward", "1 1 1 1 1", "left out", unlike=("columns", "long")),
    Case("words", "item", "Titular", "y y n y n", "counted", True),
    Case("words", "person", "Flo Fern", "true true false true", "counted", True),
    Case("numbered", "first person", "Course par", "3 4 3 4 4 3 5 4 4", "par"),
    Case("numbered", "person", "Summe", "19 24 19 22 21 17 25 20 23", "left out"),
    Case("numbered", "person", "Total", "18 23 18 21 20 16 24 19 22", "left out", True),
    Case("numbered", "first person", "Yards", "310 150 420 380 290 160 500 410 330", "left out"),
    Case("numbered", "first person", "Index", "7 3 9 1 5 8 2 6 4", "left out"),
    Case("numbered", "person", "Flo Fern", "8 9 4 10 6 11 7 12 5", "counted"),
    Case("numbered", "person", "Schnitt", "3.8 4.8 3.8 4.4 4.2 3.4 5 4 4.6", "left out"),
    Case("numbered", "person", "Best", "2 4 2 3 2 2 3 2 3", "left out"),
    Case("numbered", "first person", "Course", "a b c d e f g h i", "left out"),
    Case("numbered", "first person", "Year", "2030 " * 9, "left out", unlike=("rows", "long")),
    Case("numbered", "person", "Gross", "3 4 3 4 4 3 5 4 4", "counted", True),
    Case("numbered", "person", "Putts", "2 1 2 2 3 1 2 2 2", "left out", True),
    Case("numbered", "item", "Summa", "37 37 39 41 36", "left out"),
    Case("named", "item", "Total", "30 31 32 33 34", "left out", True, unlike=("long",)),
    Case("named", "item", "Netto", "+1 -2 +3 -1 +2", "left out", True),
    Case("named", "item", "Pos", "2 2 4 5 1", "left out", True),
    Case("named", "item", "Age", "34 19 61 45 28", "left out"),
    Case("named", "item", "Hcp", "4 5 3 6 2", "left out"),
    Case("looped", "item", "Windmill", "4 5 3 6 2", "counted", True),
    Case("numbered", "item", "Hoel 10", "4 5 3 6 2", "counted"),
    Case("two series", "item", "E2", "4 5 3 6 2", "counted", True),
    Case("numbered", "item", "Putts", "14 15 13 16 12", "left out"),
    Case("numbered", "item", "2030", "71 54 60 66 59", "left out", True),
]


def written(case, layout):
    problem, items, rows = TABLES[case.table]
    people, items, cells = list(PEOPLE), list(items), [row.split() for row in rows]
    if case.side == "item":
        items.append(case.label)
        cells = [[*row, cell] for row, cell in zip(cells, case.cells.split(), strict=True)]
    else:
        at = 0 if case.side == "first person" else len(people)
        people.insert(at, case.label)
        cells.insert(at, case.cells.split())
    by_person = [[person, *row] for person, row in zip(people, cells, strict=True)]
    if layout == "rows":
        return delimited([["Name", *items], *by_person])
    if layout == "columns":
        return delimited(zip([problem.item, *items], *by_person, strict=True))
    triples = [[row[0], *cell] for row in by_person for cell in zip(items, row[1:], strict=True)]
    return delimited([[problem.person, problem.item, problem.value], *triples])


def reading_of(case, layout):
    """Return the role of the odd one, and whether the user is asked about it."""
    problem, items, _ = TABLES[case.table]
    doubts = report_of(written(case, layout), problem, layout=layout).doubts
    report = likeliest(written(case, layout), problem, layout=layout)
    if report.roster is None:
        return "unread", True
    role = "par" if report.roster.par else "left out"
    if report.roster.values.shape != (len(PEOPLE), len(items)):
        role = "counted" if report.roster.values.size > len(PEOPLE) * len(items) else "misread"
    return role, any(case.label in doubt.text for doubt in doubts)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.table}-{case.label}")
def test_the_odd_one_has_its_role(case, layout):
    role, is_asked = reading_of(case, layout)
    if layout in case.unlike:
        assert role == case.role or is_asked
    else:
        assert (role, is_asked) == (case.role, case.is_asked)


RULE_LISTS = [
    council_rules.MEMBER_RULES,
    council_rules.ORDINANCE_RULES,
    player_rules.RULES,
    hole_rules.BESIDE_NUMBERED,
    hole_rules.AMONG_NAMED,
    hole_rules.AMONG_NUMBERED,
]


@pytest.mark.parametrize(
    "rule", dict.fromkeys(rule for rules in RULE_LISTS for rule in rules), ids=lambda r: r.__name__
)
@pytest.mark.slow
def test_some_case_needs_each_rule(rule, monkeypatch):
    monkeypatch.setattr(rule, "__code__", (lambda candidate: None).__code__)
    assert any(
        reading_of(case, layout) != (case.role, case.is_asked)
        for case in CASES
        for layout in LAYOUTS
        if layout not in case.unlike
    )
