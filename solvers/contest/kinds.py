"""The kinds of single test, by name. This loads without NumPy, as the command's help needs it."""

from ..problems import COUNCIL, GOLF, Problem

MIXED = "mixed"
"""Stands beside the kinds on the command line: the seed picks a shape and a small size."""

# The first kind of each problem is its default.
LABELS: dict[Problem, dict[str, str]] = {
    COUNCIL: {
        "pivotal": "Every ordinance is pivotal",
        "duplicates": "Many members vote alike",
        "own-deputy": "A chair would be their own best deputy",
        "close": "Every tally is within 3 votes of the threshold",
    },
    GOLF: {
        "uniform": "Scores uniform from 1 to 10^9",
        "ties": "Many ties",
        "lead-changes": "Leads change at every hole",
        "between-integers": "Totals cross between whole caps",
        "huge": "Scores near 10^9",
        "league": "Scores to 12, as on a real card",
    },
}
