"""Where every command reads its input, writes its result and shows its messages."""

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
from .writing import write_file


def read_bytes(path: str) -> bytes:
    """Read a file, or standard input for `-`. Reading stops just past the limit on bytes."""
    return _read_standard_input() if path == "-" else read_path(path)


def _read_standard_input() -> bytes:
    if sys.stdin is None:
        raise InputError("Cannot read standard input: it is closed.")
    try:
        if sys.stdin.isatty():
            say(f"Reading standard input; end it with Ctrl-{'Z' if os.name == 'nt' else 'D'}.")
        return sys.stdin.buffer.read(limits.BYTES.most + 1)
    except OSError as error:
        raise InputError(f"Cannot read standard input: {error.strerror}.") from None


def write(pieces: Iterable[bytes], path: str | None = None) -> None:
    """Write the command's result to this file or, with no path or with `-`, to standard output."""
    if path is None or path == "-":
        _write_standard_output(pieces)
    else:
        write_file(path, pieces)


def _write_standard_output(pieces: Iterable[bytes]) -> None:
    """Write the pieces. It is no error if the reader leaves early, as `head` does."""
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
    """Show a message on standard error, if that can be written to."""
    if sys.stderr is not None:
        try:
            print(message, end=end, file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Point a broken stream at nothing, so that Python's own flush at exit does not fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Draw a bar on a terminal once the work has taken a while, and wipe it when the work ends."""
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
        if done >= 1:  # The result may follow on the same terminal.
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
