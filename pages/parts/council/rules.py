"""The Council page's controls for the rule and the colours."""

from dataclasses import replace
from functools import partial

from solvers import limits
from solvers.questions.council.question import SHARES
from solvers.questions.council.shades import colour_columns
from solvers.reader import Roster

from ..controls.widgets import as_options, number_box, select
from ..state.work import CouncilState

STANDARD, NUMBER, MAJORITY = "standard", "number", "majority"
RULES = {
    STANDARD: "A majority of those who remain",
    MAJORITY: "More yes than no",
    **{share: f"{words.capitalize()} of all members" for words, share in SHARES.items()},
    NUMBER: "A number that I choose",
}
COLOUR_BY = "council-colour"


def choose_rule(state: CouncilState, members: int) -> None:
    def changed(rule: str) -> None:
        needed = {STANDARD: None, MAJORITY: None, NUMBER: str(members // 2 + 1)}.get(rule, rule)
        state.ask(replace(state.question, needed=needed, majority_of_voting=rule == MAJORITY))

    needed = state.question.needed
    rule = needed if needed in RULES else NUMBER
    if needed is None:
        rule = MAJORITY if state.question.majority_of_voting else STANDARD
    select("Yes votes needed", "council-rule", rule, changed, RULES)
    if rule == NUMBER:
        label, bounds = "Number of yes votes", (1, limits.ROWS.most)
        number_box(label, "council-number", int(needed or 1), lambda n: changed(str(n)), bounds)


def colour_column(state: CouncilState, roster: Roster) -> str:
    """Return the column that colours the charts, which is empty for none."""
    chosen, columns = state.view.selected.get(COLOUR_BY), [*colour_columns(roster), ""]
    return chosen if chosen in columns else columns[0]


def choose_colours(state: CouncilState, roster: Roster) -> None:
    if columns := colour_columns(roster):
        options = as_options(columns) | {"": "Nothing"}
        changed = partial(state.view.select, COLOUR_BY)
        select("Colour the charts by", COLOUR_BY, colour_column(state, roster), changed, options)
