"""A path to its bytes."""

import os

from .. import limits
from ..errors import InputError


def read_path(path: str | os.PathLike[str]) -> bytes:
    """Reading stops just past the limit, since a pipe does not tell its size."""
    try:
        limits.BYTES.check(os.stat(path).st_size)
        with open(path, "rb") as file:
            return file.read(limits.BYTES.most + 1)
    except OSError as error:
        raise InputError(f"Cannot read {os.fspath(path)}: {error.strerror}.") from None
