"""The sentences of Council and golf say only what is true."""

import numpy as np
import pytest

from solvers import ask_council, ask_golf
from solvers.questions.council import words as council_words
from solvers.questions.golf import words as golf_words
from solvers.questions.golf.curves import slider_stops
from tests.files import as_bytes
from tests.solvers.questions.said import facts

RECORDED = as_bytes(
    "Name,Parks,Roads,Tax / Ada,yes,yes,yes / Bo,absent,yes,yes / Cy,absent,absent,yes / "
    "Di,absent,absent,no / Ed,absent,no,no / Result,Passed,Passed,Passed"
)
CARD = as_bytes("Name,H1,H2,H3 / Ada,3,3,3 / Bo,1,1,9 / Cy,2,4,4 / Di,5,5,5")


def test_a_rule_that_contradicts_the_record_is_named_with_one_that_fits():
    answer = ask_council(RECORDED)
    (remark,) = answer.notices
    assert 'of 2 of 3 ordinances: "Parks", "Roads".' in remark.text
    remedy, _ = remark.remedies
    assert remedy.flags() == ["--majority-of-voting"]
    assert answer.question.following(remedy).majority_of_voting
    assert ask_council(RECORDED, **remedy.keywords()).notes == []
    for table in ("ordinances", "pair"):
        assert answer.table(table).iloc[:, -1].tolist() == ["passed"] * 3


def test_the_votes_that_contradict_the_record_can_be_left_out():
    answer = ask_council(RECORDED)
    remedy = answer.notices[0].remedies[-1]
    assert remedy.flags() == ["--without-item", "Parks", "--without-item", "Roads"]
    settled = ask_council(RECORDED, **remedy.keywords())
    assert settled.question == answer.question.following(remedy)
    assert settled.notes == [] and settled.table("ordinances")["ordinance"].tolist() == ["Tax"]


def test_a_vote_that_was_lost_passes_only_when_a_pair_carries_it():
    answer = ask_council(b"5 1  1 1 0 0 0", chair=3, deputy=4)
    assert "If nobody sits out, 0 ordinances pass" in council_words.over_all_chairs(answer)
    assert council_words.pair(answer).endswith("1 result from fail to pass.")
    assert answer.table("ordinances")[["needed", "to_spare"]].to_numpy().tolist() == [[3, -1]]
    pair = answer.table("pair")[["passes", "passes_if_all_vote", "turns", "to_spare"]]
    assert pair.to_numpy().tolist() == [["yes", "no", "yes", 0]]


def test_votes_that_share_a_row_give_the_range_of_their_tallies():
    answer = ask_council(RECORDED)
    tallies = [council_words.tally(answer, np.array(votes)) for votes in ([0], [0, 1])]
    assert tallies == ["1 to 0, 4 other", "1 to 2 yes, 0 to 1 no"]


@pytest.mark.parametrize(
    ("cap", "sentence"),
    [
        (5, '3 players. "Bo" has the lowest total; with no cap, "Ada" has the lowest total.'),
        (7, '"Ada" and "Bo" share the lowest total; with no cap, "Ada" has the lowest total.'),
        (9, 'A cap of 9 changes nobody\'s rank. "Ada" has the lowest total, as with no cap.'),
        (None, 'With no cap, "Ada" has the lowest total.'),
    ],
)
def test_what_a_cap_does(cap, sentence):
    assert golf_words.at_the_cap(ask_golf(CARD, cap=cap)).endswith(sentence)


def test_only_first_places_count_as_finishing_first():
    answer = ask_golf(CARD)
    assert answer.table()["best_rank"].tolist() == [1, 1, 2, 4]
    headline = golf_words.headline(answer)
    assert facts(headline) == [2, 4, "Ada", "Bo", 2] and '"Ada" with no cap' in headline


def test_the_headline_gives_the_cap_of_a_back_marker_and_names_those_who_won_in_a_tie():
    card = as_bytes("Name,H1,H2,H3 / Ada,3,3,3 / Bo,3,3,3 / Cy,1,9,9 / Di,4,4,4")
    assert facts(golf_words.headline(ask_golf(card))) == [1, 4, "Cy", 2, "Ada", "Bo"]


def test_a_player_has_no_rank_at_a_cap_that_is_skipped():
    best, _, at_the_cap = golf_words.one_player(ask_golf(CARD, ties="best", cap=1), 3)
    assert facts(best)[:2] == ["Di", 2] and "skipped" in at_the_cap and "rank" not in at_the_cap


def test_the_slider_has_the_caps_of_every_division():
    card = "Name,Division,H1,H2 / Ada,Red,1,3 / Bo,Red,3,3 / Cy,Blue,6,9 / Di,Blue,7,7"
    assert slider_stops(ask_golf(as_bytes(card), by="Division", ties="best")) == [*range(2, 12)]


def test_a_range_of_caps_is_said_and_so_is_a_cap_outside_it():
    answer = ask_golf(CARD, min_cap=8, max_cap=9, cap=5)
    assert facts(golf_words.headline(answer)) == [8, 9, 1, 4, "Ada", 8]
    assert golf_words.outside_the_range(answer).endswith("from 8 to 9.")
    assert not golf_words.outside_the_range(ask_golf(CARD, min_cap=5, cap=5))
