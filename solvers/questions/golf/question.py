"""The golf question, and how flags or keywords build one."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ...errors import quoted
from ...formats.reading import flag_with
from ...problems import GOLF, Problem
from ..keywords import Keywords, reading_from, subset_from
from ..question import Question
from ..setting import Setting
from ..subset import IndexedRoster, Subset
from ..table_names import GOLF_TABLES, TableNames
from .rules import CapRules, by_setting, cap_rules_from


@dataclass(frozen=True)
class GolfQuestion(Question):
    problem: ClassVar[Problem] = GOLF
    tables: ClassVar[TableNames] = GOLF_TABLES
    people_in_focus: ClassVar[tuple[str, ...]] = ("player",)

    rules: CapRules = CapRules()
    by: str | None = None
    """A column, such as division, within whose values players are ranked."""
    cap: int | None = None
    """None for no cap."""
    player: str | None = None

    def under_standard_rules(self) -> Self:
        cap = None if self.rules.over_par else self.cap
        return replace(self, subset=Subset(), rules=CapRules(), by=None, cap=cap)

    def rule_settings(self) -> list[Setting]:
        return by_setting(self.by) + self.rules.settings()

    def focus_settings(self) -> dict[str, Setting]:
        found = {"cap": self.rules.cap_setting(self.cap)}
        if (key := self.player) is not None:
            found["player"] = Setting(f"player {quoted(key)}", flag_with("--player", key), key)
        return found

    def fitted(self, whole: IndexedRoster, before: IndexedRoster | None) -> tuple[Self, list[str]]:
        question, dropped = super().fitted(whole, before)
        rules, pars = self.rules.fitted(whole, before)
        if self.by is not None and not whole.roster.has_group(self.by):
            question = replace(question, by=None)
            dropped.append(self.rule_settings()[0].phrase)
        return replace(question, rules=rules), dropped + pars


def golf_question(given: Keywords) -> GolfQuestion:
    return GolfQuestion(
        reading_from(given),
        subset_from(given),
        cap_rules_from(given),
        given.text("by"),
        given.whole("cap"),
        given.text("player"),
    )
