"""The work of every tab, kept in memory under its browser's cookie and its address's token."""

from copy import deepcopy
from threading import Lock

from .work import Work

BUDGET = 250 * 10**6  # bytes, shared by the work of all closed tabs
CHOICES_BYTES = 100_000  # charged for each tab, so that the number of tabs is bounded too

Key = tuple[str, str]
"""The secret of a browser, and the token of one of its tabs."""


class WorkStore:
    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._open: dict[Key, Work] = {}
        self._closed: dict[Key, Work] = {}
        """The oldest comes first."""
        self._lock = Lock()

    def open(self, key: Key, work: Work) -> None:
        with self._lock:
            self._open[key] = work

    def close(self, key: Key) -> None:
        """Keep a closed tab's work for as long as the budget allows."""
        with self._lock:
            work = self._open.pop(key, None)
            if work is None or _size([work]) > self.budget:
                return
            self._closed[key] = work
            while _size(list(self._closed.values())) > self.budget:
                del self._closed[next(iter(self._closed))]

    def copy_of(self, key: Key) -> Work | None:
        """Return a copy, so that two tabs never change each other. It shares the files' bytes."""
        with self._lock:
            return deepcopy(self._open.get(key) or self._closed.get(key))


def _size(works: list[Work]) -> int:
    """A reload leaves a copy behind, so bytes that several copies share are counted once."""
    files = {id(source.data): len(source.data) for work in works for source in work.sources()}
    return sum(files.values()) + CHOICES_BYTES * len(works)


STORE = WorkStore(BUDGET)
