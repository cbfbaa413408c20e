"""The dashboard in Chromium: upload and redraw times, server memory, and sessions side by side."""

import subprocess
from collections.abc import Callable
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from solvers.contest.generate import generate
from solvers.formats import judge
from solvers.problems import COUNCIL, GOLF, Problem
from tests.browser import driver

from .measure import named_csv, print_header, print_row, verdict
from .season import write_season
from .solving import text_to_text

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

# A control is worked once for each run, and given the run's number.
Control = Callable[[Page, int], object]


def _type(page: Page, label: str, text: str) -> None:
    box = page.get_by_label(label).first
    box.fill(text)
    box.press("Enter")


def _tabs(*titles: str) -> Control:
    return lambda page, run: page.get_by_role("tab", name=titles[run % len(titles)]).click()


CONTROLS: dict[Problem, dict[str, Control]] = {
    COUNCIL: {
        "search the table": lambda page, run: _type(page, "Find by member", str(250_000 + run)),
        "switch tabs": _tabs("Ordinances", "Chair and deputy"),
        "pick a chair": lambda page, run: _type(page, "Chair: search", str(200_000 + run)),
        "change the rule (solves)": lambda page, run: page.get_by_text(
            ("Three fifths", "Two thirds", "A number", "Half, rounded down")[run % 4]
        ).first.click(),
    },
    GOLF: {
        "move the slider": lambda page, run: page.get_by_role("slider").press("PageDown"),
        "switch tabs": _tabs("Best ranks", "One player"),
        "type a cap": lambda page, run: _type(page, "Exact cap", str(10**6 + run)),
        "change the caps (solves)": lambda page, run: _type(page, "Lowest cap", str(2 + run)),
    },
}


def _contest_input(problem: Problem, seed: int) -> bytes:
    if problem is COUNCIL:
        return judge.write_input(generate(COUNCIL, "pivotal", 300_000, 20, seed))
    return judge.write_input(generate(GOLF, "lead-changes", 500, 50, seed))


def _seconds(page: Page) -> float:
    """From the last action until the page stopped changing."""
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
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=driver.find_chromium(playwright))
        with driver.serve() as server:
            _times(browser, server, folder, runs)
            _season(browser, server, folder, runs)
        with driver.serve() as server:
            _memory(browser, server, folder)
            _side_by_side(browser, server, folder)


def _send(page: Page, path: Path, data: bytes) -> None:
    path.write_bytes(data)
    page.locator("input[type=file]").set_input_files(path)


def _await(page: Page, path: Path) -> None:
    page.locator("code", has_text=path.name).first.wait_for()
    page.wait_for_selector(driver.IDLE)


def _report(title: str, times: list[float], target: float) -> None:
    met = verdict(f"{target} s", median(times) < target)
    print_row(title, f"{median(times):.2f} s", f"{max(times):.2f} s", met)


def _season(browser: Browser, server: driver.Server, folder: Path, runs: int) -> None:
    for events in (30, 300):
        page = driver.visit(browser, server, "season")
        page.evaluate(STOPWATCH)
        page.locator("input[type=file]").set_input_files(write_season(folder, events))
        page.get_by_text(f"Showing {events} files").wait_for(timeout=120_000)
        _seconds(page)
        times = []
        for number in range(runs):
            _type(page, "Exact cap", str(3 + number))
            times.append(_seconds(page))
        _report(f"Season of {events} events: change the cap", times, 0.5)
        page.context.close()


def _times(browser: Browser, server: driver.Server, folder: Path, runs: int) -> None:
    print_header("In the browser", "Median", "Slowest", "Target")

    inputs: list[tuple[str, Problem, Callable[[int], bytes]]] = [
        ("Council 300,000 x 20", COUNCIL, lambda seed: _contest_input(COUNCIL, seed)),
        (
            "Council as CSV with names",
            COUNCIL,
            lambda seed: named_csv(generate(COUNCIL, "pivotal", 300_000, 20, seed)),
        ),
        ("Golf 500 x 50, lead-changes", GOLF, lambda seed: _contest_input(GOLF, seed)),
    ]
    for title, problem, make in inputs:
        page = driver.visit(browser, server, problem.name)
        page.evaluate(STOPWATCH)
        times = []
        for seed in range(runs):
            path = folder / f"upload-{seed}.txt"
            _send(page, path, make(seed))
            _await(page, path)
            times.append(_seconds(page))
        _report(f"{title}: upload finished to chart drawn", times, 2)
        for action, control in CONTROLS[problem].items():
            times = []
            for number in range(runs + runs % 2):  # an even count leaves the last tab open
                control(page, number)
                times.append(_seconds(page))
            _report(f"{title}: {action}", times, 0.7 if "caps (solves)" in action else 0.5)
        page.context.close()


def _memory(browser: Browser, server: driver.Server, folder: Path) -> None:
    page = driver.visit(browser, server, "council")
    sizes = {}
    for count in range(1, 31):
        path = folder / f"memory-{count}.txt"
        _send(page, path, _contest_input(COUNCIL, count))
        _await(page, path)
        if count == 1 or count % 5 == 0:
            resident = subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.pid)])
            sizes[str(count)] = f"{int(resident) * 1024 / 1e6:.0f} MB"
    page.context.close()
    print_header("Different 300,000 x 20 uploads", *sizes)
    print_row("Server memory", *sizes.values())


def _side_by_side(browser: Browser, server: driver.Server, folder: Path) -> None:
    """All five files have one name and are sent before any answer is awaited."""
    problems = [COUNCIL, GOLF, COUNCIL, GOLF, COUNCIL]
    pages = [driver.visit(browser, server, problem.name) for problem in problems]
    inputs = [_contest_input(problem, 100 + at) for at, problem in enumerate(problems)]
    paths = [folder / str(at) / "same-name.txt" for at in range(len(pages))]
    for page, path, data in zip(pages, paths, inputs, strict=True):
        path.parent.mkdir()
        _send(page, path, data)
    right = 0
    for page, path, problem, data in zip(pages, paths, problems, inputs, strict=True):
        _await(page, path)
        right += driver.download(page, "Judge format")[1] == text_to_text(problem, data)
    print(f"\nSessions at once that downloaded their own answers: {right} of {len(pages)}.")
    if right < len(pages):
        raise SystemExit(1)
