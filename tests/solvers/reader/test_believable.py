"""Tables that are built from a known roster are read rightly, or the remedies lead there.

For the counts on more tables: python -m tests.solvers.reader.test_believable FIRST_SEED TABLES
"""

import sys
from collections import Counter
from dataclasses import replace

import pytest

from solvers.reader import Reading
from solvers.reader.model.reading import FLAGS
from solvers.reader.model.roster import Numbered
from tests.files import report_of
from tests.solvers.reader.believable import made

pytestmark = pytest.mark.slow

DEPTH = 3
ENOUGH = ("right", "asked, led", "refused, led")


def added(asked, remedy):
    """Return the reading of the command with the remedy's flags at its end, where lists add up."""
    changes = remedy.changes.said()
    for name, value in changes.items():
        if isinstance(value, tuple) and FLAGS[name].name not in remedy.replaces:
            changes[name] = tuple(dict.fromkeys((getattr(asked, name) or ()) + value))
    return replace(asked, **changes)


def is_right(table, report):
    roster = report.roster
    if roster is None or roster.values.tolist() != table.values:
        return False
    if table.names is None:
        return isinstance(roster.names, Numbered) or all(
            int(name) <= len(table.values) + 1 for name in roster.names
        )
    return list(roster.names) == table.names


def followed(table):
    """Return how the table came out, and count what following every remedy ran into.

    An answer is final, so a wrong one is wrong whatever comes with it.
    """
    counts, reports = Counter(), {Reading(): report_of(table.data, table.problem)}
    first = reports[Reading()]
    latest = [first]
    for _ in range(DEPTH):
        offers = [(each, note) for each in latest if each.error for note in each.notes]
        latest = []
        for report, note in offers:
            counts["shared labels"] += len(note.remedies) - len({r.label for r in note.remedies})
            for remedy in note.remedies:
                asked = added(report.asked, remedy)
                if asked not in reports:
                    reports[asked] = report_of(table.data, table.problem, asked)
                    latest.append(reports[asked])
                after = reports[asked]
                is_stuck = after.error and not any(each.remedies for each in after.notes[:1])
                counts["remedies"] += 1
                counts["dead ends"] += bool(is_stuck or str(note) in map(str, after.notes))
    if first.roster:
        return "right" if is_right(table, first) else "wrong", counts
    stop = "asked" if first.doubts else "refused"
    is_led = any(is_right(table, report) for report in reports.values())
    return f"{stop}, {'led' if is_led else 'not led'}", counts


@pytest.mark.slow
@pytest.mark.parametrize("first_seed", range(0, 120, 30))
def test_no_table_is_misread_and_every_remedy_leads_on(first_seed):
    for seed in range(first_seed, first_seed + 30):
        outcome, counts = followed(made(seed))
        assert outcome in ENOUGH, (seed, outcome)
        assert not counts["dead ends"] + counts["shared labels"], (seed, counts)


if __name__ == "__main__":
    start, tables = map(int, sys.argv[1:])
    totals = Counter()
    for seed in range(start, start + tables):
        outcome, counts = followed(made(seed))
        totals += counts + Counter([outcome])
        if outcome not in ENOUGH or counts["dead ends"]:
            print(seed, outcome, counts["dead ends"], made(seed).problem.name, made(seed).shape)
    print(dict(totals))
