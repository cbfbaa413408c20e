"""Rules stay, all else belongs to the file, and the last choices are only offered."""

import pytest

from solvers.contest.generate import generate
from solvers.output import judge_text
from solvers.problems import COUNCIL

CARD = "Name,Division,H1,H2,H3 / A,Open,3,3,3 / B,Open,1,1,X / C,Junior,2,4,4 / D,Open,3,3,4"
AS_BEFORE = "As before: only Division Open; a hole marked X counts as 8"


@pytest.fixture
def page(session):
    session.go("golf").paste(CARD).set("text_input", "Strokes for a picked-up", "8").more()
    return session.set("multiselect", "Keep only this", ["Open"]).set("selectbox", "Tied", "best")


def offers(page):
    return [label for label in page.buttons if label.startswith("As before")]


def test_a_new_file_keeps_the_rules_and_nothing_else(page):
    page.set("text_input", "Highest", "7").set("selectbox", "Rank players", "Division")
    page.set("select_slider", "Cap", 2).sort("best", "player:desc")
    page.set("multiselect", "Players in colour", ["D"]).upload(CARD.replace("3,3,4", "3,3,5"))
    assert page.in_force == ["Ties share the better place"] and not page.charts
    page.upload(CARD.replace(" / B,Open,1,1,X", ""))
    assert page.in_force == ["Ties share the better place"]
    assert page.table["player"].tolist() == ["A", "C", "D"]
    assert page.command()[2:] == ["--ties", "best", "--sort", "best_rank"]
    assert page.find("select_slider", "Cap").value != 2
    assert page.find("multiselect", "Players in colour").value != ["D"]


def test_the_first_upload_has_none_of_the_example_s_choices(session):
    session.go("golf").more().set("multiselect", "Keep only this", ["Open"])
    session.upload(CARD.replace("X", "8"))
    assert not session.in_force and "C" in session.table["player"].tolist()


def test_columns_chosen_on_a_short_card_do_not_cut_a_long_one(session):
    session.go("golf").upload("Name,H1,H2,Sum / A,3,3,9 / B,1,2,7").read_as(columns=("H1..H2",))
    session.upload("Name,H1,H2,H3,H4 / A,3,3,1,1 / B,1,2,7,7").tab("Leaderboard")
    assert session.table["uncapped_total"].tolist() == [8, 17]


def test_the_same_bytes_and_a_refused_input_change_nothing(page):
    chosen = page.in_force
    assert len(chosen) == 3
    assert page.upload(CARD, "again.csv").in_force == chosen
    assert page.paste("just words / and more").in_force == chosen


def test_a_mended_paste_is_offered_the_last_choices_after_a_refusal(page):
    command = page.command()
    page.paste(CARD.replace("2,4,4", "2,4,4.5")).paste(CARD.replace("2,4,4", "2,4,5"))
    assert offers(page) == [AS_BEFORE] and not page.charts
    assert page.click("As before").table["player"].tolist() == ["A", "B", "D"]
    assert page.command()[2:] == command[2:] and not offers(page)


def test_a_choice_that_is_not_offered_again_is_named(session):
    card = "Name,H1,H2 / A,3,4 / B,4,4 / C,5,3 / D,4,5 / Guest,2,2"
    session.go("golf").paste(card).read_as(skip_rows=("6",)).more()
    session.set("multiselect", "Leave out these players", ["B"]).paste(card.replace("5,3", "5,4"))
    assert session.table["player"][0] == "Guest" and offers(session)[0].endswith("player B")
    went = session.text("info")
    assert "No longer in force" in went and "6" in went and "` B `" not in went


def test_a_file_that_only_the_last_choices_can_read_is_offered_them(session):
    session.go("golf").upload("Name,H1,H2 / A,3,2 / B,4,1").read_as(columns=("H1",))
    assert "was not loaded" in session.upload("Name,H1,H2 / C,3,2.5 / D,4,1").text("error")
    assert session.click("As before").table["player"].tolist() == ["C", "D"]


def test_the_answer_to_a_question_is_listed_and_can_be_undone(session):
    session.go("council").set("selectbox", "Yes votes", "2/3")
    session.upload("Name,A / Ada,1 / Bo,0.5 / Cy,0").click("1 is a yes")
    assert session.in_force == ["Yes from 2/3 of all members needed", "A yes is 1"]
    assert session.charts
    assert not session.click("A yes is 1").charts
    assert session.in_force == ["Yes from 2/3 of all members needed"]


def test_undoing_every_listed_choice_gives_the_bare_command(page):
    page.upload(CARD.replace("X", "8")).more().set("multiselect", "Keep only this", ["Open"])
    page.read_as(columns=("H1..H2",), skip_rows=("2",)).set("text_input", "Lowest", "2")
    assert len(page.in_force) == 5
    assert page.undo_all().command()[2:] == ["--sort", "best_rank"]


def test_a_change_of_reading_drops_and_names_what_no_longer_exists(page):
    page.set("multiselect", "Leave out these players", ["A", "B"])
    page.read_as(pickup=8, skip_rows=("2..3",))
    assert "No longer in force: without players ` A `, ` B `" in page.text("info")
    assert page.table["player"].tolist() == ["D"]


def test_a_position_does_not_pass_to_someone_else_when_a_line_is_left_out(session):
    votes = "Name,Party,A / Bo,Red,y / Bo,Blue,n / Cy,Red,y / Di,Blue,y / Ed,Red,n"
    session.go("council").upload(votes).click("They are different").more()
    session.set("selectbox", "Chair", "Cy")
    session.set("selectbox", "Chair", "Bo (#1)")
    session.set("multiselect", "Leave out these members", ["Bo (#2)", "Ed"])
    session.read_as(keep_rows=("2..3",), yes=("y",))
    assert session.in_force[0] == "Without members Bo (#2), Ed"
    session.read_as(skip_rows=("2",))
    assert session.table["member"].tolist() == ["Bo", "Cy", "Di"]
    assert "without member ` Bo (#2) `; chair ` Bo (#1) `" in session.text("info")


def test_a_question_has_a_way_back_to_the_file_and_its_choices(session):
    session.go("council").upload("4 1 / 1 / 1 / 0 / 1").more()
    session.set("multiselect", "Leave out these members", ["1"])
    session.upload("Name,A / Ada,7 / Bo,7 / Cy,8", "codes.csv")
    assert not session.charts and not session.app.dataframe
    assert len(session.click("Back to upload.csv").table) == 3


def test_a_number_or_a_search_is_not_carried_to_another_judge_file(session):
    first, second = (
        judge_text.write_input(generate(COUNCIL, "close", 30, 4, seed)) for seed in (1, 2)
    )
    session.go("council").upload(first).more().set("text_input", "Find by member", "7")
    session.set("multiselect", "Leave out these members", ["1"]).upload(second)
    assert len(session.table) == 30 and not offers(session)


def test_another_file_of_the_same_name_gets_its_own_table(session):
    session.go("golf").upload("Name,H1 / A,1 / B,2").upload("Name,H1 / A,2 / B,1")
    assert session.table["player"].tolist() == ["B", "A"]


def test_the_reading_panel_that_a_bad_file_opened_closes_for_a_good_one(session):
    session.go("golf").upload("Name,H1 / A,2.5 / B,1.5").click("Load it")
    assert session.find("selectbox", "Encoding")
    good = session.upload(CARD.replace("X", "8"))
    assert good.charts and "Encoding" not in [box.label for box in good.app.selectbox]
