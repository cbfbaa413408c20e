"""Every table of made-up files, against the definition."""

import random
from dataclasses import replace

import pytest

from solvers import InputError, ask_council, ask_golf
from tests import definition
from tests.files import as_bytes, delimited

WORDS = {1: "yes", -1: "no", 0: "absent"}


def rows(table):
    return table.astype(object).where(table.notna(), None).to_numpy().tolist()


@pytest.mark.parametrize("seed", range(30))
def test_council_tables_of_a_subset(seed):
    draw = random.Random(seed)
    votes = [[draw.choice([1, 1, -1, 0]) for _ in range(5)] for _ in range(8)]
    file = [["Name", "Parks", "Roads", "Pool", "Trees", "Buses"]]
    file += [[f"M{at}", *map(WORDS.get, row)] for at, row in enumerate(votes)]
    kept = sorted(draw.sample(range(8), 7))
    asked, rule = draw.choice(
        [
            ({}, {}),
            ({"needed": "2/5"}, {"needed": 3}),
            ({"majority_of_voting": True}, {"majority_of_voting": True}),
        ]
    )
    chair, deputy = draw.sample(range(7), 2)
    names, votes = [f"M{at}" for at in kept], [votes[at][1:] for at in kept]
    answer = ask_council(
        delimited(file),
        only=names,
        without_item="Parks",
        chair=names[chair],
        deputy=names[deputy],
        **asked,
    )

    best = definition.council(votes, **rule)
    assert rows(answer.table()) == [[n, c, names[d]] for n, (c, d) in zip(names, best, strict=True)]
    pair = answer.table("pair")
    for column, out in (("passes", {chair, deputy}), ("passes_if_all_vote", set())):
        assert (pair[column] == "yes").tolist() == definition.passing(votes, out, **rule)
    assert pair["turns"].eq("yes").equals(pair["passes"] != pair["passes_if_all_vote"])
    assert pair["chair_vote"].tolist() == [["neither", "yes", "no"][v] for v in votes[chair]]
    every = [definition.passing(votes, {a, b}, **rule) for a in range(7) for b in range(a)]
    statuses = [
        "safe" if all(e) else "pivotal" if any(e) else "lost" for e in zip(*every, strict=True)
    ]
    tallies = [column.count(1) for column in zip(*votes, strict=True)]
    expected = zip(file[0][2:], tallies, statuses, strict=True)
    assert rows(answer.table("ordinances").iloc[:, :3]) == list(map(list, expected))
    assert rows(answer.table("pairs")) == [
        [names[first], names[second], count]
        for first in range(7)
        for second, count in definition.by_deputy(votes, first, **rule).items()
    ]
    assert rows(answer.table("decisive")) == [
        [name, definition.decisive(votes, at, **rule), *map(votes[at].count, (1, -1, 0))]
        for at, name in enumerate(names)
    ]
    alone = answer.focused(replace(answer.question, deputy=None, no_deputy=True)).table("pair")
    assert (alone["passes"] == "yes").tolist() == definition.passing(votes, {chair}, **rule)
    assert set(alone["deputy_vote"]) == set(alone["recorded"]) == {""}


@pytest.mark.parametrize("seed", range(30))
def test_golf_tables_within_divisions(seed):
    draw = random.Random(seed)
    cards = {f"P{at}": [draw.randint(2, 7) for _ in range(4)] for at in range(9)}
    divisions = {"Open": ["P0", "P2", "P4", "P6", "P8"], "Junior": ["P1", "P3", "P5", "P7"]}
    file = [["Name", "Division", "H1", "H2", "H3", "H4"]]
    file += [[n, ("Open", "Junior")[int(n[1]) % 2], *card] for n, card in cards.items()]
    rule = {"ties": draw.choice(["worst", "best"]), "par": draw.choice([None, (3, 4, 2, 3)])}
    cap = draw.randint(1, 8)
    answer = ask_golf(delimited(file), by="division", cap=cap, player="P3", **rule)

    standings, best, curves, winners = [], {}, {}, {}
    for division, names in divisions.items():
        scores = [cards[name] for name in names]
        (ranks, totals), (free_ranks, free_totals) = (
            (definition.ranks(scores, c, **rule), definition.totals(scores, c, rule["par"]))
            for c in (cap, 99)
        )
        found = zip(ranks, names, totals, free_ranks, free_totals, strict=True)
        standings += sorted([*row, row[3] - row[0], division] for row in found)
        for at, ranks in definition.standings(scores, 9, **rule).items():
            winners[division, at] = [
                n for n, r in zip(names, ranks, strict=True) if r == min(ranks)
            ]
            for name, rank in zip(names, ranks, strict=True):
                curves[name, at] = rank
                best[name] = min(best.get(name, (rank, at)), (rank, at))

    def spread(first, last):
        return range(first, (9 if last is None else last) + 1)

    assert rows(answer.table("standings")) == standings
    assert [(row[1], row[2]) for row in rows(answer.table())] == [best[name] for name in cards]
    steps = rows(answer.table("curves"))
    assert {(n, at): rank for n, a, b, rank, _ in steps for at in spread(a, b)} == curves
    leads = rows(answer.table("winners"))
    assert {(d, at): n.split(", ") for a, b, n, _, d in leads for at in spread(a, b)} == winners
    most = [par + cap for par in rule["par"] or [0] * 4]
    holes = zip(file[0][2:], cards["P3"], most, strict=True)
    assert rows(answer.table("trimmed")) == [[h, s, m, s - m] for h, s, m in holes if s > m]


