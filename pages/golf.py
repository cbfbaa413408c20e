"""Miniature golf: what does a cap on scores do to the ranks?"""

from pages.parts.controls.subsets import choose_subset
from pages.parts.controls.widgets import more_panel
from pages.parts.golf.rules import choose_cap_rules, choose_division_column
from pages.parts.golf.view import GolfView
from pages.parts.input.loading import load
from pages.parts.layout.frame import Frame
from pages.parts.layout.navigation import TITLES
from pages.parts.results.answering import answered
from pages.parts.state.session import session
from solvers.questions.golf.answer import GolfAnswer

state = session().work.golf
loaded = load(
    state,
    TITLES["golf"],
    "Every score above a cap counts as the cap. What is the best rank that each player can get?",
)
roster = loaded.whole.roster

frame = Frame()
needs_par = state.question.rules.over_par and roster.par is None
if more := more_panel(frame.more, state, opens=needs_par):
    with more:
        choose_division_column(state, roster.groups)
        choose_cap_rules(state, has_par=roster.par is not None)
        choose_subset(state, loaded.whole, roster.groups)

solved = answered(state, frame, loaded.identity, lambda asked: GolfAnswer(asked, *loaded))
if isinstance(solved, GolfAnswer):
    GolfView(state, solved).show(frame)
