import pytest

from solvers import golf
from tests import definition

SCORES = [[3, 3, 3], [1, 1, 9], [2, 4, 4], [3, 3, 3]]
PLAYERS = "A,X,3,3,3 / B,X,1,1,9 / C,Y,2,4,4 / D,Y,3,3,3"
CARD = f"Name,Division,H1,H2,H3 / Par,,2,3,4 / {PLAYERS}"


@pytest.fixture
def page(session):
    return session.go("golf").upload(CARD).more().tab("Leaderboard")


def best_ranks(page):
    return page.tab("Best ranks").table.sort_values("player")["best_rank"].tolist()


def by_definition(scores=SCORES, **rule):
    standings = definition.standings(scores, 10, **rule).values()
    return [min(ranks) for ranks in zip(*standings, strict=True)]


def test_the_slider_reranks_and_the_sentence_follows(page):
    table = page.set("select_slider", "Cap", 3).table.sort_values("player")
    assert table["rank"].tolist() == definition.ranks(SCORES, 3)
    assert "A cap of 3 changes the rank of 4 players. *B* has the lowest total;" in page.said
    assert page.drawn("rule")["x"].tolist() == [3]
    assert page.download("Leaderboard")[0] == "upload-golf-cap-3-standings.csv"
    assert "Exact cap" not in [box.label for box in page.app.text_input]
    page.set("select_slider", "Cap", golf.ENDLESS)
    assert "With no cap, *A* and *D* share the lowest total." in page.said
    assert "--cap" not in page.command()


def test_one_player_is_explained_and_coloured(page):
    page.set("multiselect", "Players in colour", ["A"]).set("select_slider", "Cap", 5)
    page.tab("One player").set("selectbox", "Player", "C")
    assert page.drawn("bests")["Player"].tolist() == ["A", "C"]
    page.set("selectbox", "Player", "B")
    assert "*B* ranks 1 at best and 4 at worst, and 4 with no cap.\n" in page.said
    assert "best rank: 2 to 6." in page.said
    assert page.table.to_numpy().tolist() == [["H3", 9, 5, 4]]
    assert page.click("Choose a cap of 2").find("select_slider", "Cap").value == 2


def test_rules_and_the_way_back(page):
    page.set("selectbox", "Tied", "best")
    assert best_ranks(page) == by_definition(ties="best") and "Caps skipped" in page.text("caption")
    page.set("selectbox", "A cap counts", True).set("text_input", "Highest", "1")
    assert best_ranks(page) == by_definition(ties="best", par=(2, 3, 4), max_cap=1)
    assert "2 pars for 3 holes" in page.set("text_input", "Par", "3 3").text("error")
    assert best_ranks(page.undo_all()) == by_definition()


def test_par_plus_k_outlasts_a_subset(page):
    page.set("selectbox", "A cap counts", True).set("select_slider", "Cap", 3)
    assert "A cap of 3 over par" in page.set("multiselect", "Keep only this", ["Y"]).said
    assert best_ranks(page) == by_definition(SCORES[2:], par=(2, 3, 4))
    assert "A cap of 3 over par" in page.set("multiselect", "Keep only these players", ["C"]).said


def test_a_cap_in_strokes_is_not_taken_as_k(page):
    page.set("text_input", "Lowest", "5").set("selectbox", "A cap counts", True)
    assert best_ranks(page) == by_definition(par=(2, 3, 4))
    assert page.in_force == ["Caps are strokes over par"]


def test_a_typed_par_belongs_to_its_card(session):
    session.go("golf").upload(f"Name,Division,H1,H2,H3 / {PLAYERS}").more().tab("Leaderboard")
    assert "What is par?" in session.set("selectbox", "A cap counts", True).said
    assert "whole course" in session.set("text_input", "Par", "64").said
    session.set("text_input", "Par", "3").upload(CARD).set("select_slider", "Cap", 0)
    totals = session.table.sort_values("player")["total"]
    assert totals.tolist() == definition.totals(SCORES, 0, (2, 3, 4))
    session.upload(f"Name,Division,H1,H2,H3 / {PLAYERS}")
    assert "What is par?" in session.said and session.find("text_input", "Par").value == ""


