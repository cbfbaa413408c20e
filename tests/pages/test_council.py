import pytest

from pages.parts.council.view import BEST, NOBODY, open_chair
from solvers.contest.generate import generate
from solvers.output import judge_text
from solvers.problems import COUNCIL
from tests import definition
from tests.files import csv_rows

VOTES = generate(COUNCIL, "close", 7, 12, seed=2).tolist()


@pytest.fixture
def page(session):
    rows = [f"M{at},{'AB'[at % 2]}," + ",".join(map(str, row)) for at, row in enumerate(VOTES)]
    header = "Name,Party," + ",".join(f"B{at}" for at in range(12))
    return session.go("council").upload("\n".join([header, *rows])).more()


def approved(votes, **rule):
    return [count for count, _ in definition.council(votes, **rule)]


def in_file_order(page):
    """Return what passes for each chair, where the file lists its members in alphabetical order."""
    return page.table.sort_values("member")["approved"].tolist()


def test_named_chairs_open_best_first_on_screen_and_in_the_download(page):
    best_first = sorted(range(7), key=lambda at: -approved(VOTES)[at])
    assert (
        page.table["member"].tolist()
        == [f"M{at}" for at in best_first]
        != sorted(page.table["member"])
    )
    assert [row[0] for row in csv_rows(page.download()[1])[1:]] == page.table["member"].tolist()
    assert page.command()[-2:] == ["--sort", "approved:desc"]


@pytest.mark.parametrize(("members", "lines"), [(30, 1), (31, 0)])
def test_judge_input_keeps_its_order_and_a_short_one_has_its_answers_on_top(
    session, members, lines
):
    votes = generate(COUNCIL, "close", members, 12, seed=2)
    expected = approved(votes.tolist())
    session.go("council").upload(judge_text.write_input(votes))
    assert session.table["approved"].tolist() == expected != sorted(expected, reverse=True)
    assert [each.value for each in session.app.code] == [" ".join(map(str, expected))] * lines


def test_the_sentences_the_chart_and_the_table(page):
    expected, all_voting = approved(VOTES), sum(definition.passing(VOTES, set()))
    assert in_file_order(page) == expected
    assert page.drawn("chairs").sort_values("Chair")["Approved"].tolist() == expected
    reach = f"{min(expected)} to {max(expected)} of 12 ordinances can pass."
    assert f"If nobody sits out, {all_voting} ordinances pass." in page.said
    assert reach in page.said and f"the average is {round(sum(expected) / 7, 2):g}." in page.said


def test_a_named_pair_and_what_it_turns(page):
    page.set("selectbox", "Chair", "M2").set("selectbox", "Deputy", "M5")
    options = definition.by_deputy(VOTES, 2)
    before, after = definition.passing(VOTES, set()), definition.passing(VOTES, {2, 5})
    changes = [f"B{at}" for at in range(12) if before[at] != after[at]]
    assert (
        f"*M2* and *M5* sit out, {options[5]} ordinances pass. That changes {len(changes)} res"
        in page.said
    )
    assert (
        changes and list(page.tab("Chair and deputy").table["ordinance"][: len(changes)]) == changes
    )
    assert set(page.table["turns"][: len(changes)]) == {"yes"}
    worst = min(options, key=options.get)
    assert f"Worst deputy for *M2*, with {options[worst]} passed: *M{worst}*" in page.said
    assert page.download("This pair")[0] == "upload-council-chair-M2-deputy-M5-pair.csv"


def test_nobody_is_their_own_deputy(page):
    page.set("selectbox", "Chair", "M2").set("selectbox", "Deputy", "M5")
    assert "M2" not in page.find("selectbox", "Deputy").options
    assert "` M5 `, who is now the chair" in page.set("selectbox", "Chair", "M5").text("info")
    assert f"*M5* and *M{definition.council(VOTES)[5][1]}* sit out" in page.said


def test_the_chair_on_show_stays_the_chair_and_the_deputy_can_be_the_best_or_nobody(page):
    chair = page.find("selectbox", "Chair").value
    best = definition.council(VOTES)[int(chair[1])][1]
    for deputy in sorted({f"M{at}" for at in range(7)} - {chair}):
        assert f"If *{chair}* and *{deputy}* sit" in page.set("selectbox", "Deputy", deputy).said
    assert f"If *{chair}* alone sits out" in page.set("selectbox", "Deputy", NOBODY).said
    assert f"If *{chair}* and *M{best}* sit" in page.set("selectbox", "Deputy", BEST).said
    assert f"If *{chair}* and" in page.set("selectbox", "Yes votes", "2/3").said


def test_a_changed_rule_is_named_and_one_click_goes_back(page):
    page.set("selectbox", "Yes votes", "2/3")
    assert page.in_force == ["Yes from 2/3 of all members needed"]
    assert in_file_order(page) == approved(VOTES, needed=5)
    assert in_file_order(page.undo_all()) == approved(VOTES)


