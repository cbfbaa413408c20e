from tests import definition


def test_check_an_output(session):
    session.go("contest").set("radio", "Problem", "golf").upload("3 2 / 2 7 / 4 4 / 3 5")
    assert "Within the limits" in session.text("caption")
    assert "Accepted" in session.upload("1 2 2", box=1).text("success")
    session.upload("1 / 3 / 2", box=1)
    assert session.table.iloc[0].tolist()[:3] == [2, "3", 2]
    session.upload("3 2 / 0 0", "bad.in").go("home").go("contest")
    assert "Line 2" in session.text("error") and len(session.table) == 1


def test_make_a_test(session):
    session.go("contest").tab("contest", "Make a test").set("number_input", "Members", 6)
    test, answer, command = (block.value for block in session.app.code)
    votes = [list(map(int, line.split())) for line in test.splitlines()[1:]]
    assert answer.split() == [str(count) for count, _ in definition.council(votes)]
    assert "--members 6" in command


def test_a_size_past_the_limit_is_refused(session):
    session.go("contest").tab("contest", "Make a test")
    session.find("number_input", "Members").set_value(5_000_000)
    assert "past the limit" in session.set("number_input", "Ordinances", 100).text("error")
