"""`swingboard council` and `swingboard golf`."""

from argparse import Action, ArgumentParser, Namespace
from collections.abc import Callable, Container, Iterable
from operator import attrgetter
from typing import Any

from ..errors import InputError
from ..problems import COUNCIL, GOLF, Problem
from ..questions.answer import FileAnswer
from ..questions.keywords import Keywords
from ..questions.question import JUDGE, ONE_LINE, Question
from ..questions.table_names import COUNCIL_TABLES, GOLF_TABLES, TableNames
from ..reader import Reading, Remark, Report, naming_the_right_problem, open_file, read_document
from .flags import add_cap_rules, add_reading, add_subset, add_table
from .output import protect_inputs
from .terminal import progress_bar, read_bytes, say, write


def add_council_arguments(parser: ArgumentParser) -> None:
    add = _add_output(parser, COUNCIL, COUNCIL_TABLES)
    add("--chair", metavar="NAME", help="the chair in the pair table; by default the best")
    add("--deputy", metavar="NAME", help="the deputy in the pair table; by default the best")
    add("--no-deputy", action="store_true", help="in the pair table, the chair alone sits out")
    add = parser.add_argument_group("rules").add_mutually_exclusive_group().add_argument
    add("--needed", metavar="N", help="yes votes needed, or a share of all members such as 2/3")
    add("--majority-of-voting", action="store_true", help="more yes than no among those voting")
    add_subset(parser, COUNCIL)
    add_reading(parser, COUNCIL)


def add_golf_arguments(parser: ArgumentParser) -> None:
    add = _add_output(parser, GOLF, GOLF_TABLES)
    add("--cap", type=int, metavar="N", help="the cap in standings and trimmed; by default none")
    add("--player", metavar="NAME", help="the player in the trimmed table")
    add_cap_rules(parser)
    add_subset(parser, GOLF)
    add_reading(parser, GOLF)


def _add_output(
    parser: ArgumentParser, problem: Problem, tables: TableNames
) -> Callable[..., Action]:
    about = "judge input, a table or a workbook; standard input if left out"
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help=about)
    output = parser.add_argument_group("output")
    add = output.add_mutually_exclusive_group().add_argument
    add("--csv", action="store_true", help="CSV for judge input too")
    add("--judge", action="store_true", help="judge answers for a table too")
    if problem is GOLF:
        add("--one-line", action="store_true", help="judge answers on one line")
    add_table(output.add_argument, tables)
    return output.add_argument


def run_council(options: Namespace) -> int:
    from ..questions.council.answer import CouncilAnswer
    from ..questions.council.question import council_question

    return _run(options, council_question(Keywords(vars(options))), CouncilAnswer)


def run_golf(options: Namespace) -> int:
    from ..questions.golf.answer import GolfAnswer
    from ..questions.golf.question import golf_question

    return _run(options, golf_question(Keywords(vars(options))), GolfAnswer)


def _run(options: Namespace, question: Question, answer_to: type[FileAnswer[Any]]) -> int:
    output = _output_asked_for(options, question)
    protect_inputs(options, options.file)
    report = load(options.file, question.problem, question.reading)
    answer = answer_to(question, report)
    say_remarks(answer.notices)
    as_table = report.is_table or options.csv or options.sort
    output = output or (question.main_table() if as_table else JUDGE)
    say_remarks(unused_focus(question, question.tables.get(output, ())))
    with progress_bar("Solving") as progress:
        write(answer.output(output, options.sort, progress), options.output_file)
    for remark in answer.remarks_on(output):
        say(remark)
    return 0


def check_table(table: str | None, question: Question) -> None:
    if table is not None and table not in question.tables:
        raise InputError(f"--table must be one of {', '.join(question.tables)}.")


def _output_asked_for(options: Namespace, question: Question) -> str | None:
    check_table(options.table, question)
    flags = (JUDGE, ONE_LINE)
    output = next((flag for flag in flags if vars(options).get(flag.replace("-", "_"))), None)
    if output and options.table:
        raise InputError(f"--{output} and --table ask for different outputs. Choose one.")
    if output and options.sort:
        raise InputError(f"--{output} keeps the order of the input, so it cannot take --sort.")
    return output or options.table


def unused_focus(question: Question, used: Container[str]) -> list[Remark]:
    """Return a remark on each flag of the focus that was given, but is not among `used`."""
    tables, blank = question.tables, question.unfocused()
    first_use = {field: name for name, fields in reversed(tables.items()) for field in fields}
    return [
        Remark(f"--{field.replace('_', '-')} changes nothing here. It is for --table {table}.")
        for field, table in first_use.items()
        if getattr(question, field) != getattr(blank, field) and field not in used
    ]


def load(
    path: str,
    problem: Problem,
    asked: Reading,
    worded: Callable[[Report], str] = attrgetter("summary"),
    command: str = "",
) -> Report:
    """Read a file, say how a table was read, and return a report that holds a roster.

    `command` is what the user typed before the problem's name, if anything.
    """
    data = read_bytes(path)
    with naming_the_right_problem(data, problem, f"swingboard {command}"):
        with progress_bar("Reading") as progress:
            document = open_file(data, problem, asked, progress)
        report = read_document(document, problem, asked)
        report.answerable()
    if report.is_table:
        say(worded(report))
    say_remarks(report.remarks)
    return report


def say_remarks(notes: Iterable[Remark]) -> None:
    for note in notes:
        say(note.with_flags())
