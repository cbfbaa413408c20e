"""Long work: reporting its progress, and sharing it between two cores."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from .errors import counted

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

# Called on the caller's thread with the fraction done, which never falls but may repeat.
# An exception from it stops the work.
Progress = Callable[[float], None]

PATIENCE = 0.5  # seconds of work before a progress bar appears
HEARTBEAT = 0.1  # seconds between reports while a thread is busy with one item
SETTLED = 2.0  # seconds of work before its pace says anything about the rest


def unwatched(done: float) -> None:
    """Ignore a report of progress, for callers who do not want one."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """Return the report for a part of the work that takes the whole from `start` to `end`."""
    return lambda done: progress(end if done >= 1 else start + (end - start) * done)


def time_left(elapsed: float, done: float) -> str:
    """How long the rest will take at the pace so far; empty while it is too early to tell.

    >>> time_left(60, 0.25)
    'about 3 minutes left'
    """
    # Under a hundredth of the work is a fair sample only once it has taken a while.
    if not 0 < done < 1 or elapsed < (SETTLED if done >= 0.01 else 5 * SETTLED):
        return ""
    seconds = elapsed * (1 - done) / done
    if seconds < 5:
        return "a few seconds left"
    if seconds < 55:
        return f"about {5 * round(seconds / 5)} seconds left"
    if seconds < 90 * 60:
        return f"about {counted(round(seconds / 60), 'minute')} left"
    return f"about {counted(round(seconds / 3600), 'hour')} left"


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
    # A small input needs no threads, and starts sooner without this import.
    from concurrent.futures import ThreadPoolExecutor, wait

    ahead = 4
    pool = ThreadPoolExecutor(2)
    try:
        running = deque(pool.submit(task, item) for item in items[:ahead])
        for index in range(len(items)):
            while wait([running[0]], HEARTBEAT).not_done:
                progress(index / len(items))
            outcome = running.popleft().result()
            progress((index + 1) / len(items))
            if index + ahead < len(items):
                running.append(pool.submit(task, items[index + ahead]))
            yield outcome
    finally:
        pool.shutdown(cancel_futures=True)
