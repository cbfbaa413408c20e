"""Season: which cap should a golf league adopt?"""

from pages.parts.answering import answered
from pages.parts.frame import Frame
from pages.parts.season.files import load_season, show_files
from pages.parts.season.rules import choose_own_par, choose_rules
from pages.parts.season.view import SeasonView, as_counted, show_waiting
from pages.parts.session import session
from solvers.questions.season.answer import SeasonAnswer
from solvers.questions.season.solution import ParFault

state = session().work.season
season = load_season(
    state,
    "Season",
    "Add your golf league's scorecards. What would each cap on scores have changed?",
)

frame = Frame()
choose_rules(state, season, frame)
with frame.notices:
    show_waiting(state, season)

solved = answered(state, frame, season, lambda q: SeasonAnswer(as_counted(q, season), season))
if isinstance(solved, SeasonAnswer):
    SeasonView(state, solved).show(frame)
else:
    if isinstance(solved, ParFault):
        with frame.notices:
            choose_own_par(state, solved.name, "fault")
    show_files(state, season)
