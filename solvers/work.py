"""Long work: reporting its progress, and sharing it between two cores."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

# Called on the caller's thread with the fraction done. An exception from it stops the work.
Progress = Callable[[float], None]

PATIENCE = 0.5  # seconds of work before a progress bar appears


def unwatched(done: float) -> None:
    """The progress report for callers who do not want one."""


def on_two_cores(
    task: Callable[[Item], Outcome], items: Sequence[Item], progress: Progress = unwatched
) -> Iterator[Outcome]:
    """`task` of each item, in order. Few are in flight, so memory is bounded and a stop is quick.

    Threads are enough because NumPy releases the interpreter lock inside its loops.
    """
    if len(items) == 1:
        yield task(items[0])
        progress(1.0)
        return
    ahead = 4
    with ThreadPoolExecutor(2) as pool:
        running: deque[Future[Outcome]] = deque(pool.submit(task, item) for item in items[:ahead])
        for index in range(len(items)):
            outcome = running.popleft().result()
            progress((index + 1) / len(items))
            if index + ahead < len(items):
                running.append(pool.submit(task, items[index + ahead]))
            yield outcome
