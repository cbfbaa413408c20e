"""Made-up tables of everyday shapes, each built from a known roster by a seed."""

import json
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from solvers.problems import COUNCIL, GOLF, Problem
from solvers.reader.model.spelling import phrases
from tests.files import delimited

GIVEN = sorted(phrases("Ada Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lev Mia Noor Otto Pia Søren Zoë"))
FAMILY = sorted(phrases("Ash Birch Cole Dunn Eng Frey Gill Holt Imre Jung Kerr Moss Núñez Orr"))
TOPICS = sorted(phrases("Tax Parks Roads Port Tram School Water Housing Library Zoning Dam Lights"))
OBSTACLES = sorted(phrases("Mill Castle Loop Pond Bridge Tunnel Well Maze Ramp Tower Snail Gate"))
VOTES = [
    ("yes", "no", "absent"),
    ("Y", "N", ""),
    ("1", "0", ""),
    ("Ja", "Nein", "Enthaltung"),
    ("Aye", "Nay", "Not voting"),
    ("yes", "no", "no_show"),
]
HEADINGS = {
    COUNCIL: [
        ("Name", "Bill", "Vote"),
        ("member", "motion", "vote"),
        ("Councillor", "Ordinance", "Position"),
        ("politician", "poll", "vote"),
        ("Jméno", "Věc", "Hlas"),
    ],
    GOLF: [
        ("Name", "Hole", "Score"),
        ("player", "hole", "strokes"),
        ("Spieler", "Bahn", "Schläge"),
        ("Hráč", "Jamka", "Rány"),
    ],
}


@dataclass
class Made:
    """A file, and the roster that it was made from. `names` is None if the file has none."""

    problem: Problem
    names: list[str] | None
    values: list[list[int]]
    data: bytes = b""
    shape: list[str] = field(default_factory=list)