def test_the_division_outlasts_a_change_of_round(session):
    rows = [f"{card[:4]}{round_},{card[4:]}" for round_ in "12" for card in PLAYERS.split(" / ")]
    session.go("golf").upload(" / ".join(["Name,Division,Round,H1,H2,H3", *rows]))
    session.read_as(where=(("Round", "1"),)).more().set("multiselect", "Keep only this", ["Y"])
    session.read_as().read_as(where=(("Round", "2"),))
    assert sorted(session.table["player"]) == ["C", "D"]
    assert "only Division Y; only Round 2" in str(session.charts[0]["title"])
    assert session.download("Best")[0] == "upload-golf-Division-Y-Round-2.csv"


def test_ranking_within_each_division(page):
    page.set("selectbox", "Rank players", "Division").set("select_slider", "Cap", 6)
    assert (
        page.table["rank"].tolist() == [1, 2, 1, 2] and "has the lowest total in *X*." in page.said
    )
    assert set(page.set("selectbox", "Chart of", "Y").drawn("bests")["Player"]) == {"C", "D"}


def test_one_player_and_the_chart_are_of_the_same_division(session):
    card = "Name,Division,H1,H2,H3 / A,X,1,1,1 / B,X,2,2,2 / C,Y,3,3,3 / D,Y,1,1,9"
    page = session.go("golf").upload(card).more().set("selectbox", "Rank players", "Division")

    def shown():
        player, division = (page.find("selectbox", box).value for box in ("Player", "Chart of"))
        assert player in set(page.drawn("bests")["Player"])
        return player, division

    page.tab("One player")
    assert shown() == ("A", "X")
    page.set("selectbox", "Chart of", "Y")
    assert shown() == ("D", "Y")
    page.set("selectbox", "Player", "B")
    assert shown() == ("B", "X")
    page.set("selectbox", "Chart of", "Y")
    assert shown() == ("D", "Y")


def test_named_players_open_best_first_and_judge_input_keeps_its_order(session):
    session.go("golf").upload("Name,H1,H2 / Ada,4,4 / Bo,3,5 / Cy,2,7")
    assert session.table["player"].tolist() == ["Cy", "Ada", "Bo"] and not session.app.code
    assert session.command()[-2:] == ["--sort", "best_rank"]
    session.upload("3 2 / 4 4 / 3 5 / 2 7")
    assert session.table["best_rank"].tolist() == [2, 2, 1]
    assert session.app.code[0].value == "2 2 1" and "--sort" not in session.command()


def test_each_division_keeps_its_own_players_in_colour(page):
    page.set("selectbox", "Rank players", "Division").set("multiselect", "Players in colour", ["B"])
    page.set("selectbox", "Chart of", "Y").set("multiselect", "Players in colour", ["C"])
    assert page.set("selectbox", "Chart of", "X").drawn("bests")["Player"].tolist() == ["B"]
    assert page.set("selectbox", "Chart of", "Y").drawn("bests")["Player"].tolist() == ["C"]


def test_the_method_draws_its_chart_between_the_text_and_the_sweep(session):
    session.go("contest").set("selectbox", "Problem", "golf").tab("The method")
    assert session.drawn("crossings")["Cap"].tolist() == [5.5, 10]
    before, after = (each.value for each in session.app.markdown[-2:])
    assert "A worked round" in before and "The sweep" in after and ".png" not in before + after


def test_a_table_with_no_rows_is_not_shown(page):
    page.set("select_slider", "Cap", 9).tab("One player")
    assert not page.app.dataframe and "Trimmed holes (CSV)" not in page.buttons


@pytest.mark.parametrize("text", ["1 1 / 5", "2 2 / 3 3 / 3 3", "2 1 / 1000000000 / 999999999"])
def test_tiny_and_tied_fields_draw_under_any_rules(session, text):
    session.go("golf").upload(text).more()
    for kind, label, value in [
        ("selectbox", "Tied", "best"),
        ("text_input", "Lowest", "1000000000"),
        ("multiselect", "Players in colour", []),
    ]:
        assert session.set(kind, label, value).charts


def test_the_box_for_an_exact_cap_shows_where_the_slider_skips_some(session):
    session.go("golf").upload("2 2 / 5 900 / 400 400").set("text_input", "Exact cap", "433")
    assert "A cap of 433 changes" in session.said
