import pytest

from solvers.contest import recipes
from solvers.problems import COUNCIL, GOLF


@pytest.fixture
def short_sets(monkeypatch):
    """Sets of three secret tests, for checks that do not depend on which tests there are."""
    monkeypatch.setitem(recipes.SIZES, COUNCIL, {"pivotal": [(30, 9), (3, 1), (8, 20)]})
    monkeypatch.setitem(recipes.SIZES, GOLF, {"uniform": [(30, 9), (2, 1), (8, 20)]})
