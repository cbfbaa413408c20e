"""The Council page's controls for the rule and the colours."""

from functools import partial

from solvers import limits
from solvers.formats import Roster
from solvers.questions.council.question import SHARES

from ..controls import as_options, number_box, select
from ..work import CouncilState

HALF, NUMBER, MAJORITY = "half", "number", "majority"
RULES = {
    HALF: "Half of all members, rounded down",
    MAJORITY: "More yes than no",
    **{share: f"{words.capitalize()} of all members" for words, share in SHARES.items()},
    NUMBER: "A number that I choose",
}


def choose_rule(state: CouncilState, members: int) -> None:
    needed = state.question.needed
    rule = needed if needed in RULES else NUMBER
    if needed is None:
        rule = MAJORITY if state.question.majority_of_voting else HALF
    select("Yes votes needed", "council-rule", rule, partial(_set_rule, state, members), RULES)
    if rule == NUMBER:
        bounds, changed = (1, limits.ROWS.most), partial(_set_number, state)
        number_box("Number of yes votes", "council-number", int(needed or 1), changed, bounds)


def _set_rule(state: CouncilState, members: int, rule: str) -> None:
    needed = {HALF: None, MAJORITY: None, NUMBER: str(members // 2 + 1)}.get(rule, rule)
    state.change(needed=needed, majority_of_voting=rule == MAJORITY)


def _set_number(state: CouncilState, number: int) -> None:
    state.change(needed=str(number), majority_of_voting=False)


def choose_colours(state: CouncilState, roster: Roster) -> None:
    if roster.groups:
        options = as_options(roster.groups) | {"": "Nothing"}
        shown = state.colour_by if state.colour_by in options else next(iter(options))
        select("Colour by", "council-colour", shown, partial(setattr, state, "colour_by"), options)
