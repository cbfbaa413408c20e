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

from playwright.sync_api import Browser, Page, Playwright, expect

# The installed command, or the one under test in another environment.
COMMAND = os.environ.get("SWINGBOARD_COMMAND") or shutil.which(
    "swingboard", path=str(Path(sys.executable).parent)
)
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
def serve() -> Iterator[Server]:
    """`swingboard` on a free loopback port, started from an empty folder."""
    assert COMMAND, "Install the project first, as the README says."
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    options = ["--server.port", str(port), "--server.headless", "true"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([COMMAND, *options], cwd=folder, stdout=subprocess.DEVNULL) as process,
    ):
        try:
            deadline = time.monotonic() + 60
            while not _listening(port):
                assert process.poll() is None and time.monotonic() < deadline, "No server started."
                time.sleep(0.1)
            yield Server(f"http://127.0.0.1:{port}", process.pid)
        finally:
            process.kill()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def visit(
    browser: Browser, server: Server, path: str, width: int = 1440, height: int = 1600
) -> Page:
    """A new session."""
    page = browser.new_context(viewport={"width": width, "height": height}).new_page()
    page.goto(f"{server.url}/{path}")
    page.wait_for_selector("h1")
    page.wait_for_selector(IDLE)
    return page


def upload(page: Page, name: str, data: bytes, box: int = 0) -> None:
    """Returns once the page has named the file and finished its run."""
    page.locator("input[type=file]").nth(box).set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    )
    page.locator("code", has_text=name).first.wait_for()
    page.wait_for_selector(IDLE)


def download(page: Page, label: str, held: float = 0) -> tuple[str, bytes]:
    """`held` is how long the mouse button stays down, in milliseconds."""
    page.wait_for_selector(IDLE)
    with page.expect_download() as started:
        page.get_by_text(label, exact=True).click(delay=held)
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()