ROUNDS = as_bytes(
    "Name,Round,H1,H2 / Par,1,2,2 / Ada,1,6,2 / Bo,1,3,3 / Par,2,5,4 / Ada,2,5,4 / Bo,2,6,5"
)


def test_where_keeps_one_round():
    standings = ask_golf(ROUNDS, where={"Round": 2}).table("standings")
    assert rows(standings[["player", "total"]]) == [["Ada", 9], ["Bo", 11]]


def test_joined_rounds_keep_each_round_s_par():
    answer = ask_golf(ROUNDS, where={"Round": [1, 2]}, over_par=True, cap=1)
    assert rows(answer.table("standings")[["player", "total"]]) == [["Ada", 14], ["Bo", 17]]


def test_noes_are_counted_only_when_they_can_be_told_from_absences():
    votes = as_bytes("Name,Bill 1,Bill 2,Bill 3 / Ada,1,0,0.5 / Bo,1,1,0 / Cy,0,0,1 / Di,1,0.5,1")
    unsure, sure = (ask_council(votes, yes="1", **no).table("decisive") for no in ({}, {"no": "0"}))
    assert rows(unsure[["yes", "no", "neither"]])[:2] == [[1, "", ""], [2, "", ""]]
    assert rows(sure[["yes", "no", "neither"]])[:2] == [[1, 1, 1], [2, 1, 0]]


def test_records_with_no_votes_stand_apart():
    votes = "Name,Bill,Vote / " + " / ".join(
        f"{name},{bill},{vote}"
        for bill, vote in (("Parks", "yes"), ("Motion", ""), ("Roads", "no"))
        for name in ("Ada", "Bo", "Cy")
    )
    answer = ask_council(as_bytes(votes))
    assert answer.table("ordinances")["status"].tolist() == ["safe", "no votes", "lost"]
    assert answer.figure("ordinances").data["ordinances"]["Ordinance"].tolist() == [
        "Parks",
        "Roads",
    ]
    assert answer.table("decisive")["neither"].tolist() == [0, 0, 0]


def test_a_majority_of_those_voting_tells_no_from_absent():
    votes = as_bytes("Name,A / Ada,zzy / Bo,zzn / Cy,zza / Di,zza / Ed,zzy")
    with pytest.raises(InputError, match=r"no=\['zza'\]"):
        ask_council(votes, yes="zzy", majority_of_voting=True)
    answer = ask_council(votes, yes="zzy", no="zzn", majority_of_voting=True)
    assert answer.table()["approved"].tolist() == [1, 1, 1, 1, 1]


def test_sorting_keeps_ties_in_order_and_ignores_accents():
    answer = ask_golf(as_bytes("Name,H1,H2 / Zoe,2,2 / Émile,3,3 / ann,2,2 / Fay,4,4"))
    by_name, worst_first = (
        answer.table(sort=s)["player"] for s in ("player", "uncapped_rank:desc")
    )
    assert by_name.tolist() == ["ann", "Émile", "Fay", "Zoe"]
    assert worst_first.tolist() == ["Fay", "Émile", "Zoe", "ann"]


def test_the_par_of_a_whole_course_is_a_question():
    card = as_bytes("Name,H1,H2,H3,H4 / Ada,3,3,4,2 / Bo,3,5,4,3")
    with pytest.raises(InputError, match="par of the whole course") as raised:
        ask_golf(card, par=12)
    assert "par=" in str(raised.value) and "--" not in str(raised.value)
    assert ask_golf(card, par=[12] * 4).rules.par == (12,) * 4
    assert ask_golf(card, par="2 3 4 5", without_item="H2").rules.par == (2, 4, 5)


def test_namesakes_are_told_apart_in_last_columns():
    votes = as_bytes("Name,A,B / Smith,y,n / Bo,y,y / Smith,n,y")
    chairs = ask_council(votes, keep_row=[2, 4]).table()
    assert list(chairs) == ["member", "approved", "deputy", "member_key", "deputy_key"]
    assert chairs["member"].tolist() == ["Smith", "Bo", "Smith"]
    assert chairs["member_key"].tolist() == ["Smith (#1)", "Bo", "Smith (#3)"]
    golf = ask_golf(as_bytes("Name,H1,H2 / Smith,4,4 / Bo,3,4 / Smith,2,2"), keep_row=[2, 4])
    assert golf.table("standings")["player_key"].tolist() == ["Smith (#3)", "Bo", "Smith (#1)"]
    assert golf.table("winners")["winners_key"].tolist()[-1] == "Smith (#3)"


def test_every_pair_has_a_limit():
    with pytest.raises(InputError, match="1,000 members"):
        ask_council(b"1001 1\n" + b"1\n" * 1001).table("pairs")
