"""From a wrong row to the page that explains it."""

from dataclasses import replace

from solvers.contest.check import Difference
from solvers.problems import COUNCIL
from solvers.questions.council.question import CouncilQuestion
from solvers.questions.golf.question import GolfQuestion
from solvers.questions.names import NameIndex
from solvers.reader import Report

from ..council.view import PAIR
from ..golf.view import ONE_PLAYER
from ..layout.navigation import open_page
from ..state.session import session
from ..state.source import Source


def open_on_its_page(source: Source, report: Report, wrong: Difference) -> None:
    """Open the input under the standard rules, at the deputy or the cap that proves the answer."""
    problem, work = report.problem, session().work
    key = NameIndex(report.answerable().names, problem.person).key(wrong.row - 1)
    source = source if source.is_file else replace(source, origin="paste")
    if problem is COUNCIL:
        work.council.take_over(source, CouncilQuestion(report.asked, chair=key))
        work.council.view.open_tab(PAIR)
    else:
        work.golf.take_over(source, GolfQuestion(report.asked, cap=wrong.cap, player=key))
        work.golf.view.open_tab(ONE_PLAYER)
    open_page(problem.name)