class _Maker:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.problem = random.choice([COUNCIL, GOLF])
        self.shape = []
        self.names = self._names(random.randint(4, 14))
        self.items = self._items(random.choice([3, 4, 6, 7, 9, 9, 12]))
        self.values, self.cells = self._votes() if self.problem is COUNCIL else self._scores()
        self.headings = random.choice(HEADINGS[self.problem])

    def has(self, feature, chance):
        if self.random.random() >= chance:
            return False
        self.shape.append(feature)
        return True

    def _names(self, count):
        form = self.random.choice(["{0}", "{1}", "{0} {1}", "{0} {1}", "{1}, {0}"])
        pairs = zip(*(self.random.sample(each, count) for each in (GIVEN, FAMILY)), strict=True)
        return [form.format(*pair) for pair in pairs]

    def _items(self, count):
        is_council = self.problem is COUNCIL
        if self.has("worded items", 0.4 if is_council else 0.2):
            return self.random.sample(TOPICS if is_council else OBSTACLES, count)
        forms = ["Bill {}", "V{}", "2030-{:03}"] if is_council else ["{}", "H{}", "Hole {}"]
        form = self.random.choice(forms)
        return [form.format(at + 1) for at in range(count)]

    def _votes(self):
        words, weights = self.random.choice(VOTES), [5, 4, self.random.choice([0, 1])]
        cells = [self.random.choices(words, weights, k=len(self.items)) for _ in self.names]
        for at, row in enumerate(cells):  # Everyone votes, and everything is voted on.
            row[at % len(row)] = words[at % 2]
        cells[0] = [cell or words[0] for cell in cells[0]]
        return [[int(cell == words[0]) for cell in row] for row in cells], cells

    def _scores(self):
        strokes, weights = range(1, 10), [2, 6, 8, 6, 4, 2, 1, 0.5, 0.3]
        values = [self.random.choices(strokes, weights, k=len(self.items)) for _ in self.names]
        cells = [list(map(str, row)) for row in values]
        if self.has("unfinished card", 0.2):
            at = self.random.randrange(len(values))
            cells[at][-1], values[at] = self.random.choice(["", "DNF", "-", "X", "four"]), None
        return values, cells

    def about_people(self):
        """Return some facts, each a heading and then a cell for each person."""
        random, count, facts = self.random, len(self.names), []
        if self.has("groups", 0.4):
            golf = ("Division", ["Open", "Senior", "Junior"])
            label, groups = golf if self.problem is GOLF else ("Party", ["Red", "Blue", "Green"])
            facts.append([label, *random.choices(groups, k=count)])
        if self.has("numbers", 0.2):
            ids = random.choice([range(1, count + 1), random.sample(range(100, 5000), count)])
            label = random.choice(["No.", "ID", "Seat" if self.problem is COUNCIL else "Bib"])
            facts.append([label, *ids])
        if self.problem is GOLF and self.has("handicaps", 0.2):
            facts.append([random.choice(["Hcp", "Handicap"]), *random.choices(range(37), k=count)])
        return facts

    def wide(self):
        """Return the table with a row for each person."""
        facts = self.about_people()
        columns = [[self.headings[0], *self.names], *facts]
        columns += zip(self.items, *self.cells, strict=True)
        if self.problem is GOLF and self.has("totals", 0.4):
            columns.append(["Total", *(sum(row) if row else "" for row in self.values)])
        rows = list(map(list, zip(*columns, strict=True)))

        def about_items(label, cells):
            row = [label, *[""] * len(facts), *cells]
            return row + [""] * (len(columns) - len(row))

        count = len(self.items)
        if self.problem is GOLF and self.has("par", 0.3):
            rows.insert(1, about_items("Par", self.random.choices([2, 3, 4], k=count)))
        if self.problem is COUNCIL and self.has("dates", 0.15):
            rows.insert(
                1, about_items("Date", [f"2030-01-{1 + at // 2:02}" for at in range(count)])
            )
        if self.problem is COUNCIL and self.has("tallies", 0.15):
            rows.append(about_items("Total", map(sum, zip(*self.values, strict=True))))
        if self.problem is COUNCIL and self.has("results", 0.15):
            rows.append(about_items("Result", self.random.choices(["Passed", "Failed"], k=count)))
        return rows

    def rows(self):
        if self.has("no header", 0.12):
            rows = [[name, *row] for name, row in zip(self.names, self.cells, strict=True)]
            if self.has("totals", 0.5):
                totals = (sum(row) if row else "" for row in self.values)
                rows = [[*row, total] for row, total in zip(rows, totals, strict=True)]
            if self.has("no names", 0.4):
                self.names, rows = None, [row[1:] for row in rows]
            return rows
        rows = self.wide()
        if self.has("a row twice", 0.05):
            rows.insert(-2, rows[-3])
        if self.has("blank corner", 0.15):
            rows[0][0] = ""
        return rows

    def columns(self):
        rows = list(map(list, zip(*self.wide(), strict=True)))
        rows[0][0] = "" if self.has("blank corner", 0.4) else self.headings[1]
        return rows

    def long(self):
        people, items = range(len(self.names)), range(len(self.items))
        by_person = self.has("by person", 0.5)
        pairs = sorted(((p, i) for p in people for i in items), key=lambda x: x[not by_person])
        facts = self.about_people()
        columns = [[label, *(cells[p] for p, _ in pairs)] for label, *cells in facts]
        names = [self.headings[0], *(self.names[p] for p, _ in pairs)]
        labels = [self.headings[1], *(self.items[i] for _, i in pairs)]
        columns = [names, *columns, labels] if by_person else [labels, names, *columns]
        if self.has("pivot", 0.2):
            outer = columns[0]
            outer[2:] = ["" if a == b else b for a, b in pairwise(outer[1:])]
        columns.append([self.headings[2], *(self.cells[p][i] for p, i in pairs)])
        if self.problem is COUNCIL and self.has("dates", 0.3):
            columns.append(["date", *(f"2030-01-{1 + i // 2:02}" for _, i in pairs)])
        if self.problem is COUNCIL and self.has("a mostly blank column", 0.15):
            columns.append(["Amendment No", *("55" if i == 1 else "" for _, i in pairs)])
        rows = list(map(list, zip(*columns, strict=True)))
        return rows[1:] if len(columns) == 3 and self.has("no header", 0.25) else rows

    def saved(self, rows):
        if "no header" not in self.shape and self.has("JSON", 0.06):
            columns = zip(*rows, strict=True)
            return json.dumps({key: dict(enumerate(cells)) for key, *cells in columns}).encode()
        if self.has("empty column", 0.1):
            at = self.random.randint(0, len(rows[0]))
            rows = [[*row[:at], "", *row[at:]] for row in rows]
        if self.has("empty row", 0.1):
            rows.insert(self.random.randint(1, len(rows)), [])
        if self.has("title", 0.2):
            rows = [["Made-up spring meeting"], [], *rows]
        if self.has("footer", 0.15):
            rows = [*rows, [], ["Source: made up"]]
        return delimited(rows, self.random.choice(",,;\t"))


def made(seed):
    maker = _Maker(seed)
    layout = maker.random.choice(["rows", "columns", "long"])
    data = maker.saved(getattr(maker, layout)())
    finished = [at for at, row in enumerate(maker.values) if row]
    names = maker.names and [maker.names[at] for at in finished]
    values = [maker.values[at] for at in finished]
    return Made(maker.problem, names, values, data, [layout, *maker.shape])
