"""Miniature golf: what does a cap on scores do to the ranks?"""

from pages.parts.answering import answered
from pages.parts.controls import more_panel
from pages.parts.frame import Frame
from pages.parts.golf.rules import choose_cap_rules, choose_division_column
from pages.parts.golf.view import GolfView
from pages.parts.input.loading import load
from pages.parts.session import session
from pages.parts.subsets import choose_subset
from solvers.questions.golf.answer import GolfAnswer

state = session().work.golf
loaded = load(
    state,
    "Miniature golf",
    "Every score above a cap counts as the cap. What is the best rank that each player can get?",
)
roster = loaded.indexed.roster

frame = Frame()
with frame.more, (more := more_panel(state, is_needed=bool(state.question.changes()))):
    if more.open:
        choose_division_column(state, roster.groups)
        choose_cap_rules(state, has_par=roster.par is not None)
        choose_subset(state, loaded.indexed)

view = GolfView(state, answered(state, loaded, GolfAnswer, frame), loaded.source)
with frame.headline:
    view.headline()
with frame.focus:
    view.choose_cap_and_players()
with frame.chart:
    view.chart()
view.details()
