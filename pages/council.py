"""Council: what can pass when a chair and their deputy both sit out?"""

from pages.parts.answering import answered
from pages.parts.controls import more_panel
from pages.parts.council.rules import choose_colours, choose_rule
from pages.parts.council.view import CouncilView
from pages.parts.frame import Frame
from pages.parts.input.loading import load
from pages.parts.navigation import TITLES
from pages.parts.session import session
from pages.parts.subsets import choose_subset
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
