"""The installed command, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from solvers.contest.generate import generate
from solvers.formats import judge
from solvers.problems import GOLF
from tests.browser.driver import CHART, download, upload
from tests.files import csv_rows

VOTES = b"Name,Parks,Roads,Pool\nO'Dell,yes,no,no\n**Bo**,yes,yes,no\n=Cy,yes,yes,yes\n"
CARD = b"Name,H1,H2,H3\nAda,3,3,3\nBo,1,1,9\nCy,2,4,4\n"
BARS = f"{CHART} [aria-roledescription=bar]"


def test_upload_chart_and_download(visit):
    page = visit("council")
    upload(page, "votes.csv", VOTES)
    expect(page.locator(BARS)).to_have_count(3)
    expect(page.locator(f"{CHART} text", has_text="**Bo**")).to_be_visible()
    name, data = download(page, "Table (CSV)")
    assert name == "votes-council.csv"
    assert csv_rows(data) == [
        ["member", "approved", "deputy"],
        ["O'Dell", "3", "**Bo**"],
        ["**Bo**", "3", "O'Dell"],
        ["'=Cy", "2", "O'Dell"],
    ]


def test_a_click_on_a_bar_or_a_row_explains_that_chair(visit):
    page = visit("council")
    upload(page, "votes.csv", VOTES)
    page.locator(f"{BARS}[aria-label*='=Cy']").click()
    expect(page.get_by_text(re.compile(r"Best deputy: O'Dell, with 2 approved"))).to_be_visible()
    page.get_by_role("tab", name="Chairs").click()
    page.locator(".dvn-scroller").click(position={"x": 60, "y": 52})
    expect(page.get_by_text("Best deputy: **Bo**, with 3 approved")).to_be_visible()


def test_the_slider_moves_the_rule_and_reranks(visit):
    page = visit("golf")
    upload(page, "card.csv", CARD)
    rule = page.locator(f"{CHART} [aria-roledescription='rule mark']")
    expect(rule).to_have_attribute("aria-label", re.compile(r": 2$"))
    page.get_by_role("slider").press("End")
    expect(rule).to_have_attribute("aria-label", re.compile(r": 9$"))
    expect(page.get_by_text("Standings at a cap of 9")).to_be_visible()
    expect(page.locator("canvas tbody tr").first.locator("td").nth(1)).to_have_text("Ada")


def test_a_changed_rule_is_in_the_file_name_and_outlasts_a_page_switch(visit):
    page = visit("golf")
    upload(page, "card.csv", CARD)
    page.get_by_text("Ties share the better place, as in T1").click()
    expect(page.get_by_text("Changed:")).to_be_visible()
    page.get_by_role("link", name="Council").click()
    expect(page.get_by_text("Approvals per chairperson")).to_be_visible()
    page.get_by_role("link", name="Miniature golf").click()
    expect(page.get_by_text("Changed:")).to_be_visible()
    name, data = download(page, "Curves (CSV)")
    assert name == "card-golf-ties-best-curves.csv"
    assert csv_rows(data)[1] == ["Ada", "2", "2", "2"]
    assert download(page, "Judge format, one line")[1] == b"1 1 2\n"


def test_a_wrong_output(visit):
    page = visit("contest")
    upload(page, "test.in", b"3 3\n1 0 0\n1 1 0\n1 1 1\n")
    upload(page, "test.out", b"3\n3\n3\n", box=1)
    expect(page.get_by_text("Wrong answer: 1 of 3 rows differ.")).to_be_visible()
    expect(page.locator("canvas td", has_text="deputy 1 passes 2")).to_be_attached()


def test_long_work_shows_progress_and_new_input_stops_it(visit):
    page = visit("golf")
    slow = judge.write_input(generate(GOLF, "lead-changes", 9000, 50, seed=1))
    page.locator("input[type=file]").set_input_files(
        {"name": "slow.in", "mimeType": "text/plain", "buffer": slow}
    )
    expect(page.get_by_test_id("stProgress")).to_be_visible()
    upload(page, "card.csv", CARD)
    assert download(page, "Judge format")[1] == b"1\n1\n2\n"
    expect(page.get_by_test_id("stProgress")).to_have_count(0)


@pytest.mark.parametrize("path", ["council", "golf"])
def test_charts_fit_a_phone(visit, path):
    box = visit(path, width=390).locator(CHART).first.bounding_box()
    assert box["x"] >= 0 and box["width"] > 300 and box["x"] + box["width"] <= 390
