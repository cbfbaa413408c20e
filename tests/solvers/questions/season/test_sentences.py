"""On small seasons full of ties, every sentence and bar is checked against the definition."""

import random
import re
from html import unescape

import pytest

from solvers import ask_season
from solvers.questions.season import words
from tests import definition
from tests.files import delimited

pytestmark = pytest.mark.slow

DIVISION = {"Ada": "A", "Bo": "A", "Cy": "A", "Di": "B", "Ed": "B", "Flo": "B"}
HOLES, PAR, NO_CAP = ["H1", "H2", "H3"], [2, 3, 2], 99
DAYS = {"2030-10-01": "1 October 2030", "2030-03-09": "9 March 2030", "2030-04-30": "30 April 2030"}


class Case:
    """A random season and question, and what the definition makes of them."""

    def __init__(self, seed):
        draw = random.Random(seed)
        names = [f"{draw.choice('az')}-{day}" for day in draw.sample([*DAYS], draw.randint(1, 3))]
        names[-1] = draw.choice([names[-1], names[-1], "undated"])
        scores = [2, 2, 3, 3, 4, draw.randint(5, 13)]
        self.nights = {
            name: {p: draw.choices(scores, k=3) for p in ["Ada", *draw.sample([*DIVISION][1:], 4)]}
            for name in names
        }
        for cards in self.nights.values():
            cards[[*cards][-1]][1] = draw.choice(["", 3])
        low = draw.randint(1, 5)
        options = {
            "by": "Division", "ties": "worst", "over_par": True, "cap": draw.randint(1, 7),
            "min_cap": low, "max_cap": low + draw.randint(0, 5), "group": "Division=A",
            "without_item": "H3", "without": draw.choice([*self.nights[names[0]]][1:-1]),
        }  # fmt: skip
        self.asked = {key: value for key, value in options.items() if draw.random() < 0.35}
        files = {name: self.file(cards) for name, cards in self.nights.items()}
        self.answer = ask_season(files, keep_event=names, keep_row="3..7", **self.asked)

        self.unit = " over par" if "over_par" in self.asked else ""
        self.contests, self.left_out = {}, []
        is_dated = "undated" not in names
        self.order = sorted(names, key=lambda name: name[2:]) if is_dated else names
        for name, cards in ((name, self.nights[name]) for name in self.order):
            for player, card in filter(self.is_kept, cards.items()):
                if "" in card:
                    self.left_out.append(player)
                else:
                    contest = (name, DIVISION[player] if "by" in self.asked else "")
                    holes = 2 if "without_item" in self.asked else 3
                    self.contests.setdefault(contest, []).append(card[:holes])
        self.cards = sum(map(len, self.contests.values()))
        lowest = self.asked.get("min_cap", 0 if self.unit else 1)
        self.caps = range(lowest, self.asked.get("max_cap", 15) + 1)

    def file(self, cards):
        rows = [[player, DIVISION[player], *card] for player, card in cards.items()]
        return delimited([["Name", "Division", *HOLES], ["Par", "", *PAR], *rows])

    def is_kept(self, entry):
        in_group = "group" not in self.asked or DIVISION[entry[0]] == "A"
        return in_group and entry[0] != self.asked.get("without")

    def at(self, cap):
        """Count cards trimmed, cards moved, contests with other winners, and those with a loser."""
        trimmed = moved = changed = beaten = 0
        for cards in self.contests.values():
            par, ties = PAR[: len(cards[0])] if self.unit else None, self.asked.get("ties", "best")
            totals = [definition.totals(cards, each, par) for each in (NO_CAP, cap)]
            ranks = [definition.ranks(cards, each, ties, par) for each in (NO_CAP, cap)]
            before, after = ({i for i, t in enumerate(each) if t == min(each)} for each in totals)
            trimmed += sum(a != b for a, b in zip(*totals, strict=True))
            moved += sum(a != b for a, b in zip(*ranks, strict=True))
            changed, beaten = changed + (before != after), beaten + bool(before - after)
        return trimmed, moved, changed, beaten

    def caps_called(self, phrase):
        """Return the caps that a phrase such as ` from 3 up` stands for."""
        assert not phrase or self.unit in phrase
        low, high = re.search(r"(?:from|of) (\d+)", phrase), re.search(r"to (\d+)", phrase)
        return range(
            int(low[1]) if low else 0 if self.unit else 1, int(high[1]) + 1 if high else 16
        )


@pytest.fixture(scope="module", params=range(60))
def case(request):
    return Case(request.param)


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def test_the_headline(case):
    said, cap = words.headline(case.answer), case.asked.get("cap", case.answer.cap())
    trimmed, moved, changed, beaten = case.at(cap)
    assert said.startswith(f"A cap of {cap}{case.unit} trims ")
    if not trimmed:
        assert "trims none" in said and numbers(said) == [cap, case.cards]
        return
    cards, winners = said.split(", and ", 1)
    assert numbers(cards) == [cap, trimmed, case.cards, *[moved] * bool(moved)]
    assert ("No card changes place" in cards) == (not moved)
    kinds = [count for count in (beaten, changed - beaten) if count]
    assert numbers(winners) == [*kinds[:1], len(case.contests), *kinds[1:]]
    told = [phrase in winners for phrase in ("no winner", "is beaten", "joined in a tie")]
    assert told == [not changed, beaten > 0, changed > beaten]
    assert ("leaderboard" if "by" in case.asked else "event") in winners


