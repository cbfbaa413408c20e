"""Which choices go on to the next file, and for whom."""

import pytest

from solvers import ask_council, ask_golf
from solvers.problems import COUNCIL, GOLF
from solvers.questions.carrying import carried_over
from solvers.questions.matching import Matching
from solvers.questions.subset import IndexedRoster
from tests.files import report_of

THREE = "Name,Parks,Roads\nAda,yes,no\nBo,yes,yes\nCy,no,yes\n"
CARD = "Name,H1,H2\nAda,3,3\nBo,1,9\nCy,4,4\n"


def indexed(content, problem):
    return IndexedRoster.of(report_of(content, problem).answerable(), problem)


def carried(before, after, **reading):
    def read(asked):
        return report_of(after, GOLF, asked)

    return carried_over(report_of(before, GOLF, **reading), read, same_header=True)


@pytest.mark.parametrize(("after", "needed"), [(THREE, "2"), (THREE + "Di,no,no\n", None)])
def test_a_number_of_votes_holds_only_for_a_council_of_that_size(after, needed):
    question = ask_council(THREE.encode(), needed=2).question
    assert question.fitted(indexed(after, COUNCIL), indexed(THREE, COUNCIL))[0].needed == needed


@pytest.mark.parametrize(("after", "par"), [(CARD, "3"), (CARD + "Par,4,3\n", "")])
def test_a_typed_par_gives_way_to_a_new_cards_own(after, par):
    rules = ask_golf(CARD.encode(), par=3).question.rules
    assert rules.fitted(indexed(after, GOLF), indexed(CARD, GOLF))[0].par == par


def test_a_namesake_is_found_again_by_their_party():
    header, red, green = "Name,Party,Parks\n", "Smith,Red,yes\n", "Smith,Green,no\n"
    others = "Ada,Red,yes\nBo,Green,no\nCy,Red,no\nDi,Green,yes\n"
    before, after = header + red + green + others, header + others + green + red
    matching = Matching(indexed(before, COUNCIL), indexed(after, COUNCIL))
    assert matching.person("Smith (#1)") == "Smith (#6)"


def test_a_skipped_row_follows_its_player():
    found = carried(CARD, CARD.replace("Ada", "Di,2,5\nAda"), skip_rows=("3",))
    assert (found.reading.skip_rows, found.kept) == (("4",), ['leaving out "Bo"'])


def test_a_skipped_row_does_not_pass_to_another_player():
    found = carried(CARD, CARD.replace("Bo", "Di"), skip_rows=("3",))
    assert (found.reading.skip_rows, found.dropped) == ((), ['leaving out "Bo"'])


def test_chosen_columns_go_on_to_other_players_under_the_same_header():
    others = "Name,H1,H2\nDi,2,5\nEd,4,3\nFlo,3,6\n"
    assert carried(CARD, others, columns=("H1",)).reading.columns == ("H1",)
