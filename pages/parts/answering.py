"""From a page's question about one file to its answer."""

from typing import Any, TypeVar

from solvers import InputError
from solvers.errors import listed, quoted
from solvers.formats import Doubt
from solvers.questions.answer import FileAnswer

from .cache import cached
from .frame import Frame, show_dropped, show_in_force
from .input.loading import Loaded
from .input.notes import show_notes
from .progress import cached_work
from .state import FileState
from .text import PageStopped, show_error, stopping_on_bad_input

Answered = TypeVar("Answered", bound=FileAnswer[Any])


def answered(state: FileState[Any], loaded: Loaded, kind: type[Answered], frame: Frame) -> Answered:
    """Return the solved answer, with nothing in focus. The page stops here if there is none."""
    question, source = state.question.unfocused(), loaded.source
    name, key = question.problem.name, (source.digest, source.name, question)
    with frame.banner:
        show_in_force(state)
    with frame.notices:
        try:
            answer = cached(
                f"{name}-answer",
                key,
                lambda: kind(question, loaded.report, loaded.indexed, source.name),
                keep=3,
            )
        except InputError as error:
            show_dropped(state)
            if isinstance(error, Doubt):
                show_notes([error.note], state.follow, source.digest, state.view)
            else:
                show_error(error)
            raise PageStopped from None
        _drop_those_left_out(state, answer)
        show_notes(answer.warnings, state.follow, f"{source.digest}-kept", state.view)
        show_dropped(state)
    with frame.chart, stopping_on_bad_input():
        return cached_work(f"{name}-solved", (key, answer), "Solving", answer.solve)


def _drop_those_left_out(state: FileState[Any], answer: FileAnswer[Any]) -> None:
    for role in state.question.people_in_focus:
        key = getattr(state.question, role)
        if key is not None and answer.people.find(key) is None:
            state.let_go(role, f"{role} {quoted(key)}")
    if gone := [key for key in state.picked or () if answer.people.find(key) is None]:
        state.drop([f"colouring {listed(gone)}"])
        state.picked = tuple(key for key in state.picked or () if key not in gone) or None
