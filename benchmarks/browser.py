"""What the parts of the benchmark that drive a browser share."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from solvers.contest.generate import generate
from solvers.output import judge_text
from solvers.problems import COUNCIL, GOLF, Problem
from tests.browser import driver


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=driver.find_chromium(playwright))


def contest_input(problem: Problem, seed: int) -> bytes:
    """Return an input at the limits of the problem's statement."""
    if problem is COUNCIL:
        return judge_text.write_input(generate(COUNCIL, "pivotal", 300_000, 20, seed))
    return judge_text.write_input(generate(GOLF, "lead-changes", 500, 50, seed))


def send(page: Page, path: Path, data: bytes) -> None:
    path.write_bytes(data)
    page.locator("input[type=file]").set_input_files(path)


def wait_for_answer(page: Page, path: Path) -> None:
    page.locator(".said strong", has_text=path.name).first.wait_for()
    page.wait_for_selector(driver.IDLE)


def resident_megabytes(server: driver.Server) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.pid)])) * 1024 / 1e6
