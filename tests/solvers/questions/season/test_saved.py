"""A known season, saved in the ways that leagues save one, is answered rightly or asked about.

The true answers to its questions must lead to the right table. To run 1,000 seasons from seed 500:

    python -m tests.solvers.questions.season.test_saved 500 1000
"""

import random
import sys
from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, timedelta

import pytest

from solvers import ask_season
from solvers.questions.season.pars import ParDoubt
from solvers.reader import Doubt, Unanswered
from tests import definition
from tests.files import delimited, workbook

PLAYERS = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]
GUESTS = ["Kit", "Lu", "Mo", "Ned"]
POINTS, NO_CAP, MOST_STEPS = "Points", 99, 8


@dataclass(frozen=True)
class Night:
    day: str
    course: str
    par: list
    cards: dict
    has_par_row: bool
    again: str = ""
    """The time of an export that must not count. It is empty for the one that does."""

    @property
    def stamp(self):
        return f"{self.day} {self.again}".strip()


class League:
    """A made-up season, and the way in which it is saved."""

    def __init__(self, seed):
        self.draw = draw = random.Random(seed)
        self.form = draw.choice(["files", "sheets", "table"])
        self.has_course_column, self.is_par_below = draw.random() < 0.5, draw.random() < 0.4
        self.par_names_date, self.par_names_course = draw.random() < 0.5, draw.random() < 0.5
        self.over_par = draw.random() < 0.8
        self.holes = draw.choice([6, 9, 18])
        self.nights = list(self.play())
        self.saved = self.nights + [
            self.export(night) for night in self.nights if draw.random() < 0.25
        ]
        if self.form != "table":
            draw.shuffle(self.saved)
        self.has_points = self.form != "table" and draw.random() < 0.25

    def play(self):
        draw = self.draw
        courses = ["Oak Park", "Riverside"][: draw.randint(1, 2)]
        pars = {course: draw.choices([2, 3, 4], k=self.holes) for course in courses}
        par_rows, seen = draw.choice(["every", "first", "some", "none"]), set()
        # A table's only Par row serves every night, so with two courses it must say whose it is.
        is_named = self.has_course_column and (self.par_names_course or self.par_names_date)
        if par_rows == "some" and self.form == "table" and len(courses) > 1 and not is_named:
            par_rows = "first"
        for week in range(draw.randint(2, 6)):
            course = draw.choice(courses)
            par = pars[course][: 3 if week and draw.random() < 0.1 else None]
            names = GUESTS if week == 2 and draw.random() < 0.3 else PLAYERS
            cards = {
                name: [each + draw.choice([-1, 0, 0, 0, 1, 1, 2, 4]) for each in par]
                for name in draw.sample(names, draw.randint(3, len(names)))
            }
            has_row = {"every": True, "first": course not in seen, "some": draw.random() < 0.5}
            seen.add(course)
            day = str(date(2030, 3, 5) + timedelta(weeks=5 * week))
            yield Night(day, course, par, cards, has_row.get(par_rows, False))

    def export(self, night):
        """Return a copy, an export from the middle of the round, or one with a wrong score."""
        draw, holes = self.draw, len(night.par)
        names = draw.sample([*night.cards], len(night.cards))
        kind = draw.choice(["copy", "even", "ragged", "mistaken"] if holes > 3 else ["copy"])
        gap, reached = draw.choice(["", 0, None]), draw.randint(2, holes - 1)
        cards = {}
        for name in names:
            played = {"even": reached, "ragged": draw.randint(2, holes)}.get(kind, holes)
            cards[name] = night.cards[name][:played] + [gap] * (holes - played) * (gap is not None)
        if kind == "mistaken":
            cards[names[0]][0] += 1
        return replace(night, cards=cards, again="1930")

    def rows(self, night, width, *, dated):
        def row(day, course, name, cells):
            beside = [day] * dated + [course] * self.has_course_column
            return [*beside, name, *cells[:width], *[""] * (width - len(cells))]

        cards = [row(night.stamp, night.course, *card) for card in night.cards.items()]
        names = night.stamp * self.par_names_date, night.course * self.par_names_course
        par = [row(*names, "Par", night.par)] * night.has_par_row
        return cards + par if self.is_par_below else par + cards

    def sheet(self, nights, *, dated=False):
        width = max(len(card) for night in nights for card in night.cards.values())
        header = ["Date"] * dated + ["Course"] * self.has_course_column + ["Name"]
        rows = [row for night in nights for row in self.rows(night, width, dated=dated)]
        return [header + [f"H{hole + 1}" for hole in range(width)], *rows]

    def files(self):
        if self.form == "table":
            return {"all.csv": delimited(self.sheet(self.saved, dated=True))}
        sheets = {f"{night.course} {night.stamp}": self.sheet([night]) for night in self.saved}
        if self.has_points:
            points = [[name, *self.draw.choices(range(1, 11), k=6)] for name in PLAYERS]
            sheets[POINTS] = [["Name", *(f"Week {at + 1}" for at in range(6))], *points]
        if self.form == "sheets":
            return {"all.xlsx": workbook(**sheets)}
        return {f"{name}.csv": delimited(rows) for name, rows in sheets.items()}

    def counts(self, cap):
        """Return the cards trimmed, the strokes saved and the nights with other winners."""
        saved, changed = [], 0
        for night in self.nights:
            par, cards = night.par if self.over_par else None, [*night.cards.values()]
            before, after = (definition.totals(cards, each, par) for each in (NO_CAP, cap))
            saved += [one - other for one, other in zip(before, after, strict=True)]
            changed += [t == min(before) for t in before] != [t == min(after) for t in after]
        return [sum(map(bool, saved)), sum(saved), changed]

    def is_right(self, answer):
        caps, events = answer.table("caps"), answer.table("events")
        found = caps[["cards_trimmed", "strokes_saved", "winners_changed"]].values.tolist()
        nights = [[night.day, len(night.cards), len(night.par)] for night in self.nights]
        return found == list(map(self.counts, caps["cap"])) and (
            events[["event", "cards", "holes"]].values.tolist() == nights
        )

    def true_answer(self, doubt):
        """Return the keywords with which the league's secretary would answer a question."""
        if isinstance(doubt, ParDoubt):
            pars = {
                each.name: {"par": night.par}
                for each in doubt.nights
                for night in self.nights
                if night.day in each.name
            }
            return {"per_file": pars}
        return next(filter(_is_true, (remedy.keywords() for remedy in doubt.remedies)))


