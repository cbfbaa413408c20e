"""A short fixed set of random walks. `walk.py` runs any number of others."""

import pytest

from tests.browser import driver, walk
from tests.browser.slow_link import slow_link


@pytest.fixture(scope="module")
def observed(browser):
    with driver.serve(walk.APP) as running, slow_link(running) as slow:
        yield running, slow


@pytest.mark.parametrize("seed", range(4))
def test_a_user_who_keeps_changing_their_mind(browser, observed, seed):
    assert walk.start(browser, *observed, seed).run(25)["steps"] >= 25
