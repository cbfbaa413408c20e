"""How long a new visitor waits for a page's chart and table, against a page with nothing else."""

from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.browser import chromium
from benchmarks.measure import print_header, print_row, verdict
from tests.browser import driver

PAGES = {"Home": "", "Council": "council", "Miniature golf": "golf", "Season": "season"}
TARGET = 1.5
TABLE = "[data-testid=stDataFrame] canvas"
STOPWATCH = """new MutationObserver(() => {
  if (%s.every(part => document.querySelector(part))) window.drawn ??= performance.now();
}).observe(document, {subtree: true, childList: true})"""


def run(runs: int) -> None:
    print_header("First visit", "Drawn", "Bare page", "Ratio", "Target")
    bare_page = Path(__file__).with_name("bare_page.py")
    with chromium() as browser, driver.serve() as ours, driver.serve(bare_page) as bare:
        for title, path in PAGES.items():
            parts = [driver.CHART, TABLE]  # Home has no table, and is done with its charts.
            sides = ((f"{ours.url}/{path}", parts if path else parts[:1]), (bare.url, parts))
            # The first pair lets both servers import their modules, and is not counted.
            _, *pairs = ([_seconds(browser, *side) for side in sides] for _ in range(2 * runs + 1))
            ratio = median(mine / other for mine, other in pairs)
            times = [f"{median(each):.2f} s" for each in zip(*pairs, strict=True)]
            print_row(title, *times, f"{ratio:.2f}x", verdict(f"{TARGET}x", ratio <= TARGET))


def _seconds(browser: Browser, url: str, parts: list[str]) -> float:
    """Return the time from asking for the address, with an empty cache, until all is drawn."""
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH % parts)
        page.goto(url)
        drawn = page.wait_for_function("window.drawn", polling=200).json_value()
        page.wait_for_selector(driver.IDLE)
        return float(drawn) / 1000
