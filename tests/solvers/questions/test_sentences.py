"""Each branch of the sentences and the file names, on inputs small enough to check by hand."""

from dataclasses import replace

import pytest

from solvers import ask_council, ask_golf, ask_season
from solvers.questions.council import words as council_words
from solvers.questions.question import JUDGE, ONE_LINE
from solvers.questions.season import words as season_words
from tests.solvers.questions.said import facts

VOTES = b"Name,Parks,Roads\nAda,yes,no\nBo,yes,yes\nCy,no,yes\n"
CARD = b"Name,Division,H1,H2\nAda,Open,3,3\nBo,Open,1,9\nCy,Junior,4,4\nDi,Junior,5,5\n"


def test_the_rule_is_worked_out_for_those_who_remain():
    council = ask_council(b"11 1" + b" 1" * 11)
    assert "5 of the 9 who remain" in council_words.rule(council)
    assert [facts(council_words.rule(council, out)) for out in (1, 0)] == [[6, 10, 6, 11], [6, 11]]
    assert facts(council_words.rule(ask_council(VOTES, needed="2/3"))) == [2, 3, 2, 3]


def test_the_best_and_the_worst_deputy_are_named_only_if_they_differ():
    assert council_words.deputies(ask_council(VOTES, chair="Ada")) == [
        'Best deputy for "Ada", with 2 passed: "Cy".',
        'Worst deputy for "Ada", with 1 passed: "Bo".',
    ]
    same = council_words.deputies(ask_council(VOTES, chair="Bo"))
    assert same == ['With "Bo" in the chair, every deputy gives 1.']


@pytest.mark.parametrize(
    ("cap", "ending"),
    [
        (6, "and no winner changes in 1 event."),
        (5, "and a winner is joined in a tie in 1 of 1 event."),
        (4, "and a winner is beaten in 1 of 1 event."),
    ],
)
def test_what_a_cap_does_to_a_seasons_winners(cap, ending):
    assert season_words.headline(ask_season(CARD, cap=cap)).endswith(ending)


def test_a_season_says_which_files_lack_the_column_of_events():
    dated = b"Date,Name,H1,H2\n1 May,Ada,3,4\n1 May,Bo,4,4\n8 May,Ada,5,3\n8 May,Bo,2,4\n"
    season = ask_season({"May": dated, "June": CARD}, each="Date")
    assert season.table("events")["event"].tolist() == ["May: 1 May", "May: 8 May", "June"]
    assert 'Not split, for lack of a column "Date": "June".' in season.notes


def test_judge_answers_in_both_layouts():
    answer = ask_golf(b"3 2  2 7  4 4  3 5")
    assert b"".join(answer.output(JUDGE)) == b"1\n2\n2\n"
    assert b"".join(answer.output(ONE_LINE)) == b"1 2 2\n"
    assert b"".join(answer.output("best")).decode("utf-8-sig").startswith("player,best_rank,")


def test_a_download_is_named_after_its_input_its_settings_and_its_table():
    question = ask_golf(CARD, ties="best", cap=4).question
    assert question.file_name("May 1", "standings") == "May-1-golf-ties-best-cap-4-standings.csv"
    assert replace(question, cap=None).file_name("May", JUDGE) == "May-golf-ties-best.txt"


def test_many_people_and_many_items_are_counted_by_their_own_noun():
    field = ask_golf(b"5 5" + b" 1 2 3 4 5" * 5, without=[1, 2, 3, 4], without_item=[1, 2, 3, 4])
    assert [each.phrase for each in field.question.settings()] == [
        "without 4 players",
        "without 4 holes",
    ]
