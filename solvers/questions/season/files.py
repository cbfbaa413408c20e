"""Reads the files of a season, each as one event or several."""

import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256

from ...errors import InputError, NoData, listed, quoted
from ...formats import Note, Reading, Report, Roster, open_file, read_document
from ...formats.apply.events import entrants, split_events
from ...formats.plan import Plan
from ...problems import GOLF
from ...work import Progress, unwatched
from .question import SeasonQuestion

Loader = Callable[[Reading], tuple[bytes, Reading]]
"""It gives a file's bytes, and the reading with whatever its source settles."""
Wording = Callable[[Note, str], str]
"""It gives a note about the file of this name, with remedies as flags or as keywords."""

LOCK_FILE = "~$"  # Excel keeps a file whose name starts so beside each open workbook.
NOTHING = Report(GOLF, Reading())


@dataclass(frozen=True, eq=False)
class SeasonFile:
    name: str
    report: Report
    as_saved: Report
    """The same before any card is left out by choice, so it may stop at a broken cell."""
    passed_over: str = ""
    """Why the file does not count, though it needs no decision."""

    @property
    def events(self) -> dict[str, Roster]:
        return self.report.events

    @cached_property
    def _plans(self) -> dict[str, Plan]:
        return dict(split_events(self.as_saved.plans))

    def entrants(self, title: str) -> Roster:
        """Return everyone who has a card in an event, whether or not it counts."""
        try:
            return entrants(self._plans[title], self.as_saved.asked)
        except (InputError, KeyError):  # It cannot be read with the lines that were left out.
            return entrants(dict(split_events(self.report.plans))[title], self.report.asked)

    def notes(self, wording: Wording) -> list[str]:
        return [f"{quoted(self.name)}: {wording(note, self.name)}" for note in self.report.notes]


def names_for(paths: Sequence[str]) -> list[str]:
    """Return each file's own name, or its path where two share a name. A path may be empty."""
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
        report = read_document(document, GOLF, asked, as_events=True)
    except InputError as error:
        report = Report(GOLF, asked, error=error)
    if isinstance(report.error, NoData):
        return _passed_over(name, "it holds no cards")
    unchosen = replace(asked, skip_rows=(), pickup=None)
    if any(plan.layout == "columns" for plan in report.plans):
        unchosen = replace(unchosen, columns=())
    if report.error or unchosen == asked:
        return SeasonFile(name, report, report)
    saved = read_document(document, GOLF, unchosen, as_events=True)
    has_plans = saved.plans and not any(plan.error for plan in saved.plans)
    return SeasonFile(name, report, saved if has_plans else report)


def _passed_over(name: str, why: str) -> SeasonFile:
    return SeasonFile(name, NOTHING, NOTHING, why)


def read_files(
    files: Mapping[str, Loader],
    question: SeasonQuestion,
    progress: Progress = unwatched,
    read: Callable[[str, bytes, Reading], SeasonFile] = read_file,
) -> list[SeasonFile]:
    """Read the files in order. A page gives its own `read`, which remembers its results."""
    if unknown := [name for name, _ in question.per_file if name not in files]:
        raise InputError(f"A reading is given for {listed(unknown)}, which is not among the files.")
    found: list[SeasonFile] = []
    originals: dict[bytes, str] = {}
    for name, load in files.items():
        if os.path.basename(name).startswith(LOCK_FILE):
            found.append(_passed_over(name, "it is only Excel's lock on an open workbook"))
            continue
        data, asked = load(question.reading_of(name))
        file = read(name, data, asked)
        original = originals.setdefault(sha256(data).digest(), name)
        if file.report.error and original != name:  # Its question is asked of the original.
            file = _passed_over(name, f"it is a copy of {quoted(original)}")
        found.append(file)
        progress(len(found) / len(files))
    return found


def refuse_faults(files: Sequence[SeasonFile], wording: Wording) -> None:
    """Raise one error for all the files that are bad, or that raise a question."""
    faults = [note for file in files if file.report.error for note in file.notes(wording)]
    if faults:
        raise InputError("\n".join(faults))