def test_the_advice(case):
    said = words.lowest_caps(case.answer)

    def changing(phrase):
        return [bool(case.at(cap)[2]) for cap in case.caps_called(phrase)]

    def lowest_safe(phrase):
        return case.caps_called(phrase)[changing(phrase).index(False)]

    claims = {
        r"Every cap(.*?) changes a winner\.": lambda caps: all(changing(caps)),
        r"(?:None of the caps|No cap)(.*?) changes a winner": lambda caps: not any(changing(caps)),
        r"(?:, but a|A) cap of (\d+)(?: over par)? (?:does|changes a winner)": lambda cap: (
            case.at(int(cap))[2] and int(cap) in case.caps
        ),
        r"The lowest cap(.*?) that changes no winner is (\d+)(?: over par)?": lambda caps, cap: (
            lowest_safe(caps) == int(cap)
        ),
    }
    rest = said
    for pattern, holds in claims.items():
        assert all(holds(*found.groups()) for found in re.finditer(pattern, rest)), said
        rest = re.sub(pattern, "", rest)
    assert not rest.strip(". "), "Part of the advice was not checked."
    if found := re.match(r"No cap (?:from|of) (\d+)", said):
        assert f"but a cap of {int(found[1]) - 1}{case.unit} does" in said


def test_what_is_covered_and_what_is_left_out(case):
    answer, names = case.answer, case.order
    assert numbers(words.left_out(answer)) == [len(case.left_out)] * bool(case.left_out)
    assert [name for name in answer.table("events")["left_out"] if name] == case.left_out
    days = sorted(name[2:] for name in names)
    when = f", {DAYS.get(days[0])} to {DAYS.get(days[-1])}"
    is_dated = len(names) > 1 and "undated" not in names
    within = f" in {' and '.join(names)}" if len(names) < 3 else " in 3 files"
    events = "1 event" if len(names) == 1 else f"{len(names)} events"
    assert words.source(answer) == events + (when if is_dated else within)
    assert words.left_out(answer) in answer.figure().subtitle


def check_bar(case, label, column, percent, count):
    """Check one bar's labels, and return the share that it stands for."""
    assert label.startswith("Par + " if case.unit else "Cap ")
    assert count == case.at(*numbers(label))[column]
    share = count / (len(case.contests) if column == 2 else case.cards)
    assert abs(int(percent.rstrip("%")) - 100 * share) <= 0.5001
    return share


def check_one_scale(shares, lengths, error):
    longest = max(shares) or 1
    assert lengths == pytest.approx([0.55 * share / longest for share in shares], abs=error)


def test_the_chart(case):
    figure = case.answer.figure()
    bars = figure.data["shares"]
    shares = [check_bar(case, b.Row, b.Start, b.Percent, b.Count) for b in bars.itertuples()]
    check_one_scale(shares, (bars["End"] - bars["Start"]).tolist(), 1e-9)
    assert bars["Measure"][:3].tolist() == [
        "Cards trimmed",
        "Cards that change place",
        "Winners change",
    ]
    headings = figure.layers[1]["encoding"]["x"]["axis"]["labelExpr"]
    wholes = [case.cards, case.cards, len(case.contests)]
    assert list(map(int, re.findall(r"% of (\d+)", headings))) == wholes * 2
    assert numbers(figure.data["chosen"]["Row"].item()) == [case.answer.cap()]
    assert words.lowest_caps(case.answer) in figure.key
    unshown = [cap for cap in case.caps if cap < bars["Cap"].min()]
    assert ("trim most cards" in figure.key) == bool(unshown)
    assert all(2 * case.at(cap)[0] > case.cards for cap in unshown)


def test_the_summary(case):
    page = case.answer.report()
    chart = re.search(r'<table class="bars">.*?</table>', page)[0]
    shares, lengths = [], []
    for label, cells in re.findall(r"<th>([CP][^<]*\d)</th>(.*?)</tr>", chart):
        for column, (width, text) in enumerate(
            re.findall(r'width="(.*?)%".*?dx="4">(.*?)</text', cells)
        ):
            count = numbers(text)[-1]
            shares.append(check_bar(case, label, column, unescape(text).split("<t")[0], count))
            lengths.append(float(width) / 100)
    check_one_scale(shares, lengths, 0.001)
    cap = numbers(re.search(r'<tr class="chosen"><th>(.*?)<', chart)[1])[0]
    assert f"A cap of {cap}{case.unit} trims" in page and cap == case.asked.get("cap", cap)
    assert words.lowest_caps(case.answer) in page and words.left_out(case.answer) in page


def test_a_share_is_never_rounded_to_none_or_to_all():
    rows = [[f"P{at}", 3, 9 if at == 0 else 2 if at == 1 else 4] for at in range(300)]
    rows[1][1] = 2
    bars = ask_season(delimited([["Name", "H1", "H2"], *rows]), cap=2).figure().data["shares"]
    trimmed = bars[bars["Start"] == 0].set_index("Cap")["Percent"]
    assert trimmed[[2, 4, 9]].tolist() == [">99%", "<1%", "0%"]


def test_the_chart_can_be_drawn():
    svg = pytest.importorskip("vl_convert").vegalite_to_svg(Case(1).answer.chart().to_dict())
    assert "Cards that change place" in svg and re.search(r">\d+% \(\d+\)<", svg)