def test_a_typed_number_of_votes_stays_and_is_listed(page):
    page.set("selectbox", "Yes votes", "number").set("number_input", "Number of yes", 2)
    assert page.upload("3 1 / 1 / 1 / 1").in_force == ["Yes from 2 members needed"]
    assert page.table["approved"].tolist() == [0, 0, 0]


def test_which_votes_are_no_is_asked_with_its_fixes(session):
    votes = "Name,A,B / Ada,yes,no / Bo,zzn,yes / Cy,no,yes / Di,zzn,no / Ed,yes,yes"
    session.go("council").upload(votes).read_as(yes=("yes",))
    assert "could be either: ` zzn `" in session.tab("Who was decisive").text("caption")
    session.tab("Chairs")
    assert "count as no?" in session.set("selectbox", "Yes votes", "majority").said
    assert "--" not in session.said
    signed = [[1, -1], [-1, 1], [-1, 1], [-1, -1], [1, 1]]
    assert in_file_order(session.click("Count zzn")) == approved(signed, majority_of_voting=True)


def test_subsets(page):
    page.set("multiselect", "Keep only this", ["A"]).set(
        "multiselect", "Keep only these ord", ["B1", "B2", "B5"]
    )
    kept = [[row[at] for at in (1, 2, 5)] for row in VOTES[::2]]
    assert in_file_order(page) == approved(kept)
    assert page.in_force == ["Only Party A", "Only ordinances B1, B2, B5"]
    assert "at least 3 members" in page.set("multiselect", "Keep only these members", ["M0"]).text(
        "error"
    )
    assert len(page.undo_all().table) == 7


def test_a_search_counts_rows_in_the_whole_file(session):
    session.go("council").upload(judge_text.write_input(generate(COUNCIL, "close", 35, 5, 1)))
    session.more().set("multiselect", "Leave out these members", ["1"])
    assert session.set("text_input", "Find by member", "3").table["member"].tolist() == ["Member 3"]


def test_a_rule_that_fits_the_record_is_one_click_away(session):
    votes = "Name,A,B / Ada,yes,no / Bo,absent,yes / Cy,absent,no / Di,absent,yes"
    session.go("council").upload(f"{votes} / Result,Passed,Failed")
    assert "contradicts the recorded result" in session.said
    assert "contradicts" not in session.click("Use more yes than no").said
    assert session.find("selectbox", "Yes votes").value == "majority"


def test_seats_that_changed_hands_are_asked_about(session):
    votes = [f"{name},Parks,yes" for name in ("Ada", "Bo", "Cy", "Di")]
    votes += [f"{name},Roads,no" for name in ("Ada", "Bo", "Cy", "Ed")]
    session.go("council").upload(" / ".join(["Name,Bill,Vote", *votes]))
    assert "can pass" not in session.said
    assert len(session.click("The 4 who sat together").table) == 4
    assert len(session.more().find("multiselect", "Leave out these members").value) == 1


@pytest.mark.parametrize(
    ("votes", "reason"),
    [
        ("3 2 / 1 0 / 1 0 / 1 0", "It makes no difference which two"),
        ("3 1 / 0 / 0 / 0", "no ordinance can pass"),
        ("3 1 / 1 / 1 / 0", "Whoever chairs, the one ordinance can pass"),
    ],
)
def test_equal_results_are_explained(session, votes, reason):
    session.go("council").upload(votes)
    assert reason in session.said and len(session.drawn("chairs")) == 3


def test_a_large_council_with_equal_results_shows_its_closest_votes(session):
    session.go("council").upload("800 2" + " / 1 0" * 800)
    assert session.drawn("ordinances")["To spare"].tolist() == [399, -401]


def test_a_large_council_is_sorted_and_searched_in_full(session):
    votes = generate(COUNCIL, "pivotal", 3000, 20, 1)
    votes[2500], votes[:, 0] = 0, [1] * 1500 + [0] * 1500
    session.go("council").upload(judge_text.write_input(votes))
    assert len(session.table) == 1000 and session.drawn("chairs")["Chairs"].sum() == 3000
    first_thousand = session.table["approved"].max()
    best = session.sort("chairs", "approved:desc").table.iloc[0]
    assert best["approved"] == session.drawn("chairs")["Approved"].max() > first_thousand
    assert session.download()[1].count(b"\n") == 3001
    assert "If *Member 2777* and" in session.set("text_input", "Chair: search", "2,777").said
    assert "No member matches" in session.set("text_input", "Deputy: search", "2777").text(
        "caption"
    )
    session.edit(lambda state: open_chair(state, "5"))
    assert session.find("text_input", "Chair: search").value == ""
    assert session.find("selectbox", "Chair").value == "5"
