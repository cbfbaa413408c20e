"""From a page's question to its answer, on all three pages."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from solvers import InputError
from solvers.questions.answer import Answer
from solvers.questions.question import Question
from solvers.reader import notes_of

from ..controls.choices import show_in_force
from ..controls.progress import cached_work
from ..input.notes import show_notes
from ..layout.frame import Frame
from ..layout.text import stopping_on_bad_input
from ..state.cache import cached
from ..state.page import Asked, PageState

Solved = TypeVar("Solved", bound=Answer[Any])


def focused(solved: Solved, question: Question) -> Solved:
    """Return the answer with something in focus. Whatever is drawn from it is cached under it."""
    name = f"{type(solved).__name__}-focused"
    return cached(name, (solved, question), lambda: solved.focused(question))


def answered(
    state: PageState[Asked], frame: Frame, identity: Hashable, answer_to: Callable[[Asked], Solved]
) -> Solved | InputError:
    """Return the solved answer with nothing in focus, or else show why there is none.

    `identity` stands for the input that `answer_to` answers a question about.
    """
    question = state.question.unfocused()
    with frame.choices:
        show_in_force(state)
    with frame.notices:
        about = f"{state.name}-{hash(identity)}"
        try:
            key = (identity, question)
            answer = cached(f"{state.name}-answer", key, lambda: answer_to(question), keep=3)
        except InputError as error:
            show_notes(notes_of(error), state.follow, about, state.view)
            return error
        show_notes(answer.notices, state.follow, about, state.view)
    with frame.chart, stopping_on_bad_input():
        return cached_work(f"{state.name}-solved", (key, answer), "Solving", answer.solve)
