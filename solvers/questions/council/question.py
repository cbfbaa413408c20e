"""The Council question, and how flags or keywords build one."""

import re
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ... import council
from ...errors import InputError, quoted
from ...formats.reading import flag_with
from ...problems import COUNCIL, Problem
from ..keywords import Keywords, reading_from, subset_from
from ..question import Question
from ..setting import Setting
from ..subset import IndexedRoster, Subset


@dataclass(frozen=True)
class CouncilQuestion(Question):
    problem: ClassVar[Problem] = COUNCIL
    tables: ClassVar[dict[str, tuple[str, ...]]] = {
        "chairs": (),
        "ordinances": (),
        "pair": ("chair", "deputy"),
    }
    people_in_focus: ClassVar[tuple[str, ...]] = ("chair", "deputy")

    needed: str | None = None
    """A number of yes votes, or a share of the members such as 2/3."""
    majority_of_voting: bool = False
    chair: str | None = None
    deputy: str | None = None

    def rules(self, members: int) -> council.Rules:
        needed = None if self.needed is None else votes_needed(self.needed, members)
        return council.Rules(needed, self.majority_of_voting)

    def under_contest_rules(self) -> Self:
        return replace(self, subset=Subset(), needed=None, majority_of_voting=False)

    def rule_settings(self) -> list[Setting]:
        if self.majority_of_voting:
            flag = "--majority-of-voting"
            return [Setting("more yes than no among those voting", [flag], flag)]
        if self.needed is None:
            return []
        share = "/" in self.needed
        phrase = f"yes from {self.needed} {'of all ' * share}members needed"
        tag = f"needed {self.needed.replace('/', ' of ')}"
        return [Setting(phrase, flag_with("--needed", self.needed), tag)]

    def focus_settings(self) -> dict[str, Setting]:
        return {
            role: Setting(f"{role} {quoted(key)}", flag_with(f"--{role}", key), f"{role} {key}")
            for role, key in (("chair", self.chair), ("deputy", self.deputy))
            if key is not None
        }

    def fitted(self, whole: IndexedRoster, before: IndexedRoster | None) -> tuple[Self, list[str]]:
        """A number of votes was meant for a council of one size."""
        question, dropped = super().fitted(whole, before)
        resized = before is not None and len(before.people) != len(whole.people)
        if resized and self.needed is not None and "/" not in self.needed:
            return replace(question, needed=None), [*dropped, self.rule_settings()[0].phrase]
        return question, dropped


def votes_needed(needed: str, members: int) -> int:
    """A share is of all the members, the two who sit out included, and is rounded up.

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
    )
