"""The installed command, in Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg

from pages.parts.state.source import MOST_PASTED
from solvers import ask_golf
from solvers.contest.generate import generate
from solvers.output import judge_text
from solvers.problems import COUNCIL, GOLF
from solvers.questions.golf.curves import slider_stops
from tests import definition
from tests.browser import driver
from tests.browser.driver import CHART, IDLE, choose, download, open_panel, upload
from tests.browser.slow_link import slow_link
from tests.files import csv_rows

VOTES = "Name,Parks,Roads,Pool\nSøren,yes,no,no\n**Bo**,yes,yes,no\n=Cy,yes,yes,yes\n".encode()
CARD = b"Name,H1,H2,H3\nAda,3,3,3\nBo,1,1,9\nCy,2,4,4\n"
DOTS = f"{CHART} [aria-roledescription=circle]"


def said(page, text):
    expect(page.locator(".said", has_text=text).first).to_be_visible()
    page.wait_for_selector(IDLE)


def in_force(page, text):
    expect(page.locator(".st-key-in-force button:visible", has_text=text)).to_be_visible()
    page.wait_for_selector(IDLE)


def first_row(page):
    return page.locator("canvas tbody tr").first.locator("td")


def see_why(page, row):
    """Click the button at the end of a row, which is counted from 0."""
    grid = page.locator(".dvn-scroller")
    grid.click(position={"x": grid.bounding_box()["width"] - 45, "y": 53 + 35 * row})


def sort_by_second_column(page):
    page.locator(".dvn-scroller").click(position={"x": 120, "y": 18})


def paste(page, text):
    page.get_by_role("button", name="Paste", exact=True).click()
    page.locator("textarea").fill(text)
    page.get_by_text("Use this text").click()


def test_upload_chart_and_download(visit):
    page = visit("council")
    upload(page, "votes.csv", VOTES)
    expect(page.locator(DOTS)).to_have_count(3)
    expect(page.locator(f"{CHART} text", has_text="**Bo**").first).to_be_visible()
    expect(page.locator(".said strong", has_text="**Bo**").first).to_be_visible()
    name, data = download(page, "Chairs (CSV)")
    assert name == "votes-council.csv"
    assert csv_rows(data) == [
        ["member", "approved", "deputy"],
        ["Søren", "3", "**Bo**"],
        ["**Bo**", "3", "Søren"],
        ["'=Cy", "2", "Søren"],
    ]


# A box that holds several names counts once, whatever it holds.
COUNT_CONTROLS = """() => [...document.querySelectorAll(
  ".stMain :is(button, summary, textarea, [role=tab], [role=combobox], [role=slider], input)"
)].filter(each => {
  const box = each.getBoundingClientRect();
  const isPart = each.closest(".stMultiSelect, .stSelectbox") && each.tagName == "BUTTON";
  return each.checkVisibility() && box.top < innerHeight && each.type != "file" && !isPart;
}).length"""


@pytest.mark.parametrize(
    ("path", "control", "csv"),
    [
        ("", "Open Council", "Open Season"),
        ("council", "Yes votes needed", "Chairs (CSV)"),
        ("golf", "Players in colour", "Best ranks (CSV)"),
        ("season", "Summary for the league", "Caps (CSV)"),
    ],
)
def test_the_first_screen_holds_the_answer_and_few_controls(visit, path, control, csv):
    page = visit(path, height=900)
    parts = [page.locator(".said.large" if path else ".said"), page.locator(CHART)]
    for part in [*parts, page.get_by_text(control), page.get_by_text(csv)]:
        expect(part.first).to_be_in_viewport(ratio=1)
    assert 4 <= page.evaluate(COUNT_CONTROLS) <= 14


def test_a_dot_opens_its_chair_every_time_and_so_does_a_row(visit):
    page = visit("council")
    upload(page, "votes.csv", VOTES)
    for _ in range(2):
        page.locator(f"{DOTS}[aria-label*='=Cy']").click()
        said(page, "Best deputy for =Cy, with 2 passed")
        page.get_by_role("tab", name="Chairs").click()
        expect(first_row(page).first).to_have_text("Søren")
    see_why(page, 1)
    said(page, "Best deputy for **Bo**, with 3 passed: Søren.")


def test_a_picker_finds_a_name_without_its_accents(visit):
    page = visit("council")
    upload(page, "votes.csv", VOTES)
    choose(page, "Chair", "=Cy")
    said(page, "If =Cy and")
    box = page.get_by_role("combobox", name="Chair").first  # A replaced box lingers for a moment.
    for _ in range(2):  # The second time, this name is the chosen one.
        box.fill("soren")
        expect(page.get_by_role("option")).to_have_text(["Søren (soren)"])
        box.press("Enter")
        said(page, "If Søren and")
        expect(box).to_have_value("Søren")
        expect(box).to_be_focused()
    box.fill("Zed")
    expect(page.get_by_text("No results")).to_be_visible()


def test_a_heading_sorts_the_table_its_download_and_whom_a_row_opens(visit):
    page = visit("council")
    upload(page, "votes.csv", VOTES)
    open_panel(page, "Repeat this")
    for flags in (" --sort approved:desc", ""):
        expect(page.locator("pre code")).to_have_text(f"swingboard council votes.csv{flags}")
        page.wait_for_selector(IDLE)
        sort_by_second_column(page)
    expect(page.locator("pre code")).to_have_text("swingboard council votes.csv --sort approved")
    expect(first_row(page).first).to_have_text("=Cy")
    assert csv_rows(download(page, "Chairs (CSV)")[1])[1][0] == "'=Cy"
    see_why(page, 0)
    expect(page.get_by_role("tab", name="Chair and deputy", selected=True)).to_be_visible()
    assert page.get_by_role("combobox", name="Chair").input_value() == "=Cy"


def tab_to(page, target, key="Tab"):
    """Press Tab until the focus is on an element."""
    target.wait_for()
    for _ in range(60):
        if target.evaluate("element => element.contains(document.activeElement)"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"The keyboard does not reach {target}.")


def test_the_main_job_by_keyboard(visit):
    page = visit("council")
    keys, cell = page.keyboard, page.locator("canvas td:focus")
    with page.expect_file_chooser() as chooser:
        tab_to(page, page.get_by_test_id("stFileUploaderDropzone").locator("button"))
        keys.press("Enter")
    votes = b"Name,A\nAda,1\nBo,0.5\nCy,0\n"
    chooser.value.set_files({"name": "codes.csv", "mimeType": "text/csv", "buffer": votes})
    tab_to(page, page.get_by_role("button", name="1 is a yes").first)
    keys.press("Enter")

    answer = "0 to 1 of 1 ordinance can pass"
    expect(page.get_by_role("heading", name=answer)).to_be_visible()
    expect(page.locator(".stVegaLiteChart")).to_have_accessible_name(re.compile(answer))
    expect(first_row(page).first).to_have_text("Bo")
    page.wait_for_selector(IDLE)
    tab_to(page, page.get_by_test_id("data-grid-canvas"))
    for name in ("Bo", "Cy", "Ada"):
        expect(cell).to_have_text(name)
        keys.press("ArrowDown")
    keys.press("Control+Space")  # The sorted table is a new one, and must take over the focus.
    expect(first_row(page).first).to_have_text("Ada")
    expect(cell).to_have_text("Ada")

    tab_to(page, page.get_by_role("button", name="Chairs (CSV)"), "Shift+Tab")
    with page.expect_download() as started:
        keys.press("Enter")
    rows = csv_rows(Path(started.value.path()).read_bytes())
    assert [row[:2] for row in rows[1:]] == [["Ada", "0"], ["Bo", "1"], ["Cy", "1"]]


# This notes where on its canvas each text starts.
NOTE_TEXTS = """() => {
  const canvas = CanvasRenderingContext2D.prototype, fill = canvas.fillText;
  window.leftEdges = {};
  canvas.fillText = function (text, x, y) {
    leftEdges[text] = x - this.measureText(text).actualBoundingBoxLeft;
    fill.call(this, text, x, y);
  };
}"""


def test_names_that_run_from_right_to_left_stay_inside_their_cells(visit):
    page, names = visit("golf"), ["سلمى حداد", "נועה לוי"]
    page.evaluate(NOTE_TEXTS)
    upload(page, "card.csv", f"Name,H1,H2\n{names[0]},3,3\n{names[1]},1,9\n".encode())
    for name in names:
        page.wait_for_function("name => name in leftEdges", arg=name)
        assert page.evaluate("name => leftEdges[name]", name) >= 0


def test_a_column_s_menu_cannot_sort_behind_the_download_s_back(visit):
    page = visit("golf")
    grid = page.locator(".dvn-scroller")
    corner = {"x": grid.bounding_box()["width"] - 14, "y": 18}
    grid.hover(position=corner)
    grid.click(position=corner)
    menu = page.get_by_test_id("stDataFrameColumnMenu")
    expect(menu.get_by_text("Autosize")).to_be_visible()
    for order in ("Sort ascending", "Sort descending"):
        expect(menu.get_by_text(order)).to_be_attached()
        expect(menu.get_by_text(order)).to_be_hidden()


def test_a_table_can_be_copied_but_has_no_download_of_its_own(visit):
    page = visit("golf")
    upload(page, "card.csv", CARD)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    open_panel(page, "Repeat this")
    page.get_by_role("tab", name="Leaderboard").click()
    expect(page.get_by_text("--table winners")).to_be_visible()
    page.wait_for_selector(IDLE)
    page.locator(".dvn-scroller").nth(1).click(position={"x": 60, "y": 88})
    expect(page.get_by_label("Download as CSV").nth(1)).to_be_attached()
    expect(page.get_by_label("Download as CSV").nth(1)).to_be_hidden()
    expect(page.locator("canvas td[aria-selected=true]")).to_have_text("2")
    page.keyboard.press("ControlOrMeta+c")
    assert page.evaluate("navigator.clipboard.readText()") == "2"


def test_every_press_of_a_key_moves_the_slider(visit):
    """The pauses lie on both sides of the time that a slider waits before it reports."""
    page = visit("golf")
    said(page, "A cap of 7 ")
    for pause, key, cap in [(100, "ArrowLeft", 3), (200, "ArrowRight", 7), (400, "ArrowLeft", 3)]:
        for _ in range(4):
            page.get_by_role("slider").press(key)
            page.wait_for_timeout(pause)
        said(page, f"A cap of {cap} ")
    page.get_by_role("tab", name="Leaderboard").click()
    assert download(page, "Leaderboard (CSV)")[0].endswith("cap-3-standings.csv")


def test_the_slider_keeps_the_focus_when_it_leaves_a_cap_between_its_stops(visit):
    page, card = visit("golf"), b"Name,A,B\nAda,1,1991\nBo,1000,1000\n"
    stops = slider_stops(ask_golf(card))
    assert 505 not in stops
    upload(page, "wide.csv", card)
    driver.type_into(page, "Exact cap", "505")
    said(page, "A cap of 505 ")
    page.get_by_role("slider").focus()
    for cap in [stop for stop in stops[::-1] if stop < 505][:3]:
        page.keyboard.press("ArrowLeft")
        said(page, f"A cap of {cap} ")


def test_arrow_keys_over_a_slow_link_do_not_kill_the_page(visit, browser, server):
    """A message that the browser caches may be gone by the time the server refers to it."""
    with slow_link(server) as slow:
        page, frames = browser.new_context().new_page(), []
        page.on(
            "websocket", lambda socket: socket.on("framesent", lambda sent: frames.append(sent))
        )
        page.goto(f"{slow.url}/golf")
        said(page, "A cap of 7 ")
        for key in (["ArrowLeft"] * 4 + ["ArrowRight"] * 4) * 2 + ["ArrowLeft"]:
            page.get_by_role("slider").press(key)
            page.wait_for_timeout(230)
        said(page, "A cap of 6 ")
    requests = [BackMsg.FromString(frame).rerun_script for frame in frames]
    assert len(requests) > 2 and not any(each.cached_message_hashes for each in requests)


def test_a_large_download_is_never_an_older_one_of_the_same_name_and_size(visit):
    page, cards = visit("golf"), [f"Player {at:05},{5 + at % 2}" for at in range(60_000)]
    for winner in (15_000, 15_002):
        rows = [*cards[:winner], f"Player {winner},1", *cards[winner + 1 :]]
        upload(page, "big.csv", "\n".join(["Name,H1", *rows]).encode())
        said(page, f"Player {winner}")
        data = download(page, "Best ranks (CSV)")[1]
        assert len(data) > 2**20 and csv_rows(data)[1][:2] == [f"Player {winner}", "1"]


def test_back_leads_to_the_page_before_however_often_this_one_was_reloaded(visit):
    page = visit("council")
    page.get_by_role("link", name="Miniature golf").click()
    said(page, "A cap of 7 ")
    upload(page, "card.csv", CARD)
    for _ in range(3):
        said(page, "card.csv")
        address = page.url
        page.reload()
        expect(page).not_to_have_url(address)
    said(page, "card.csv")
    open_panel(page, "More")
    expect(page.get_by_label("Lowest cap")).to_be_visible()
    page.go_back()
    said(page, "Town council")


def test_a_rule_outlasts_a_file_that_asks_a_question(visit):
    page = visit("council")
    choose(page, "Yes votes needed", "Two thirds")
    upload(page, "codes.csv", b"Name,A\nAda,1\nBo,0.5\nCy,0\n")
    page.get_by_role("button", name="1 is a yes").click()
    page.get_by_role("tab", name="Who was decisive").click()
    assert download(page, "Members (CSV)")[0] == "codes-council-needed-2-of-3-decisive.csv"


def test_a_chip_has_the_colour_of_its_line(visit):
    page = visit("golf")
    for name in ("Crane", "Swift"):
        line = page.locator(f"{CHART} [aria-roledescription='line mark'][aria-label*={name}]").first
        colour = line.evaluate("line => getComputedStyle(line).stroke")
        expect(page.locator("[data-tag]", has_text=name)).to_have_css("background-color", colour)


def test_a_download_can_be_saved_where_its_script_fails(visit):
    page = visit("council")
    page.evaluate("Object.defineProperty(window, 'handedOver', {get() { throw 'broken' }})")
    page.get_by_text("Chairs (CSV)").click()
    assert download(page, "Save the file")[1].startswith(b"\xef\xbb\xbfmember,approved")


def test_the_slider_moves_the_rule_and_the_saved_chart_says_so(visit):
    page = visit("golf")
    upload(page, "card.csv", CARD)
    page.get_by_role("slider").press("End")
    said(page, "With no cap, Ada has the lowest total.")
    page.get_by_role("tab", name="Leaderboard").click()
    for key in ["Home", *["ArrowRight"] * 4]:
        page.get_by_role("slider").press(key)
    rule = page.locator(f"{CHART} [aria-roledescription='rule mark']")
    expect(rule).to_have_attribute("aria-label", re.compile(r": 5$"))
    expect(first_row(page).nth(1)).to_have_text("Bo")
    with page.expect_download() as saved:
        page.get_by_label("Download as PNG").click()
    assert saved.value.suggested_filename.endswith("a-cap-of-5.png")
    assert Path(saved.value.path()).read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("held", [0, 1500])
def test_a_value_typed_without_enter_is_in_the_download(visit, held):
    page = visit("golf")
    upload(page, "card.csv", CARD)
    open_panel(page, "More")
    page.get_by_label("Lowest cap").fill("8")
    name, data = download(page, "Best ranks (CSV)", held)
    assert name == "card-golf-min-cap-8.csv"
    assert ["Bo", "3", "8"] in [row[:3] for row in csv_rows(data)]


def test_a_seed_typed_without_enter_is_in_both_files(visit):
    page = visit("contest")
    page.get_by_role("tab", name="Make tests").click()
    expect(page.get_by_text("The right answer")).to_be_visible()
    page.get_by_label("Seed", exact=True).fill("5")
    votes = generate(COUNCIL, "pivotal", 10, 5, seed=5)
    assert download(page, "Input") == (
        "council-pivotal-10x5-seed-5.in",
        judge_text.write_input(votes),
    )
    answers = list(map(int, download(page, "Answer")[1].split()))
    assert answers == [count for count, _ in definition.council(votes.tolist())]


def test_a_changed_rule_is_in_the_file_name_and_outlasts_a_page_switch(visit):
    page = visit("golf")
    upload(page, "card.csv", CARD)
    open_panel(page, "More")
    choose(page, "Tied players share", "The better place")
    in_force(page, "ties share the better place")
    page.get_by_role("link", name="Council").click()
    said(page, "Depending on the chair")
    page.get_by_role("link", name="Miniature golf").click()
    in_force(page, "ties share the better place")
    page.get_by_role("tab", name="One player").click()
    name, data = download(page, "Everyone's rank at every cap (CSV)")
    assert name == "card-golf-ties-best-curves.csv"
    assert csv_rows(data)[1] == ["Ada", "2", "2", "2"]


def test_the_paste_box_closes_on_an_error_and_a_long_text_is_told_its_limit(visit):
    page = visit("golf", height=900)
    paste(page, "Name,H1,H2\nAda,3,2.5\nBo,4,1")
    expect(page.get_by_text("was not loaded")).to_be_in_viewport()
    expect(page.locator("textarea")).to_be_hidden()
    page.wait_for_selector(IDLE)
    paste(page, "3" * (MOST_PASTED + 1))
    expect(page.get_by_text(f"longer than {MOST_PASTED:,} characters")).to_be_visible()


def test_a_wrong_output(visit):
    page = visit("contest")
    upload(page, "test.in", b"3 3\n1 0 0\n1 1 0\n1 1 1\n")
    upload(page, "test.out", b"3\n3\n3\n", box=1)
    expect(page.get_by_text("Wrong answer: 1 of 3 rows differ.")).to_be_visible()
    expect(page.locator("canvas td", has_text="deputy 1 passes 2")).to_be_attached()


def test_long_work_hides_the_old_answer_and_can_be_stopped(visit):
    page = visit("golf")
    slow = judge_text.write_input(generate(GOLF, "lead-changes", 9000, 50, seed=1))
    page.locator("input[type=file]").set_input_files(
        {"name": "slow.in", "mimeType": "text/plain", "buffer": slow}
    )
    expect(page.get_by_test_id("stProgress")).to_contain_text(" left")
    expect(page.locator(CHART)).to_be_hidden()
    expect(page.get_by_text("can finish first")).to_be_hidden()
    page.get_by_test_id("stMain").get_by_role("button", name="Stop").click()
    expect(page.get_by_test_id("stProgress")).to_have_count(0)
    said(page, "slow.in")
    page.get_by_role("button", name="Start again").click()
    expect(page.get_by_test_id("stProgress")).to_be_visible()
    page.get_by_test_id("stStatusWidget").get_by_role("button", name="Stop").click()
    expect(page.get_by_text("Solving was stopped.")).to_be_visible()
    expect(page.get_by_test_id("stProgress")).to_be_hidden()
    page.get_by_role("button", name="Start again").click()
    expect(page.get_by_test_id("stProgress")).to_be_visible()
    upload(page, "small.in", b"3 2\n2 7\n4 4\n3 5\n")
    assert download(page, "Judge answers")[1] == b"1\n2\n2\n"
    expect(page.get_by_test_id("stProgress")).to_have_count(0)


def test_a_file_outlasts_a_lost_connection(visit):
    page, sockets = visit("golf"), []
    page.route_web_socket("**/stream", lambda route: sockets.append(route.connect_to_server()))
    page.reload()
    upload(page, "card.csv", CARD)
    old_panel = page.query_selector("[class*=st-key-golf-more]")
    sockets[0].close()
    old_panel.wait_for_element_state("hidden")  # The page runs by itself once it is connected.
    page.wait_for_selector(IDLE)
    open_panel(page, "More")
    choose(page, "Tied players share", "The better place")
    in_force(page, "ties share the better place")
    assert len(sockets) > 1
    assert download(page, "Best ranks (CSV)")[0] == "card-golf-ties-best.csv"


def test_a_reload_keeps_the_work_and_a_second_tab_has_its_own(visit):
    page = visit("council")
    upload(page, "votes.csv", VOTES)
    choose(page, "Yes votes needed", "Two thirds")
    in_force(page, "yes from 2/3")
    other = driver.new_tab(page.context, page.url)
    choose(other, "Yes votes needed", "More yes than no")
    in_force(other, "more yes than no")
    page.reload()
    in_force(page, "yes from 2/3")
    assert download(page, "Chairs (CSV)")[0] == "votes-council-needed-2-of-3.csv"


@pytest.mark.parametrize("name", ["Council", "Miniature golf", "Season"])
def test_on_a_phone_a_page_opens_at_its_top_and_its_chart_is_whole(visit, name):
    page = visit("", width=390, height=844)
    page.get_by_role("button", name=f"Open {name}").click()
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_in_viewport()
    expect(page.locator(CHART)).to_have_count(1)
    expect(page.locator(".said.large")).to_be_in_viewport(ratio=1)
    expect(page.locator(f"{CHART} .role-axis-label text").first).to_be_attached()
    assert page.locator(f"{CHART} path.background").first.bounding_box()["y"] < 750
    for part in (CHART, f"{CHART} .role-title-text text", f"{CHART} .role-title-subtitle text"):
        box = page.locator(part).bounding_box()
        assert box["x"] >= 0 and box["width"] > 100 and box["x"] + box["width"] <= 390 - 16
