"""The files of a season, each read on its own so that a bad one loses none of the others."""

import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import TYPE_CHECKING

from ...errors import InputError, listed, quoted
from ...formats import Doubt, Note, Reading, Report, Roster, open_file, read_document
from ...problems import GOLF
from ...work import Progress, unwatched

if TYPE_CHECKING:
    from .question import SeasonQuestion

Loader = Callable[[Reading], tuple[bytes, Reading]]
"""Gives a file's bytes, and the reading with whatever its source settles."""


@dataclass(frozen=True, eq=False)
class SeasonFile:
    name: str
    report: Report
    events: dict[str, Roster] = field(default_factory=dict)
    same_as: str = ""
    """The earlier file of which this is a copy."""

    def worded(self, note: Note) -> str:
        """A note as the command gives it, with remedies that touch this file alone."""
        return f"{quoted(self.name)}: {note.with_flags(self.name)}"


def names_for(paths: Sequence[str]) -> list[str]:
    """Each file's own name, or its whole path where two share a name. Empty is no path."""
    own = [os.path.basename(path) or f"File {at}" for at, path in enumerate(paths, 1)]
    places = Counter(name for name, _ in set(zip(own, paths, strict=True)))
    seen: Counter[str] = Counter()
    names = []
    for name, path in zip(own, paths, strict=True):
        name = path if places[name] > 1 else name
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return names


def read_file(name: str, data: bytes, asked: Reading) -> SeasonFile:
    try:
        document = open_file(data, GOLF, asked)
    except InputError as error:
        return SeasonFile(name, Report(GOLF, asked, error=error))
    report = read_document(document, GOLF, asked, as_events=True)
    return SeasonFile(name, report, report.events)


def copy_of(name: str, original: SeasonFile) -> SeasonFile:
    summary = f"The same file as {quoted(original.name)}, so it counts once."
    return SeasonFile(name, Report(GOLF, Reading(), summary=summary), same_as=original.name)


def read_files(
    files: Mapping[str, Loader], question: "SeasonQuestion", progress: Progress = unwatched
) -> list[SeasonFile]:
    """Raises one error for all the files that are bad, or that raise a question."""
    if unknown := [name for name, _ in question.per_file if name not in files]:
        raise InputError(f"A reading is given for {listed(unknown)}, which is not among the files.")
    read: list[SeasonFile] = []
    firsts: dict[bytes, SeasonFile] = {}
    for name, load in files.items():
        data, asked = load(question.reading_of(name))
        digest = sha256(data).digest()
        read.append(
            copy_of(name, firsts[digest]) if digest in firsts else read_file(name, data, asked)
        )
        firsts.setdefault(digest, read[-1])
        progress(len(read) / len(files))
    faults = [_fault(file, file.report.error) for file in read if file.report.error]
    if faults:
        raise InputError("\n".join(faults))
    return read


def _fault(file: SeasonFile, error: InputError) -> str:
    if isinstance(error, Doubt):
        return file.worded(error.note)
    return f"{quoted(file.name)}: {error}" + f" [{error.flag}]" * bool(error.flag)
