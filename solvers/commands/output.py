"""The options that name a file to write: what they must not write over, and how it is written."""

import os
import shutil
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from contextlib import suppress

from ..errors import InputError


def add_output_option(parser: ArgumentParser) -> None:
    about = "write the result to this file in place of standard output"
    parser.add_argument("--output", dest="output_file", metavar="FILE", help=about)


def _outputs(options: Namespace) -> dict[str, str]:
    """Return the path for each flag that was given one."""
    main = {} if options.output_file in (None, "-") else {"--output": options.output_file}
    others = {f"--{name}": getattr(options, name, None) for name in ("answer", "report")}
    return main | {flag: path for flag, path in others.items() if path}


def check_outputs(options: Namespace, arguments: Sequence[str]) -> None:
    """Refuse, before the work starts, an output that cannot be written or looks like a slip.

    A shell turns `--output *.csv` into `--output may.csv june.csv`, which would replace the first
    night's scores with a result for the others.
    """
    outputs = _outputs(options)
    for flag, path in outputs.items():
        _check_writable(flag, path)
    if len(set(map(os.path.realpath, outputs.values()))) < len(outputs):
        raise InputError(f"{' and '.join(outputs)} name the same file. Give each its own.")
    for flag, value, following in zip(arguments, arguments[1:], arguments[2:], strict=False):
        if flag == "--output" and _fit_one_pattern(value, following):
            raise InputError(
                f"--output would write over {value}, which may be an input like {following}. "
                "If you mean to replace it, put --output after the input files."
            )


def _check_writable(flag: str, path: str) -> None:
    if not os.path.basename(path) or os.path.isdir(path):
        raise InputError(f"{flag} needs the name of a file, and not of a folder.")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise InputError(f"Cannot write {path}: it is read-only.")
    if not is_stream(path) and not os.access(os.path.dirname(os.path.realpath(path)), os.W_OK):
        raise InputError(f"Cannot write {path}: its folder is missing or read-only.")


def protect_inputs(options: Namespace, *inputs: str) -> None:
    """Refuse an output that is one of these files, where `-` is standard input."""
    for flag, path in _outputs(options).items():
        if os.path.isfile(path) and any(_is_same_file(source, path) for source in inputs):
            raise InputError(
                f"{flag} would write over {path}, which is an input of this command. "
                "Choose another name or folder."
            )


def _is_same_file(source: str, path: str) -> bool:
    with suppress(OSError):  # An input that is missing, or is no file, cannot be the same file.
        return os.path.samefile(sys.stdin.fileno() if source == "-" and sys.stdin else source, path)
    return False


def _fit_one_pattern(first: str, second: str) -> bool:
    """Return True if both files exist, in the same folder and with the same extension."""
    return (
        os.path.isfile(first)
        and os.path.isfile(second)
        and os.path.dirname(first) == os.path.dirname(second)
        and os.path.splitext(first)[1] == os.path.splitext(second)[1]
    )


def is_stream(path: str) -> bool:
    """Return True for a pipe, a device or /dev/stdout, which are added to and never replaced."""
    is_plain = os.path.isfile(path) and os.path.dirname(path) not in ("/dev", "/dev/fd")
    return os.path.exists(path) and not is_plain


def write_file(path: str, pieces: Iterable[bytes]) -> None:
    """Write a file whole or not at all: a draft beside it takes its name and permissions."""
    from tempfile import TemporaryDirectory  # A command that writes no file starts sooner.

    target = os.path.realpath(path)  # A link stays a link.
    try:
        if is_stream(path):
            with open(path, "ab") as stream:
                return stream.writelines(pieces)
        with TemporaryDirectory(prefix=".swingboard-", dir=os.path.dirname(target)) as folder:
            with open(os.path.join(folder, "draft"), "wb") as draft:
                draft.writelines(pieces)
            if os.path.exists(target):
                shutil.copymode(target, draft.name)
            os.replace(draft.name, target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
