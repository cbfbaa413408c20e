import pytest

from solvers.contest.generate import generate
from solvers.formats import judge
from solvers.problems import COUNCIL
from tests import definition

VOTES = generate(COUNCIL, "close", 7, 12, seed=2).tolist()


@pytest.fixture
def page(session):
    rows = [f"M{at},{'AB'[at % 2]}," + ",".join(map(str, row)) for at, row in enumerate(VOTES)]
    header = "Name,Party," + ",".join(f"B{at}" for at in range(12))
    return session.go("council").upload("\n".join([header, *rows]))


def approved(votes, **rule):
    return [count for count, _ in definition.council(votes, **rule)]


def test_the_sentences_the_chart_and_the_table(page):
    expected, all_voting = approved(VOTES), sum(definition.passing(VOTES, set()))
    assert page.table["approved"].tolist() == expected
    assert page.drawn("chairs").sort_values("Chair")["Approved"].tolist() == expected
    reach = f"{min(expected)} to {max(expected)} of 12 ordinances can pass, against {all_voting} "
    assert reach in page.said and f"the average is {round(sum(expected) / 7, 2):g}." in page.said


def test_a_named_pair_and_what_it_turns(page):
    page.set("selectbox", "Chair", "M2").set("selectbox", "Deputy", "M5")
    options = definition.by_deputy(VOTES, 2)
    before, after = definition.passing(VOTES, set()), definition.passing(VOTES, {2, 5})
    turned = [f"Fails: *B{at}*" for at in range(12) if before[at] != after[at]]
    assert f"If *M2* and *M5* sit out, {options[5]} pass and {len(turned)} outcome" in page.said
    assert turned and "\n".join(turned) in page.said
    page.tab("council", "Chair and deputy")
    worst = min(options, key=options.get)
    assert f"Worst deputy for *M2*, with {options[worst]} approved: *M{worst}*" in page.said
    assert page.download()[0] == "upload-council-chair-M2-deputy-M5-pair.csv"


def test_nobody_is_their_own_deputy(page):
    page.set("selectbox", "Deputy", "M5").set("selectbox", "Chair", "M5")
    assert page.find("selectbox", "Deputy").value == f"M{definition.council(VOTES)[5][1]}"
    assert "deputy ` M5 `" in page.text("info")


def test_a_changed_rule_is_named_and_one_click_goes_back(page):
    page.set("radio", "Yes votes", "Two thirds")
    assert "yes from 2/3 of all members needed" in page.said
    assert page.table["approved"].tolist() == approved(VOTES, needed=5)
    assert page.click("Back to contest rules").table["approved"].tolist() == approved(VOTES)


def test_a_typed_number_of_votes_is_not_carried_to_another_council(page):
    page.set("radio", "Yes votes", "A number").set("number_input", "Number of yes", 6)
    page.upload("3 1 / 1 / 1 / 0")
    assert "yes from 6 members needed" in page.text("info") and "contest rules" in page.said
    assert page.set("radio", "Yes votes", "A number").find("number_input", "Number").value == 2


def test_which_votes_are_no_is_asked_with_its_fixes(session):
    votes = "Name,A,B / Ada,yes,no / Bo,zzn,yes / Cy,no,yes / Di,zzn,no / Ed,yes,yes"
    session.go("council").upload(votes).read_as("council", yes=("yes",))
    assert "count as no?" in session.set("radio", "Yes votes", "More yes than no").text("info")
    assert "--" not in session.text("info")
    signed = [[1, -1], [-1, 1], [-1, 1], [-1, -1], [1, 1]]
    table = session.click("Count ` zzn `").table
    assert table["approved"].tolist() == approved(signed, majority_of_voting=True)


def test_subsets(page):
    page.set("multiselect", "Only this", ["A"]).set("multiselect", "Choose ord", ["B1", "B2", "B5"])
    kept = [[row[at] for at in (1, 2, 5)] for row in VOTES[::2]]
    assert page.table["approved"].tolist() == approved(kept)
    assert "*Party* is *A*; only ordinances *B1*, *B2*, *B5*" in page.said
    assert "at least 3 members" in page.set("multiselect", "Choose members", ["M0"]).text("error")
    assert len(page.click("Back to contest rules").table) == 7


def test_leaving_out_and_the_way_back(page):
    page.set("toggle", "Leave these", True).set("multiselect", "Choose members", ["M1"])
    assert page.table["member"].tolist() == ["M0", "M2", "M3", "M4", "M5", "M6"]
    page.click("Back to contest rules").set("multiselect", "Choose members", ["M1", "M2", "M3"])
    assert page.table["member"].tolist() == ["M1", "M2", "M3"]


def test_a_search_counts_rows_in_the_whole_file(session):
    session.go("council").upload(judge.write_input(generate(COUNCIL, "close", 25, 5, 1)))
    session.set("toggle", "Leave these", True).set("multiselect", "Choose members", ["1"])
    assert session.set("text_input", "Find by member", "3").table["member"].tolist() == ["Member 3"]


def test_the_warning_goes_with_the_members_whose_seats_changed_hands(session):
    votes = [f"{name},Parks,yes" for name in ("Ada", "Bo", "Cy", "Di")]
    votes += [f"{name},Roads,no" for name in ("Ada", "Bo", "Cy", "Ed")]
    session.go("council").upload(" / ".join(["Name,Bill,Vote", *votes]))
    assert "seats change hands" in session.text("warning")
    assert len(session.click("Leave them out").table) == 4 and not session.text("warning")


@pytest.mark.parametrize(
    ("votes", "reason"),
    [
        ("3 2 / 1 0 / 1 0 / 1 0", "No vote is pivotal"),
        ("3 1 / 0 / 0 / 0", "Nothing reaches the threshold"),
        ("3 1 / 1 / 1 / 0", "best deputy does equally well"),
    ],
)
def test_equal_results_are_explained_with_the_closest_votes(session, votes, reason):
    session.go("council").upload(votes)
    assert reason in session.said and "threshold" in str(session.charts[0])


def test_a_large_council_is_sorted_and_searched_in_full(session):
    votes = generate(COUNCIL, "pivotal", 3000, 20, 1)
    votes[2500], votes[:, 0] = 0, [1] * 1500 + [0] * 1500
    session.go("council").upload(judge.write_input(votes))
    assert len(session.table) == 1000 and session.drawn("chairs")["Chairs"].sum() == 3000
    first_thousand = session.table["approved"].max()
    best = session.set("selectbox", "Order", "approved:desc").table.iloc[0]
    assert best["approved"] == session.drawn("chairs")["Approved"].max() > first_thousand
    assert session.download()[1].count(b"\n") == 3001
    session.set("text_input", "Compare members", "2500").set("multiselect", "Compare", ["2500"])
    assert session.drawn("chairs", 1)["Chair"].tolist() == ["Member 2500"]
    assert "If *Member 2777* and" in session.set("text_input", "Chair: search", "2,777").said
