"""The one way in which a command writes a file: whole, or not at all."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from ..errors import InputError


def write_file(path: str, pieces: Iterable[bytes]) -> None:
    """Make or replace a file. What cannot be replaced, such as /dev/stdout, is written to."""
    try:
        if is_stream(path) or not has_writable_folder(path):
            descriptor = _descriptor_named(path)
            with open(path if descriptor is None else os.dup(descriptor), "wb") as stream:
                stream.writelines(pieces)
        else:
            with _exiting_on_signals():
                _replace(os.path.realpath(path), pieces)  # A link stays a link.
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def is_stream(path: str) -> bool:
    """Return True if the path leads to something that must be written to, and never replaced."""
    return os.path.exists(path) and not (os.path.isfile(path) and _descriptor_named(path) is None)


def has_writable_folder(path: str) -> bool:
    """Return True if a new file can be made beside this one, which replacing it needs."""
    return os.access(os.path.dirname(os.path.realpath(path)), os.W_OK)


def _descriptor_named(path: str) -> int | None:
    """Return 1 for /dev/stdout, and so on. To open that path anew would empty a log behind it."""
    folder, name = os.path.split(path)
    if os.path.realpath(folder) == os.path.realpath("/dev/fd"):
        return int(name)
    is_link = os.path.islink(path)
    return _descriptor_named(os.path.join(folder, os.readlink(path))) if is_link else None


def _replace(target: str, pieces: Iterable[bytes]) -> None:
    """Fill a hidden file, which then takes the target's name and permissions."""
    folder, name = os.path.split(target)
    draft = os.path.join(folder, f".{name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            file.writelines(pieces)
        if os.path.exists(target):
            shutil.copymode(target, draft)
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.remove(draft)


@contextmanager
def _exiting_on_signals() -> Iterator[None]:
    """Turn a request to stop into an exit, which cleans up. What `nohup` ignores stays ignored."""
    import signal  # A command that writes no file starts sooner without it.

    with ExitStack() as undo:
        for each in signal.Signals:  # Windows has no SIGHUP.
            if each.name in ("SIGTERM", "SIGHUP") and signal.getsignal(each) == signal.SIG_DFL:
                undo.callback(signal.signal, each, signal.SIG_DFL)
                signal.signal(each, lambda number, _: sys.exit(128 + number))
        yield
