"""Which choices about reading one file still fit the next."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from ..formats import Reading, Report, Roster
from ..formats.reading import FLAGS

# On other people, these would skip the wrong row or garble a name without any error.
FOR_THE_SAME_PEOPLE = ("keep_rows", "skip_rows", "encoding")
MOST_COMPARED = 1000


def carried_over(
    asked: Reading, before: Roster | None, read: Callable[[Reading], Report], *, same_header: bool
) -> Reading:
    """As much of `asked` as gives the new file people or items like those read before."""
    if asked == Reading():
        return asked
    for reading in [asked, *(_without(asked, [name]) for name in asked.said())]:
        roster = read(reading).roster
        if roster is None:
            continue
        if before is not None and _mostly_shared(roster.names, before.names):
            return reading
        if same_header or (before is not None and _mostly_shared(roster.items, before.items)):
            return _without(reading, FOR_THE_SAME_PEOPLE)
    # The same table with a bad cell: the reading is right, and the cell is what must be shown.
    return asked if same_header and read(Reading()).roster is None else Reading()


def in_words(names: Iterable[str]) -> list[str]:
    """A phrase for each of these fields of a reading."""
    return [FLAGS[name].phrase for name in names]


def _without(reading: Reading, names: Iterable[str]) -> Reading:
    return replace(reading, **{name: getattr(Reading(), name) for name in names})


def _mostly_shared(names: Sequence[str], others: Sequence[str]) -> bool:
    these, those = set(names[:MOST_COMPARED]), set(others[:MOST_COMPARED])
    return 2 * len(these & those) > max(len(these), len(those))
