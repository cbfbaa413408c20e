"""A Council answer in sentences. Names in them are quoted."""

from textwrap import shorten

import numpy as np

from ...errors import counted, quoted
from .answer import STATUSES, CouncilAnswer


def rule(answer: CouncilAnswer) -> str:
    if answer.chamber.rules.majority_of_voting:
        return "An ordinance needs more yes than no among those voting"
    needed = counted(int(answer.chamber.needed[0]), "yes vote")
    return f"An ordinance needs {needed}, of {counted(len(answer.people), 'member')}"


def headline(answer: CouncilAnswer) -> str:
    approved, total = answer.result.approved, counted(len(answer.items), "ordinance")
    if unvoted := int(answer.unvoted.sum()):
        total = f"{counted(len(answer.items) - unvoted, 'ordinance')} with recorded votes"
    best, worst = int(approved.max()), int(approved.min())
    baseline = f"against {answer.all_voting:,} if nobody sits out"
    if best == worst:
        return f"Whoever chairs, {best:,} of {total} can pass, {baseline}."
    return f"Depending on the chair, {worst:,} to {best:,} of {total} can pass, {baseline}."


def over_all_chairs(answer: CouncilAnswer) -> str:
    """The average, or else why every chair gets the same."""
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
        return "No vote is pivotal: who the two are changes no outcome."
    return "Nothing reaches the threshold once two members sit out."


def pair(answer: CouncilAnswer) -> str:
    chair, deputy = answer.pair()
    passing = int(np.count_nonzero(answer.chamber.margin_without(chair, deputy) >= 0))
    turned = int(answer.turned(chair, deputy).sum())
    first, second = map(quoted, answer.people.labels([chair, deputy]))
    turns = f"{counted(turned, 'outcome')} turn{'s' * (turned == 1)}" if turned else "nothing turns"
    return f"If {first} and {second} sit out, {passing:,} pass{'es' * (passing == 1)} and {turns}."


def turned(answer: CouncilAnswer, most: int) -> list[str]:
    """A line for each ordinance that the pair in focus turns. Its title is not for Markdown."""
    rows, details = np.flatnonzero(answer.turned(*answer.pair())).tolist(), answer.roster.details
    lines = []
    for row in rows[:most]:
        about = [details[kind][row] for kind in ("title", "date") if kind in details]
        about = [shorten(each.removesuffix("T00:00:00").replace('"', "”"), 120) for each in about]
        names = ", ".join(filter(None, [quoted(answer.items.label(row)), *about]))
        lines.append(f"{'Fails' if answer.chamber.margin[row] >= 0 else 'Passes'}: {names}")
    return lines + [f"And {len(rows) - most:,} more."] * (len(rows) > most)


def deputies(answer: CouncilAnswer) -> list[str]:
    """The best and the worst deputies for the chair in focus."""
    chair, _ = answer.pair()
    approved = answer.by_deputy(chair)
    best, worst = int(approved.max()), int(approved[approved >= 0].min())
    name = quoted(answer.people.label(chair))
    if best == worst:
        return [f"With {name} in the chair, every deputy gives {best:,}."]
    return [
        f"{kind} deputy for {name}, with {count:,} approved: "
        f"{answer.people.some(np.flatnonzero(approved == count))}."
        for kind, count in (("Best", best), ("Worst", worst))
    ]


def statuses(answer: CouncilAnswer) -> list[str]:
    safe, pivotal, lost, unvoted = np.bincount(answer.statuses(), minlength=len(STATUSES)).tolist()
    sentences = [
        f"{safe:,} safe (they pass whichever two sit out), {pivotal:,} pivotal (it depends on who "
        f"the two are) and {lost:,} lost."
    ]
    if unvoted:
        names = answer.items.some(np.flatnonzero(answer.unvoted), 4)
        sentences.append(f"Apart from those, {counted(unvoted, 'record')} with no votes: {names}.")
    return sentences
