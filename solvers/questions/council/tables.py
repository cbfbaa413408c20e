"""The tables of a Council answer."""

from collections.abc import Callable

import numpy as np

from ... import limits
from ...arrays import Ints
from ..table import DESCENDING, Names, Numbers, ResultTable, Texts, yes_or_no
from .solution import MIDNIGHT, STATUSES, CouncilSolution

CHANGES_FIRST = f"turns{DESCENDING}"
"""The order of `pair` that puts the ordinances that change at the top."""


def chairs(answer: CouncilSolution) -> ResultTable:
    return ResultTable.of(
        {
            "member": Names(answer.people),
            "approved": Numbers(answer.result.approved),
            "deputy": Names(answer.people, answer.result.deputy),
        }
    )


def ordinances(answer: CouncilSolution) -> ResultTable:
    """`needed` and `to_spare` describe the vote as it was held, with nobody sitting out."""
    columns = {
        "yes": Numbers(answer.chamber.tally),
        "status": Texts(STATUSES, answer.statuses()),
        "needed": Numbers(answer.chamber.needed(0)),
        "to_spare": Numbers(answer.chamber.margin_without()),
    }
    return _for_each_ordinance(answer, columns)


def pair(answer: CouncilSolution) -> ResultTable:
    chair, deputy = answer.pair()
    margin = answer.margin_of_pair()
    columns = {
        "passes": yes_or_no(margin >= 0),
        "passes_if_all_vote": yes_or_no(answer.passes_as_held()),
        "turns": yes_or_no(answer.changed_by_pair()),
        "chair_vote": _votes(answer, chair),
        "deputy_vote": _blanks(len(margin)) if deputy is None else _votes(answer, deputy),
        "to_spare": Numbers(margin),
    }
    return _for_each_ordinance(answer, columns)


def decisive(answer: CouncilSolution) -> ResultTable:
    """A record on which nobody voted is not counted as anyone's absence.

    `no` and `neither` are blank where the file has values that could be either.
    """
    roster, total = answer.roster, np.count_nonzero(~answer.unvoted)
    yes = np.count_nonzero(roster.values, axis=1)
    no = total - yes if roster.noes is None else np.count_nonzero(roster.noes, axis=1)
    blanks = _blanks(len(yes))
    return ResultTable.of(
        {
            "member": Names(answer.people),
            "decisive": Numbers(answer.chamber.decisive()),
            "yes": Numbers(yes),
            "no": blanks if roster.maybe_no else Numbers(no),
            "neither": blanks if roster.maybe_no else Numbers(total - yes - no),
        }
    )


def pairs(answer: CouncilSolution) -> ResultTable:
    limits.PAIRS.check(len(answer.people))
    approved = answer.chamber.approved_by_pair()
    chair, deputy = np.nonzero(approved >= 0)
    return ResultTable.of(
        {
            "chair": Names(answer.people, chair),
            "deputy": Names(answer.people, deputy),
            "approved": Numbers(approved[chair, deputy]),
        }
    )


class _Ordinances(Names):
    """Where titles tell ordinances of one name apart, a page shows the bare name beside them."""

    def shown(self, rows: Ints) -> list[str]:
        return self.data(rows)


class _Dates(Texts):
    def shown(self, rows: Ints) -> list[str]:
        return [date.removesuffix(MIDNIGHT) for date in self.data(rows)]


def _for_each_ordinance(answer: CouncilSolution, own: dict[str, Numbers]) -> ResultTable:
    details = answer.roster.details
    names = _Ordinances(answer.items) if "title" in details else Names(answer.items)
    columns = {"ordinance": names, **own}
    if "title" in details:
        columns["title"] = Texts(details["title"])
    if "date" in details:
        columns["date"] = _Dates(details["date"])
    recorded = Texts(details["recorded"]) if "recorded" in details else _blanks(len(answer.items))
    return ResultTable.of(columns).with_column("recorded", recorded)


def _blanks(rows: int) -> Texts:
    return Texts([""], np.zeros(rows, dtype=np.intp))


def _votes(answer: CouncilSolution, member: int) -> Texts:
    roster = answer.roster
    yes = roster.values[member] == 1
    no = ~yes if roster.noes is None else roster.noes[member]
    otherwise = "not yes" if roster.maybe_no else "neither"
    return Texts(["yes", "no", otherwise], np.select([yes, no], [0, 1], 2))


TABLES: dict[str, Callable[[CouncilSolution], ResultTable]] = {
    "chairs": chairs,
    "ordinances": ordinances,
    "pair": pair,
    "decisive": decisive,
    "pairs": pairs,
}
