"""A Council answer in sentences. Names in them are quoted."""

import numpy as np

from ...arrays import Ints
from ...errors import counted, quoted
from .question import MAJORITY
from .solution import LOST, PIVOTAL, SAFE, STATUSES, CouncilSolution

MEANINGS = {
    SAFE: "passes whichever two sit out",
    PIVOTAL: "depends on which two",
    LOST: "fails whichever two sit out",
}
MOST_NAMED = 5


def rule(answer: CouncilSolution, sitting_out: int = 2) -> str:
    """Work the rule out for this council, when this many of its members sit out or nobody does."""
    chamber, asked = answer.chamber, answer.question.needed
    if chamber.rules.majority_of_voting:
        return f"an ordinance needs {MAJORITY}"
    needed, members = int(chamber.needed(0)[0]), chamber.members
    if asked is not None:
        share = f", which is {asked}" if "/" in asked else ""
        return f"an ordinance needs yes from {needed:,} of {members:,} members{share}"
    of_all = f"{needed:,} of all {members:,}"
    if not sitting_out:
        return f"an ordinance needs yes from {of_all} members"
    left = members - sitting_out
    remain = f"{chamber.needed(sitting_out)[0]:,} of the {left:,} who remain{'s' * (left == 1)}"
    return f"an ordinance needs yes from {remain}, or {of_all}"


def cautions(answer: CouncilSolution) -> list[str]:
    """Return what every chart must say if the rule does not give the file's recorded results."""
    wrong = len(answer.contradicted)
    return [f"this rule contradicts {counted(wrong, 'recorded result')}"] if wrong else []


def headline(answer: CouncilSolution) -> str:
    best, worst = int(answer.result.approved.max()), int(answer.result.approved.min())
    voted = int(np.count_nonzero(~answer.unvoted))
    total = counted(voted, "ordinance") + (" voted on" if answer.unvoted.any() else "")
    if worst < best:
        return f"Depending on the chair, {worst:,} to {best:,} of {total} can pass."
    if best == voted > 0:
        return f"Whoever chairs, {f'all {total}' if voted > 1 else 'the one ordinance'} can pass."
    return f"Whoever chairs, {f'{best:,} of {total}' if best else 'no ordinance'} can pass."


def over_all_chairs(answer: CouncilSolution) -> str:
    """Give what passes with nobody sitting out, and the average over chairs if they differ."""
    approved, baseline = answer.result.approved, f"If nobody sits out, {_pass(answer.all_voting)}."
    if approved.min() < approved.max():
        average = f"{approved.mean():,.2f}".rstrip("0").rstrip(".")
        return f"{baseline} With a chair drawn by lot, the average is {average}."
    if answer.chamber.pivotal.any():
        return baseline
    return f"{baseline} It makes no difference which two sit out."


def pair(answer: CouncilSolution) -> str:
    """Say who sits out, and what then passes."""
    names = [quoted(label) for label in answer.people.labels(answer.sitting_out())]
    who = f"{names[0]} alone sits out" if len(names) == 1 else f"{names[0]} and {names[1]} sit out"
    passed = answer.passes_as_held()[answer.changed_by_pair()]
    ways = {"from fail to pass": int((~passed).sum()), "from pass to fail": int(passed.sum())}
    if all(ways.values()):
        how = ": " + ", and ".join(f"{count:,} {way}" for way, count in ways.items())
    else:
        how = "".join(f" {way}" for way, count in ways.items() if count)
    results = counted(len(passed), "result") if len(passed) else "no result"
    return f"If {who}, {_pass(answer.passing_without_pair())}. That changes {results}{how}."


def _pass(count: int) -> str:
    return f"{counted(count, 'ordinance')} {'passes' if count == 1 else 'pass'}"


def deputies(answer: CouncilSolution) -> list[str]:
    """Name the best and the worst deputies for the chair in focus."""
    chair, _ = answer.pair()
    approved = answer.by_deputy(chair)
    best, worst = int(approved.max()), int(approved[approved >= 0].min())
    name = quoted(answer.people.label(chair))
    if best == worst:
        return [f"With {name} in the chair, every deputy gives {best:,}."]
    return [
        f"{kind} deputy for {name}, with {count:,} passed: "
        f"{answer.people.some(np.flatnonzero(approved == count), MOST_NAMED)}."
        for kind, count in (("Best", best), ("Worst", worst))
    ]


def decisive(answer: CouncilSolution) -> str:
    counts = answer.chamber.decisive()
    most = int(counts.max())
    if not most:
        return "Nobody was decisive: no result changes if any one member sits out."
    members = np.flatnonzero(counts == most)
    who = "One member was" if len(members) == 1 else f"{len(members):,} members were each"
    return (
        "A member is decisive when a result would change if they alone sat out. "
        f"{who} decisive on {counted(most, 'ordinance')}, the most of anyone: "
        f"{answer.people.some(members, MOST_NAMED)}."
    )


def tally(answer: CouncilSolution, ordinances: Ints) -> str:
    """Give the yes and no votes on an ordinance, or their ranges over several."""

    def spread(counts: Ints) -> str:
        return " to ".join(f"{end:,}" for end in sorted({int(counts.min()), int(counts.max())}))

    roster, yes, members = answer.roster, answer.chamber.tally[ordinances], len(answer.people)
    if roster.maybe_no:
        return f"{spread(yes)} yes"
    no = members - yes if roster.noes is None else roster.noes[:, ordinances].sum(axis=0)
    if np.ptp(yes) or np.ptp(no):
        return f"{spread(yes)} yes, {spread(no)} no"
    others = members - yes[0] - no[0]
    return f"{yes[0]:,} to {no[0]:,}" + (f", {others:,} other" if others else "")


def statuses(answer: CouncilSolution) -> list[str]:
    *counts, unvoted = np.bincount(answer.statuses(), minlength=len(STATUSES)).tolist()
    kinds = [
        f"{count:,} {status} ({meaning})"
        for count, (status, meaning) in zip(counts, MEANINGS.items(), strict=True)
        if count
    ]
    return [", ".join(kinds + ([f"{unvoted:,} with no votes"] if unvoted else [])) + "."]
