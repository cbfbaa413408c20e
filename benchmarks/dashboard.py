"""The dashboard in Chromium: how long it takes to answer an upload, and to redraw."""

from collections.abc import Callable
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.browser import chromium, contest_input, send, wait_for_answer
from benchmarks.measure import named_csv, print_header, print_row, verdict
from benchmarks.season import write_season
from solvers.contest.generate import generate
from solvers.problems import COUNCIL, GOLF, Problem
from tests.browser import driver

# Notes the last click or key, the end of the last upload, and the last change to the page's body.
# A table's copy for screen readers, which follows later inside its canvas, is not drawing.
STOPWATCH = """() => {
  window.at = {};
  for (const kind of ["pointerup", "keydown"])
    addEventListener(kind, () => (at.acted = performance.now()), true);
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => {
    if (entry.name.includes("upload_file")) at.acted = entry.responseEnd;
  })).observe({type: "resource"});
  new MutationObserver((changes) => {
    const hidden = ({target: t}) => (t.closest ? t : t.parentElement)?.closest("canvas");
    if (!changes.every(hidden))
      at.changed = performance.now();
  }).observe(
    document.querySelector("[data-testid=stMainBlockContainer]"),
    {subtree: true, childList: true, characterData: true, attributeFilter: ["d", "transform"]});
}"""
QUIET = "performance.now() - Math.max(at.changed, at.acted) > 700"
PARLIAMENT = "Council 709 x 40, a dot for each chair"

# A control is worked once for each run, and given the run's number.
Control = Callable[[Page, int], object]


def _tabs(*titles: str) -> Control:
    return lambda page, run: page.get_by_role("tab", name=titles[run % len(titles)]).click()


def _typing(label: str, first: int) -> Control:
    return lambda page, run: driver.type_into(page, label, str(first + run))


def _choose_a_rule(page: Page, run: int) -> None:
    rules = ("Three fifths", "Two thirds", "A number", "A majority")
    driver.choose(page, "Yes votes needed", rules[run % len(rules)])


def _type_a_lowest_cap(page: Page, run: int) -> None:
    if run == 0:
        driver.open_panel(page, "More")
        _seconds(page)
    driver.type_into(page, "Lowest cap", str(2 + run))


def _click_a_dot(page: Page, run: int) -> None:
    page.locator(f"{driver.CHART} [aria-roledescription=circle]").nth(100 + 37 * run).click()


PARLIAMENT_CONTROLS: dict[str, Control] = {"click a dot": _click_a_dot}
CONTROLS: dict[Problem, dict[str, Control]] = {
    COUNCIL: {
        "search the table": _typing("Find by member", 250_000),
        "switch tabs": _tabs("Who was decisive", "Chair and deputy"),
        "pick a chair": _typing("Chair: search", 200_000),
        "change the rule (solves)": _choose_a_rule,
    },
    GOLF: {
        "move the slider": lambda page, run: page.get_by_role("slider").press("PageDown"),
        "switch tabs": _tabs("Leaderboard", "One player"),
        "type a cap": _typing("Exact cap", 10**6),
        "change the caps (solves)": _type_a_lowest_cap,
    },
}


def _seconds(page: Page) -> float:
    """Return the time from the last action until the page stopped changing."""
    for _ in range(2):
        page.wait_for_function(QUIET, polling=200)
        page.wait_for_selector(driver.IDLE)
    if page.get_by_test_id("stException").count() or not page.locator(driver.CHART).count():
        raise SystemExit("The page shows no chart.")
    seconds = float(page.evaluate("at.changed - at.acted")) / 1000
    if seconds <= 0:
        raise SystemExit("The page did not change.")
    return seconds


def run(folder: Path, runs: int) -> None:
    with chromium() as browser, driver.serve() as server:
        _times(browser, server, folder, runs)
        _season(browser, server, folder, runs)


def _report(title: str, times: list[float], target: float) -> None:
    met = verdict(f"{target} s", median(times) < target)
    print_row(title, f"{median(times):.2f} s", f"{max(times):.2f} s", met)


def _season(browser: Browser, server: driver.Server, folder: Path, runs: int) -> None:
    for events in (30, 300):
        page = driver.visit(browser, server, "season")
        page.evaluate(STOPWATCH)
        page.locator("input[type=file]").set_input_files(write_season(folder, events))
        page.get_by_text(f"{events} files: {events} events").wait_for(timeout=120_000)
        _seconds(page)
        times = []
        for number in range(runs):
            page.get_by_role("slider").press(("ArrowLeft", "ArrowRight")[number % 2])
            times.append(_seconds(page))
        _report(f"Season of {events} events: change the cap", times, 0.5)
        page.context.close()


def _times(browser: Browser, server: driver.Server, folder: Path, runs: int) -> None:
    print_header("In the browser", "Median", "Slowest", "Target")

    inputs: list[tuple[str, Problem, Callable[[int], bytes]]] = [
        ("Council 300,000 x 20", COUNCIL, lambda seed: contest_input(COUNCIL, seed)),
        (
            "Council as CSV with names",
            COUNCIL,
            lambda seed: named_csv(generate(COUNCIL, "pivotal", 300_000, 20, seed)),
        ),
        ("Golf 500 x 50, lead-changes", GOLF, lambda seed: contest_input(GOLF, seed)),
        (PARLIAMENT, COUNCIL, lambda seed: named_csv(generate(COUNCIL, "close", 709, 40, seed))),
    ]
    for title, problem, make in inputs:
        page = driver.visit(browser, server, problem.name)
        page.evaluate(STOPWATCH)
        times = []
        for seed in range(runs):
            path = folder / f"upload-{seed}.txt"
            send(page, path, make(seed))
            wait_for_answer(page, path)
            times.append(_seconds(page))
        _report(f"{title}: upload finished to chart drawn", times, 2)
        controls = PARLIAMENT_CONTROLS if title == PARLIAMENT else CONTROLS[problem]
        for action, control in controls.items():
            times = []
            for number in range(runs + runs % 2):  # An even count leaves the last tab open.
                control(page, number)
                times.append(_seconds(page))
            _report(f"{title}: {action}", times, 0.7 if "caps (solves)" in action else 0.5)
        page.context.close()
