"""Season: which cap should a golf league adopt?"""

from functools import partial

from pages.parts.layout.frame import Frame
from pages.parts.layout.navigation import TITLES
from pages.parts.results.answering import answered
from pages.parts.season.files import load_season, show_files
from pages.parts.season.questions import show_questions
from pages.parts.season.rules import choose_rules
from pages.parts.season.view import SeasonView
from pages.parts.state.session import session
from solvers.questions.season.answer import SeasonAnswer

state = session().work.season
season = load_season(
    state,
    TITLES["season"],
    "Add your golf league's scorecards. What would each cap on scores have changed?",
)

frame = Frame()
choose_rules(state, season, frame)
is_asking = show_questions(state, season, frame)
solved = None if is_asking else answered(state, frame, season, partial(SeasonAnswer, season=season))
if isinstance(solved, SeasonAnswer):
    SeasonView(state, solved).show(frame)
else:
    show_files(state, season)
