import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import driver


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = driver.find_chromium(playwright)
        if chromium is None:
            stop = pytest.fail if os.environ.get("SWINGBOARD_REQUIRE_BROWSER") else pytest.skip
            stop("No browser: install Chromium, or run `playwright install chromium`.")
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def server(browser):
    with driver.serve() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    yield lambda path, **options: driver.visit(browser, server, path, **options)
    tracebacks = []
    for context in browser.contexts:
        tracebacks += context.pages[0].get_by_test_id("stException").all_inner_texts()
        context.close()
    assert not tracebacks
