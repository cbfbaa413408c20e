"""The dashboard's server: its memory under many uploads and visits, and sessions side by side."""

import time
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.browser import chromium, contest_input, resident_megabytes, send, wait_for_answer
from benchmarks.measure import print_header, print_row, verdict
from benchmarks.solving import text_to_text
from solvers.problems import COUNCIL, GOLF
from tests.browser import driver

EXPIRY_SECONDS = 40  # This is a little over `disconnectedSessionTTL` in the settings.


def run(folder: Path) -> None:
    with chromium() as browser:
        with driver.serve() as server:
            _one_tab(browser, server, folder)
            _side_by_side(browser, server, folder)
        with driver.serve() as server:
            _closed_tabs(browser, server, folder)


def _one_tab(browser: Browser, server: driver.Server, folder: Path) -> None:
    page = driver.visit(browser, server, "council")
    sizes = {}
    for count in range(1, 31):
        path = folder / f"memory-{count}.txt"
        send(page, path, contest_input(COUNCIL, count))
        wait_for_answer(page, path)
        if count == 1 or count % 10 == 0:
            sizes[str(count)] = f"{resident_megabytes(server):.0f} MB"
    page.context.close()
    print_header("Uploads in one tab", *sizes)
    print_row("Server memory", *sizes.values())


def _closed_tabs(browser: Browser, server: driver.Server, folder: Path) -> None:
    """Each visit uploads a different file of 12 MB, waits for its answer, and closes the tab."""
    print_header("Closed tabs", "Server memory", "Target")
    path = folder / "visit.txt"
    for count in range(1, 101):
        page = driver.visit(browser, server, "council")
        send(page, path, contest_input(COUNCIL, count))
        wait_for_answer(page, path)
        page.context.close()
        if count in (30, 100):
            time.sleep(EXPIRY_SECONDS)
            megabytes = resident_megabytes(server)
            print_row(str(count), f"{megabytes:.0f} MB", verdict("600 MB", megabytes < 600))


def _side_by_side(browser: Browser, server: driver.Server, folder: Path) -> None:
    """All five files have one name and are sent before any answer is awaited."""
    problems = [COUNCIL, GOLF, COUNCIL, GOLF, COUNCIL]
    pages = [driver.visit(browser, server, problem.name) for problem in problems]
    inputs = [contest_input(problem, 100 + at) for at, problem in enumerate(problems)]
    paths = [folder / str(at) / "same-name.txt" for at in range(len(pages))]
    for page, path, data in zip(pages, paths, inputs, strict=True):
        path.parent.mkdir()
        send(page, path, data)
    right = 0
    for page, path, problem, data in zip(pages, paths, problems, inputs, strict=True):
        wait_for_answer(page, path)
        right += driver.download(page, "Judge answers")[1] == text_to_text(problem, data)
        page.context.close()
    print(f"\nSessions at once that downloaded their own answers: {right} of {len(pages)}.")
    if right < len(pages):
        raise SystemExit(1)