def _is_true(keywords):
    """An answer about the cards of an export that does not count is as true as any other."""
    own = next(iter(keywords.get("per_file", {"": keywords}).values()))
    if name := own.get("without_event") or own.get("keep_event"):
        return ("without_event" in own) == (POINTS in name or " 1930" in name)
    return POINTS not in own.get("sheet", ()) and not own.keys() & {"where", "skip_row"}


def _merge(asked, more):
    for key, value in more.items():
        if isinstance(value, dict):
            _merge(asked.setdefault(key, {}), value)
        elif key in ("without_event", "keep_event"):
            asked.setdefault(key, []).append(value)
        elif key == "keep_row":
            asked.setdefault(key, []).extend(value)
        else:
            asked[key] = value


def outcome(seed):
    league = League(seed)
    files, asked = league.files(), {"over_par": league.over_par}
    for step in range(MOST_STEPS):
        try:
            answer = ask_season(files, **asked)
        except Unanswered as error:
            if not all(isinstance(note, Doubt) and note.remedies for note in error.notes):
                return "refused"
            for doubt in error.notes:
                _merge(asked, league.true_answer(doubt))
        else:
            return f"right after {step} steps" if league.is_right(answer) else "wrong"
    return "still asking"


@pytest.mark.parametrize("seed", range(40))
def test_a_saved_season_is_right_or_asks(seed):
    assert outcome(seed).startswith("right")


if __name__ == "__main__":
    first, amount = map(int, sys.argv[1:])
    outcomes = {seed: outcome(seed) for seed in range(first, first + amount)}
    print({seed: each for seed, each in outcomes.items() if not each.startswith("right")})
    print(Counter(outcomes.values()))
