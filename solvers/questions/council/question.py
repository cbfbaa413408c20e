"""The Council question, and how flags or keywords build one."""

import re
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ... import council
from ...errors import InputError, quoted
from ...problems import COUNCIL, Problem
from ...reader import Remedy, flag_with
from ..keywords import Keywords, reading_from, subset_from
from ..question import Question
from ..setting import Setting, named
from ..table_names import COUNCIL_TABLES, TableNames

MAJORITY = "more yes than no among those voting"
SHARES = {"three fifths": "3/5", "two thirds": "2/3", "three quarters": "3/4"}


@dataclass(frozen=True)
class CouncilQuestion(Question):
    problem: ClassVar[Problem] = COUNCIL
    tables: ClassVar[TableNames] = COUNCIL_TABLES

    needed: str | None = None
    """A number of yes votes, or a share of the members such as 2/3."""
    majority_of_voting: bool = False
    chair: str | None = None
    deputy: str | None = None
    """None stands for the best deputy."""
    no_deputy: bool = False

    def rules(self, members: int) -> council.Rules:
        needed = None if self.needed is None else votes_needed(self.needed, members)
        return council.Rules(needed, self.majority_of_voting)

    def afresh(self) -> Self:
        return type(self)(needed=self.needed, majority_of_voting=self.majority_of_voting)

    def rule_settings(self) -> list[Setting[Self]]:
        undone = replace(self, needed=None, majority_of_voting=False)
        if self.majority_of_voting:
            flag = "--majority-of-voting"
            return [Setting(MAJORITY, [flag], flag, undone)]
        if self.needed is None:
            return []
        whom = "of all members" if "/" in self.needed else "members"
        phrase = f"yes from {self.needed} {whom} needed"
        tag = f"needed {self.needed.replace('/', ' of ')}"
        return [Setting(phrase, flag_with("--needed", self.needed), tag, undone)]

    def focus_settings(self) -> dict[str, Setting[Self]]:
        found = {}
        if self.chair is not None:
            found["chair"] = named("chair", self.chair, replace(self, chair=None), "person")
        if self.deputy is not None:
            found["deputy"] = named("deputy", self.deputy, replace(self, deputy=None), "deputy")
        if self.no_deputy:
            undone = replace(self, no_deputy=False)
            found["no_deputy"] = Setting("no deputy", ["--no-deputy"], "no deputy", undone)
        return found

    def following(self, remedy: Remedy) -> Self:
        if remedy.choice is None:
            return super().following(remedy)
        needed = remedy.choice[1] if isinstance(remedy.choice[1], str) else None
        return replace(self, needed=needed, majority_of_voting=needed is None)


def votes_needed(needed: str, members: int) -> int:
    """Return a number of yes votes. A share is of all the members, and is rounded up.

    >>> votes_needed("7", 13), votes_needed("2/3", 13)
    (7, 9)
    """
    found = re.fullmatch(r"\s*([-+]?[0-9]{1,18})\s*(?:/\s*([0-9]{1,18})\s*)?", needed)
    if found and found[2] is None:
        return int(found[1])
    if found and 0 < int(found[1]) <= int(found[2]):
        return -(-members * int(found[1]) // int(found[2]))
    raise InputError(
        f"Found {quoted(needed)} as the yes votes needed; expected a whole number, or a share of "
        "the members such as 2/3."
    )


def council_question(given: Keywords) -> CouncilQuestion:
    return CouncilQuestion(
        reading_from(given),
        subset_from(given),
        given.text("needed"),
        given.switch("majority_of_voting"),
        given.text("chair"),
        given.text("deputy"),
        given.switch("no_deputy"),
    )
