"""The file that `--output` names. It is replaced whole or not at all, and is never an input."""

import os
import shutil
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

from ..errors import InputError

# The other options that name a file to write, where a command has them.
OTHER_OUTPUTS = ("answer", "report")


def add_output_option(parser: ArgumentParser) -> None:
    """Add `--output`. `cli` acts on it, so a command only has to use `read_bytes` and `write`."""
    about = "write the result to this file in place of standard output"
    parser.add_argument("--output", dest="output_file", metavar="FILE", help=about)


class OutputFile:
    """Collects a command's result in a hidden file, which takes the real name on `keep`."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._target = os.path.realpath(path)  # A link stays a link, and its target is written.
        folder, name = os.path.split(self._target)
        self._draft: str | None = os.path.join(folder, f".{name[:40]}.{os.urandom(4).hex()}.tmp")
        if not os.path.basename(path) or os.path.isdir(path):
            raise InputError("--output needs the name of a file, and not of a folder.")
        if os.path.exists(path) and not os.access(path, os.W_OK):
            raise InputError(f"Cannot write {path}: it is read-only.")
        if os.path.exists(path) and not os.path.isfile(path):
            self._draft = None  # A device or a pipe must be written to, and never replaced.
        with self._reporting_failure():
            self._file = open(self._draft, "xb") if self._draft else open(path, "wb")  # noqa: SIM115

    def refuse_as_input(self, source: str | int) -> None:
        """Raise an error if this path or open descriptor is the file that would be replaced."""
        with suppress(OSError):  # A file that does not exist cannot be the same file.
            if self._draft and os.path.samestat(os.stat(source), os.stat(self._target)):
                raise InputError(
                    f"--output would write over {self.path}, which is an input of this command. "
                    "Choose another name or folder."
                )

    def write(self, pieces: Iterable[bytes]) -> None:
        with self._reporting_failure():
            self._file.writelines(pieces)

    def keep(self) -> None:
        """Give the finished result its name, with the permissions of any file that it replaces."""
        with self._reporting_failure():
            self._file.close()
            if self._draft:
                if os.path.exists(self._target):
                    shutil.copymode(self._target, self._draft)
                os.replace(self._draft, self._target)

    def clean_up(self) -> None:
        """Remove whatever was written and not kept."""
        with suppress(OSError):
            self._file.close()
        if self._draft:
            with suppress(OSError):
                os.remove(self._draft)

    @contextmanager
    def _reporting_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(f"Cannot write {self.path}: {error.strerror}.") from None


def check_output_option(options: Namespace, arguments: Sequence[str]) -> None:
    """Refuse an `--output` that another option also writes, or that a pattern seems to have filled.

    A shell turns `--output *.csv` into `--output may.csv june.csv`, which would replace the first
    night's scores with a result for the others.
    """
    path = options.output_file
    if path in (None, "-"):
        return
    for option in OTHER_OUTPUTS:
        other = getattr(options, option, None)
        if other and os.path.realpath(other) == os.path.realpath(path):
            raise InputError(f"--output and --{option} name the same file. Give each its own.")
    for flag, value, following in zip(arguments, arguments[1:], arguments[2:], strict=False):
        if flag == "--output" and _fit_one_pattern(value, following):
            raise InputError(
                f"--output would write over {value}, which may be an input like {following}. "
                "If you mean to replace it, put --output after the input files."
            )


def _fit_one_pattern(first: str, second: str) -> bool:
    """Return True if both files exist, in the same folder and with the same extension."""
    return (
        os.path.isfile(first)
        and os.path.isfile(second)
        and os.path.dirname(first) == os.path.dirname(second)
        and os.path.splitext(first)[1] == os.path.splitext(second)[1]
    )
