"""Standard input, output and error."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from .. import limits
from ..errors import InputError
from ..work import PATIENCE, Progress


def read_bytes(path: str) -> bytes:
    """A file, or standard input for `-`. Reading stops just past the limit."""
    try:
        if path == "-":
            if sys.stdin.isatty():
                say("Reading standard input; end it with Ctrl-D.")
            return sys.stdin.buffer.read(limits.BYTES.most + 1)
        limits.BYTES.check(Path(path).stat().st_size)
        with open(path, "rb") as file:
            return file.read(limits.BYTES.most + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


def write(pieces: Iterable[bytes]) -> None:
    sys.stdout.buffer.writelines(pieces)
    sys.stdout.buffer.flush()


def say(message: str) -> None:
    print(message, file=sys.stderr)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """A bar on a terminal for work that takes a while, wiped when the work ends."""
    due, drawn = time.monotonic() + PATIENCE, False

    def report(done: float) -> None:
        nonlocal due, drawn
        if time.monotonic() >= due and sys.stderr.isatty():
            due, drawn = time.monotonic() + 0.1, True
            bar = "#" * int(30 * done)
            print(f"\r{label} [{bar:<30}] {done:4.0%}", end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if drawn:
            print("\r" + " " * (len(label) + 38) + "\r", end="", file=sys.stderr, flush=True)
