"""Which problem a file is for. Home, the wrong page, Contest and the command all ask here."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import InputError
from ..problems import COUNCIL, Problem
from . import judge
from .document import COMPOUND, ZIP, as_utf8, open_document
from .model.notes import FILES

HEAD = 1 << 20  # bytes of text that are enough to tell


def problem_of(data: bytes) -> Problem | None:
    r"""Return the problem that a file is for, or None if only the user can say.

    The file may have faults, and a workbook needs no sheet chosen.

    >>> problem_of(b"Name,Parks\nAda,yes\nBo,no\n").name, problem_of(b"1 2\n4 7\n").name
    ('council', 'golf')
    >>> problem_of(b"3 1\n1\n1\n1\n") is None
    True
    """
    try:
        if not data.startswith((ZIP, COMPOUND)):
            data = as_utf8(_head(data), COUNCIL)[0]
            if judge.is_judge(data, COUNCIL):
                return judge.problem_by_values(data)
        book = open_document(data, COUNCIL)
    except InputError:
        return None

    from .advice.other_problem import problem_of_sheets
    from .model.grid import Book

    assert isinstance(book, Book)
    return problem_of_sheets(book.grids)


def _head(text: bytes) -> bytes:
    """Return the first lines of a long text. JSON can only be read whole."""
    from .cells.markup import is_json

    end = text.find(b"\n", HEAD)
    return text if end < 0 or is_json(text) else text[:end]


def mistaken_for(problem: Problem, meant: Problem, subject: str = "This") -> str:
    return f"{subject} looks like {FILES[meant]}, not {FILES[problem]}."


@contextmanager
def naming_the_right_problem(data: bytes, problem: Problem, caller: str) -> Iterator[None]:
    """Start an error in reading a file with the way to the other problem, if it is for that.

    `caller` is what stands before a problem's name in its command or its function.
    """
    try:
        yield
    except InputError as error:
        meant = problem_of(data)
        if meant and meant is not problem:
            advice = f"Use {caller}{meant.name}. As {FILES[problem]}, it stops here:"
            error.args = (f"{mistaken_for(problem, meant)} {advice}\n{error}",)
        raise
