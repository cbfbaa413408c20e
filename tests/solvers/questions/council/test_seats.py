"""A file with more members than ever vote together gets a question, and no answer."""

import pytest

from solvers import InputError, ask_council
from solvers.questions.council.answer import CouncilAnswer
from solvers.reader import notes_of
from tests import definition
from tests.files import as_bytes
from tests.solvers.questions.said import facts

TURNOVER = as_bytes("Name,A,B,C / Ada,y,y,n / Bo,y,n,y / Cy,n,y,y / Di,n,n,y / Ed,y,n, / Zed,,,n")
VOTES = [[1, 1, -1], [1, -1, 1], [-1, 1, 1], [-1, -1, 1], [1, -1, 0], [0, 0, -1]]


def asked(votes, **keywords):
    with pytest.raises(InputError) as raised:
        ask_council(votes, **keywords)
    (doubt,) = notes_of(raised.value)
    return doubt


@pytest.mark.parametrize(("share", "of_five", "of_six"), [(None, 2, 3), ("3/4", 4, 5)])
def test_each_answer_gives_what_its_label_says(share, of_five, of_six):
    doubt = asked(TURNOVER, needed=share)
    assert facts(doubt.text) == [6, 5, "Zed"]
    assert [facts(way.label) for way in doubt.remedies] == [[5, of_five], [6, of_six], [6]]
    results = [
        definition.council(VOTES[:5], needed=of_five),
        definition.council(VOTES, needed=of_six),
        definition.council(VOTES, majority_of_voting=True),
    ]
    for way, expected in zip(doubt.remedies, results, strict=True):
        kept = {} if way.replaces else {"needed": share}
        answer = ask_council(TURNOVER, **kept | way.keywords())
        assert answer.table()["approved"].tolist() == [count for count, _ in expected]
        followed = type(answer.question)(needed=share).following(way)
        assert CouncilAnswer(followed, answer.report).question == answer.question


@pytest.mark.parametrize("rule", [{"majority_of_voting": True}, {"needed": 4}])
def test_nothing_is_asked_where_the_size_does_not_matter(rule):
    assert ask_council(TURNOVER, **rule).notes == []


def test_too_few_to_be_a_council_are_not_offered():
    votes = as_bytes("Name,A,B,C / Ada,y,,n / Bo,n,y, / Cy,,n,y")
    assert [way.without for way in asked(votes, layout="rows").remedies] == [(), ()]
