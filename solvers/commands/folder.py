"""Putting a set's files in a folder, without harm to anything that is already there."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..errors import InputError, listed
from .output import write_file


def save(files: Mapping[str, bytes], folder: Path) -> None:
    """Write the files that are missing, or nothing at all if another file is in the way."""
    try:
        _check(files, folder)
        for name, content in files.items():
            if not (folder / name).exists():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                write_file(str(folder / name), [content])
    except OSError as error:
        raise InputError(f"Cannot write {error.filename or folder}: {error.strerror}.") from None


def holds_other(files: Mapping[str, bytes], folder: Path) -> bool:
    """Return True if the folder has something else under the name of one of these files."""
    with suppress(OSError):  # Saving reports a folder that cannot be read.
        return any(_differs(folder / name, content) for name, content in files.items())
    return False


def _check(files: Mapping[str, bytes], folder: Path) -> None:
    for parent in sorted({parent for name in files for parent in (folder / name).parents}):
        if os.path.lexists(parent) and not parent.is_dir():
            raise InputError(f"Nothing was written, because {parent} is not a folder.")
    changed = [name for name, content in files.items() if _differs(folder / name, content)]
    strays = [name for name in _tests_in(folder) if name not in files]
    for names, fault in [
        (changed, "files of the same name with other content"),
        (strays, "other tests, which a judge would take as part of this set"),
    ]:
        if names:
            raise InputError(
                f"Nothing was written, because {folder} holds {fault}: {listed(names, 3)}. "
                "Move them away, or choose another folder."
            )


def _differs(path: Path, content: bytes) -> bool:
    if not path.is_file():
        return os.path.lexists(path)
    return path.stat().st_size != len(content) or path.read_bytes() != content


def _tests_in(folder: Path) -> list[str]:
    paths = [path for part in ("sample", "secret") for path in (folder / "data" / part).rglob("*")]
    tests = [path for path in paths if path.suffix in (".in", ".ans")]
    return sorted(path.relative_to(folder).as_posix() for path in tests)
