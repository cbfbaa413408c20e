"""The golf question, what a season shares with it, and how flags or keywords build one."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ...errors import quoted
from ...problems import GOLF, Problem
from ...reader import Remedy, flag_with
from ..keywords import Keywords, reading_from, subset_from
from ..question import Question
from ..setting import SHORT_LIST, Setting, named
from ..table_names import GOLF_TABLES, TableNames
from .rules import CapRules, cap_rules_from, split_par


@dataclass(frozen=True)
class CapQuestion(Question):
    """A question about caps, on one card or over a season."""

    problem: ClassVar[Problem] = GOLF

    rules: CapRules = CapRules()
    by: str | None = None
    """A column, such as division, within whose values players are ranked."""
    cap: int | None = None

    def afresh(self) -> Self:
        return type(self)(rules=CapRules(self.rules.ties, over_par=self.rules.over_par))

    def following(self, remedy: Remedy) -> Self:
        if remedy.choice and remedy.choice[0] == "par":
            return replace(self, rules=replace(self.rules, par=str(remedy.choice[1])))
        return super().following(remedy)

    def counting_over_par(self, over_par: bool) -> Self:
        """A cap of 5 is not 5 over par, so every cap and par in the old unit goes."""
        return replace(self, rules=CapRules(self.rules.ties, over_par=over_par), cap=None)

    def rule_settings(self) -> list[Setting[Self]]:
        rules, usual, found = self.rules, type(self)().rules, []

        def add(phrase: str, flags: list[str], undone: CapRules, brief: str | None = None) -> None:
            asked = replace(self, rules=undone)
            found.append(Setting(phrase, flags, " ".join(flags), asked, brief=brief))

        if (by := self.by) is not None:
            phrase, undone = f"ranked within each {quoted(by)}", replace(self, by=None)
            found.append(Setting(phrase, flag_with("--by", by), f"by {by}", undone, ("column", by)))
        if rules.ties != usual.ties:
            phrase = f"ties share the {'better' if rules.ties == 'best' else 'worse'} place"
            add(phrase, ["--ties", rules.ties], replace(rules, ties=usual.ties))
        if rules.over_par:
            undone = self.counting_over_par(False)
            found.append(Setting("caps are strokes over par", ["--over-par"], "over par", undone))
        if par := ",".join(split_par(rules.par)):
            brief = None if len(par) <= SHORT_LIST else "par as typed for each hole"
            add(f"par is {quoted(par)}", flag_with("--par", par), replace(rules, par=""), brief)
        if (low := rules.min_cap) is not None:
            phrase = f"lowest cap {rules.in_strokes(low)}"
            add(phrase, ["--min-cap", str(low)], replace(rules, min_cap=None))
        if (high := rules.max_cap) is not None:
            phrase = f"highest cap {rules.in_strokes(high)}"
            add(phrase, ["--max-cap", str(high)], replace(rules, max_cap=None))
        return found

    def focus_settings(self) -> dict[str, Setting[Self]]:
        if (cap := self.cap) is None:
            return {}
        phrase, undone = self.rules.cap_in_words(cap), replace(self, cap=None)
        return {"cap": Setting(phrase, ["--cap", str(cap)], f"cap {cap}", undone)}


@dataclass(frozen=True)
class GolfQuestion(CapQuestion):
    """A `cap` of None is no cap."""

    tables: ClassVar[TableNames] = GOLF_TABLES

    player: str | None = None

    def focus_settings(self) -> dict[str, Setting[Self]]:
        found = {"cap": Setting("no cap", [], "no cap", self)} | super().focus_settings()
        if self.player is not None:
            found["player"] = named("player", self.player, replace(self, player=None), "person")
        return found


def golf_question(given: Keywords) -> GolfQuestion:
    return GolfQuestion(
        reading_from(given),
        subset_from(given),
        cap_rules_from(given),
        given.text("by"),
        given.whole("cap"),
        given.text("player"),
    )
