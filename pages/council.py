"""Council: what can pass when a chair and their deputy both sit out?"""

from pages.parts.answering import answered
from pages.parts.controls import more_panel
from pages.parts.council.rules import choose_colours, choose_rule
from pages.parts.council.view import CouncilView
from pages.parts.frame import Frame
from pages.parts.input.loading import load
from pages.parts.session import session
from pages.parts.subsets import choose_subset
from solvers.questions.council.answer import CouncilAnswer
from solvers.questions.subset import Subset

state = session().work.council
loaded = load(
    state,
    "Council",
    "A chair picks a deputy, and both sit out every vote. How many ordinances can still pass?",
)

frame = Frame()
with frame.rule:
    choose_rule(state, len(loaded.indexed.people))
with frame.more, (more := more_panel(state, is_needed=state.question.subset != Subset())):
    if more.open:
        choose_subset(state, loaded.indexed)
        choose_colours(state, loaded.indexed.roster)

view = CouncilView(state, answered(state, loaded, CouncilAnswer, frame), loaded.source)
with frame.headline:
    view.headline()
with frame.focus:
    view.choose_pair()
with frame.chart:
    view.chart()
view.details()
