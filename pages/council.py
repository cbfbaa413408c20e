"""Council: what can pass when a chair and their deputy both sit out?"""

from pages.parts.controls.subsets import choose_subset
from pages.parts.controls.widgets import more_panel
from pages.parts.council.rules import choose_colours, choose_rule
from pages.parts.council.view import CouncilView
from pages.parts.input.loading import load
from pages.parts.layout.frame import Frame
from pages.parts.layout.navigation import TITLES
from pages.parts.results.answering import answered
from pages.parts.state.session import session
from solvers.questions.council.answer import CouncilAnswer

state = session().work.council
loaded = load(
    state,
    TITLES["council"],
    "A chair picks a deputy, and both sit out every vote. How many ordinances can pass?",
)

frame = Frame()
with frame.rule:
    choose_rule(state, len(loaded.whole.people))
if more := more_panel(frame.more, state):
    with more:
        choose_subset(state, loaded.whole, loaded.whole.roster.groups)
        choose_colours(state, loaded.whole.roster)

solved = answered(state, frame, loaded.identity, lambda asked: CouncilAnswer(asked, *loaded))
if isinstance(solved, CouncilAnswer):
    CouncilView(state, solved).show(frame)
