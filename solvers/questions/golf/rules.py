"""Golf's rules as a user gives them: par may still have to come from the card."""

import re
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ... import golf
from ...errors import InputError, counted, quoted
from ...reader import Remedy, ask
from ..keywords import Keywords
from ..subset import IndexedRoster

LOWEST_COURSE_PAR = 10

PAR_THREE = Remedy("Par is 3 on every hole", choice=("par", "3"))


@dataclass(frozen=True)
class CapRules:
    ties: Literal["worst", "best"] = "worst"
    min_cap: int | None = None
    max_cap: int | None = None
    over_par: bool = False
    par: str = ""
    """As typed: one number for all holes, or one for each. Empty for the card's."""

    def on(self, indexed: IndexedRoster) -> golf.Rules:
        return golf.Rules(self.ties, self.min_cap, self.max_cap, self.par_on(indexed))

    def par_on(self, indexed: IndexedRoster) -> tuple[int, ...] | None:
        return self._pars(indexed) if self.over_par else None

    def cap_in_words(self, cap: int | None) -> str:
        return "no cap" if cap is None else f"a cap of {self.in_strokes(cap)}"

    def in_strokes(self, cap: int) -> str:
        return f"{cap:,} over par" if self.over_par else f"{cap:,}"

    def range_in_words(self) -> str:
        """Return a phrase for the caps considered, which is empty if they are not limited."""
        if self.max_cap is None:
            return "" if self.min_cap is None else f"from {self.in_strokes(self.min_cap)} up"
        if self.min_cap is None:
            return f"up to {self.in_strokes(self.max_cap)}"
        return f"from {self.min_cap:,} to {self.in_strokes(self.max_cap)}"

    def in_range(self, cap: int) -> bool:
        return (self.min_cap or 0) <= cap and (self.max_cap is None or cap <= self.max_cap)

    def axis_title(self) -> str:
        return "Cap, in strokes over par" if self.over_par else "Cap, in strokes on a hole"

    def _pars(self, indexed: IndexedRoster) -> tuple[int, ...]:
        pars = tuple(map(_par, split_par(self.par))) or indexed.roster.par
        if pars is None:
            raise ask(
                "What is par? The card does not say. Give one number for all holes, or one for "
                "each.",
                PAR_THREE,
            )
        holes = indexed.items
        if holes.rows is not None and len(pars) == len(holes.whole):
            return tuple(np.array(pars)[holes.rows].tolist())
        if len(pars) == 1 and _is_course_par(pars[0], indexed):
            raise ask(
                f"Is {pars[0]:,} the par of the whole course? Caps need the par of a hole: give "
                f"one number for all holes, such as 3, or one for each of the "
                f"{counted(len(holes), 'hole')}.",
                PAR_THREE,
            )
        return pars


def typed_par(given: Keywords) -> str:
    return " ".join(given.texts("par") or ()).strip()


def cap_rules_from(given: Keywords, usual_ties: str = "worst") -> CapRules:
    par = typed_par(given)
    return CapRules(
        given.one_of("ties", "worst", "best") or usual_ties,  # type: ignore[arg-type]
        given.whole("min_cap"),
        given.whole("max_cap"),
        given.switch("over_par") or bool(par),
        par,
    )


def split_par(typed: str) -> list[str]:
    return re.findall(r"[^\s,;]+", typed)


def _par(text: str) -> int:
    if not re.fullmatch("[0-9]{1,10}", text):
        raise InputError(f"Found {quoted(text)} as par; expected whole numbers, such as 3 4 3.")
    return int(text)


def _is_course_par(par: int, indexed: IndexedRoster) -> bool:
    """Return True if the number is, as a ratio, nearer a usual total than a usual score."""
    holes = len(indexed.items)
    if holes == 1 or par < max(LOWEST_COURSE_PAR, holes):
        return False
    return bool(par > np.median(indexed.roster.values) * holes**0.5)
