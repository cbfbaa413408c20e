import io
import sys

import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings

from solvers.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=200,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Every test that draws a page, in a browser or without one, is slow. So is a search."""
    for item in items:
        draws = item.nodeid.startswith(("tests/browser/", "tests/pages/"))
        if draws or is_hypothesis_test(getattr(item, "obj", None)):
            item.add_marker(pytest.mark.slow)


@pytest.fixture
def run(capsysbinary, monkeypatch):
    """The command: gives its exit code, its output and what it said."""

    def command(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        capsysbinary.readouterr()
        status = main(list(map(str, arguments)))
        out, err = capsysbinary.readouterr()
        return status, out, err.decode()

    return command
