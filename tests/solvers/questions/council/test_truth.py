"""Every name and number in Council's sentences and charts, against the definition."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations
from unittest import mock

import numpy as np
import pytest

from solvers import ask_council
from solvers.questions.council import chair_chart, charts, words
from solvers.questions.council.answer import CouncilAnswer
from solvers.questions.council.question import council_question
from solvers.questions.figure import COLOURS
from solvers.questions.keywords import Keywords
from solvers.reader import Roster
from solvers.reader.model.roster import Group
from tests import definition
from tests.solvers.questions.said import facts, rows, some

pytestmark = pytest.mark.slow

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
BILLS = ["Arts", "Buses", "Canals", "Drains", "Energy", "Farms", "Gardens"]
PARTIES = ["Harbour", "Hill", "Valley"]
REPORT = ask_council(b"3 1  1 1 1").report


class Case:
    """A made-up council with a rule, a subset and a focus, and what the definition makes of it."""

    def __init__(self, seed):
        draw = random.Random(seed)
        names, bills = NAMES[: draw.randint(4, 9)], BILLS[: draw.randint(2, 7)]
        blank = [draw.random() < 0.15 for _ in bills]
        votes = [[0 if b else draw.choice([1, 1, 1, -1, -1, 0]) for b in blank] for _ in names]
        parties = [1, 1, 1, *(draw.randrange(3) for _ in names[3:])]
        record = [draw.choice(["passed", "passed", "failed", ""]) for _ in bills]
        roster = Roster(
            names,
            bills,
            (np.array(votes) == 1).astype(np.uint8),
            {"Party": Group(PARTIES, np.array(parties))},
            noes=np.array(votes) == -1,
            recorded=np.array([[not each for each in blank]] * len(names)),
            details={"recorded": record},
        )
        self.party = {name: PARTIES[at] for name, at in zip(names, parties, strict=True)}
        self.subset, self.names, self.bills = draw.choice(
            [
                *[({}, names, bills)] * 2,
                ({"without": "Bo", "without_item": "Arts"}, names[:1] + names[2:], bills[1:]),
                ({"only": names[1:]}, names[1:], bills),
                ({"group": "Party=Hill"}, [n for n in names if self.party[n] == "Hill"], bills),
            ]
        )
        self.votes = [
            [votes[names.index(n)][bills.index(b)] for b in self.bills] for n in self.names
        ]
        self.record = [record[bills.index(bill)] for bill in self.bills]
        self.voted = [at for at, bill in enumerate(self.bills) if not blank[bills.index(bill)]]
        asked, self.rule = draw.choice(
            [
                ({}, {}),
                ({"needed": "2"}, {"needed": 2}),
                ({"needed": "2/3"}, {"needed": -(-2 * len(self.names) // 3)}),
                *[({"majority_of_voting": True},) * 2] * 2,
            ]
        )
        chair, deputy = draw.sample(self.names, 2)
        self.focus = draw.choice(
            [
                {},
                {"chair": chair},
                {"deputy": deputy},
                {"chair": chair, "deputy": deputy},
                {"chair": chair, "no_deputy": True},
                *[{"no_deputy": True}] * 2,
            ]
        )
        question = council_question(Keywords(asked | self.subset | self.focus))
        self.answer = CouncilAnswer(question, replace(REPORT, roster=roster))
        self.best = definition.council(self.votes, **self.rule)
        self.approved = [count for count, _ in self.best]
        self.members = range(len(self.names))
        self.decisive = [definition.decisive(self.votes, at, **self.rule) for at in self.members]

    def passing(self, *out):
        return definition.passing(self.votes, set(out), **self.rule)

    def sitting_out(self):
        """The earliest of the best choices that agree with the focus."""
        chairs, deputies = (
            [self.names.index(self.focus[role])] if role in self.focus else self.members
            for role in ("chair", "deputy")
        )
        choices = [(c, d) for c in chairs for d in deputies if c != d]
        choices = [(c,) for c in chairs] if "no_deputy" in self.focus else choices
        return max(choices, key=lambda out: sum(self.passing(*out)))

    def status(self, bill):
        ends = {self.passing(*pair)[bill] for pair in combinations(self.members, 2)}
        return "pivotal" if len(ends) == 2 else "safe" if True in ends else "lost"

    def to_spare(self, bill):
        column = [row[bill] for row in self.votes]
        if "majority_of_voting" in self.rule:
            return sum(column) - 1
        return column.count(1) - self.rule.get("needed", len(column) // 2 + 1)


@pytest.fixture(scope="module")
def cases():
    return [Case(seed) for seed in range(250)]


def test_the_headline_and_the_line_under_it(cases):
    for case in cases:
        worst, best, total = min(case.approved), max(case.approved), len(case.voted)
        headline, under = words.headline(case.answer), words.over_all_chairs(case.answer)
        assert headline.startswith("Whoever chairs") == (worst == best)
        assert ("no ordinance" in headline) == (best == 0)
        assert (" all " in headline or "the one" in headline) == (worst == total > 0)
        if worst < best:
            assert facts(headline) == [worst, best, total]
        elif 0 < best < total:
            assert facts(headline) == [best, total]
        else:
            assert facts(headline) == [best] * (best > 1)
        average = [round(float(np.mean(case.approved)), 2)] * (worst < best)
        assert facts(under) == [sum(case.passing()), *average]
        matters = any(case.status(bill) == "pivotal" for bill in case.voted)
        assert ("no difference" in under) != matters


def test_the_pair_and_the_deputies(cases):
    for case in cases:
        out = case.sitting_out()
        after, chair = case.passing(*out), case.names[out[0]]
        turns = Counter(zip(case.passing(), after, strict=True))
        carried, lost, sentence = turns[False, True], turns[True, False], words.pair(case.answer)
        names = [case.names[at] for at in out]
        counts = [carried + lost, carried, lost] if carried and lost else [carried + lost]
        assert facts(sentence) == [*names, sum(after), *filter(None, counts)]
        assert ("to pass" in sentence, "to fail" in sentence) == (carried > 0, lost > 0)
        options = definition.by_deputy(case.votes, out[0], **case.rule)
        ends = sorted({max(options.values()), min(options.values())}, reverse=True)
        named = [[case.names[at] for at in options if options[at] == end] for end in ends]
        assert list(map(facts, words.deputies(case.answer))) == [
            [chair, end, *(some(names, 5) if len(ends) > 1 else [])]
            for end, names in zip(ends, named, strict=True)
        ]


def test_who_was_decisive_and_how_they_voted(cases):
    for case in cases:
        most = max(case.decisive)
        names = [case.names[at] for at in case.members if case.decisive[at] == most]
        expected = [*[len(names)] * (len(names) > 1), most, *some(names, 5)]
        assert facts(words.decisive(case.answer)) == (expected if most else [])
        assert case.answer.table("decisive")[["yes", "no", "neither"]].to_numpy().tolist() == [
            [[row[bill] for bill in case.voted].count(vote) for vote in (1, -1, 0)]
            for row in case.votes
        ]


def test_the_statuses(cases):
    for case in cases:
        counts = Counter(map(case.status, case.voted))
        counts["with no votes"] = len(case.bills) - len(case.voted)
        (sentence,) = words.statuses(case.answer)
        assert all(f"{count} {status}" in sentence for status, count in (+counts).items())
        assert sum(facts(sentence)) == len(case.bills)


def test_the_record_is_compared_for_the_whole_council_where_anyone_voted(cases):
    for case in cases:
        known = [bill for bill in case.voted if case.record[bill]]
        wrong = [case.bills[b] for b in known if case.passing()[b] != (case.record[b] == "passed")]
        cautions = {
            case.answer.figure(n).subtitle.partition("Caution")[2]
            for n in case.answer.chart_makers()
        }
        if not wrong or case.subset.keys() & {"only", "group"}:
            assert case.answer.notices == [] and cautions == {""}
            continue
        (note,) = case.answer.notices
        assert facts(note.text) == [len(case.names), len(wrong), len(known), *some(wrong, 5)]
        assert list(map(facts, cautions)) == [[len(wrong)]]
        for remedy in note.remedies:
            after = CouncilAnswer(case.answer.question.following(remedy), case.answer.report)
            assert len(after.contradicted) < len(wrong)
            assert facts(remedy.label.partition("which")[2]) == [len(after.contradicted)] * bool(
                after.notices
            )


def test_the_chart_of_chairs_in_each_of_its_forms(cases):
    for case in cases[:60]:
        dots = case.answer.figure()
        with mock.patch.object(chair_chart, "MOST_NAMES", 2):
            stacks = case.answer.figure()
            with mock.patch.object(chair_chart, "MOST_DOTS", 2):
                bars = case.answer.figure()
        for figure in (dots, stacks):
            assert sorted(rows(figure, "chairs", "Chair", "Approved", "Best deputy", "Group")) == [
                (name, count, case.names[deputy], case.party[name])
                for name, (count, deputy) in zip(case.names, case.best, strict=True)
            ]
        heights = rows(bars, "chairs", "Approved", "Group", "lower", "upper")
        assert {(count, party): top - foot for count, party, foot, top in heights} == Counter(
            zip(case.approved, map(case.party.get, case.names), strict=True)
        )
        for figure in (stacks, bars):
            assert dict(rows(figure, "totals", "Approved", "Chairs")) == Counter(case.approved)
        out = case.sitting_out()
        chosen = (" and ".join(case.names[at] for at in out), sum(case.passing(*out)))
        assert rows(stacks, "ringed", "Chair") == [(case.names[out[0]],)] * bool(case.focus)
        for figure in (dots, stacks, bars):
            assert rows(figure, "chosen", "Sitting out", "Approved") == [chosen] * bool(case.focus)
            ((at, label),) = rows(figure, "line", "at", "label")
            assert [at] == facts(label) == [sum(case.passing())]
        if "majority_of_voting" not in case.rule:
            needed = case.rule.get("needed", len(case.names) // 2)
            rule = facts(words.rule(case.answer))
            assert rule[:2] == [needed, len(case.names) - (0 if case.rule else 2)]
            held = facts(case.answer.figure("ordinances").subtitle)[0]
            assert held == case.rule.get("needed", len(case.names) // 2 + 1)
        assert words.rule(case.answer)[1:] in dots.subtitle


def test_a_party_keeps_its_colour_in_every_chart_and_subset(cases):
    for case in cases[:60]:
        for name in ("chairs", "decisive"):
            colours = [
                each["encoding"].get("color", {}) for each in case.answer.figure(name).layers
            ]
            (scale,) = (each["scale"] for each in colours if "scale" in each)
            assert dict(zip(scale["domain"], scale["range"], strict=True)) == {
                case.party[n]: COLOURS[PARTIES.index(case.party[n])] for n in case.names
            }


def test_the_chart_of_pairs(cases):
    for case in cases[:60]:
        assert sorted(
            rows(case.answer.figure("pairs"), "pairs", "Chair", "Deputy", "Approved")
        ) == [
            (case.names[chair], case.names[deputy], count)
            for chair in case.members
            for deputy, count in definition.by_deputy(case.votes, chair, **case.rule).items()
        ]


def test_each_row_of_the_closest_votes_has_its_tally(cases):
    for case in cases[:60]:
        tallies = dict(rows(case.answer.figure("ordinances"), "ordinances", "Ordinance", "Tally"))
        for bill in case.voted:
            yes, no, other = map([row[bill] for row in case.votes].count, (1, -1, 0))
            assert facts(tallies[case.bills[bill]]) == [yes, no, *filter(None, [other])]


def check_rows(drawn, key, values, distance):
    """Each row is one name or a whole tie, the nearest come first, and the key counts the rest."""
    shown = []
    for label, value in drawn:
        tie = [name for name in values if values[name] == value]
        assert label in tie or facts(label)[0] == len(tie) > 1
        shown += [label] if label in tie else tie
    rest = [name for name in values if name not in shown]
    assert len(shown) == len(set(shown)) and facts(key.partition("Not")[2]) == [len(rest)] * bool(
        rest
    )
    assert not {values[name] for name in shown} & {values[name] for name in rest}
    order = [distance(values[name]) for name in shown]
    assert order + sorted(distance(values[n]) for n in rest) == sorted(
        map(distance, values.values())
    )


@pytest.mark.parametrize("most", [2, 4, 20])
def test_the_charts_that_rank_never_cut_a_tie(cases, monkeypatch, most):
    monkeypatch.setattr(charts, "MOST_NAMES", most)
    for case in cases[:60]:
        figure = case.answer.figure("decisive")
        counts = dict(zip(case.names, case.decisive, strict=True))
        check_rows(rows(figure, "members", "short", "Decisive"), figure.key, counts, lambda n: -n)
        figure = charts.ordinances(case.answer, most)
        drawn = rows(figure, "ordinances", "Ordinance", "To spare", "Status")
        tallies = {case.bills[b]: (case.to_spare(b), case.status(b)) for b in case.voted}
        drawn = [(label, tuple(tally)) for label, *tally in drawn]
        # The distance is the number of yes votes, more or fewer, that would change the result.
        check_rows(drawn, figure.key, tallies, lambda tally: max(tally[0] + 1, -tally[0]))
        assert len(drawn) <= most
