"""Reads the files of a season, each as one event or several."""

import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from ...errors import InputError, NoData, listed
from ...problems import GOLF
from ...reader import (
    Plan,
    Reading,
    Report,
    Roster,
    entrants,
    open_file,
    read_document,
    split_events,
)
from ...work import Progress, unwatched
from .question import SeasonQuestion

Loader = Callable[[Reading], tuple[bytes, Reading]]
"""It gives a file's bytes, and the reading with whatever its source settles."""

LOCK_FILE = "~$"  # Excel keeps a file whose name starts so beside each open workbook.
NOTHING = Report(GOLF, Reading())


@dataclass(frozen=True, eq=False)
class SeasonFile:
    name: str
    report: Report
    as_saved: dict[str, Roster] = field(default_factory=dict)
    """Each event's cards, finished or not, before any is left out by choice.

    A file with a question or a broken cell has these too, as long as its layout is known.
    """
    passed_over: str = ""
    """Why the file does not count, though it needs no decision."""

    @property
    def events(self) -> dict[str, Roster]:
        return self.report.events

    @property
    def is_split(self) -> bool:
        return any(plan.each for plan in self.report.plans)

    @cached_property
    def plans(self) -> dict[str, Plan]:
        return dict(split_events(self.report.plans))

    def dated_texts(self, title: str) -> str:
        """Return an event's title, the cells that all its cards share, and its own file's name."""
        traits = self.as_saved[title].traits.values()
        shared = [t.labels[t.member_of[0]] for t in traits if len(set(t.member_of.tolist())) == 1]
        return "\n".join([title, *shared, self.name if len(self.as_saved) == 1 else ""])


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
        return SeasonFile(name, NOTHING, passed_over="it holds no cards")
    unchosen = replace(asked, skip_rows=(), pickup=None)
    if any(plan.layout == "columns" for plan in report.plans):
        unchosen = replace(unchosen, columns=())
    is_whole = unchosen == asked and not any(each.unfinished for each in report.events.values())
    if not report.plans or (is_whole and report.events):
        return SeasonFile(name, report, report.events)
    saved = _all_cards(report)
    if unchosen != asked:
        saved |= _all_cards(read_document(document, GOLF, unchosen, as_events=True))
    return SeasonFile(name, report, {title: saved[title] for title in report.events or saved})


def _all_cards(report: Report) -> dict[str, Roster]:
    """Return the cards of each event, or nothing if the reading stopped before it found them."""
    with suppress(InputError):
        if not any(plan.error for plan in report.plans):
            events = split_events(report.plans)
            return {title: entrants(plan, report.asked) for title, plan in events}
    return report.events.copy()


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
    for name, load in files.items():
        if os.path.basename(name).startswith(LOCK_FILE):
            why = "it is only Excel's lock on an open workbook"
            found.append(SeasonFile(name, NOTHING, passed_over=why))
        else:
            found.append(read(name, *load(question.reading_of(name))))
        progress(len(found) / len(files))
    return found
