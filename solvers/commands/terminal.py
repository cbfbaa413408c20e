"""Where every command reads its input, writes its result and shows its messages."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TextIO

from .. import limits
from ..errors import InputError
from ..questions.files import read_path
from ..work import PATIENCE, Progress
from .output import write_file

BAR = "{l_bar}{bar}| {remaining} left"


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
    if path is None or path in ("-", "/dev/stdout"):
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


def say(message: str) -> None:
    """Show a message on standard error, if that can be written to."""
    if sys.stderr is not None:
        try:
            print(message, file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Point a broken stream at nothing, so that Python's own flush at exit does not fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Draw a bar on a terminal once the work has taken a while, and wipe it when the work ends."""
    due, bar = time.monotonic() + PATIENCE, None

    def report(done: float) -> None:
        nonlocal bar
        if bar is None and time.monotonic() > due and sys.stderr and sys.stderr.isatty():
            from tqdm import tqdm

            bar = stack.enter_context(
                tqdm(desc=label, total=1, initial=done, leave=False, bar_format=BAR)
            )
        if bar is not None:
            bar.update(done - bar.n)
        if done >= 1:  # The result may follow on the same terminal.
            stack.close()

    with ExitStack() as stack:
        yield report
