"""A dashboard server and a Chromium to drive it, for the browser tests and the benchmark."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from playwright.sync_api import Browser, BrowserContext, Page, Playwright, expect

# The installed command, or the one under test in another environment.
COMMAND = os.environ.get("SWINGBOARD_COMMAND") or shutil.which(
    "swingboard", path=str(Path(sys.executable).parent)
)
ROOT = Path(__file__).parents[2]
CHART = "[data-testid=stVegaLiteChart] svg.marks"
IDLE = "[data-testid=stApp][data-test-script-state=notRunning]"
expect.set_options(timeout=30_000)


@dataclass(frozen=True)
class Server:
    url: str
    pid: int


def find_chromium(playwright: Playwright) -> str | None:
    candidates = [
        "chromium",
        "chromium-browser",
        "google-chrome",
        playwright.chromium.executable_path,
    ]
    return next(filter(None, map(shutil.which, candidates)), None)


@contextmanager
def serve(
    script: Path | None = None,
    *options: str,
    address: str = "127.0.0.1",
    stdout: IO[str] | int = subprocess.DEVNULL,
) -> Iterator[Server]:
    """Run `swingboard` from an empty folder, or else another script, on a free loopback port."""
    assert COMMAND, "Install the project first, as the README says."
    command = [sys.executable, "-m", "streamlit", "run", str(script)] if script else [COMMAND]
    with socket.socket() as probe:
        probe.bind((address, 0))
        port = probe.getsockname()[1]
    options = ("--server.port", str(port), "--server.headless", "true", *options)
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [*command, *options], cwd=ROOT if script else folder, stdout=stdout
        ) as process,
    ):
        try:
            deadline = time.monotonic() + 60
            while not _listening(address, port):
                assert process.poll() is None and time.monotonic() < deadline, "No server started."
                time.sleep(0.1)
            yield Server(f"http://{address}:{port}", process.pid)
        finally:
            process.kill()


def _listening(address: str, port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((address, port)) == 0


def visit(
    browser: Browser, server: Server, path: str, width: int = 1440, height: int = 1600
) -> Page:
    """Open a page in a new browser profile, which has no cookie yet."""
    context = browser.new_context(viewport={"width": width, "height": height})
    return new_tab(context, f"{server.url}/{path}")


def new_tab(context: BrowserContext, url: str) -> Page:
    page = context.new_page()
    page.goto(url)
    page.wait_for_selector("h1")
    page.wait_for_selector(IDLE)
    return page


def upload(page: Page, name: str, data: bytes, box: int = 0) -> None:
    """Upload a file, and return once the page has named it and finished its run."""
    page.locator("input[type=file]").nth(box).set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    )
    page.locator(".said strong, p code", has_text=name).first.wait_for()
    page.wait_for_selector(IDLE)


def download(page: Page, label: str, held: float = 0) -> tuple[str, bytes]:
    """Return a download's name and bytes. The mouse button is `held` for so many milliseconds."""
    page.wait_for_selector(IDLE)
    with page.expect_download() as started:
        page.get_by_text(label, exact=True).click(delay=held)
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()


def choose(page: Page, label: str, option: str) -> None:
    page.get_by_role("combobox", name=label, exact=True).click()
    page.get_by_role("option", name=option).first.click()


def type_into(page: Page, label: str, text: str) -> None:
    box = page.get_by_role("textbox", name=label).first
    box.fill(text)
    box.press("Enter")


def open_panel(page: Page, title: str) -> None:
    page.locator("summary", has_text=title).click()
