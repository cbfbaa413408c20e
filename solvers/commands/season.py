"""`swingboard season`."""

import glob
import os
from argparse import REMAINDER, Action, ArgumentParser, Namespace
from functools import partial
from typing import Any

from ..errors import InputError, quoted
from ..problems import GOLF
from ..questions.keywords import Keywords
from ..questions.table_names import SEASON_TABLES
from ..reader import Reading
from .flags import Parser, add_cap_rules, add_reading, add_subset, add_table
from .output import is_stream, protect_inputs
from .solve import check_table, say_remarks, unused_focus
from .terminal import progress_bar, read_bytes, say, write


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="each file or sheet is an event")
    add = parser.add_argument_group("output").add_argument
    add_table(add, SEASON_TABLES)
    add("--cap", type=int, metavar="N", help="by default the lowest from which no winner changes")
    add("--event", metavar="NAME", help="the event in standings; by default all")
    add("--division", metavar="NAME", help="the division in standings; by default all")
    add("--report", metavar="FILE", help="also write a summary for the league, as HTML")
    add_cap_rules(parser, "best")
    add_to_subset = add_subset(parser, GOLF)
    add_to_subset("--without-event", metavar="NAME", help="leave this event out")
    add_to_subset("--keep-event", metavar="NAME", help="count it, though it is odd or a copy")
    _add_season_reading(parser)


def _add_season_reading(parser: ArgumentParser) -> None:
    add_reading(parser, GOLF, in_a_season=True)
    add = parser.add_argument
    about = "a file or an event, then --par or reading flags for it alone; repeatable, and last"
    add("--for", dest="per_file", nargs=REMAINDER, action=_ForOneFile, default=[], help=about)


class _ForOneFile(Action):
    """Collects a namespace for each use of `--for`."""

    def __call__(
        self, parser: ArgumentParser, options: Namespace, values: Any, flag: str | None = None
    ) -> None:
        own = Parser(prog="swingboard season ... --for", allow_abbrev=False)
        own.add_argument("file", metavar="FILE")
        own.add_argument("--par", metavar="LIST")
        _add_season_reading(own)
        found = own.parse_args(values)
        options.per_file = [found, *found.per_file]


def run(options: Namespace) -> int:
    from ..questions.season import words
    from ..questions.season.answer import SeasonAnswer
    from ..questions.season.events import Season
    from ..questions.season.files import names_for, read_files
    from ..questions.season.question import season_question

    paths = [path for given in options.files for path in _expanded(given)]
    named = dict(zip(names_for(paths), paths, strict=True))
    per_file = [(_name_of(own.file, named), Keywords(vars(own))) for own in options.per_file]
    question = season_question(Keywords(vars(options)), per_file)
    table = options.table or question.main_table()
    check_table(table, question)
    protect_inputs(options, *paths)
    _check_report_path(options.report)

    with progress_bar("Reading") as progress:
        loaders = {name: partial(_load, path) for name, path in named.items()}
        files = read_files(loaders, question, progress)
    with progress_bar("Solving") as progress:
        answer = SeasonAnswer(question, Season(files)).solve(progress)
    rows, headline = answer.rows(table, options.sort), words.headline(answer)
    if options.report:
        write([answer.report().encode(errors="replace")], options.report)

    for file in files:
        if file.events:
            say(f"{quoted(file.name)}: {file.report.summary}")
    say_remarks(answer.every_remark())
    for remark in answer.remarks():
        say(remark)
    # The headline uses the cap.
    say_remarks(unused_focus(question, ("cap", *question.tables[table])))
    if question.by is None and (column := answer.season.likely_division()):
        say(f"All players of an event are ranked together. --by can use {quoted(column)}.")
    say(f"{headline} {words.lowest_caps(answer)}")
    write(rows.csv(), options.output_file)
    return 0


def _expanded(path: str) -> list[str]:
    """Expand a pattern such as `*.csv`, which PowerShell hands on as it is."""
    if os.path.exists(path):
        return [path]
    folder, pattern = os.path.split(path)
    only_wildcards = os.path.join(folder.replace("[", "[[]"), pattern)
    return sorted(glob.glob(only_wildcards) or glob.glob(path)) or [path]


def _name_of(given: str, named: dict[str, str]) -> str:
    """Return the name of the file at this path. Any other text is a name already."""
    if given in named:
        return given
    same = (
        name for name, path in named.items() if os.path.realpath(path) == os.path.realpath(given)
    )
    return next(same, given.removeprefix("./"))


def _load(path: str, asked: Reading) -> tuple[bytes, Reading]:
    return read_bytes(path), asked


def _check_report_path(report: str | None) -> None:
    """Refuse to write over scores, as `--report *.csv` would."""
    if not report or report.lower().endswith((".html", ".htm")):
        return
    if os.path.exists(report) and not is_stream(report):
        raise InputError(
            f"--report would write over {quoted(report)}. Give a name ending in .html."
        )
