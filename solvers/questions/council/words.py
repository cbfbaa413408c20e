"""A Council answer in sentences. Names in them are quoted."""

import numpy as np

from ...errors import counted, quoted
from .question import MAJORITY
from .solution import STATUSES, CouncilSolution


def rule(answer: CouncilSolution) -> str:
    if answer.chamber.rules.majority_of_voting:
        return f"an ordinance needs {MAJORITY}"
    needed, members = int(answer.chamber.needed[0]), counted(len(answer.people), "member")
    share = answer.question.needed or ""
    if "/" in share:
        return f"an ordinance needs {counted(needed, 'yes vote')}, which is {share} of {members}"
    return f"an ordinance needs yes from {needed:,} of {members}"


def headline(answer: CouncilSolution) -> str:
    approved, total = answer.result.approved, counted(len(answer.items), "ordinance")
    if unvoted := int(answer.unvoted.sum()):
        total = f"{counted(len(answer.items) - unvoted, 'ordinance')} with recorded votes"
    best, worst = int(approved.max()), int(approved.min())
    baseline = f"against {answer.all_voting:,} if nobody sits out"
    if best == worst:
        return f"Whoever chairs, {best:,} of {total} can pass, {baseline}."
    return f"Depending on the chair, {worst:,} to {best:,} of {total} can pass, {baseline}."


def over_all_chairs(answer: CouncilSolution) -> str:
    """Give the average, or else say why every chair gets the same."""
    approved = answer.result.approved
    if approved.min() < approved.max():
        average = f"{approved.mean():,.2f}".rstrip("0").rstrip(".")
        return (
            f"With a chair drawn by lot, the average is {average}. "
            "A high result is not power: it goes to members who seldom vote yes."
        )
    if answer.chamber.pivotal.any():
        return "The deputy matters, but every chair's best deputy does equally well."
    if answer.chamber.safe.any():
        return "It makes no difference which two members sit out."
    return "Nothing gets enough yes votes once two members sit out."


def sitting_out(answer: CouncilSolution) -> str:
    """Say who sits out, and how many ordinances then pass."""
    names = [quoted(label) for label in answer.people.labels(answer.sitting_out())]
    who = f"{names[0]} alone sits out" if len(names) == 1 else f"{names[0]} and {names[1]} sit out"
    passing = int(np.count_nonzero(answer.margin_of_pair() >= 0))
    return f"If {who}, {counted(passing, 'ordinance')} {'passes' if passing == 1 else 'pass'}"


def pair(answer: CouncilSolution) -> str:
    changed = int(answer.changed_by_pair().sum())
    if not changed:
        return f"{sitting_out(answer)}, the same ones as when everyone votes."
    verb = "changes" if changed == 1 else "change"
    return f"{sitting_out(answer)}, and {counted(changed, 'result')} {verb}."


def changes(answer: CouncilSolution, most: int) -> list[str]:
    """Give a line for each ordinance whose result the pair changes. It is not safe as Markdown."""
    rows, lines = np.flatnonzero(answer.changed_by_pair()).tolist(), []
    for row in rows[:most]:
        outcome = "fail" if answer.chamber.margin[row] >= 0 else "pass"
        date, recorded = answer.detail("date", row), answer.detail("recorded", row)
        facts = ", ".join(filter(None, [date, f"recorded as {recorded}" if recorded else ""]))
        line = f"Would {outcome}: {answer.title(row)}" + (f" ({facts})" if facts else "")
        lines.append(line.replace('"', "”"))
    if len(rows) > most:
        lines.append(f"And {len(rows) - most:,} more.")
    return lines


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
        f"{answer.people.some(np.flatnonzero(approved == count))}."
        for kind, count in (("Best", best), ("Worst", worst))
    ]


def decisive(answer: CouncilSolution) -> str:
    counts = answer.chamber.decisive()
    most = int(counts.max())
    if not most:
        return "Nobody was decisive: no result changes if any one member sits out."
    names = answer.people.some(np.flatnonzero(counts == most), 5)
    return (
        "A member is decisive when the result would change if they alone sat out. "
        f"Most often, on {counted(most, 'ordinance')}: {names}."
    )


def statuses(answer: CouncilSolution) -> list[str]:
    safe, pivotal, lost, unvoted = np.bincount(answer.statuses(), minlength=len(STATUSES)).tolist()
    sentences = [
        f"{safe:,} safe (they pass whichever two sit out), {pivotal:,} pivotal (it depends on who "
        f"the two are) and {lost:,} lost."
    ]
    if unvoted:
        names = answer.items.some(np.flatnonzero(answer.unvoted), 4)
        sentences.append(f"Apart from those, {counted(unvoted, 'record')} with no votes: {names}.")
    return sentences
