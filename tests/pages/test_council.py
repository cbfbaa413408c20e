import pytest

from solvers.contest.generate import generate
from solvers.formats import judge
from solvers.problems import COUNCIL
from tests import definition

VOTES = generate(COUNCIL, "close", 7, 12, seed=1).tolist()


@pytest.fixture
def page(session):
    rows = [f"M{at},{'AB'[at % 2]}," + ",".join(map(str, row)) for at, row in enumerate(VOTES)]
    header = "Name,Party," + ",".join(f"B{at}" for at in range(12))
    return session.go("council").upload("\n".join([header, *rows]))


def approved(votes, **rule):
    return [count for count, _ in definition.council(votes, **rule)]


def test_headline_and_table(page):
    expected = approved(VOTES)
    assert page.table["Approved"].tolist() == expected
    assert page.table["Best deputy"].tolist() == [f"M{d}" for _, d in definition.council(VOTES)]
    assert page.metrics == {
        "Best result": f"{max(expected)} of 12",
        "Worst result": str(min(expected)),
        "Chairs at the best": f"{expected.count(max(expected))} of 7",
        "If nobody sits out": str(sum(definition.passing(VOTES, set()))),
    }


def test_one_chair_with_another_deputy(page):
    page.tab("council", "One chair").set("selectbox", "Chair", 2).set("selectbox", "Deputy", 5)
    options = definition.by_deputy(VOTES, 2)
    assert f"**Worst case:** {min(options.values())} approved" in page.text()
    assert f"**{options[5]}** pass" in page.text()
    before, after = definition.passing(VOTES, set()), definition.passing(VOTES, {2, 5})
    turned = page.table[page.table["Outcome"] == "Fails because these two sit out"]
    assert turned["Ordinance"].tolist() == [f"B{at}" for at in range(12) if before[at] != after[at]]
    assert "own deputy" in page.set("selectbox", "Deputy", 2).text("info")


def test_ordinances_are_classed_and_pairs_are_drawn(page):
    table = page.tab("council", "Ordinances").table
    classes = ["Lost"] * 3 + ["Pivotal"] * 2 + ["Safe"] * 3
    assert table["Class"].tolist() == [classes[sum(each)] for each in zip(*VOTES, strict=True)]
    assert page.tab("council", "Chair by deputy").charts[-1]["encoding"]["x"]["field"] == "Deputy"


def test_a_changed_rule_is_named_and_one_click_goes_back(page):
    page.set("radio", "Yes votes", "Two thirds")
    assert "5 yes votes needed (two thirds)" in page.text("info")
    assert page.table["Approved"].tolist() == approved(VOTES, needed=5)
    page.set("radio", "Yes votes", "More yes than no")
    signed = [[2 * vote - 1 for vote in row] for row in VOTES]
    assert page.table["Approved"].tolist() == approved(signed, majority_of_voting=True)
    assert page.click("Back to contest rules").table["Approved"].tolist() == approved(VOTES)


def test_subsets(page):
    page.set("multiselect", "Only this", [0]).set("multiselect", "Choose ordinances", [1, 2, 5])
    kept = [[row[at] for at in (1, 2, 5)] for row in VOTES[::2]]
    assert page.table["Approved"].tolist() == approved(kept)
    assert "only 4 of 7 members; only 3 of 12 ordinances" in page.text("info")
    assert "at least 3 members" in page.set("multiselect", "Choose members", [0]).text("error")
    assert len(page.click("Back to contest rules").table) == 7


@pytest.mark.parametrize(
    ("votes", "reason"),
    [
        ("3 2 / 1 0 / 1 0 / 1 0", "No vote is pivotal"),
        ("3 1 / 0 / 0 / 0", "Nothing reaches the threshold"),
        ("3 1 / 1 / 1 / 0", "a deputy always saves as many"),
    ],
)
def test_equal_results_are_explained_with_the_closest_votes(session, votes, reason):
    session.go("council").upload(votes)
    assert reason in session.text("info") and "threshold" in str(session.charts[0])


def test_a_large_council_is_counted_and_stays_searchable(session):
    session.go("council").upload(judge.write_input(generate(COUNCIL, "pivotal", 3000, 20, 1)))
    assert "Chairs" in str(session.charts[0]) and len(session.table) == 1000
    assert session.set("text_input", "Find by member", "2,999").table["Chair"].tolist() == ["2999"]
    session.set("text_input", "Compare members", "2500").set("multiselect", "Compare", [2499])
    assert len(session.charts) == 2
    session.tab("council", "One chair").set("text_input", "Chair: search", "2777")
    assert session.find("selectbox", "Chair").value == 2776
