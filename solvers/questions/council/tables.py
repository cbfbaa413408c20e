"""The tables of a Council answer."""

import numpy as np

from ..table import Names, Numbers, ResultTable, Texts, yes_or_no
from .answer import STATUSES, CouncilAnswer


def chairs(answer: CouncilAnswer) -> ResultTable:
    return ResultTable.of(
        {
            "member": Names(answer.people),
            "approved": Numbers(answer.result.approved),
            "deputy": Names(answer.people, answer.result.deputy),
        }
    )


def ordinances(answer: CouncilAnswer) -> ResultTable:
    return ResultTable.of(
        {
            "ordinance": Names(answer.items),
            "yes": Numbers(answer.chamber.tally),
            "status": Texts(STATUSES, answer.statuses()),
            "needed": Numbers(answer.chamber.needed),
            "to_spare": Numbers(answer.chamber.margin),
            **_details(answer),
        }
    )


def pair(answer: CouncilAnswer) -> ResultTable:
    chair, deputy = answer.pair()
    margin = answer.chamber.margin_without(chair, deputy)
    return ResultTable.of(
        {
            "ordinance": Names(answer.items),
            "passes": yes_or_no(margin >= 0),
            "passes_if_all_vote": yes_or_no(answer.chamber.margin >= 0),
            "turns": yes_or_no(answer.turned(chair, deputy)),
            "chair_vote": _votes(answer, chair),
            "deputy_vote": _votes(answer, deputy),
            "to_spare": Numbers(margin),
            **_details(answer),
        }
    )


def _votes(answer: CouncilAnswer, member: int) -> Texts:
    roster = answer.roster
    yes = roster.values[member] == 1
    no = ~yes if roster.noes is None else roster.noes[member]
    otherwise = "not yes" if roster.maybe_no else "neither"
    return Texts(["yes", "no", otherwise], np.select([yes, no], [0, 1], 2))


def _details(answer: CouncilAnswer) -> dict[str, Texts]:
    details = answer.roster.details
    return {kind: Texts(details[kind]) for kind in ("title", "date") if kind in details}


TABLES = {"chairs": chairs, "ordinances": ordinances, "pair": pair}
