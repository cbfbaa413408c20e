"""What the reader said of a season's files, in few and short lines."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from ...errors import listed, quoted
from ...reader import MOST_CASES, Note, Remark, one_of_each_kind
from .files import SeasonFile
from .remedies import ForEach

Said = TypeVar("Said", bound=Note)

SHORT_LINE = 160  # letters


def of_file(note: Said, file: SeasonFile) -> Said:
    """Return a note with its file's name, and with remedies that touch that file alone.

    What a picked-up hole counts as is the league's rule, so one answer serves all the files.
    """
    remedies = tuple(
        way if way.changes.pickup else ForEach(**vars(way), names=(file.name,))
        for way in note.remedies
    )
    place = ": ".join(filter(None, [quoted(file.name), note.place]))
    return replace(note, place=place, remedies=remedies)


def remarks_on_files(files: Sequence[SeasonFile]) -> list[Remark]:
    """Return one remark of each kind. One that is about several files offers no remedy."""
    kinds: dict[str, list[Remark]] = {}
    for file in files:
        for remark in file.report.remarks if file.events else ():
            kinds.setdefault(remark.kind or remark.text, []).append(of_file(remark, file))
    joined = (alike[0] if len(alike) == 1 else _joined(alike) for alike in kinds.values())
    return list(map(shortened, joined))


def _joined(alike: list[Remark]) -> Remark:
    (one,) = one_of_each_kind(replace(remark, remedies=()) for remark in alike)
    place = "" if one.kind else listed([remark.place for remark in alike], 2, quote=False)
    return Remark(one.text, (), place, one.kind, one.cases)


def shortened(note: Said) -> Said:
    """Return a note that names only as many of its cases as fit a short line, and at least one."""
    for most in range(MOST_CASES, 0, -1) if note.cases else ():
        text = listed(note.cases, most, quote=False).join(note.kind.rsplit("{}", 1))
        if len(text) <= SHORT_LINE or most == 1:
            return replace(note, text=text)
    return note
