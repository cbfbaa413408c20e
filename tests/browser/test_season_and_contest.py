"""What only a real browser shows of the season, the checker and the reading panel."""

import re

from playwright.sync_api import expect

from solvers import ask_season
from solvers.examples import example_season
from tests.browser.driver import CHART, IDLE, download, upload
from tests.files import as_bytes


def test_a_season_from_upload_to_a_summary_that_needs_no_network(visit, tmp_path):
    page = visit("", height=900)  # Home sends several scorecards on to the season.
    files = list(example_season().items())[:3]
    page.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/csv", "buffer": data} for name, data in files]
    )
    expect(page.get_by_text("no winner changes in 6 leaderboards")).to_be_visible()
    expect(page.locator(CHART)).to_be_in_viewport(ratio=1)

    for key in ("Home", "ArrowRight", "ArrowRight"):
        page.get_by_role("slider").press(key)
    expect(page.get_by_text("A cap of 3 trims")).to_be_visible()
    name, summary = download(page, "Summary for the league")
    assert name == "season-golf-by-Division-cap-3-report.html"
    (tmp_path / name).write_bytes(summary)
    offline = page.context.new_page()
    requests = []
    offline.on("request", lambda request: requests.append(request.url))
    offline.goto((tmp_path / name).as_uri())
    expect(offline.get_by_text("A cap of 3 trims")).to_be_visible()
    assert requests == [(tmp_path / name).as_uri()]


def test_a_click_on_a_wrong_row_opens_that_chair(visit):
    page = visit("contest")
    page.get_by_text("Try a wrong output").click()
    grid = page.get_by_test_id("stDataFrame")
    expect(grid.locator("canvas td", has_text="deputy 3 passes 4")).to_be_attached()
    right_edge = grid.bounding_box()["width"]
    grid.click(position={"x": right_edge - 35, "y": 35 * 2 + 17})  # This opens member 3.
    expect(page.get_by_text("If Member 3 and Member 5 sit out, 4 ordinances").first).to_be_visible()


def test_the_panel_stays_open_while_its_summary_changes(visit):
    page = visit("golf")
    upload(page, "card.csv", as_bytes("Name,H1,H2 / Ada,3,4 / Bo,5,1 / Cy,2,2"))
    page.get_by_text("How the file was read").click()
    page.get_by_label("Lines to leave out").fill("3")
    page.get_by_label("Lines to leave out").press("Enter")
    expect(page.get_by_text("1 row by your choice")).to_be_visible()
    page.wait_for_selector(IDLE)
    expect(page.locator(".sheet tr", has_text="Bo")).to_contain_text("You asked for that")
    page.get_by_text("How the file was read").click()
    expect(page.locator(".sheet")).to_be_hidden()


def test_the_first_printed_page_of_a_summary_holds_the_case_for_30_events(browser):
    nights = list(example_season().values())
    files = {
        f"league night {at + 1}.csv": nights[at % 8].replace(b",2,", b",%d," % (2 + at // 8), 40)
        for at in range(30)
    }
    page = browser.new_page()
    page.set_content(ask_season(files, by="Division", cap=3, keep_event=list(files)).report())
    expect(page.get_by_text("The appendix lists all")).to_be_visible()
    page.evaluate("document.querySelectorAll('.appendix, .appendix ~ *').forEach(e => e.remove())")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1
    page.context.close()
