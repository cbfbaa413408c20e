"""From the wrong page to the right one."""

from collections.abc import Callable

from solvers.formats import Report
from solvers.problems import COUNCIL

from ..controls import button
from ..navigation import TITLES, open_page
from ..session import session
from ..source import Source


def offer_its_own_page(report: Report, source: Source, leave: Callable[[], object]) -> None:
    """Draw a button if a file looks meant for the other problem. `leave` takes it off this page."""
    if (problem := getattr(report, "looks_like", None)) is None:
        return

    def send() -> None:
        work = session().work
        (work.council if problem is COUNCIL else work.golf).offer(source)
        leave()
        open_page(problem.name)

    label = f"Open it on the {TITLES[problem.name]} page"
    button(label, f"elsewhere-{source.digest}", send, type="primary", size="small")
