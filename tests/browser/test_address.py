"""The dashboard's address: what it opens in which browser, and how the server announces it."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser import driver

CARD = b"Name,H1,H2\nAda,3,4\nBo,5,1\n"


@pytest.mark.parametrize("base", ["", "club/golfers"], ids=["at the root", "under a base path"])
def test_an_address_opens_the_work_only_in_the_browser_that_made_it(browser, base):
    with driver.serve(None, "--server.baseUrlPath", base) as server:
        mine = driver.visit(browser, server, f"{base}/golf".lstrip("/"))
        driver.upload(mine, "private.csv", CARD)
        assert "?work=" in mine.url

        with closing(browser.new_context()) as elsewhere:
            other = driver.new_tab(elsewhere, mine.url)
            expect(other.locator(".said").first).to_contain_text("(made up)")
            expect(other.get_by_test_id("stAlert")).to_have_count(0)

        second_tab = driver.new_tab(mine.context, mine.url)
        expect(second_tab.locator(".said").first).to_contain_text("private.csv")
        mine.reload()
        expect(mine.locator(".said").first).to_contain_text("private.csv")
        assert "swingboard" not in mine.evaluate("document.cookie")
        mine.context.close()


def test_a_desktop_start_prints_the_address_and_shows_no_advertisement(
    browser, tmp_path, monkeypatch
):
    """Streamlit advertises only where it finds a coding tool's folder, and is not headless."""
    (tmp_path / ".cursor").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path))
    printed = tmp_path / "printed.txt"
    with (
        printed.open("w") as stdout,
        driver.serve(None, "--server.headless", "false", stdout=stdout) as server,
    ):
        page = driver.visit(browser, server, "golf")
        expect(page.locator(driver.CHART)).to_be_visible()
        expect(page.get_by_test_id("stSkillsNudge")).to_have_count(0)
        page.context.close()
    assert f"{server.url}/ " in printed.read_text()
