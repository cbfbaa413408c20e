"""Asking from Python."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from os import PathLike, fspath
from os.path import basename
from typing import TYPE_CHECKING, Any, TypeAlias

from ..errors import InputError, listed
from ..problems import Problem
from ..reader import Reading, Report, Unanswered, naming_the_right_problem, open_file, read_document
from ..work import Progress, unwatched
from .council.answer import CouncilAnswer
from .council.question import council_question
from .files import read_path
from .golf.answer import GolfAnswer
from .golf.question import golf_question
from .keywords import Keywords
from .season.question import season_question

if TYPE_CHECKING:
    import pandas as pd

    from .season.answer import SeasonAnswer

Source: TypeAlias = "str | PathLike[str] | bytes | pd.DataFrame"


def ask_council(
    source: Source, *, progress: Progress = unwatched, **keywords: Any
) -> CouncilAnswer:
    """What can pass when a chair and a deputy sit out? Keywords are named like the flags.

    >>> votes = b"Name,Parks,Roads\\nAda,yes,no\\nBo,yes,yes\\nCy,no,yes\\n"
    >>> ask_council(votes, chair="Ada", deputy="Bo").table("pair")["passes"].tolist()
    ['no', 'yes']
    """
    given = Keywords(keywords)
    question = council_question(given)
    check_all_taken(given)
    report = read_source(source, question.problem, question.reading, progress)
    with _asking_for_keywords():
        return CouncilAnswer(question, report, source=_name_of(source)).solve(progress)


def ask_golf(source: Source, *, progress: Progress = unwatched, **keywords: Any) -> GolfAnswer:
    """What does a cap on scores do to the ranks? Keywords are named like the flags.

    >>> card = b"Name,H1,H2,H3\\nAda,3,3,3\\nBo,1,1,9\\nCy,2,4,4\\n"
    >>> ask_golf(card, cap=5).table("standings")["player"].tolist()
    ['Bo', 'Ada', 'Cy']
    """
    given = Keywords(keywords)
    question = golf_question(given)
    check_all_taken(given)
    report = read_source(source, question.problem, question.reading, progress)
    with _asking_for_keywords():
        return GolfAnswer(question, report, source=_name_of(source)).solve(progress)


def ask_season(
    sources: "Source | Iterable[Source] | Mapping[str, Source]",
    *,
    per_file: Mapping[str, Mapping[str, Any]] | None = None,
    progress: Progress = unwatched,
    **keywords: Any,
) -> "SeasonAnswer":
    """What would each cap have changed over a season? Keywords are named like the flags.

    >>> may, june = b"Name,H1,H2\\nAda,3,3\\nBo,1,6\\n", b"Name,H1\\nAda,4\\nCy,2\\n"
    >>> ask_season({"May": may, "June": june}, min_cap=4).table().values.tolist()
    [[4, 1, 2, 2, 1, 1], [5, 1, 1, 1, 1, 0], [6, 0, 0, 0, 0, 0]]
    """
    from .season.answer import SeasonAnswer
    from .season.events import Season
    from .season.files import names_for, read_files

    given = Keywords(keywords)
    own = {name: Keywords(each) for name, each in (per_file or {}).items()}
    question = season_question(given, own.items())
    for each in (given, *own.values()):
        check_all_taken(each)
    if isinstance(sources, Mapping):
        named = {str(name): source for name, source in sources.items()}
    else:
        several = isinstance(sources, Iterable) and not _is_one_source(sources)
        every: list[Any] = list(sources) if several else [sources]  # type: ignore[arg-type]
        paths = [fspath(s) if isinstance(s, str | PathLike) else "" for s in every]
        named = dict(zip(names_for(paths), every, strict=True))
    files = {name: partial(_as_bytes, source) for name, source in named.items()}
    with _asking_for_keywords():
        read = read_files(files, question, progress)
        return SeasonAnswer(question, Season(read)).solve(progress)


@contextmanager
def _asking_for_keywords() -> Iterator[None]:
    """Reword a question, so that it names the keywords that settle it and not the flags."""
    try:
        yield
    except Unanswered as error:
        error.args = ("\n".join(note.with_keywords() for note in error.notes),)
        raise


def _name_of(source: Source) -> str:
    return basename(source) if isinstance(source, str | PathLike) else ""


def _is_one_source(source: object) -> bool:
    return isinstance(source, str | bytes | bytearray | memoryview) or hasattr(source, "to_csv")


def check_all_taken(given: Keywords) -> None:
    if given.left:
        raise InputError(f"There is no keyword {listed(list(given.left))}.")


def read_source(source: Source, problem: Problem, asked: Reading, progress: Progress) -> Report:
    """Return a report that holds a roster."""
    data, asked = _as_bytes(source, asked)
    with naming_the_right_problem(data, problem, "ask_"), _asking_for_keywords():
        report = read_document(open_file(data, problem, asked, progress), problem, asked)
        report.answerable()
    return report


def _as_bytes(source: Source, asked: Reading) -> tuple[bytes, Reading]:
    if isinstance(source, str | PathLike):
        return read_path(source), asked
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source), asked
    return _as_csv(source, asked)


def _as_csv(frame: "pd.DataFrame", asked: Reading) -> tuple[bytes, Reading]:
    """Write a frame as CSV. The labels 0, 1, 2 that pandas makes up are left out."""
    import pandas as pd

    if not isinstance(frame, pd.DataFrame):
        raise InputError(f"Expected a path, bytes or a DataFrame, not {type(frame).__name__}.")
    named = any(frame.index.names) or not pd.api.types.is_integer_dtype(frame.index)
    headed = not isinstance(frame.columns, pd.RangeIndex)
    if asked.header_row is None:
        asked = replace(asked, header_row=frame.columns.nlevels if headed else 0)
    text = frame.to_csv(index=named, header=headed)
    return text.encode(errors="replace"), replace(asked, separator=",", encoding="utf-8")
