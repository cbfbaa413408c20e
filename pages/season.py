"""Season: which cap should a golf league adopt?"""

from pages.parts.frame import Frame
from pages.parts.season.files import load_season, show_files
from pages.parts.season.rules import choose_rules
from pages.parts.season.view import SeasonView, answered
from pages.parts.session import session

state = session().work.season
season = load_season(
    state,
    "Season",
    "Add your golf league's scorecards. What would each cap on scores have changed?",
)

frame = Frame()
choose_rules(state, season, frame)
if answer := answered(state, season, frame):
    view = SeasonView(state, answer)
    with frame.headline:
        view.headline()
    with frame.focus:
        view.choose_cap()
    with frame.chart:
        view.chart()
    view.details()
else:
    show_files(state, season)
