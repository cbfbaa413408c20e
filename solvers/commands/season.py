"""`swingboard season`."""

import glob
import os
from argparse import REMAINDER, Action, ArgumentParser, Namespace
from functools import partial
from typing import Any

from ..errors import InputError, quoted
from ..formats import Reading
from ..problems import GOLF
from ..questions.files import write_path
from ..questions.keywords import Keywords
from .flags import Parser, add_cap_rules, add_reading
from .solve import check_table, unused_focus, warn
from .terminal import progress_bar, read_bytes, say, write


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="each file or sheet is an event")
    add = parser.add_argument_group("output").add_argument
    tables = "caps (the default), winners, players, holes, standings or events"
    add("--table", metavar="NAME", help=f"the table to write as CSV: {tables}")
    add("--sort", metavar="COL[:desc]", help="order the table by this column")
    add("--cap", type=int, metavar="N", help="by default the lowest that changes no winner")
    add("--event", metavar="NAME", help="the event in standings; by default all")
    add("--division", metavar="NAME", help="the division in standings; by default all")
    add("--report", metavar="FILE", help="also write a summary for the league, as HTML")
    add_cap_rules(parser, "best")
    _add_season_reading(parser)


def _add_season_reading(parser: ArgumentParser) -> None:
    add_reading(parser, GOLF, in_a_season=True)
    add = parser.add_argument
    about = "FILE, then reading flags for that file alone; repeatable, and after all other flags"
    add("--for", dest="per_file", nargs=REMAINDER, action=_ForOneFile, default=[], help=about)


class _ForOneFile(Action):
    """Gives a namespace for each use of the flag."""

    def __call__(
        self, parser: ArgumentParser, options: Namespace, values: Any, flag: str | None = None
    ) -> None:
        own = Parser(prog="swingboard season ... --for", allow_abbrev=False)
        own.add_argument("file", metavar="FILE")
        _add_season_reading(own)
        found = own.parse_args(values)
        options.per_file = [found, *found.per_file]


def run(options: Namespace) -> int:
    from ..questions.season import words as season_words
    from ..questions.season.answer import SeasonAnswer, likely_division
    from ..questions.season.files import names_for, read_files
    from ..questions.season.question import season_question

    paths = [path for given in options.files for path in _expanded(given)]
    names = names_for(paths)
    name_of = dict(zip(reversed(paths), reversed(names), strict=True))
    per_file = [(name_of.get(own.file, own.file), Keywords(vars(own))) for own in options.per_file]
    question = season_question(Keywords(vars(options)), per_file)
    table = options.table or question.main_table()
    check_table(table, question)
    _check_report_path(options.report, paths)

    with progress_bar("Reading") as progress:
        loaders = {name: partial(_load, path) for name, path in zip(names, paths, strict=True)}
        files = read_files(loaders, question, progress)
    with progress_bar("Solving") as progress:
        answer = SeasonAnswer(question, files).solve(progress)
    rows, headline = answer.rows(table, options.sort), season_words.headline(answer)
    if options.report:
        write_path(options.report, answer.report().encode(errors="replace"))

    for file in files:
        if not file.same_as:
            say(f"{quoted(file.name)}: {file.report.summary}")
    for note in answer.notes:
        say(f"Warning: {note}")
    used = ("cap", *question.tables[table])  # the headline is about the cap, whatever the table
    warn(unused_focus(question, used))
    if question.by is None and (column := likely_division(files)):
        say(f"Each event is one field. --by ranks within a column, such as {quoted(column)}.")
    say(headline)
    write(rows.csv())
    return 0


def _expanded(path: str) -> list[str]:
    """PowerShell hands on `*.csv` as it is."""
    return [path] if os.path.exists(path) else sorted(glob.glob(path)) or [path]


def _load(path: str, asked: Reading) -> tuple[bytes, Reading]:
    return read_bytes(path), asked


def _check_report_path(report: str | None, paths: list[str]) -> None:
    """`--report *.csv` would write over the first night's scores."""
    if not report or not os.path.isfile(report):
        return
    is_input = any(os.path.exists(path) and os.path.samefile(report, path) for path in paths)
    if is_input or not report.lower().endswith((".html", ".htm")):
        raise InputError(
            f"--report would write over {quoted(report)}. Give a name ending in .html."
        )
