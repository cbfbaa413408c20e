"""Standard input, output and error."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

from .. import limits
from ..errors import InputError
from ..questions.files import read_path
from ..work import PATIENCE, Progress, time_left


def read_bytes(path: str) -> bytes:
    """A file, or standard input for `-`. Reading stops just past the limit."""
    if path != "-":
        return read_path(path)
    if sys.stdin is None:
        raise InputError("Cannot read standard input: it is closed.")
    try:
        if sys.stdin.isatty():
            say(f"Reading standard input; end it with Ctrl-{'Z' if os.name == 'nt' else 'D'}.")
        return sys.stdin.buffer.read(limits.BYTES.most + 1)
    except OSError as error:
        raise InputError(f"Cannot read standard input: {error.strerror}.") from None


def write(pieces: Iterable[bytes]) -> None:
    """A reader that leaves early, as `head` does, is no fault: the rest is not written."""
    if sys.stdout is None:
        raise InputError("Cannot write standard output: it is closed.")
    try:
        sys.stdout.buffer.writelines(pieces)
        sys.stdout.flush()
    except OSError as error:
        _discard(sys.stdout)
        if not isinstance(error, BrokenPipeError):
            raise InputError(f"Cannot write standard output: {error.strerror}.") from None


def say(message: str, end: str = "\n") -> None:
    if sys.stderr is not None:
        try:
            print(message, end=end, file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Python flushes again at exit, and that must not fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """A bar on a terminal for work that takes a while, wiped when the work ends."""
    start = time.monotonic()
    due, width = start + PATIENCE, 0

    def wipe() -> None:
        nonlocal width
        if width:
            say(f"\r{'':<{width}}\r", end="")
        width = 0

    def report(done: float) -> None:
        nonlocal due, width
        now = time.monotonic()
        if done >= 1:  # the output may follow on the same terminal
            wipe()
        elif now >= due and sys.stderr is not None and sys.stderr.isatty():
            line = (
                f"{label} [{'#' * int(30 * done):<30}] {done:4.0%} {time_left(now - start, done)}"
            )
            due, width = now + 0.1, max(width, len(line))
            say(f"\r{line:<{width}}", end="")

    try:
        yield report
    finally:
        wipe()
