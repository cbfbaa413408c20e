"""A Council answer as data frames and sentences. Names are always values, never column names."""

import numpy as np
import pandas as pd

from solvers.answers import CouncilAnswer
from solvers.arrays import Bools, Ints
from solvers.council.chamber import Chamber
from solvers.errors import counted
from solvers.formats.roster import Group, pick

from .people import Directory


def chairs(
    answer: CouncilAnswer, people: Directory, rows: Ints, group: Group | None = None
) -> pd.DataFrame:
    frame = pd.DataFrame(
        {
            "Chair": people.labels(rows),
            "Approved": answer.result.approved[rows],
            "Best deputy": people.labels(answer.result.deputy[rows]),
        }
    )
    return frame.assign(Group=pick(group.labels, group.member_of[rows])) if group else frame


def chairs_per_result(approved: Ints, group: Group | None) -> pd.DataFrame:
    groups = len(group.labels) if group else 1
    counts = np.bincount(approved * groups + group.member_of if group else approved)
    result, member_of = np.divmod(np.flatnonzero(counts), groups)
    frame = pd.DataFrame({"Approved": result, "Chairs": counts[counts > 0]})
    return frame.assign(Group=pick(group.labels, member_of)) if group else frame


def closest_first(chamber: Chamber) -> Ints:
    return np.lexsort((np.abs(2 * chamber.margin - 1), ~chamber.pivotal))


def ordinances(chamber: Chamber, items: Directory, rows: Ints) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "Ordinance": items.labels(rows),
            "Yes": chamber.tally[rows],
            "Needed": chamber.needed[rows],
            "To spare": chamber.margin[rows],
            "Class": np.select(
                [chamber.safe[rows], chamber.pivotal[rows]], ["Safe", "Pivotal"], "Lost"
            ),
        }
    )


def overturned(chamber: Chamber, chair: int, deputy: int) -> Bools:
    """Which ordinances end otherwise than they would with everyone voting."""
    return (chamber.margin_without(chair, deputy) >= 0) != (chamber.margin >= 0)


def outcomes(chamber: Chamber, items: Directory, chair: int, deputy: int) -> pd.DataFrame:
    """The ordinances that are pivotal or that these two overturn, the overturned first."""
    margin = chamber.margin_without(chair, deputy)
    passes, turned = margin >= 0, overturned(chamber, chair, deputy)
    rows = np.flatnonzero(chamber.pivotal | turned)
    rows = rows[np.argsort(~turned[rows], kind="stable")]
    otherwise = "not voting" if chamber.rules.majority_of_voting else "not yes"
    said = np.array([otherwise, "yes", "no"])
    return pd.DataFrame(
        {
            "Ordinance": items.labels(rows),
            "Outcome": [
                ("Passes" if passes[row] else "Fails")
                + " because these two sit out" * bool(turned[row])
                for row in rows
            ],
            "Chair's vote": said[chamber.weights[chair, rows]],
            "Deputy's vote": said[chamber.weights[deputy, rows]],
            "To spare without them": margin[rows],
        }
    )


def pairs(chamber: Chamber, people: Directory) -> pd.DataFrame:
    approved = np.array([chamber.approved_by_deputy(chair) for chair in range(chamber.members)])
    chair, deputy = np.nonzero(approved >= 0)
    labels = np.array(people.labels(range(chamber.members)), dtype=object)
    return pd.DataFrame(
        {"Chair": labels[chair], "Deputy": labels[deputy], "Approved": approved[chair, deputy]}
    )


def why_all_equal(chamber: Chamber) -> str:
    if chamber.pivotal.any():
        return (
            f"Whoever chairs, a deputy always saves as many of the "
            f"{counted(int(chamber.pivotal.sum()), 'pivotal ordinance')}."
        )
    if chamber.safe.any():
        return "No vote is pivotal: no two members sitting out can change any outcome."
    return "Nothing reaches the threshold once two members sit out."
