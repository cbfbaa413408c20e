"""Work outlasts its tab, within a budget, and only for the browser that made it."""

import pytest

from pages.parts.state.source import Source
from pages.parts.state.store import CHOICES_BYTES, WorkStore
from pages.parts.state.work import Check, Side, Work
from tests.pages.conftest import Session

EXAMPLES = len(Work().council.source.data)
VOTES = "Name,A,B / Ada,y,n / Bo,y,y / Cy,n,y"


def test_a_reload_comes_back_to_a_copy_of_the_files_and_the_choices(session, reload):
    session.go("council").upload(VOTES, "mine.csv").set("selectbox", "Yes votes", "2/3")
    second = reload(session).go("council")
    assert "mine.csv" in second.said and second.find("selectbox", "Yes votes").value == "2/3"
    assert second.app.query_params["work"] != session.app.query_params["work"]
    second.set("selectbox", "Yes votes", "majority")
    assert reload(session).go("council").find("selectbox", "Yes votes").value == "2/3"


@pytest.mark.parametrize("browser", ["another", ""])
def test_the_address_opens_a_clean_page_in_another_browser(session, browser):
    session.go("council").upload(VOTES, "mine.csv")
    other = Session(session.app.query_params["work"], browser)
    assert not other.app.warning and "(made up)" in other.go("council").said


def test_nothing_is_kept_for_a_browser_with_no_cookie():
    session = Session(browser="").go("council").upload(VOTES, "mine.csv")
    assert "mine.csv" in session.said and "work" not in session.app.query_params


def test_a_browser_is_told_that_its_own_work_has_gone(session, reload, monkeypatch):
    session.go("council").upload(VOTES, "mine.csv")
    monkeypatch.setattr("pages.parts.state.session.STORE", WorkStore(0))
    assert "no longer here" in reload(session).text("warning")


def test_the_files_of_every_page_count_towards_the_budget():
    def is_kept(fill):
        store, work = WorkStore(10**6), Work()
        fill(work, Source("big.csv", bytes(10**6)))
        store.open("a", work)
        store.close("a")
        return store.copy_of("a") is not None

    assert is_kept(lambda work, source: None)
    assert not is_kept(lambda work, source: setattr(work.season, "files", (source,)))
    assert not is_kept(lambda work, source: work.council.accept(source))
    assert not is_kept(
        lambda work, source: work.contest.checks.update(golf=Check(Side("", source)))
    )


def work_with(data):
    work = Work()
    work.golf.source = Source("card.csv", data)
    return work


def test_the_oldest_closed_work_goes_first_and_open_work_stays():
    store = WorkStore(2 * (1000 + CHOICES_BYTES) + EXAMPLES)
    for token in "abcd":
        store.open(token, work_with(token.encode() * 1000))
    for token in "bcd":
        store.close(token)
    assert [store.copy_of(token) is not None for token in "abcd"] == [True, False, True, True]


def test_the_copies_that_reloads_leave_share_their_bytes():
    store = WorkStore(10**6 + 3 * CHOICES_BYTES + EXAMPLES)
    store.open("0", work_with(bytes(10**6)))
    for token in range(3):
        store.close(str(token))
        store.open(str(token + 1), store.copy_of(str(token)))
    assert store.copy_of("0") is not None
