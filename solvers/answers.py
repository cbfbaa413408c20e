"""A roster and rules to a solved question: the step that the commands and the pages share."""

import re
from dataclasses import dataclass

from . import council, golf
from .council.best import solve_chamber
from .council.chamber import Chamber
from .errors import InputError, listed, quoted
from .formats.roster import Roster
from .golf.best import solve_field
from .golf.caps import in_words
from .golf.field import Field
from .work import Progress, unwatched


@dataclass(frozen=True)
class CouncilAnswer:
    roster: Roster
    chamber: Chamber
    result: council.Result


@dataclass(frozen=True)
class GolfAnswer:
    roster: Roster
    field: Field
    result: golf.Result


def answer_council(
    roster: Roster, rules: council.Rules, progress: Progress = unwatched
) -> CouncilAnswer:
    if rules.majority_of_voting and roster.maybe_no:
        raise InputError(
            f"A majority of those voting tells no from absent. Which of {listed(roster.maybe_no)} "
            "count as no? Name each with --no.",
            flag="--no",
        )
    chamber = Chamber(roster.values, rules, roster.noes)
    return CouncilAnswer(roster, chamber, solve_chamber(chamber, progress))


def answer_golf(roster: Roster, rules: golf.Rules, progress: Progress = unwatched) -> GolfAnswer:
    field = Field(roster.values, rules)
    return GolfAnswer(roster, field, solve_field(field, progress))


def par_for(roster: Roster, typed: str) -> tuple[int, ...]:
    """The par that was typed in, or else the card's."""
    pars = re.findall(r"[^\s,;]+", typed)
    for par in pars:
        if not re.fullmatch("[0-9]{1,10}", par):
            raise InputError(f"Found {quoted(par)} as par; expected whole numbers, such as 3 4 3.")
    if not pars and roster.par is None:
        raise InputError(
            "What is par? The card does not say. Give one number for all holes, or one for each "
            "(--par).",
            flag="--par",
        )
    return tuple(map(int, pars)) or roster.par or ()


def skipped_caps(field: Field) -> str:
    """What to tell the user about caps at which the whole field ties; empty if nothing."""
    if field.always_tied:
        return "The whole field ties at every cap considered, so everyone shares first place."
    spans = list(map(in_words, field.skipped.starts.tolist(), field.skipped.ends.tolist()))
    if not spans:
        return ""
    return (
        "Caps skipped because the whole field ties there, which would make everyone first: "
        f"{listed(spans, quote=False)}."
    )
